"""Insights: a person's ratings, and the errors that they keep making, costliest first."""

from functools import partial

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QCloseEvent, QResizeEvent
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QHBoxLayout,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from cribbage_qt.analysis.insights.examples import Example
from cribbage_qt.analysis.insights.habits import Habit
from cribbage_qt.analysis.marks import Mark
from cribbage_qt.analysis.practice.drills import themes_of
from cribbage_qt.analysis.statistics.past_game import PastGame
from cribbage_qt.engine.rules import STANDARD, TRAINED_FORMS
from cribbage_qt.model.past.insights import Findings, Insights
from cribbage_qt.model.stored.settings import Settings
from cribbage_qt.model.task import Task
from cribbage_qt.model.worker import Worker
from cribbage_qt.views.insights import words
from cribbage_qt.views.insights.example_panel import ExamplePanel
from cribbage_qt.views.insights.ratings_strip import RatingsStrip
from cribbage_qt.views.insights.trend_chart import TrendChart
from cribbage_qt.views.text.names import profile_name
from cribbage_qt.views.text.numbers import number
from cribbage_qt.views.widgets.columns import Column, ColumnModel
from cribbage_qt.views.widgets.figures_table import FiguresTable
from cribbage_qt.views.widgets.form_choice import FormChoice
from cribbage_qt.views.widgets.scrolling_column import ScrollingColumn
from cribbage_qt.views.widgets.style import label
from cribbage_qt.views.widgets.tool_window import ToolWindow

_SPANS, _USUAL_SPAN = (20, 50, 200, None), 50  # The latest games, or all.
_MOST_EXAMPLES = 10
# Games that are reviewed in the background are shown this often, and less often among many.
_REDRAW_MS, _REDRAW_MS_A_GAME = 1000, 1
_LINES_FOR_THE_CHART = 36  # In a window less tall than this, the list needs its room.


