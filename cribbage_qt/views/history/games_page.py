"""The list of past games, and what can be done with the chosen ones."""

from collections.abc import Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QHBoxLayout, QPushButton, QTableView, QVBoxLayout, QWidget

from cribbage_qt.analysis.statistics.past_game import PastGame
from cribbage_qt.engine.rules import FORMS
from cribbage_qt.model.past.history import History
from cribbage_qt.views.dialogs.messages import confirm, warn
from cribbage_qt.views.dialogs.progress import Work
from cribbage_qt.views.history import words
from cribbage_qt.views.text import dates
from cribbage_qt.views.text.numbers import number, percent
from cribbage_qt.views.widgets.columns import Column, ColumnModel
from cribbage_qt.views.widgets.figures_table import FiguresTable
from cribbage_qt.views.widgets.style import label

_UNKNOWN = float("-inf")


class GamesPage(QWidget):
    review_wanted = Signal(object)  # The game's id.
    export_wanted = Signal(object)

    def __init__(self, history: History) -> None:
        super().__init__()
        self._history = history
        model = ColumnModel(self._columns(), lambda game: game.id)
        self.table = FiguresTable(
            self.tr("Past games"), model, self.tr("No games fit the choices above.")
        )
        self.table.setSelectionMode(QTableView.SelectionMode.ExtendedSelection)
        self.table.make_sortable(falling_by=0)
        self.review = QPushButton(self.tr("&Review"))
        self.export = QPushButton(self.tr("Export Ga&me…"))
        self.delete = QPushButton(self.tr("&Delete…"))
        self.note = label()
        row = QHBoxLayout()
        for button in (self.review, self.export, self.delete):
            row.addWidget(button)
        row.addSpacing(8)
        row.addWidget(self.note, 1)
        column = QVBoxLayout(self)
        column.addWidget(self.table)
        column.addLayout(row)

        self.review.clicked.connect(lambda: self.review_wanted.emit(self.table.selected[0].id))
        self.export.clicked.connect(lambda: self.export_wanted.emit(self.table.selected[0].id))
        self.delete.clicked.connect(self._ask_to_delete)
        self.table.doubleClicked.connect(self.review.click)
        self.table.chosen.connect(self._on_choice)
        for key, button in (
            ("Return", self.review),
            ("Enter", self.review),
            ("Del", self.delete),
            ("Backspace", self.delete),
        ):
            shortcut = QShortcut(QKeySequence(key), self.table, button.click)
            shortcut.setContext(Qt.ShortcutContext.WidgetShortcut)

    def show_games(self, games: Sequence[PastGame]) -> None:
        place = self.table.currentIndex().row()
        self.table.show_rows(games)
        if games and not self.table.selected:
            self.table.selectRow(min(max(place, 0), len(games) - 1))

    def _columns(self) -> list[Column[PastGame]]:
        return [
            Column(
                self.tr("When"),
                lambda game: dates.day_and_time(game.ended),
                words=True,
                as_given=True,
            ),
            Column(
                self.tr("Opponent"),
                lambda game: words.opponents(game.opponents),
                lambda game: "".join(one.level + one.name for one in game.opponents),
                words=True,
            ),
            Column(self.tr("Result"), words.result, words=True),
            Column(self.tr("Score"), words.score, _lead, self.tr("Yours, then your opponents’.")),
            Column(
                self.tr("Your luck"),
                lambda game: percent(game.grade.luck if game.grade else None, signed=True),
                lambda game: game.grade.luck if game.grade else _UNKNOWN,
                self.tr("The chance of winning that the cards gave you or cost you."),
            ),
            Column(
                self.tr("Your errors"),
                lambda game: percent(game.grade.own_loss if game.grade else None),
                lambda game: game.grade.own_loss if game.grade else _UNKNOWN,
                self.tr("The chance of winning that your decisions gave away."),
            ),
            Column(
                self.tr("Notes"),
                words.notes,
                _kind,
                words=True,
            ),
        ]

    def _on_choice(self) -> None:
        chosen = self.table.selected
        free = sum(map(self._history.can_delete, chosen))
        self.review.setEnabled(len(chosen) == 1)
        self.export.setEnabled(len(chosen) == 1)
        self.delete.setEnabled(free > 0)
        note = self.tr("A game that waits or is on the table cannot be deleted, nor can its match.")
        self.note.setText(note if free < len(chosen) else "")

    def _ask_to_delete(self) -> None:
        games = list(filter(self._history.can_delete, self.table.selected))
        question = self.tr(
            "Delete these {count} games for good? They will no longer count in your statistics."
        )
        if len(games) == 1:
            question = self.tr(
                "Delete the game of {when} for good? It will no longer count in your statistics."
            )
        question = question.format(
            count=number(len(games)), when=dates.day_and_time(games[0].ended)
        )
        confirm(self, question, self.tr("&Delete"), self.tr("&Keep"), lambda: self._delete(games))

    def _delete(self, games: list[PastGame]) -> None:
        def done(deleted: bool) -> None:
            self._history.reload()
            if not deleted:
                text = self.tr(
                    "The games were not deleted: the file of saved games cannot be changed."
                )
                warn(self, text)

        work = Work(self.tr("Deleting the games…"), self._history.worker, self)
        work.run(self._history.delete(games), done, stopped=self._history.reload)


def _kind(game: PastGame) -> str:
    """Sorts like with like, without the cost of every game's words."""
    return f"{game.form} {not game.assisted} {not game.from_file} {not game.match_id}"


def _lead(game: PastGame) -> float:
    if game.summary is None:
        return _UNKNOWN
    ahead = game.summary.own_score - game.summary.their_score
    return -ahead if FORMS[game.form].out_loses else ahead
