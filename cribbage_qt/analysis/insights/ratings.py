"""A name for how well someone plays, from the points that they give away at each decision."""

import math
from bisect import bisect_left
from collections.abc import Mapping
from enum import IntEnum
from itertools import pairwise

from cribbage_qt.analysis.insights.study import Tally, total
from cribbage_qt.analysis.insights.themes import Skill
from cribbage_qt.engine.calls import Translate, english


class Rating(IntEnum):
    BEGINNER = 0
    IMPROVER = 1
    CLUB_PLAYER = 2
    EXPERT = 3
    MASTER = 4


# The level that plays as each rating does. An expert lies between the last two.
LEVELS = {
    Rating.BEGINNER: "easy",
    Rating.IMPROVER: "casual",
    Rating.CLUB_PLAYER: "normal",
    Rating.MASTER: "hard",
}
# What Easy, Casual and Normal give away at a decision, by benchmarks/insights.py. None is over all.
MEASURED: dict[Skill | None, tuple[float, float, float]] = {
    None: (0.557, 0.347, 0.145),
    Skill.THROWING: (1.531, 0.722, 0.047),
    Skill.PEGGING: (0.276, 0.195, 0.159),
    Skill.ENDGAME: (0.311, 0.324, 0.205),
}
# No level miscounts. These are a point in every two hands, in five, in twelve and in fifty.
_COUNTING = (0.5, 0.2, 0.08, 0.02)
# The decisions, or hands counted, that it takes to tell.
FEWEST = {None: 150, Skill.THROWING: 35, Skill.PEGGING: 150, Skill.ENDGAME: 140, Skill.COUNTING: 30}


def bounds(skill: Skill | None) -> tuple[float, ...]:
    """The most that an improver, a club player, an expert and a master give away."""
    if skill is Skill.COUNTING:
        return _COUNTING
    levels = MEASURED[skill]
    # Midway between two levels. Hard gives away nothing, so the last two are shares of Normal's.
    return (*(math.sqrt(a * b) for a, b in pairwise(levels)), levels[-1] * 0.6, levels[-1] * 0.2)


def rating(skill: Skill | None, tally: Tally) -> Rating | None:
    """None while there are too few decisions to tell."""
    if tally.decisions < FEWEST[skill]:
        return None
    return Rating(Rating.MASTER - bisect_left(bounds(skill)[::-1], tally.cost / tally.decisions))


def over_all(tallies: Mapping[Skill, Tally]) -> Tally:
    """Without counting, which many leave to the program."""
    return total(tally for skill, tally in tallies.items() if skill is not Skill.COUNTING)


def rating_name(rating: Rating, translate: Translate = english) -> str:
    return (
        translate("Themes", "Beginner"),
        translate("Themes", "Improver"),
        translate("Themes", "Club player"),
        translate("Themes", "Expert"),
        translate("Themes", "Master"),
    )[rating]
