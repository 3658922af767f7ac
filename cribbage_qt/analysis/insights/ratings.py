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
        None: (0.621, 0.369, 0.151),
        Skill.THROWING: (1.664, 0.811, 0.040),
        Skill.PEGGING: (0.345, 0.228, 0.204),
        Skill.ENDGAME: (0.273, 0.281, 0.134),
    },
    "lowball": {
        None: (0.474, 0.392, 0.159),
        Skill.THROWING: (1.339, 0.830, 0.043),
        Skill.PEGGING: (0.233, 0.289, 0.217),
        Skill.ENDGAME: (0.235, 0.212, 0.133),
    },
    "five-card": {
        None: (0.683, 0.442, 0.156),
        Skill.THROWING: (1.365, 0.896, 0.071),
        Skill.PEGGING: (0.321, 0.145, 0.154),
        Skill.ENDGAME: (0.573, 0.407, 0.279),
    },
    "three-player": {
        None: (0.355, 0.185, 0.092),
        Skill.THROWING: (0.721, 0.387, 0.024),
        Skill.PEGGING: (0.246, 0.095, 0.103),
        Skill.ENDGAME: (0.243, 0.193, 0.131),
    },
    "partners": {
        None: (0.480, 0.273, 0.126),
        Skill.THROWING: (0.951, 0.604, 0.086),
        Skill.PEGGING: (0.381, 0.185, 0.137),
        Skill.ENDGAME: (0.264, 0.162, 0.139),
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
