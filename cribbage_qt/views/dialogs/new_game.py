"""Choosing the form of the game, who plays, and a single game or a match."""

from collections import Counter

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtWidgets import (
    QCheckBox,
    QGridLayout,
    QHBoxLayout,
    QLabel,
    QLineEdit,
    QVBoxLayout,
    QWidget,
)

from cribbage_qt.engine.match import CLUB_CARD, CLUB_NIGHT
from cribbage_qt.engine.rules import FORMS, Rules
from cribbage_qt.model.past.rivals import Outcome
from cribbage_qt.model.session import Session
from cribbage_qt.model.stored.settings import PEGS, Settings
from cribbage_qt.storage.saved_game import Participant, Who
from cribbage_qt.storage.steps import Progress
from cribbage_qt.table.new_games import Lineup
from cribbage_qt.views.art.board import peg_badge
from cribbage_qt.views.art.portraits import portrait
from cribbage_qt.views.art.theme import with_placeholder
from cribbage_qt.views.dialogs.dialog import Button, Dialog, Role
from cribbage_qt.views.dialogs.gallery import Gallery, portrait_size
from cribbage_qt.views.dialogs.look import face_of
from cribbage_qt.views.dialogs.seat_choice import SeatChoice
from cribbage_qt.views.dialogs.teaching import Teaching
from cribbage_qt.views.text.characters import cast, how_it_plays
from cribbage_qt.views.text.numbers import number
from cribbage_qt.views.widgets.choices import FormChoice, LengthChoice
from cribbage_qt.views.widgets.felt_panel import FeltPanel
from cribbage_qt.views.widgets.page import row
from cribbage_qt.views.widgets.style import caption_for, label

_MOST_SEATS = max(rules.seats for rules in FORMS.values())


