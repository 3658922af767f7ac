"""How far a player has come. It all follows from the answers that they have given."""

from collections import defaultdict
from collections.abc import Iterable
from datetime import date, datetime, timedelta
from enum import StrEnum
from typing import NamedTuple

from cribbage_qt.analysis.insights.themes import Theme
from cribbage_qt.analysis.practice.daily import PLAN
from cribbage_qt.analysis.practice.drills import LEVELS

STEPS_A_LEVEL = 3
TOP = STEPS_A_LEVEL * LEVELS
_STEPS_LOST = 2


class Course(StrEnum):
    """Why a drill was set."""

    THEME = "theme"
    DAILY = "daily"
    MISTAKE = "mistake"
    CHECK = "check"  # A question at the end of a lesson.
    LESSON = "lesson"  # The whole of a check. Its `drill` is the lesson's name.


class Answer(NamedTuple):
    given: datetime  # In UTC.
    course: Course
    theme: Theme
    drill: str  # Its name.
    right: bool
    day: date | None = None  # Of the daily five that it is among.


class Attainment(NamedTuple):
    """In one theme. A right answer is a step up, and a wrong one two steps down."""

    steps: int = 0
    tried: int = 0
    right: int = 0

    @property
    def level(self) -> int:
        return min(1 + self.steps // STEPS_A_LEVEL, LEVELS)

    def after(self, right: bool) -> "Attainment":
        steps = min(self.steps + 1, TOP) if right else max(self.steps - _STEPS_LOST, 0)
        return Attainment(steps, self.tried + 1, self.right + right)


class Answers:
    def __init__(self, answers: Iterable[Answer] = ()) -> None:
        """`answers` are oldest first."""
        self.answers: list[Answer] = []
        self.standings = dict.fromkeys(Theme, Attainment())
        self.last_met: dict[str, int] = {}  # The number of the latest answer to each drill.
        self.passed: set[str] = set()  # Lessons.
        self._days: defaultdict[date, list[bool]] = defaultdict(list)
        for answer in answers:
            self.add(answer)

    def add(self, answer: Answer) -> None:
        self.last_met[answer.drill] = len(self.answers)
        self.answers.append(answer)
        if answer.course is Course.THEME:
            self.standings[answer.theme] = self.standings[answer.theme].after(answer.right)
        if answer.course is Course.LESSON and answer.right:
            self.passed.add(answer.drill)
        if answer.day:
            self._days[answer.day].append(answer.right)

    def daily(self, day: date) -> list[bool]:
        """Which of that day's five were right, as far as they are done."""
        return self._days.get(day, [])[: len(PLAN)]

    def streak(self, today: date) -> int:
        """The days in a row with all five done. Today is not over, and so breaks no run."""
        day, days = today - timedelta(len(self.daily(today)) < len(PLAN)), 0
        while len(self.daily(day - timedelta(days))) == len(PLAN):
            days += 1
        return days
