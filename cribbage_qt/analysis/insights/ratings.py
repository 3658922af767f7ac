"""A name for how well someone plays, from the points that they give away at each decision."""

import math
from bisect import bisect_left
from collections.abc import Mapping
from enum import IntEnum
from itertools import pairwise

from cribbage_qt.analysis.insights.study import Tally, total
from cribbage_qt.analysis.insights.themes import Skill
from cribbage_qt.engine.calls import Translate, english
from cribbage_qt.engine.rules import Rules, trained_form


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
MEASURED: dict[str, dict[Skill | None, tuple[float, float, float]]] = {
    "standard": {
        None: (0.629, 0.380, 0.157),
        Skill.THROWING: (1.661, 0.819, 0.037),
        Skill.PEGGING: (0.355, 0.240, 0.206),
        Skill.ENDGAME: (0.274, 0.285, 0.160),
    },
    "lowball": {
        None: (0.484, 0.396, 0.163),
        Skill.THROWING: (1.382, 0.817, 0.047),
        Skill.PEGGING: (0.250, 0.304, 0.231),
        Skill.ENDGAME: (0.193, 0.217, 0.118),
    },
    "five-card": {
        None: (0.690, 0.434, 0.157),
        Skill.THROWING: (1.334, 0.929, 0.078),
        Skill.PEGGING: (0.333, 0.156, 0.140),
        Skill.ENDGAME: (0.610, 0.329, 0.308),
    },
    "three-player": {
        None: (0.361, 0.194, 0.096),
        Skill.THROWING: (0.747, 0.398, 0.018),
        Skill.PEGGING: (0.251, 0.099, 0.111),
        Skill.ENDGAME: (0.226, 0.213, 0.134),
    },
    "partners": {
        None: (0.487, 0.296, 0.151),
        Skill.THROWING: (0.965, 0.631, 0.098),
        Skill.PEGGING: (0.381, 0.198, 0.160),
        Skill.ENDGAME: (0.288, 0.196, 0.181),
    },
}
# No level miscounts. These are a point in every two hands, in five, in twelve and in fifty.
_COUNTING = (0.5, 0.2, 0.08, 0.02)
# The decisions, or hands counted, that it takes to tell.
FEWEST = {None: 150, Skill.THROWING: 35, Skill.PEGGING: 150, Skill.ENDGAME: 140, Skill.COUNTING: 30}


def bounds(skill: Skill | None, rules: Rules) -> tuple[float, ...]:
    """The most that an improver, a club player, an expert and a master give away."""
    if skill is Skill.COUNTING:
        return _COUNTING
    # At one skill, two levels may be as good as each other, and come in either order.
    levels = sorted(MEASURED[trained_form(rules).name][skill], reverse=True)
    # Midway between two levels. Hard gives away nothing, so the last two are shares of Normal's.
    return (*(math.sqrt(a * b) for a, b in pairwise(levels)), levels[-1] * 0.6, levels[-1] * 0.2)


def rating(skill: Skill | None, tally: Tally, rules: Rules) -> Rating | None:
    """None while there are too few decisions to tell."""
    if tally.decisions < FEWEST[skill]:
        return None
    rising = bounds(skill, rules)[::-1]
    return Rating(Rating.MASTER - bisect_left(rising, tally.cost / tally.decisions))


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
