"""Every game and match that waits for the current player: resume one, or give it up."""

from typing import NamedTuple

from PySide6.QtCore import QDateTime, Qt
from PySide6.QtWidgets import QWidget

from cribbage_qt.engine.club import total_of
from cribbage_qt.engine.replay import replay
from cribbage_qt.engine.rules import STANDARD
from cribbage_qt.model.game.feed import heard_of
from cribbage_qt.model.game.prompt import Seating
from cribbage_qt.model.game.table_state import state_after
from cribbage_qt.model.session import Session
from cribbage_qt.model.task import Task
from cribbage_qt.storage import matches
from cribbage_qt.storage.saved_game import SavedGame, Who
from cribbage_qt.storage.steps import Progress, Steps
from cribbage_qt.views.art.theme import reading_font
from cribbage_qt.views.dialogs.dialog import Dialog, Role
from cribbage_qt.views.dialogs.messages import confirm
from cribbage_qt.views.text.dates import day_and_time
from cribbage_qt.views.text.names import form_names, level_name, listed, match_name
from cribbage_qt.views.text.numbers import number
from cribbage_qt.views.text.players import players_of
from cribbage_qt.views.widgets.columns import Column, ColumnModel
from cribbage_qt.views.widgets.figures_table import FiguresTable
from cribbage_qt.views.widgets.style import label

_AT_ONCE = 10  # Rows read in one step.
_ROWS = 6  # That there is room for at first.


class _Row(NamedTuple):
    saved: SavedGame
    opponents: str
    kind: str
    score: str
    when: str


class UnfinishedDialog(Dialog):
    def __init__(self, session: Session, parent: QWidget) -> None:
        super().__init__(self.tr("Unfinished Games"), parent)
        self._games, self._profile = session.games, session.settings.profile
        self._filling = Task(session.background, self)
        self.setFont(reading_font())
        columns: list[Column[_Row]] = [
            Column(self.tr("Against"), lambda row: row.opponents, words=True),
            Column(self.tr("Game"), lambda row: row.kind, words=True),
            Column(self.tr("Score"), lambda row: row.score, about=self.tr("Yours comes first.")),
            Column(self.tr("Last played"), lambda row: row.when, words=True, optional=True),
        ]
        self.table = FiguresTable(
            self.tr("Unfinished games"),
            ColumnModel(columns, lambda row: row.saved.id or row.saved),
            self.tr("No game is waiting for you."),
        )
        self.resume = self.buttons.addButton(self.tr("&Resume"), Role.AcceptRole)
        self.give_up = self.buttons.addButton(self.tr("&Abandon…"), Role.ResetRole)
        about = self.tr("Each game and match waits here until you finish it or abandon it.")
        self.stack(label(about), self.table, grows=self.table)
        self.resume.setDefault(True)

        self.table.chosen.connect(self._on_choice)
        self.table.doubleClicked.connect(self.resume.click)
        self.give_up.clicked.connect(self._ask_to_give_up)
        self.finished.connect(self._filling.stop)
        self._fill()
        rows = (_ROWS + 1) * self.table.verticalHeader().defaultSectionSize()
        around = self.sizeHint() - self.table.sizeHint()
        width = (
            self.table.width_needed(every_column=True) + 4 * self.column.contentsMargins().left()
        )
        self.resize(max(width, self.sizeHint().width()), around.height() + rows)

    def _fill(self) -> None:
        self.table.setFocus()
        self._filling.start(self._rows())

    def _rows(self) -> Steps[None]:
        rows: list[_Row] = []
        for saved in self._games.waiting():
            rows.append(self._row(saved))
            if not len(rows) % _AT_ONCE:
                self._show(rows)
                yield Progress(len(rows), 0)
        self._show(rows)

    def _show(self, rows: list[_Row]) -> None:
        self.table.show_rows(rows)
        # The one on the table is the least likely to be wanted.
        if rows and not self.table.selected:
            self.table.selectRow(int(len(rows) > 1 and self._games.is_on_the_table(rows[0].saved)))

    def _row(self, saved: SavedGame) -> _Row:
        record, rules, seated = saved.record, saved.record.rules, saved.participants
        people = saved.seats_of(Who.PERSON)
        seat = next((n for n in people if seated[n].profile == self._profile), people[0])
        seating, side = Seating.at(saved, record), rules.side_of(seat)

        def named(other: int) -> str:
            name, level = players_of(seating).short[other], seated[other].level
            text = self.tr("{name} ({level})") if level and rules.seats == 2 else "{name}"
            if saved.meeting and seated[other].kind is Who.FRIEND:
                text = self.tr("{name} (far away)")
            return text.format(name=name, level=level_name(level))

        def own_first(scores: tuple[int, ...]) -> str:
            return " – ".join(map(number, scores[side:] + scores[:side]))

        # The pegs as they were left, without any count that is still to be shown.
        story = replay(record)[1]
        score = own_first(state_after(seating, story[: heard_of(story, saved.watched)]).scores)
        kind = [form_names()[rules.name]] if rules != STANDARD or not saved.match else []
        if record.real_cards:
            kind.insert(0, self.tr("Real cards"))
        if saved.match and saved.match.night:
            card = total_of(
                self._games.earlier_results(saved) + matches.results([saved] * saved.goes_on)
            )
            kind.append(f"{match_name(saved.match)}: {card}")
        elif saved.match:
            ended = matches.results([saved]) if saved.goes_on else []
            standing = saved.match.standing(self._games.earlier_results(saved) + ended, rules.sides)
            match = match_name(saved.match, rules.sides)
            kind.append(self.tr("{match}: {games}").format(match=match, games=own_first(standing)))
        played = QDateTime.fromSecsSinceEpoch(saved.played // 10**6).toString(Qt.DateFormat.ISODate)
        when = day_and_time(played if saved.played else saved.ended or saved.began)
        return _Row(
            saved,
            listed(named(n) for n in range(rules.seats) if rules.side_of(n) != side),
            ". ".join(kind),
            self.tr("Between games") if saved.goes_on and saved.match else score,
            self.tr("On the table now") if self._games.is_on_the_table(saved) else when,
        )

    def _on_choice(self) -> None:
        for button in (self.resume, self.give_up):
            button.setEnabled(bool(self.table.selected))

    def accept(self) -> None:
        self._games.resume(self.table.selected[0].saved)
        super().accept()

    def _ask_to_give_up(self) -> None:
        (row,) = self.table.selected

        def give_up() -> None:
            self._games.give_up(row.saved)
            self._fill()

        question = self.tr("Abandon the game against {them}? It cannot be played on afterwards.")
        if row.saved.match:
            question = self.tr(
                "Abandon the match against {them}? Its finished games stay in your history."
            )
        question = question.format(them=row.opponents)
        confirm(self, question, self.tr("&Abandon"), self.tr("&Keep"), give_up)
