"""History and statistics: past games, what they add up to, and charts of skill and luck."""

from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from typing import Generic, TypeVar

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QHBoxLayout,
    QLabel,
    QProgressBar,
    QPushButton,
    QTabWidget,
    QVBoxLayout,
    QWidget,
)

from cribbage_qt.analysis.statistics import results
from cribbage_qt.analysis.statistics.past_game import PastGame
from cribbage_qt.engine.formats import record_file
from cribbage_qt.engine.record import Record, turned_to
from cribbage_qt.model.past.backfill import Stage
from cribbage_qt.model.past.history import History
from cribbage_qt.model.stored.data_folder import write_file
from cribbage_qt.model.stored.settings import Settings
from cribbage_qt.storage.history_csv import as_csv
from cribbage_qt.views.dialogs.files import FileChooser
from cribbage_qt.views.dialogs.messages import warn
from cribbage_qt.views.dialogs.progress import Work
from cribbage_qt.views.history import words
from cribbage_qt.views.history.charts_page import ChartsPage
from cribbage_qt.views.history.games_page import GamesPage
from cribbage_qt.views.history.headlines import Headlines
from cribbage_qt.views.history.shown_hand import Welcome
from cribbage_qt.views.history.statistics_page import StatisticsPage
from cribbage_qt.views.text import dates
from cribbage_qt.views.text.names import profile_name
from cribbage_qt.views.text.numbers import number
from cribbage_qt.views.widgets.style import label
from cribbage_qt.views.widgets.tool_window import ToolWindow

T = TypeVar("T")

_LETTERS = 5  # That it may shrink to in a narrow window.


class Choice(QComboBox, Generic[T]):
    def __init__(self, caption: str, name: str, words: Callable[[T], str]) -> None:
        super().__init__()
        self._words = words
        self._values: list[T | None] = [None]
        self.setAccessibleName(name)
        self.setMinimumContentsLength(_LETTERS)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.caption = QLabel(caption)
        self.caption.setBuddy(self)

    @property
    def chosen(self) -> T | None:
        """None for all."""
        return self._values[self.currentIndex()]

    def offer(self, values: Iterable[T]) -> None:
        chosen, offered = self.chosen, list(values)
        self._values = [None, *offered]
        self.clear()
        self.addItems([self.tr("All"), *map(self._words, offered)])
        self.setCurrentIndex(self._values.index(chosen) if chosen in offered else 0)


# Figures that arrive in the background are shown this often, and less often for a long history.
_REDRAW_MS, _REDRAW_MS_A_GAME = 250, 0.3