class NewGameDialog(Dialog):
    """It opens on the `last` choice, and has a button for the `usual` game."""

    join_wanted = Signal()

    def __init__(self, last: Lineup, usual: Lineup, session: Session, parent: QWidget) -> None:
        super().__init__(self.tr("New Game"), parent, Button.Cancel)
        self._settings = settings = session.settings
        self._friends = {one.id: one for one in session.friends.own()}
        self._records: Counter[Outcome] = Counter()
        self._usual = usual
        self.forms, self.about_form = FormChoice(), QLabel(wordWrap=True)
        self.forms.choose(last.rules)
        sitting = (*last.participants, *[usual.participants[-1]] * _MOST_SEATS)[:_MOST_SEATS]
        self.seats = [
            SeatChoice(session.profiles, [*self._friends.values()], one) for one in sitting
        ]
        self._titles, self._faces = ([QLabel() for _ in self.seats] for _ in range(2))
        self._abouts = [label() for _ in self.seats]
        self.gallery, self.about_opponent = Gallery(), label(scale=1.05)
        self._seed_title = QLabel(self.tr("S&eed:"))
        self.length, self.problem = LengthChoice(settings.now.house), QLabel(wordWrap=True)
        self.counted = label(wrap=False)
        self.seed_field = with_placeholder(QLineEdit(), self.tr("Leave empty for new deals"))
        self.seed_field.setToolTip(
            self.tr("Any word or number. One seed is the same deals for all.")
        )
        self.swapped, self.teaching = QCheckBox(), Teaching()
        self.start = self.buttons.addButton(self.tr("Start"), Role.AcceptRole)
        self.usual = self.buttons.addButton(self.tr("Start the &Usual Game"), Role.ResetRole)
        self.usual.setToolTip(self.tr("Six-card cribbage to 121, against the computer"))
        self.join = self.buttons.addButton(self.tr("&Join a Friend’s Game…"), Role.ResetRole)
        self._lay_out(settings)
        self.offer_seed(False)
        self.gallery.chosen.connect(self._seat_opponent)
        self.forms.currentIndexChanged.connect(self._refresh)
        self.length.currentIndexChanged.connect(self._refresh)
        self.seed_field.textChanged.connect(self._refresh)
        for seat in self.seats:
            seat.changed.connect(self._refresh)
        self.usual.clicked.connect(self._start_usual)
        self.join.clicked.connect(self.reject)
        self.join.clicked.connect(self.join_wanted)
        self.start.setDefault(True)  # Only once it is in the dialog.
        self.seats[1].setFocus()
        self._refresh()

    @property
    def rules(self) -> Rules:
        return self.forms.rules

    @property
    def lineup(self) -> Lineup:
        seated = tuple(seat.participant for seat in self.seats[: self.rules.seats])
        return Lineup(
            self.rules, seated, self.teaching.open_hands.isChecked(), self.teaching.scores
        )

    @property
    def seed(self) -> str | None:
        """With friends, everybody has a hand in the shuffle."""
        return None if self.lineup.has_friends else self.seed_field.text().strip() or None

    def offer_seed(self, offered: bool) -> None:
        for widget in (self._seed_title, self.seed_field, self.swapped):
            widget.setVisible(offered)

    def show_records(self, counts: Counter[Outcome]) -> None:
        self._records = counts
        self.gallery.show_records(counts)
        self._show_seats()

    def show_progress(self, progress: Progress | None) -> None:
        """Of the counting of a long history, while the records against each level grow."""
        if progress is None:
            self.counted.clear()
        elif progress.total and progress.stage is None:
            text = self.tr("Counting your games: {done} of {total}")
            self.counted.setText(
                text.format(done=number(progress.done), total=number(progress.total))
            )

    def _lay_out(self, settings: Settings) -> None:
        top, cloth = QHBoxLayout(), FeltPanel(settings)
        for title, box in ((self.tr("&Game:"), self.forms), (self.tr("&Play:"), self.length)):
            top.addWidget(caption_for(box, title))
            top.addWidget(box, 1)
        grid, column = QGridLayout(), QVBoxLayout(cloth)
        for n, seat in enumerate(self.seats):
            self._titles[n].setBuddy(seat)
            self._faces[n].setAlignment(Qt.AlignmentFlag.AlignCenter)
            self._abouts[n].setAlignment(Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop)
            for at, widget in enumerate((self._titles[n], seat, self._faces[n], self._abouts[n])):
                grid.addWidget(widget, at, n)
        grid.setHorizontalSpacing(14)
        self._grid = grid
        self.about_opponent.setAlignment(Qt.AlignmentFlag.AlignCenter)
        column.addStretch()
        column.addLayout(grid)
        column.addWidget(self.gallery)
        column.addWidget(self.about_opponent)
        column.addStretch()
        self._seed_title.setBuddy(self.seed_field)
        seed = row(self._seed_title, self.seed_field, self.swapped)
        last = row(self.problem, self.counted, grows=self.problem)
        self.stack(top, self.about_form, cloth, self.teaching, seed, last, grows=cloth)

    def _show_seats(self) -> None:
        """Two players have the gallery. Of more, each has a portrait under their seat."""
        rules, sitting = self.rules, self.lineup.participants
        titles, two, dpr = self._seat_titles(rules), rules.seats == 2, self.devicePixelRatioF()
        for n, seat in enumerate(self.seats):
            self._grid.setColumnStretch(n, n < rules.seats)
            for widget in (self._titles[n], seat):
                widget.setVisible(n < rules.seats)
            for widget in (self._faces[n], self._abouts[n]):
                widget.setVisible(n < rules.seats and not two)
        for n, character in enumerate(cast([one.level for one in sitting])):
            if character:
                face = portrait(character.animal, character.coat, portrait_size(self), dpr)
                about = how_it_plays(sitting[n].level, character.name)
            elif profile := sitting[n].profile:
                face = face_of(self._settings, profile, portrait_size(self), dpr, rules.side_of(n))
                about = self.tr("{name}, at this computer.").format(
                    name=self.seats[n].currentText()
                )
            else:
                face = peg_badge(side := rules.side_of(n), PEGS[side], portrait_size(self), dpr)
                about = self._about_friend(sitting[n].friend)
                if sitting[n].phone:
                    about = self.tr("They scan a code, and hold their cards on it.")
            self._titles[n].setText(titles[n])
            self._faces[n].setPixmap(face)
            self._abouts[n].setText(about)
            self.seats[n].setAccessibleDescription(about)
        night = self.length.chosen == CLUB_NIGHT
        room = self.tr("Nine games against nine opponents, from Easy to Hard, with a cut for each.")
        self.gallery.mark("" if night else sitting[1].level)
        self.about_opponent.setText(room if night else self._abouts[1].text())
        self.gallery.setEnabled(not night)
        for shown in (self.gallery, self.about_opponent):
            shown.setVisible(two)

    def _about_friend(self, key: str) -> str:
        if key not in self._friends:
            return self.tr("You will get a code to read out to your friend.")
        won, lost = (self._records[Outcome(key, won)] for won in (True, False))
        text = self.tr("You have played {name} before, so no code is needed.")
        if won or lost:
            text = self.tr("No code is needed. Against {name} you have won {won} of {games}.")
        return text.format(name=self._friends[key].name, won=number(won), games=number(won + lost))

    def _seat_opponent(self, level: str) -> None:
        self.seats[1].choose(Participant(Who.COMPUTER, level))

    def _refresh(self) -> None:
        rules, lineup = self.rules, self.lineup
        self.about_form.setText(self._about(rules))
        animals = cast([one.level for one in lineup.participants])
        seated = zip(self.seats, animals, strict=False)
        self.teaching.offer(rules, [one.name if one else self._name_in(at) for at, one in seated])
        self.seed_field.setEnabled(not lineup.has_friends)
        alone = rules.seats == 2 and lineup.people == (0,) and not lineup.has_friends
        self.length.offer_for(rules, CLUB_NIGHT if alone and rules.skunk_lines else CLUB_CARD)
        self._show_seats()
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
        if self.isVisible():  # Each form has the height that it needs.
            QTimer.singleShot(0, self, lambda: self.resize(self.width(), 1))

    def _name_in(self, seat: SeatChoice) -> str:
        if seat.participant.phone:
            return self.tr("The phone")
        if seat.participant.kind is not Who.FRIEND:
            return seat.currentText()
        friend = self._friends.get(seat.participant.friend)
        return friend.name if friend else self.tr("Your friend")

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
        first, left, right = (
            self.tr("&You sit here:"),
            self.tr("On your &left:"),
            self.tr("On your &right:"),
        )
        return {
            2: (first, self.tr("Your &opponent:")),
            3: (first, left, right),
            4: (first, left, self.tr("Your p&artner:"), right),
        }[rules.seats]

    def _problem(self, lineup: Lineup) -> str:
        people = [one for one in lineup.participants if one.profile or one.friend]
        if not lineup.people:
            return self.tr("Put a person here, or on a phone, in at least one seat.")
        if len(set(people)) < len(people):
            return self.tr("Nobody can sit in two seats. Choose “Another person here…” for one.")
        if self.length.chosen == CLUB_CARD and lineup.rules.sides > 2:
            return self.tr("A club card is for two players or two pairs.")
        return ""

    def _start_usual(self) -> None:
        self.forms.choose(self._usual.rules)
        self.teaching.open_hands.setChecked(False)
        self.teaching.side.setCurrentIndex(0)
        for seat, participant in zip(self.seats, self._usual.participants, strict=False):
            seat.choose(participant)
        self.accept()