class InsightsWindow(ToolWindow):
    review_wanted = Signal(object, int, object)  # A `Record`, the player's seat, and an `Example`.
    guide_wanted = Signal(object)  # A `Theme`.
    drill_wanted = Signal(object, object)  # A `Theme`, and the `Rules`.

    def __init__(
        self, insights: Insights, analyst: Worker, settings: Settings, parent: QWidget | None
    ) -> None:
        super().__init__("insights", settings, parent)
        self.insights, self.history = insights, insights.history
        insights.setParent(self)
        self.history.hold(self)
        self.finding = Task(self.history.worker, self)
        self.studied: list[PastGame] = []  # Oldest first.
        self._wanted = 0
        self.form, self._form_chosen = FormChoice([]), False
        self.ratings, self.chart = RatingsStrip(settings), TrendChart()
        self.span, self.unassisted = QComboBox(), QCheckBox(self.tr("Leave out &assisted games"))
        self.status, self.title, self.cure = label(), label(scale=1.4, bold=True), label()
        self.themes = FiguresTable(self.tr("What you keep getting wrong"), self._habits())
        self.facts = label()  # A narrow list has no room for these.
        self.examples = ExamplePanel(settings, analyst)
        self.guide, self.drill = (
            QPushButton(self.tr("&Read About It")),
            QPushButton(self.tr("&Practise It")),
        )
        self._page = ScrollingColumn()
        self._redraw = QTimer(self, singleShot=True)
        self._lay_out()

        self.history.reloaded.connect(self._refresh)
        self.history.backfill.advanced.connect(self._on_progress)
        self._redraw.timeout.connect(self._refresh)
        self.form.activated.connect(self._on_form)
        self.span.activated.connect(self._refresh)
        self.unassisted.toggled.connect(self._refresh)
        self.themes.chosen.connect(self._show_theme)
        self.guide.clicked.connect(lambda: self.guide_wanted.emit(self.themes.selected[0].theme))
        self.drill.clicked.connect(
            lambda: self.drill_wanted.emit(self.themes.selected[0].theme, self.form.rules)
        )
        self.examples.review_wanted.connect(self._review)
        self._refresh()
        self.themes.setFocus()

    def closeEvent(self, event: QCloseEvent) -> None:
        self.history.release(self)
        self.finding.stop()
        self._redraw.stop()
        self.examples.job.cancel()
        super().closeEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_chart()
        super().resizeEvent(event)

    def _fit_chart(self) -> None:
        roomy = self.height() >= _LINES_FOR_THE_CHART * self.fontMetrics().height()
        self.chart.setVisible(roomy and bool(self.themes.selected))

    def _habits(self) -> ColumnModel[Habit]:
        cost = self.tr("The points that it costs you, on average, in each game")
        trend = self.tr("The later half of these games, against the earlier")
        columns: list[Column[Habit]] = [
            Column(self.tr("What you keep getting wrong"), words.theme, words=True),
            Column(self.tr("Points\na game"), words.cost, about=cost),
            Column(self.tr("How often"), words.how_often, optional=True),
            Column(self.tr("Trend"), words.trend, about=trend, optional=True),
        ]
        return ColumnModel(columns, lambda habit: habit.theme)

    def _lay_out(self) -> None:
        for span in _SPANS:
            latest = self.tr("Your last {games} games").format(games=number(span))
            self.span.addItem(latest if span else self.tr("All your games"))
        self.span.setCurrentIndex(_SPANS.index(_USUAL_SPAN))
        self.span.setAccessibleName(self.tr("Which games"))
        self.unassisted.setToolTip(
            self.tr("Those with undo, hints or the tutor or with known deals.")
        )
        choices, left, buttons, body = QHBoxLayout(), QVBoxLayout(), QHBoxLayout(), QHBoxLayout()
        choices.addWidget(self.form)
        choices.addWidget(self.span)
        choices.addWidget(self.unassisted)
        choices.addSpacing(12)
        choices.addWidget(self.status, 1)
        left.addWidget(self.themes, 5)
        left.addWidget(self.chart, 3)
        for button in (self.drill, self.guide):
            button.setAutoDefault(True)
            buttons.addWidget(button)
        buttons.addStretch()
        page = self._page.column
        page.addWidget(self.title)
        page.addWidget(self.facts)
        page.addWidget(self.cure)
        page.addLayout(buttons)
        page.addSpacing(4)
        page.addWidget(self.examples, 1)
        body.setSpacing(14)
        body.addLayout(left, 1)
        body.addWidget(self._page, 1)
        column = QVBoxLayout(self)
        column.addLayout(choices)
        column.addWidget(self.ratings)
        column.addLayout(body, 1)

    def _on_progress(self) -> None:
        if self.history.backfill.progress is None:
            self._refresh()
        elif not (self._redraw.isActive() or self.finding.progress):
            self._redraw.start(_REDRAW_MS + _REDRAW_MS_A_GAME * self._wanted)

    def _on_form(self) -> None:
        self._form_chosen = True
        self._refresh()

    def _offer_forms(self) -> None:
        """Until one is chosen, it is that of the latest game."""
        played, chosen = self.insights.forms() or [STANDARD], self.form.rules
        self.form.offer(rules for rules in TRAINED_FORMS if rules in played)
        self.form.choose(chosen if self._form_chosen else played[0])
        self.form.setVisible(played != [STANDARD])

    def _refresh(self) -> None:
        self._redraw.stop()
        title, profiles = self.tr("Insights"), self.history.profiles
        if len(profiles.all()) > 1:
            title = self.tr("Insights: {name}").format(name=profile_name(*profiles.current))
        self.setWindowTitle(title)
        self._offer_forms()
        span = _SPANS[self.span.currentIndex()]
        games = self.insights.games(span, self.unassisted.isChecked(), self.form.rules)
        self.finding.start(self.insights.findings(games), partial(self._show_findings, len(games)))
        if self.finding.progress:
            self.status.setText(self.tr("Adding up your games…"))

    def _show_findings(self, wanted: int, found: Findings) -> None:
        self.studied, self._wanted = found.games, wanted
        self.ratings.show_tallies(found.tallies, self.form.rules)
        self._show_status()
        on_first = self.themes.selected in ([], self.themes.figures.rows[:1])
        self.themes.show_rows(found.habits)
        if found.habits and (on_first or not self.themes.selected):
            self.themes.choose([found.habits[0].theme])

    def _show_status(self) -> None:
        done, empty = len(self.studied), self.tr("No errors to show in these games.")
        if not self._wanted:
            status = ""
            empty = self.tr(
                "Finish a game, and the coach will go through it.\n"
                "The errors that cost you most are listed here, with your own examples."
            )
        elif done < self._wanted and self.history.backfill.progress is None:
            status = empty = self.tr(
                "Some games are left out, since their reviews cannot be saved."
            )
        elif done < self._wanted:
            status = self.tr("Reviewed {done} of {total}…")
            empty = self.tr("The coach is going through your games.")
        else:
            status = self.tr("From 1 game") if done == 1 else self.tr("From {done} games")
        self.status.setText(status.format(done=number(done), total=number(self._wanted)))
        self.themes.when_empty = empty
        self.themes.viewport().update()

    def _show_theme(self) -> None:
        self._page.setVisible(bool(self.themes.selected))
        self._fit_chart()
        for habit in self.themes.selected:
            self.title.setText(words.theme(habit))
            facts = self.tr("How often: {often}  ·  Trend: {trend}")
            self.facts.setText(facts.format(often=words.how_often(habit), trend=words.trend(habit)))
            self.cure.setText(words.cure(habit.theme, self.form.rules))
            self.drill.setVisible(habit.theme in themes_of(self.form.rules))
            self.chart.show_habit(habit, self.studied)
            # Small errors are examples only of a theme that has no larger.
            find = partial(self.insights.examples, _MOST_EXAMPLES, habit.theme)
            latest = self.studied[::-1]
            self.examples.show_examples(find(games=latest) or find(Mark.GOOD, latest))
            self.examples.setVisible(bool(self.examples.examples))

    def _review(self, example: Example) -> None:
        game = self.history.games.get(example.game)
        if game and (record := self.history.record_of(game.id)):
            self.review_wanted.emit(record, game.seat, example)
