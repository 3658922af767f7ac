"""Progress: its tabs, and the choice of games that they all go by."""

from pathlib import Path

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtWidgets import QStackedWidget, QVBoxLayout, QWidget

from cribbage_qt.analysis.insights.examples import Example
from cribbage_qt.analysis.statistics import results
from cribbage_qt.analysis.statistics.past_game import Opponents, PastGame
from cribbage_qt.engine.formats.typed_cards import parse_cards
from cribbage_qt.model.coaching.practice import Practice
from cribbage_qt.model.past.backfill import Stage
from cribbage_qt.model.past.insights import Insights
from cribbage_qt.model.session import Session
from cribbage_qt.model.stored.data_folder import write_file
from cribbage_qt.storage.history_csv import as_csv
from cribbage_qt.views.dialogs.files import FileChooser
from cribbage_qt.views.dialogs.progress import Work
from cribbage_qt.views.progress import words
from cribbage_qt.views.progress.charts_tab import ChartsTab
from cribbage_qt.views.progress.games_tab import GamesTab
from cribbage_qt.views.progress.league_tab import LeagueTab
from cribbage_qt.views.progress.rating_tab import RatingTab
from cribbage_qt.views.progress.statistics_tab import StatisticsTab
from cribbage_qt.views.text.names import form_names
from cribbage_qt.views.text.numbers import number
from cribbage_qt.views.widgets.card_rows import CardRows, Group
from cribbage_qt.views.widgets.choices import Choice
from cribbage_qt.views.widgets.page import Page, button, check_box, row, tab_bar
from cribbage_qt.views.widgets.style import label

# Figures that arrive in the background are shown this often, and less often for a long history.
_REDRAW_MS, _REDRAW_MS_A_GAME = 600, 0.3
_PERFECT_HAND = "5C 5D 5H JS 5S"