class HistoryWindow(ToolWindow):
    review_wanted = Signal(object, int)  # The game's `Record`, and the player's seat.

    def __init__(self, history: History, settings: Settings, parent: QWidget | None) -> None:
        super().__init__("history", settings, parent)
        self.history = history
        history.hold(self)
        self.shown: list[PastGame] = []
        self._files = FileChooser(self)
        self.form = Choice(self.tr("&Kind of game:"), self.tr("Kind of game"), words.form)
        self.opponents = Choice(self.tr("&Opponent:"), self.tr("Opponent"), words.opponents)
        self.unassisted = QCheckBox(self.tr("Leave out &assisted games"))
        self.export = QPushButton(self.tr("E&xport CSV…"))
        self.progress, self.progress_note = QProgressBar(textVisible=False), label(wrap=False)
        self.headlines, self.welcome = Headlines(settings), Welcome(settings)
        self.games, self.statistics = GamesPage(self.history), StatisticsPage()
        self.charts, self.tabs = ChartsPage(), QTabWidget()
        self._pages = self.games, self.statistics, self.charts
        self._body, self._corner = QWidget(), QWidget()
        self._redraw = QTimer(self, singleShot=True)
        self._lay_out()

        self.history.reloaded.connect(self._on_reload)
        self.history.backfill.advanced.connect(self._on_progress)
        self._redraw.timeout.connect(self._refresh)
        self.form.activated.connect(self._refresh)
        self.opponents.activated.connect(self._refresh)
        self.unassisted.toggled.connect(self._refresh)
        self.tabs.currentChanged.connect(self._refresh)
        self.export.clicked.connect(self._export_all)
        self.games.review_wanted.connect(self._review)
        self.games.export_wanted.connect(self._export_game)
        self._on_reload()
        self.games.table.setFocus()

    def closeEvent(self, event: QCloseEvent) -> None:
        self.history.release(self)
        self._redraw.stop()
        super().closeEvent(event)

    def _lay_out(self) -> None:
        self.unassisted.setToolTip(
            self.tr("Those with undo, hints or the tutor or with known deals.")
        )
        self.export.setToolTip(self.tr("The games listed, as a file for a spreadsheet."))
        self.progress.setFixedSize(90, self.fontMetrics().height() * 2 // 3)
        choices = QHBoxLayout()
        for choice in (self.form, self.opponents):
            choices.addWidget(choice.caption)
            choices.addWidget(choice)
        choices.addSpacing(12)
        choices.addWidget(self.unassisted)
        choices.addStretch()
        choices.addWidget(self.export)
        corner = QHBoxLayout(self._corner)
        corner.setContentsMargins(0, 0, 0, 0)
        corner.addWidget(self.progress_note)
        corner.addWidget(self.progress)
        self.tabs.setCornerWidget(self._corner)
        titles = self.tr("&Games"), self.tr("&Statistics"), self.tr("Skill and &Luck")
        for page, title in zip(self._pages, titles, strict=True):
            self.tabs.addTab(page, title)
        self.tabs.tabBar().setAccessibleName(self.tr("Pages"))
        body = QVBoxLayout(self._body)
        body.setContentsMargins(0, 0, 0, 0)
        body.addLayout(choices)
        body.addWidget(self.headlines)
        body.addWidget(self.tabs, 1)
        column = QVBoxLayout(self)
        column.addWidget(self._body)
        column.addWidget(self.welcome)

    def _on_reload(self) -> None:
        title, profiles = self.tr("History and Statistics"), self.history.profiles
        if len(profiles.all()) > 1:
            title = self.tr("History and Statistics: {name}")
        self.setWindowTitle(title.format(name=profile_name(*profiles.current)))
        forms = results.by_form(self.history.games.values())
        self.form.offer(forms)
        self.form.setHidden(len(forms) < 2)
        self.form.caption.setHidden(len(forms) < 2)
        self.opponents.offer(results.by_opponents(self.history.games.values()))
        self._body.setHidden(not self.history.games)
        self.welcome.setHidden(bool(self.history.games))
        self._refresh()

    def _on_progress(self) -> None:
        self._show_progress()
        if self.history.backfill.progress is None:
            self._refresh()
        elif not self._redraw.isActive():
            self._redraw.start(round(_REDRAW_MS + _REDRAW_MS_A_GAME * len(self.history.games)))

    def _refresh(self) -> None:
        self._redraw.stop()
        form, opponents = self.form.chosen, self.opponents.chosen
        unassisted = self.unassisted.isChecked()
        self.shown = [
            game
            for game in self.history.games.values()
            if form in (None, game.form)
            and opponents in (None, game.opponents)
            and not (unassisted and game.assisted)
        ]
        forms = {game.form for game in self.shown if game.counts}
        self.headlines.show_results(results.results(self.shown), one_form=len(forms) < 2)
        self._pages[self.tabs.currentIndex()].show_games(self.shown)
        self._show_progress()

    def _show_progress(self) -> None:
        progress = self.history.backfill.progress
        self._corner.setHidden(progress is None or not progress.total)
        added_up = progress is None or progress.stage is Stage.REVIEWING
        self.export.setEnabled(bool(self.shown) and added_up)
        if progress and progress.total:
            texts: dict[object, str] = {
                Stage.READING: self.tr("Reading: {done} of {total}"),
                Stage.SUMMING: self.tr("Adding up: {done} of {total}"),
                Stage.REVIEWING: self.tr("Reviewed {done} of {total}"),
            }
            text = texts[progress.stage]
            text = text.format(done=number(progress.done), total=number(progress.total))
            self.progress_note.setText(text)
            self.progress.setAccessibleName(text)
            self.progress.setRange(0, progress.total)
            self.progress.setValue(progress.done)

    def _export_all(self) -> None:
        def write(path: Path) -> None:
            def save(text: str) -> None:
                try:
                    write_file(path, text)
                except OSError as error:
                    self._files.not_saved(path, error)

            self._refresh()
            work = Work(self.tr("Writing the spreadsheet…"), self.history.worker, self)
            work.run(as_csv(self.shown[::-1], self.history.own_names), save)

        name = self.tr("cribbage history") + ".csv"
        self._files.ask(self.tr("Export"), self.tr("Spreadsheets (*.csv)"), write, name)

    def _review(self, game: int) -> None:
        if record := self._record_of(game):
            self.review_wanted.emit(record, self.history.games[game].seat)

    def _record_of(self, game: int) -> Record | None:
        record = self.history.record_of(game)
        if record is None:
            warn(self, self.tr("That game cannot be read from the file of saved games."))
        return record

    def _export_game(self, game: int) -> None:
        if record := self._record_of(game):
            when = dates.local_time(self.history.games[game].ended).toString("yyyy-MM-dd HH.mm")
            kind = self.tr("Cribbage games (*.crib)")
            save = partial(
                write_file, text=record_file.dumps(turned_to(self.history.games[game].seat, record))
            )
            self._files.ask(self.tr("Export"), kind, save, f"cribbage {when}.crib")
