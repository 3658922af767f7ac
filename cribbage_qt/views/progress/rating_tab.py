"""A person's ratings, and the errors that they keep making, costliest first."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from cribbage_qt.analysis.insights.cures import cure
from cribbage_qt.analysis.insights.habits import Habit
from cribbage_qt.analysis.marks import Mark
from cribbage_qt.analysis.practice.drills import themes_of
from cribbage_qt.analysis.statistics.past_game import PastGame
from cribbage_qt.engine.rules import STANDARD
from cribbage_qt.model.coaching.practice import Practice
from cribbage_qt.model.past.insights import Findings, Insights, of_latest_form
from cribbage_qt.model.stored.settings import Settings
from cribbage_qt.model.task import Task
from cribbage_qt.model.worker import Worker
from cribbage_qt.views.practice.words import lesson_title
from cribbage_qt.views.progress import habit_words as words
from cribbage_qt.views.progress.example_panel import ExamplePanel
from cribbage_qt.views.progress.ratings_strip import RatingsStrip
from cribbage_qt.views.progress.trend_chart import TrendChart
from cribbage_qt.views.text.advice import VOICE
from cribbage_qt.views.text.names import form_names
from cribbage_qt.views.widgets.choices import Choice
from cribbage_qt.views.widgets.columns import Column, ColumnModel
from cribbage_qt.views.widgets.felt_panel import Paper
from cribbage_qt.views.widgets.figures_table import FiguresTable
from cribbage_qt.views.widgets.page import button, row
from cribbage_qt.views.widgets.scrolling_column import ScrollingColumn
from cribbage_qt.views.widgets.style import label, styled

_SPANS, _USUAL_SPAN = (20, 50, 200), 50  # The latest games.
_MOST_EXAMPLES = 10


class RatingTab(ScrollingColumn):
    guide_wanted = Signal(object)  # A `Theme`.
    lesson_wanted = Signal(object)
    drill_wanted = Signal(object, object)  # A `Theme`, and the `Rules`.

    def __init__(
        self, insights: Insights, practice: Practice, analyst: Worker, settings: Settings
    ) -> None:
        super().__init__()
        self.insights, self.finding = insights, Task(insights.history.worker, self)
        self.rules, self._practice = STANDARD, practice
        self.studied: list[PastGame] = []  # Oldest first.
        self.ratings, self.chart = RatingsStrip(), TrendChart()
        self.span, self.status = Choice[int | None](self.tr("Which games")), label()
        self.first, self.title, self.cure = label(), label(scale=1.35, bold=True), label()
        cost = self.tr("The points that it costs you, on average, in each game")
        trend = self.tr("The later half of these games, against the earlier")
        columns: list[Column[Habit]] = [
            Column(self.tr("Habits to work on"), words.theme, words=True),
            Column(self.tr("Points\na game"), words.cost, about=cost, optional=True),
            Column(self.tr("Trend"), words.trend, about=trend, optional=True),
        ]
        self.themes = FiguresTable(columns[0].title, ColumnModel(columns, lambda one: one.theme))
        self.examples, self._habits = ExamplePanel(settings, analyst), QWidget()
        self.drill = button(self.tr("&Practise It"), self._practise)
        self.lesson = button(self.tr("Ta&ke It"), self._learn, gold=True)
        self.upcoming = label(bold=True)
        self.guide = button(self.tr("Read A&bout It"), self._read)
        self._lay_out()
        self.guide.hide()
        self.themes.chosen.connect(self._show_theme)

    def show_games(self, games: Sequence[PastGame]) -> None:
        """A rating is of one form: that of the latest of them."""
        self.rules, wanted = of_latest_form(games, self.span.chosen)
        self.finding.start(self.insights.findings(wanted), partial(self._show, len(wanted)))

    def _lay_out(self) -> None:
        spans = {span: self.tr("Your last %Ln game(s)", "", span) for span in _SPANS}
        self.span.offer(spans, {None: self.tr("All your games")})
        self.span.choose(_USUAL_SPAN)
        habit, left, right = Paper(), QVBoxLayout(), QVBoxLayout()
        lines = QVBoxLayout(habit)
        for line in (self.first, self.title, self.cure, self.upcoming):
            lines.addWidget(line)
        lines.addLayout(row(self.lesson, self.drill, self.guide, None))
        left.addWidget(habit)
        left.addWidget(self.examples)
        left.addStretch()
        right.addWidget(self.themes, 5)
        right.addWidget(self.chart, 3)
        body = QHBoxLayout(self._habits)
        body.setContentsMargins(0, 0, 0, 0)
        body.setSpacing(14)
        body.addLayout(left, 55)
        body.addLayout(right, 45)
        self.column.addWidget(self.ratings)
        self.column.addWidget(self._habits, 1)
        self.column.addLayout(row(self.span, self.status, grows=self.status))
        self.column.addStretch()

    def _show(self, wanted: int, found: Findings) -> None:
        self.studied = found.games
        self.ratings.show_tallies(found.tallies, self.rules)
        self.status.setText(self._status(wanted, bool(found.habits)))
        self._habits.setVisible(bool(found.habits))
        on_first = self.themes.selected in ([], self.themes.figures.rows[:1])
        self.themes.show_rows(found.habits)
        if found.habits and (on_first or not self.themes.selected):
            self.themes.choose([found.habits[0].theme])

    def _status(self, wanted: int, errors: bool) -> str:
        done = len(self.studied)
        if not wanted:
            return self.tr("Finish a game, and the coach will go through it.")
        if done < wanted and self.insights.history.backfill.progress is None:
            return self.tr("Some games are left out, since their reviews cannot be saved.")
        if done < wanted:
            return self.tr("The coach is going through your games.")
        text = self.tr("This comes from %Ln game(s): {form}.", "", done)
        if not errors:
            text = self.tr("The coach found no fault in %Ln game(s): {form}.", "", done)
        return text.format(form=form_names()[self.rules.name])

    def _show_theme(self) -> None:
        for habit in self.themes.selected:
            first = habit == self.themes.figures.row_at(0)
            lead = self.tr("Work on this first.") if first else ""
            self.first.setText(f"{lead} {words.how_often(habit)}".strip())
            self.title.setText(words.theme(habit))
            self.cure.setText(cure(habit.theme, self.rules, VOICE.translate))
            lesson = self._practice.next_lesson(habit.theme)
            self.upcoming.setText(lesson_title(lesson) if lesson else "")
            for part in (self.upcoming, self.lesson):
                part.setVisible(lesson is not None)
            self.guide.setVisible(lesson is None)
            styled(self.drill, gold=lesson is None)
            self.drill.setVisible(habit.theme in themes_of(self.rules))
            self.chart.show_habit(habit, self.studied)
            # Small errors are examples only of a theme that has no larger.
            find = partial(self.insights.examples, _MOST_EXAMPLES, habit.theme)
            latest = self.studied[::-1]
            self.examples.show_examples([*find(games=latest)] or [*find(Mark.GOOD, latest)])

    def _learn(self) -> None:
        self.lesson_wanted.emit(self._practice.next_lesson(self.themes.selected[0].theme))

    def _practise(self) -> None:
        self.drill_wanted.emit(self.themes.selected[0].theme, self.rules)

    def _read(self) -> None:
        self.guide_wanted.emit(self.themes.selected[0].theme)
