"""Choosing the form of the game, who plays, and a single game or a match."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QFormLayout,
    QGridLayout,
    QGroupBox,
    QLabel,
    QLineEdit,
    QVBoxLayout,
    QWidget,
)

from cribbage_qt.engine.match import Match
from cribbage_qt.engine.rules import FORMS, Rules
from cribbage_qt.model.lineup import Lineup
from cribbage_qt.model.profiles import Profiles
from cribbage_qt.views.dialogs.seat_choice import SeatChoice
from cribbage_qt.views.text.names import form_names, match_name
from cribbage_qt.views.widgets.screen_fit import ScreenFit
from cribbage_qt.views.widgets.theme import with_placeholder

_MATCHES = ((2, False), (3, False), (4, False), (7, True))
_MOST_SEATS = max(rules.seats for rules in FORMS.values())


class NewGameDialog(QDialog):
    """It opens on the `last` choice, and has a button for the `usual` game."""

    def __init__(self, last: Lineup, usual: Lineup, profiles: Profiles, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("New Game"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._usual = usual
        self.forms, self.about_form = QComboBox(), QLabel(wordWrap=True)
        self.forms.addItems([form_names()[name] for name in FORMS])
        self.forms.setCurrentIndex(list(FORMS.values()).index(last.rules))
        sitting = (*last.participants, *[usual.participants[-1]] * _MOST_SEATS)[:_MOST_SEATS]
        self.seats = [SeatChoice(profiles, participant) for participant in sitting]
        self._titles, self._abouts = ([QLabel() for _ in self.seats] for _ in range(2))
        self.length, self.problem = QComboBox(), QLabel(wordWrap=True)
        self.length.addItems([self.tr("One game"), *[""] * len(_MATCHES)])
        self.length.setToolTip(self.tr("Match points: 2 for a win, and 3 for a skunk."))
        self.seed_field = with_placeholder(QLineEdit(), self.tr("Leave empty for new deals"))
        self.seed_field.setToolTip(
            self.tr("Any word or number. One seed is the same deals for all.")
        )
        self.swapped = QCheckBox()
        self.buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        roles = QDialogButtonBox.ButtonRole
        self.start = self.buttons.addButton(self.tr("Start"), roles.AcceptRole)
        self.usual = self.buttons.addButton(self.tr("Start the &Usual Game"), roles.ResetRole)
        self.usual.setToolTip(self.tr("Six-card cribbage to 121, against the computer"))
        self._lay_out()
        self.forms.currentIndexChanged.connect(self._refresh)
        self.seed_field.textChanged.connect(self._refresh)
        for seat in self.seats:
            seat.changed.connect(self._refresh)
        self.usual.clicked.connect(self._start_usual)
        self.buttons.accepted.connect(self.accept)
        self.buttons.rejected.connect(self.reject)
        self.start.setDefault(True)  # Only once it is in the dialog.
        self.seats[1].setFocus()
        self._refresh()
        ScreenFit(self)

    @property
    def rules(self) -> Rules:
        return list(FORMS.values())[self.forms.currentIndex()]

    @property
    def lineup(self) -> Lineup:
        return Lineup(self.rules, tuple(s.participant for s in self.seats[: self.rules.seats]))

    @property
    def seed(self) -> str | None:
        return self.seed_field.text().strip() or None

    @property
    def match(self) -> Match | None:
        index = self.length.currentIndex()
        return Match(*_MATCHES[index - 1]) if index else None

    def _lay_out(self) -> None:
        top, bottom = QFormLayout(), QFormLayout()
        top.addRow(self.tr("&Game:"), self.forms)
        top.addRow(self.about_form)
        players = QGroupBox(self.tr("Who plays"))
        grid = QGridLayout(players)
        grid.setHorizontalSpacing(14)
        grid.setColumnStretch(2, 1)
        for row, widgets in enumerate(zip(self._titles, self.seats, self._abouts, strict=True)):
            self._titles[row].setBuddy(self.seats[row])
            self._abouts[row].setWordWrap(True)
            self._abouts[row].setMinimumWidth(self.fontMetrics().horizontalAdvance("n" * 24))
            for column, widget in enumerate(widgets):
                grid.addWidget(widget, row, column)
        bottom.addRow(self.tr("&Play:"), self.length)
        bottom.addRow(self.tr("S&eed:"), self.seed_field)
        bottom.addRow("", self.swapped)
        whole = QVBoxLayout(self)
        whole.addLayout(top)
        whole.addWidget(players)
        whole.addLayout(bottom)
        whole.addStretch()
        whole.addWidget(self.problem)
        whole.addWidget(self.buttons)

    def _refresh(self) -> None:
        rules, lineup = self.rules, self.lineup
        self.about_form.setText(self._about(rules))
        titles = self._seat_titles(rules)
        for n, (title, seat, about) in enumerate(
            zip(self._titles, self.seats, self._abouts, strict=True)
        ):
            for widget in (title, seat, about):
                widget.setVisible(n < rules.seats)
            title.setText(titles[n] if n < rules.seats else "")
            about.setText(seat.about)
            seat.setAccessibleDescription(seat.about)
        for n, terms in enumerate(_MATCHES, 1):
            self.length.setItemText(n, match_name(Match(*terms), rules.sides))
        # A seed is the deals of one game.
        self.length.setEnabled(not self.seed)
        if self.seed:
            self.length.setCurrentIndex(0)
        self.swapped.setEnabled(bool(self.seed))
        self.swapped.setText(
            self.tr("Take the &computer’s cards")
            if rules.seats == 2 and lineup.people == (0,)
            else self.tr("Take the next player’s &cards")
        )
        problem = self._problem(lineup)
        self.problem.setText(problem or self.tr("No computer player ever sees a hidden card."))
        self.start.setEnabled(not problem)
        self.usual.setVisible(not lineup.is_usual)

    def _about(self, rules: Rules) -> str:
        return {
            "standard": self.tr("Two players, six cards each. First to 121 wins."),
            "short": self.tr("The standard game, once round the board to 61."),
            "lowball": self.tr("Score as little as you can: the first to reach 121 loses."),
            "five-card": self.tr("The old British game: five cards, one count to 31, first to 61."),
            "three-player": self.tr("Five cards each and one to the crib. Each plays alone."),
            "partners": self.tr("Two pairs, with partners opposite and sharing their pegs."),
        }[rules.name]

    def _seat_titles(self, rules: Rules) -> tuple[str, ...]:
        first, left, right = self.tr("&Near seat:"), self.tr("&Left:"), self.tr("&Right:")
        return {
            2: (first, self.tr("&Opponent:")),
            3: (first, left, right),
            4: (first, left, self.tr("P&artner:"), right),
        }[rules.seats]

    def _problem(self, lineup: Lineup) -> str:
        people = [lineup.participants[seat] for seat in lineup.people]
        if not people:
            return self.tr("Put a person in at least one seat.")
        if len(set(people)) < len(people):
            return self.tr("Nobody can sit in two seats. Choose “Another person…” for one.")
        return ""

    def _start_usual(self) -> None:
        self.forms.setCurrentIndex(list(FORMS.values()).index(self._usual.rules))
        for seat, participant in zip(self.seats, self._usual.participants, strict=False):
            seat.choose(participant)
        self.accept()
