"""A lesson of the course: its positions on the table with their teaching, and then its check."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QTextDocumentFragment

from cribbage_qt.analysis.insights.themes import Theme
from cribbage_qt.analysis.practice import course, strategy
from cribbage_qt.analysis.practice.course import QUESTIONS, TO_PASS, Lesson
from cribbage_qt.analysis.practice.drills import Drill
from cribbage_qt.views.practice import words
from cribbage_qt.views.practice.drill_page import DrillPage
from cribbage_qt.views.widgets.note_panel import Choice


class LessonPage(DrillPage):
    lesson_wanted = Signal(object)  # A `Lesson`.

    def teach(self, lesson: Lesson) -> None:
        self.lesson, self.drill, self.verdict = lesson, None, None
        self.title.setText(words.lesson_title(lesson))
        self.notes.show_note(None)
        self._judging.start(partial(strategy.steps, words.source_of(lesson)), self._start)

    def _start(self, steps: list[strategy.Step]) -> None:
        self._steps, self._taught = steps, 0
        self._begin_check()

    def _begin_check(self) -> None:
        """It follows whatever is still to be taught."""
        practice = self._practice
        self._check = course.check(self.lesson, practice.progress.last_met, practice.dice)
        self.results: list[bool] = []
        self._set_next()

    @property
    def _teaching(self) -> bool:
        return self.drill is not None and not self.drill.name

    def _next_drill(self) -> Drill:
        if self._taught < len(self._steps):
            self._taught += 1
            return Drill("", self._steps[self._taught - 1].position, self.lesson.theme)
        return self._check[len(self.results)]

    def _asking(self, drill: Drill) -> tuple[str, str]:
        asked, facts = words.question(drill.position)
        if self._teaching:
            markdown = self._steps[self._taught - 1].teaching
            teaching = QTextDocumentFragment.fromMarkdown(markdown).toPlainText()
            return asked, teaching.replace("\n", "\n\n") + f"\n\n{facts}"
        rule = self.tr("Now the check: get {enough} of {count} right, and the lesson is passed.")
        first = f"{rule.format(enough=TO_PASS, count=QUESTIONS)}\n\n" * (not self.results)
        return asked, first + facts

    def _record(self, drill: Drill, right: bool) -> str:
        if self._teaching:
            return ""
        self.results.append(right)
        passed = course.outcome(self.results)
        self._practice.answer_check(self.lesson, drill, right, passed)
        if passed is None:
            return ""
        if not passed:
            return self.tr("That is two missed. Try the check again, with other cards.")
        if self._practice.next_lesson() is None and self.lesson in course.COURSE:
            return self.tr("You have passed this lesson, and with it the whole course.")
        return self.tr("You have passed this lesson.")

    def _onward(self) -> Choice:
        passed, upcoming = course.outcome(self.results), self._practice.next_lesson()
        if passed is None:
            return self.tr("&Next"), self._set_next
        if not passed:
            return self.tr("&Try the Check Again"), self._begin_check
        if upcoming is None or self.lesson not in course.COURSE:
            return self.tr("&Finish"), self.left.emit
        return self.tr("&Next Lesson"), partial(self.lesson_wanted.emit, upcoming)

    def _page_for(self, theme: Theme) -> str:
        return self.lesson.name

    def _show_progress(self, drill: Drill) -> None:
        self.track.hide()
        self.marks.setVisible(not self._teaching)
        self.marks.show_results(self.results)
        step = self.tr("Position {number} of {count}")
        step = step.format(number=self._taught, count=len(self._steps))
        self.tally.setText(step if self._teaching else self.tr("The check"))
