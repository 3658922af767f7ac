"""The list of past games and matches, and what can be done with the chosen ones."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QTableView, QVBoxLayout, QWidget

from cribbage_qt.analysis.statistics.entries import Entry, entries
from cribbage_qt.analysis.statistics.past_game import PastGame
from cribbage_qt.engine.formats import record_file
from cribbage_qt.engine.match import spread
from cribbage_qt.engine.record import Record, turned_to
from cribbage_qt.model.past.history import History
from cribbage_qt.model.stored.data_folder import write_file
from cribbage_qt.model.stored.settings import Settings
from cribbage_qt.views.dialogs.files import FileChooser
from cribbage_qt.views.dialogs.messages import confirm, warn
from cribbage_qt.views.dialogs.progress import Work
from cribbage_qt.views.progress import words
from cribbage_qt.views.text import dates
from cribbage_qt.views.widgets.columns import Column, ColumnModel
from cribbage_qt.views.widgets.figures_table import FiguresTable
from cribbage_qt.views.widgets.page import button, row
from cribbage_qt.views.widgets.style import label

_UNKNOWN = float("-inf")


class GamesTab(QWidget):
    review_wanted = Signal(object)  # The game's id.

    def __init__(self, history: History, settings: Settings, files: FileChooser) -> None:
        super().__init__()
        self._history, self._settings, self._files = history, settings, files
        self._listed: list[Entry] = []
        self._opened: str | None = None  # The match whose games are listed.
        model = ColumnModel(self._columns(), lambda one: one.latest.id, lambda one: bool(one.match))
        self.table = FiguresTable(self.tr("Past games"), model, self.tr("There are no such games."))
        self.table.setSelectionMode(QTableView.SelectionMode.ExtendedSelection)
        self.table.make_sortable(falling_by=0)
        self.all_games, self.heading = button(self.tr("All Gam&es"), self.close_match), label()
        self.open = button("", self._open, gold=True)
        self.export = button(self.tr("Save &to a File…"), self._export)
        self.delete = button(self.tr("&Delete…"), self._ask_to_delete)
        self.export_all, self.note = button(self.tr("E&xport CSV…")), label()
        self.export_all.setToolTip(self.tr("The games listed, as a file for a spreadsheet."))
        column, acts = QVBoxLayout(self), (self.open, self.export, self.delete)
        column.setContentsMargins(0, 0, 0, 0)
        column.addLayout(row(self.all_games, self.heading, grows=self.heading))
        column.addWidget(self.table)
        column.addLayout(row(*acts, self.note, self.export_all, grows=self.note))

        self.table.doubleClicked.connect(self.open.click)
        self.table.chosen.connect(self._on_choice)
        for keys, one in ((("Return", "Enter"), self.open), (("Del", "Backspace"), self.delete)):
            shortcut = QShortcut(self.table)
            shortcut.setContext(Qt.ShortcutContext.WidgetShortcut)
            shortcut.setKeys(list(map(QKeySequence, keys)))
            shortcut.activated.connect(one.click)

    def show_games(self, games: Sequence[PastGame]) -> None:
        self._listed = entries(games, self._history.games.values())
        self._fill()

    def close_match(self) -> bool:
        """Whether one was open."""
        match, self._opened = self._match, None
        if match:
            self._fill()
            self.table.choose([match.latest.id])
            self.table.scrollTo(self.table.currentIndex())
            self.table.setFocus()
        return match is not None

    def record_of(self, game: int) -> Record | None:
        record = self._history.record_of(game)
        if record is None:
            warn(self.window(), self.tr("That game cannot be read from the file of saved games."))
        return record

    @property
    def _match(self) -> Entry | None:
        matches = (one for one in self._listed if one.latest.match_id == self._opened)
        return next(matches, None) if self._opened else None

    def _fill(self) -> None:
        match, place = self._match, self.table.currentIndex().row()
        rows = [Entry((game,)) for game in match.games] if match else self._listed
        self.heading.setText(words.about_match(match, self._history.waits(match)) if match else "")
        for widget in (self.heading, self.all_games):
            widget.setVisible(match is not None)
        self.table.show_rows(rows)
        if rows and not self.table.selected:
            self.table.selectRow(min(max(place, 0), len(rows) - 1))

    def _columns(self) -> list[Column[Entry]]:
        def in_words() -> bool:
            return self._settings.now.numbers != "chance"

        return [
            Column(
                self.tr("When"),
                lambda one: dates.day_and_time(one.latest.ended),
                words=True,
                as_given=True,
            ),
            Column(
                self.tr("Opponent"),
                words.against,
                lambda one: "".join(each.level + each.name for each in one.latest.opponents),
                words=True,
            ),
            Column(
                self.tr("Result"),
                lambda one: words.result(one, self._history.waits(one)),
                words=True,
            ),
            Column(self.tr("Score"), words.score, _lead, self.tr("Yours, then your opponents’.")),
            Column(
                self.tr("Your cards"),
                lambda one: words.luck(one.luck, in_words()),
                lambda one: _UNKNOWN if one.luck is None else one.luck,
                self.tr("What the luck of the cards did to your chance of winning."),
                optional=True,
            ),
            Column(
                self.tr("Your play"),
                lambda one: words.play(one.loss, in_words()),
                lambda one: _UNKNOWN if one.loss is None else -one.loss,
                self.tr("How much of your chance of winning your choices gave away."),
            ),
            Column(self.tr("Notes"), words.notes, _kind, words=True, optional=True),
        ]

    def _on_choice(self) -> None:
        chosen = self.table.selected
        games = [game for entry in chosen for game in entry.games]
        free, match = sum(map(self._history.can_delete, games)), any(one.match for one in chosen)
        self.open.setText(self.tr("&Open the Match") if match else self.tr("Rev&iew"))
        self.open.setEnabled(len(chosen) == 1 and (match or not games[0].real_cards))
        self.export.setEnabled(len(chosen) == 1 and not match)
        self.delete.setEnabled(free > 0)
        self.note.setText(self.tr("A game still on the table is kept.") * (free < len(games)))

    def _open(self) -> None:
        (entry,) = self.table.selected
        if entry.match:
            self._opened = entry.latest.match_id
            self._fill()
            self.table.setFocus()
        else:
            self.review_wanted.emit(entry.latest.id)

    def _export(self) -> None:
        game = self.table.selected[0].latest
        if record := self.record_of(game.id):
            when = dates.local_time(game.ended).toString("yyyy-MM-dd HH.mm")
            save = partial(write_file, text=record_file.dumps(turned_to(game.seat, record)))
            kind = self.tr("Cribbage games (*.crib)")
            self._files.ask(self.tr("Save the Game"), kind, save, f"cribbage {when}.crib")

    def _ask_to_delete(self) -> None:
        chosen = (game for entry in self.table.selected for game in entry.games)
        games = list(filter(self._history.can_delete, chosen))
        question = self.tr(
            "Delete %Ln game(s) for good? It will leave your statistics too.", "", len(games)
        )
        delete = partial(self._delete, games)
        confirm(self.window(), question, self.tr("&Delete"), self.tr("&Keep"), delete)

    def _delete(self, games: list[PastGame]) -> None:
        def done(deleted: bool) -> None:
            self._history.reload()
            if not deleted:
                text = self.tr("Nothing was deleted: the file of saved games cannot be changed.")
                warn(self.window(), text)

        work = Work(self.tr("Deleting the games…"), self._history.worker, self.window())
        work.run(self._history.delete(games), done, stopped=self._history.reload)


def _kind(entry: Entry) -> str:
    """Sorts like with like, without the cost of every game's words."""
    game = entry.latest
    return f"{game.form} {not game.match_id} {not game.assisted} {not game.from_file}"


def _lead(entry: Entry) -> float:
    return spread(results, 0) if (results := entry.results) else _UNKNOWN
