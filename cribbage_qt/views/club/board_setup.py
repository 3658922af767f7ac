"""Who is at the table with real cards, and what they are playing."""

from contextlib import suppress

from PySide6.QtWidgets import QComboBox, QFormLayout, QLabel, QWidget

from cribbage_qt import serial
from cribbage_qt.engine.rules import PARTNERS, SHORT, STANDARD, THREE_PLAYER, to_hole
from cribbage_qt.model.stored.profiles import Profiles
from cribbage_qt.model.stored.settings import MAX_NAME, Settings
from cribbage_qt.storage.saved_game import Participant, Who
from cribbage_qt.table.new_games import Lineup
from cribbage_qt.views.dialogs.dialog import Button, Dialog, Role
from cribbage_qt.views.text.names import profile_name
from cribbage_qt.views.widgets.choices import Choice, LengthChoice
from cribbage_qt.views.widgets.style import label

_FORMS = {rules.seats: rules for rules in (STANDARD, THREE_PLAYER, PARTNERS)}


class BoardSetup(Dialog):
    """A name that is one of this computer's players is theirs. Any other is a guest's."""

    def __init__(self, profiles: Profiles, settings: Settings, parent: QWidget) -> None:
        super().__init__(self.tr("Keep Score for Real Cards"), parent, Button.Cancel)
        self._settings = settings
        self._people = {profile_name(*one): one.id for one in profiles.all()}
        self.seats, self.hole = Choice[int](self.tr("Players")), Choice[int](self.tr("Game hole"))
        self.seats.offer({2: self.tr("Two"), 3: self.tr("Three"), 4: self.tr("Four, as partners")})
        self.hole.offer({rules.game_hole: str(rules.game_hole) for rules in (STANDARD, SHORT)})
        self.length, self.problem = LengthChoice(settings.now.house), label()
        self.names = [QComboBox(editable=True) for _ in range(max(_FORMS))]
        self._titles = [QLabel() for _ in self.names]
        self.start = self.buttons.addButton(self.tr("Start"), Role.AcceptRole)
        self._form = form = QFormLayout()
        form.addRow(self.tr("&Players:"), self.seats)
        for title, box in zip(self._titles, self.names, strict=True):
            box.addItems(list(self._people))
            box.setInsertPolicy(QComboBox.InsertPolicy.NoInsert)
            box.setCompleter(None)  # type: ignore[arg-type]  # Or Ann would become Anna.
            title.setBuddy(box)
            form.addRow(title, box)
        form.addRow(self.tr("&Game to:"), self.hole)
        form.addRow(self.tr("P&lay:"), self.length)
        self.stack(form, self.problem)
        self.start.setDefault(True)
        self._recall(profile_name(*profiles.current))
        self.seats.currentIndexChanged.connect(self._refresh)
        for box in self.names:
            box.currentTextChanged.connect(self._refresh)
        self.accepted.connect(self._remember)
        self._refresh()
        self.names[1].setFocus()

    @property
    def lineup(self) -> Lineup:
        rules = to_hole(_FORMS[self.seats.chosen], self.hole.chosen)
        known = {name.casefold(): profile for name, profile in self._people.items()}
        typed = (" ".join(box.currentText().split())[:MAX_NAME] for box in self.names)
        names = tuple(name for name, _ in zip(typed, range(rules.seats), strict=False))
        seated = tuple(Participant(Who.PERSON, profile=known.get(one.casefold())) for one in names)
        return Lineup(rules, seated, real_cards=True, names=names)

    def _recall(self, own: str) -> None:
        hole, names = STANDARD.game_hole, [own, *(one for one in self._people if one != own)][:2]
        with suppress(ValueError):
            hole, names = serial.loads(tuple[int, list[str]], self._settings.now.board_lineup)
        self.seats.choose(len(names))
        self.hole.choose(hole)
        for box, name in zip(self.names, (*names, *[""] * len(self.names)), strict=False):
            box.setCurrentText(name)

    def _remember(self) -> None:
        self._settings.change(board_lineup=serial.dumps((self.hole.chosen, self.lineup.names)))

    def _refresh(self) -> None:
        lineup = self.lineup
        first, left, right = self.tr("&You:"), self.tr("On your l&eft:"), self.tr("On your &right:")
        titles = {
            2: (first, self.tr("&Opponent:")),
            3: (first, left, right),
            4: (first, left, self.tr("P&artner:"), right),
        }[lineup.rules.seats]
        for n, title in enumerate(self._titles):
            self._form.setRowVisible(title, n < len(titles))
            title.setText(titles[n] if n < len(titles) else "")
        self.length.offer_for(lineup.rules)
        named = [name.casefold() for name in lineup.names if name]
        twice = len(set(named)) < len(named)
        self.start.setEnabled(not twice)
        self.problem.setText(
            self.tr("Two players have the same name.")
            if twice
            else self.tr("Choose a player of this computer, or type a guest’s name.")
        )
