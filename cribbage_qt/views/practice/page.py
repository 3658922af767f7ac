"""Practice: the course, the daily five, the mistakes that are due, and every theme's drills."""

from functools import partial

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QGuiApplication, QResizeEvent
from PySide6.QtWidgets import QGridLayout, QVBoxLayout, QWidget

from cribbage_qt.analysis.insights.examples import Example
from cribbage_qt.analysis.insights.themes import Skill, Theme, skill_name
from cribbage_qt.analysis.practice.course import COURSE
from cribbage_qt.analysis.practice.daily import PLAN
from cribbage_qt.analysis.practice.drills import themes_of
from cribbage_qt.analysis.practice.progress import Course
from cribbage_qt.engine.rules import TRAINED_FORMS
from cribbage_qt.model.coaching import practice as clock
from cribbage_qt.model.coaching.practice import Practice
from cribbage_qt.model.past.insights import Insights
from cribbage_qt.model.stored.settings import Settings
from cribbage_qt.model.task import Task
from cribbage_qt.storage.steps import Progress, Steps
from cribbage_qt.views.practice import words
from cribbage_qt.views.practice.meters import FiveMarks
from cribbage_qt.views.practice.tiles import Feature, ThemeTile
from cribbage_qt.views.text.advice import VOICE
from cribbage_qt.views.widgets.choices import FormChoice
from cribbage_qt.views.widgets.keys import announce
from cribbage_qt.views.widgets.page import Page, button, row
from cribbage_qt.views.widgets.style import caption_for, label

_MOST_MISTAKES = 40  # Of the latest. Those begun stay until they are learned.
_LOOK_AGAIN_MS, _MINUTE_MS = 1000, 60_000
_AROUND_A_TILE = 56
_COLUMNS = ((Skill.THROWING,), (Skill.PEGGING,), (Skill.ENDGAME, Skill.COUNTING))


