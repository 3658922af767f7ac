"""The course: the guide's pages in order, each played on the table and ending in a check.

A lesson's words and positions are its page in `resources/help`. The positions of its check are in
`resources/drills/checks`, where `tools/make_drills.py` puts drills that turn on its idea.
"""

from collections.abc import Collection, Mapping
from enum import Enum, auto
from pathlib import Path
from random import Random
from typing import NamedTuple

from cribbage_qt import resources
from cribbage_qt.analysis.facts import Idea
from cribbage_qt.analysis.insights.themes import Theme
from cribbage_qt.analysis.practice.drills import Drill, in_other_suits
from cribbage_qt.engine.formats import position_line

QUESTIONS, TO_PASS = 5, 4  # In a check.


class Part(Enum):
    COUNTING = auto()
    THROWING = auto()
    THE_PLAY = auto()
    THE_BOARD = auto()
    LOWBALL = auto()  # It stands apart, for those who want it.


class Lesson(NamedTuple):
    name: str  # Of its page.
    part: Part
    theme: Theme
    ideas: tuple[Idea, ...] = ()  # A hint at each position of its check has one of them.


def _of(theme: Theme, part: Part, *ideas: Idea) -> Lesson:
    return Lesson(theme.value, part, theme, ideas)


LESSONS = (
    Lesson("fifteens", Part.COUNTING, Theme.MISCOUNT),
    Lesson("runs", Part.COUNTING, Theme.MISCOUNT),
    _of(Theme.MISCOUNT, Part.COUNTING),
    _of(Theme.WEAK_HAND, Part.THROWING, Idea.KEEPS_LESS, Idea.SPLITS_FLUSH),
    _of(Theme.BREAKING_RUN, Part.THROWING, Idea.SPLITS_RUN),
    _of(Theme.STARVING_CRIB, Part.THROWING, Idea.STARVES),
    _of(Theme.FEEDING_CRIB, Part.THROWING, Idea.FEEDS),
    _of(Theme.PEGGING_CARDS, Part.THROWING, Idea.LOW_CARDS),
    _of(Theme.MISSING_POINTS, Part.THE_PLAY, Idea.PASSES_UP, Idea.SCORES_LESS),
    _of(Theme.BAD_LEAD, Part.THE_PLAY, Idea.UNDER_FIVE, Idea.MAKES_FIVE),
    Lesson("from-a-pair", Part.THE_PLAY, Theme.BAD_LEAD, (Idea.FROM_A_PAIR,)),
    _of(Theme.FIVE_OR_21, Part.THE_PLAY, Idea.GIVES_TENS),
    _of(Theme.EASY_SCORE, Part.THE_PLAY, Idea.PAST_FIFTEEN, Idea.SHORT_OF_31),
    _of(Theme.PLAYING_ON, Part.THE_PLAY, Idea.PLAYS_OFF, Idea.BREAKS_RUN),
    _of(Theme.PAIRING, Part.THE_PLAY, Idea.THIRD_CARD),
    _of(Theme.WRONG_ORDER, Part.THE_PLAY, Idea.TAKES_GO, Idea.FOLLOWS),
    Lesson("magic-eleven", Part.THE_PLAY, Theme.WRONG_ORDER, (Idea.MAGIC_ELEVEN,)),
    Lesson("traps", Part.THE_PLAY, Theme.WRONG_ORDER, (Idea.TRAP, Idea.COMES_BACK)),
    Lesson("reading", Part.THE_PLAY, Theme.EASY_SCORE, (Idea.SAID_GO, Idea.PASSED_UP)),
    Lesson("par", Part.THE_BOARD, Theme.BOARD, (Idea.PRESS, Idea.HOLD_BACK, Idea.HAND_IS_SHORT)),
    _of(Theme.BOARD, Part.THE_BOARD, Idea.REACHES, Idea.SURE_TO_REACH),
    Lesson("last-play", Part.THE_BOARD, Theme.BOARD, (Idea.YOU_NEED, Idea.ENOUGH_IN_HAND)),
    _of(Theme.KEEPING_POINTS, Part.LOWBALL, Idea.KEEPS_UNWANTED, Idea.LOADS_CRIB),
    _of(Theme.PEGGING_POINTS, Part.LOWBALL, Idea.UNWANTED),
)
COURSE = tuple(lesson for lesson in LESSONS if lesson.part is not Part.LOWBALL)


def lesson_named(name: str) -> Lesson:
    return next(lesson for lesson in LESSONS if lesson.name == name)


def next_lesson(passed: Collection[str], theme: Theme | None = None) -> Lesson | None:
    """The first that is not passed, of the course or of one theme. None once they all are."""
    lessons = [lesson for lesson in LESSONS if lesson.theme is theme] if theme else COURSE
    return next((lesson for lesson in lessons if lesson.name not in passed), None)


def check_file(lesson: Lesson) -> Path:
    return resources.FOLDER / "drills" / "checks" / f"{lesson.name}.txt"


def check(lesson: Lesson, last_met: Mapping[str, int], dice: Random) -> list[Drill]:
    """The positions that are new, or were met longest ago, in other suits."""
    names = check_file(lesson).read_text(encoding="utf-8").splitlines()
    names.sort(key=lambda name: last_met.get(name, -1))
    return [
        Drill(name, in_other_suits(position_line.read(name), dice), lesson.theme)
        for name in names[:QUESTIONS]
    ]


def outcome(results: list[bool]) -> bool | None:
    """Whether a check is passed, or None while the answers to come could still decide it."""
    if sum(results) >= TO_PASS:
        return True
    return False if results.count(False) > QUESTIONS - TO_PASS else None