class ProgressPage(Page):
    review_wanted = Signal(object, int, object)  # A `Record`, the seat, and any `Example`.

    def __init__(
        self, session: Session, insights: Insights, practice: Practice, window: QWidget
    ) -> None:
        super().__init__(settings := session.settings)
        self.history, self._files = insights.history, FileChooser(window)
        self.shown: list[PastGame] = []
        self.form = Choice[str | None](self.tr("Kind of game"))
        self.opponents = Choice[Opponents | None](self.tr("Opponent"))
        self.unassisted = check_box(self.tr("&Without help"))
        self.last_game = button(self.tr("Review My &Last Game"), self._review_last, gold=True)
        self.play = button(self.tr("&Play a Game"), gold=True)
        self.status, self._parts = label(), QStackedWidget()
        self.rating = RatingTab(insights, practice, session.analyst, settings)
        self.games = GamesTab(self.history, settings, self._files)
        self.statistics, self.charts = StatisticsTab(settings), ChartsTab()
        self.league, self._body, self.welcome = LeagueTab(session), QWidget(), QWidget()
        titles = [self.tr("&Rating"), self.tr("Ga&mes"), self.tr("&Statistics")]
        titles += self.tr("Skill and L&uck"), self.tr("&Family League")
        self.tabs, self._holder = tab_bar(self.tr("Parts of your progress"), *titles)
        self._redraw = QTimer(self, singleShot=True)
        self._lay_out()

        self.history.reloaded.connect(self._on_reload)
        self.history.backfill.advanced.connect(self._on_progress)
        self._redraw.timeout.connect(self._refresh)
        for signal in (self.form.activated, self.opponents.activated, self.rating.span.activated):
            signal.connect(self._refresh)
        self.unassisted.toggled.connect(self._refresh)
        self.tabs.currentChanged.connect(self._parts.setCurrentIndex)
        self.tabs.currentChanged.connect(self._refresh)
        self.games.export_all.clicked.connect(self._export_all)
        self.games.review_wanted.connect(self._review)
        self.rating.examples.review_wanted.connect(lambda one: self._review(one.game, one))

    def enter(self) -> None:
        self._on_reload()
        self._take_focus()

    def leave(self) -> None:
        self._redraw.stop()
        self.rating.finding.stop()
        self.league.adding_up.stop()

    def step_back(self) -> bool:
        return self._parts.currentWidget() is self.games and self.games.close_match()

    def turn_to(self, tab: QWidget) -> None:
        self.tabs.setCurrentIndex(self._parts.indexOf(tab))

    def _take_focus(self) -> None:
        listing = self._parts.currentWidget() is self.games
        tabs = self.games.table if listing else self.tabs
        (tabs if self.welcome.isHidden() else self.play).setFocus()

    def _lay_out(self) -> None:
        self.unassisted.setToolTip(self.tr("Leave out those with undo, hints or known deals."))
        self.status.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        for tab in (self.rating, self.games, self.statistics, self.charts, self.league):
            self._parts.addWidget(tab)
        choices = self.form, self.opponents, self.unassisted
        body = QVBoxLayout(self._body)
        body.setContentsMargins(0, 0, 0, 0)
        body.addLayout(row(self.last_game, *choices, self.status, grows=self.status))
        body.addWidget(self._holder)
        body.addWidget(self._parts, 1)

        promise = self.tr(
            "Finish a game, and the coach goes through it here.\n"
            "You get a rating, the one habit most worth working on, and your luck added up."
        )
        hand = CardRows(self._settings, [Group("", tuple(parse_cards(_PERFECT_HAND)))], lines=7)
        column = QVBoxLayout(self.welcome)
        column.setSpacing(14)
        column.addStretch()
        column.addLayout(row(None, hand, None))
        for line in (label(self.tr("No games yet"), 2, bold=True), label(promise, 1.2)):
            line.setAlignment(Qt.AlignmentFlag.AlignCenter)
            column.addWidget(line)
        column.addLayout(row(None, self.play, None))
        column.addStretch()
        self.column.addWidget(self._body)
        self.column.addWidget(self.welcome)

    def _on_reload(self) -> None:
        if not self.isVisible():
            return
        games, family = self.history.games.values(), len(self.history.profiles.all()) > 1
        forms = {form: form_names()[form] for form in results.by_form(games)}
        met = {them: words.opponents(them) for them in results.by_opponents(games)}
        self.form.offer({None: self.tr("Any game")}, forms)
        self.form.setHidden(len(forms) < 2)
        self.opponents.offer({None: self.tr("Any opponent")}, met)
        self.last_game.setEnabled(any(game.finished and not game.real_cards for game in games))
        league = self._parts.indexOf(self.league)
        if self.tabs.isTabVisible(league) != family:  # Told it twice, Qt would not lay it out.
            self.tabs.setTabVisible(league, family)
            self.tabs.updateGeometry()
        self._body.setVisible(bool(games) or family)
        self.welcome.setHidden(bool(games) or family)
        self._refresh()

    def _on_progress(self) -> None:
        if not self.isVisible():
            return
        self._show_progress()
        if self._parts.currentWidget() is self.league:  # It has nothing from the reviews.
            return
        if self.history.backfill.progress is None:
            self._refresh()
        elif not (self._redraw.isActive() or self.rating.finding.progress):
            self._redraw.start(round(_REDRAW_MS + _REDRAW_MS_A_GAME * len(self.history.games)))

    def _refresh(self) -> None:
        self.leave()
        if not self.isVisible():
            return
        tab, form, opponents = self._parts.currentWidget(), self.form.chosen, self.opponents.chosen
        unassisted = self.unassisted.isChecked()

        def wanted(game: PastGame) -> bool:
            return form in (None, game.form) and not (unassisted and game.assisted)

        own = filter(wanted, self.history.games.values())
        self.shown = [game for game in own if opponents in (None, game.opponents)]
        self.opponents.setVisible(tab is not self.league)
        if isinstance(tab, RatingTab | GamesTab | StatisticsTab | ChartsTab):
            tab.show_games(self.shown)
        else:
            self.league.show_league(wanted)
        self._show_progress()

    def _show_progress(self) -> None:
        progress, text = self.history.backfill.progress, ""
        added_up = progress is None or progress.stage is Stage.REVIEWING
        self.games.export_all.setEnabled(bool(self.shown) and added_up)
        if progress and progress.total:
            text = self.tr("Reviewed {done} of {total}") if added_up else self.tr("Adding up…")
            text = text.format(done=number(progress.done), total=number(progress.total))
        self.status.setText(text)

    def _export_all(self) -> None:
        def write(path: Path) -> None:
            def save(text: str) -> None:
                try:
                    write_file(path, text)
                except OSError as error:
                    self._files.not_saved(path, error)

            self._refresh()
            work = Work(self.tr("Writing the spreadsheet…"), self.history.worker, self.window())
            work.run(as_csv(self.shown[::-1], self.history.own_names), save)

        name = self.tr("cribbage history") + ".csv"
        self._files.ask(self.tr("Export"), self.tr("Spreadsheets (*.csv)"), write, name)

    def _review_last(self) -> None:
        games = self.history.games.values()
        self._review(next(game.id for game in games if game.finished and not game.real_cards))

    def _review(self, game: int, example: Example | None = None) -> None:
        if game in self.history.games and (record := self.games.record_of(game)):
            self.review_wanted.emit(record, self.history.games[game].seat, example)