class PracticePage(Page):
    chosen = Signal(object)  # A `Topic`.
    lesson_wanted = Signal(object)

    def __init__(self, practice: Practice, insights: Insights, settings: Settings) -> None:
        super().__init__(settings)
        self._practice, self._insights = practice, insights
        self._looking = QTimer(self, singleShot=True)
        self._search = Task(insights.history.worker, self)
        self._last: QWidget | None = None  # The tile that was chosen.
        self.daily, self.marks = Feature(words.title(practice.today)), FiveMarks()
        self.course = Feature(self.tr("The course"))
        self.mistakes = Feature(words.title(Course.MISTAKE))
        self.tiles: dict[Theme, ThemeTile] = {}
        self.form = FormChoice(TRAINED_FORMS)
        self._headings: dict[Skill, QWidget] = {}
        self.daily.row.insertWidget(0, self.marks)
        self.guide = button(self.tr("Strateg&y Guide"))
        features = row(self.course, self.daily, self.mistakes)
        features.setSpacing(14)
        for place in range(features.count()):
            features.setStretch(place, 1)
        self.column.setSpacing(10)
        self.column.addLayout(features)
        self.column.addLayout(self._themes(settings))
        self.column.addStretch(1)

        self._looking.timeout.connect(
            lambda: self._search.start(self._latest_mistakes(), self._take)
        )
        insights.history.reloaded.connect(self._look_soon)
        insights.history.backfill.advanced.connect(self._look_soon)
        settings.switched.connect(self._search.stop)
        settings.switched.connect(self._look_soon)
        self.form.activated.connect(self._on_form)
        self.course.button.clicked.connect(self._on_course)
        self.daily.button.clicked.connect(self._on_daily)
        self.mistakes.button.clicked.connect(partial(self._choose, Course.MISTAKE))

    @property
    def searching(self) -> bool:
        """Whether past games are still being looked through."""
        return bool(self._insights.history.backfill.progress or self._search.progress)

    def enter(self) -> None:
        self.refresh()
        self._looking.start(0)
        (self._last or self.daily.button).setFocus()
        self._last = None

    def leave(self) -> None:
        self._looking.stop()
        self._search.stop()

    def _look_soon(self) -> None:
        wait = _LOOK_AGAIN_MS * self.searching
        if self.isVisible() and not 0 <= self._looking.remainingTime() <= wait:
            self._looking.start(wait)

    def _latest_mistakes(self) -> Steps[list[Example]]:
        found = []
        for example in self._insights.examples(_MOST_MISTAKES):
            found.append(example)
            yield Progress(len(found), _MOST_MISTAKES)
        return found

    def _take(self, mistakes: list[Example]) -> None:
        self._practice.take_mistakes(mistakes)
        self.refresh()
        self._looking.start(_MINUTE_MS)  # Mistakes fall due, and the day changes.

    def refresh(self) -> None:
        themes = themes_of(self._practice.rules)
        self.form.choose(self._practice.rules)
        for theme, tile in self.tiles.items():
            tile.setVisible(theme in themes)
            tile.show_standing(self._practice.progress.standings[theme])
        for skill, heading in self._headings.items():
            heading.setVisible(any(theme.skill is skill for theme in themes))
        self._show_course()
        self._show_daily()
        self._show_mistakes()

    def resizeEvent(self, event: QResizeEvent) -> None:
        """With large text in a small window, the tiles have no room for their cards."""
        for tile in self.tiles.values():
            across = 1.1 * tile.track.sizeHint().width() + 2 * tile.emblem.sizeHint().width()
            tile.emblem.setVisible(self.width() > len(_COLUMNS) * (across + _AROUND_A_TILE))

    def _themes(self, settings: Settings) -> QGridLayout:
        grid = QGridLayout()
        grid.setHorizontalSpacing(14)
        for place, skills in enumerate(_COLUMNS):
            column = QVBoxLayout()
            column.setSpacing(5)
            for skill in skills:
                themes = [theme for theme in Theme if theme.skill is skill]
                self._headings[skill] = self._heading(skill, mixed=len(themes) > 1)
                column.addWidget(self._headings[skill])
                for theme in themes:
                    self.tiles[theme] = tile = ThemeTile(theme, settings)
                    tile.clicked.connect(partial(self._choose, theme))
                    column.addWidget(tile)
            column.addStretch(1)
            grid.addLayout(column, 0, place)
            grid.setColumnStretch(place, 1)
        how = self.tr("Each right answer moves your peg on a hole, and the drills get harder.")
        choice = row(caption_for(self.form, self.tr("Drills &for:")), self.form, grows=self.form)
        column.insertSpacing(column.count() - 1, 12)
        column.insertLayout(column.count() - 1, choice)
        column.insertWidget(column.count() - 1, label(how))
        column.insertSpacing(column.count() - 1, 6)
        column.insertWidget(column.count() - 1, self.guide)
        return grid

    def _heading(self, skill: Skill, mixed: bool) -> QWidget:
        name, heading = skill_name(skill, VOICE.translate), QWidget()
        mix, title = button(self.tr("A Mix")), label(name, 1.25, bold=True, wrap=False)
        heading.setLayout(line := row(title, mix, grows=title))
        line.setContentsMargins(0, 0, 0, 0)
        line.addStrut(self.guide.sizeHint().height() + 4)
        mix.setVisible(mixed)
        mix.setAccessibleName(words.title(skill))
        mix.clicked.connect(partial(self._choose, skill))
        return heading

    def _on_form(self) -> None:
        self._practice.rules = self.form.rules
        self.refresh()

    def _choose(self, topic: object, _checked: bool = False) -> None:
        self._last = self.focusWidget()
        self.chosen.emit(topic)

    def _on_course(self) -> None:
        self._last = self.course.button
        lesson = self._practice.next_lesson()
        self.lesson_wanted.emit(lesson) if lesson else self.guide.click()

    def _show_course(self) -> None:
        passed = sum(lesson.name in self._practice.progress.passed for lesson in COURSE)
        if (lesson := self._practice.next_lesson()) is None:
            text = self.tr("You have passed all %Ln lesson(s). Any can be taken again.", "", passed)
            self.course.offer(text, self.tr("See the &Lessons"))
            return
        text = self.tr("{count} short lessons, from counting to the last deal.")
        if passed:
            text = self.tr("You have passed {passed} of the {count}.")
        text = f"{text.format(passed=passed, count=len(COURSE))}\n{words.lesson_title(lesson)}"
        self.course.offer(text, self.tr("Next &Lesson") if passed else self.tr("First &Lesson"))

    def _on_daily(self) -> None:
        today = self._practice.today
        results = self._practice.progress.daily(today)
        if len(results) < len(PLAN):
            self.chosen.emit(today)
            return
        QGuiApplication.clipboard().setText(words.to_share(today, results))
        self.daily.text.setText(self.tr("Copied. It shows your score, and gives no answer away."))
        announce(self, self.daily.text.text())

    def _show_daily(self) -> None:
        today, progress = self._practice.today, self._practice.progress
        results, streak = progress.daily(today), progress.streak(today)
        self.marks.show_results(results)
        if len(results) == len(PLAN):
            self.daily.offer(words.daily_score(results, streak), self.tr("Copy &My Result"))
            return
        text = self.tr("Five puzzles for {day}, the same for everybody.")
        if streak > 1:
            text += " " + self.tr("You have done them %Ln day(s) in a row.", "", streak)
        start = self.tr("Carry &On") if results else self.tr("&Start")
        self.daily.offer(text.format(day=words.day_name(today)), start)

    def _show_mistakes(self) -> None:
        mistakes, now = self._practice.mistakes, clock.now()
        dates = [mistake.due for mistake in mistakes if mistake.due]
        due, learned = sum(date <= now for date in dates), len(mistakes) - len(dates)
        if due:
            text = self.tr("They come back in other suits until you have learned them.")
        elif dates:
            text = words.none_due(min(dates), now)
        else:
            text = self.tr("The mistakes in your games, and drills that you miss, come back here.")
        if learned:
            text += " " + self.tr("You have learned %Ln so far.", "", learned)
        if self.searching:
            text += " " + self.tr("Looking through your games…")
        self.mistakes.offer(text, self.tr("&Try %Ln Again", "", due) if due else "")
