"""The drills: a file for each form and theme, easiest first. `tools/make_drills.py` finds them.

Finding a hard one of a rare theme takes seconds, and the daily five must be the same on every
machine. So they are found beforehand, and `finding.fresh_drill` makes more as a level runs low.
"""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from random import Random
from typing import NamedTuple

from cribbage_qt import resources
from cribbage_qt.analysis.insights.themes import Theme
from cribbage_qt.engine.cards import SUITS
from cribbage_qt.engine.formats import position_line
from cribbage_qt.engine.position import Position
from cribbage_qt.engine.rules import STANDARD, Rules, trained_form

LEVELS = 5


class Drill(NamedTuple):
    name: str  # The position's line in the suits that it was first met in.
    position: Position
    theme: Theme
    level: int = 0  # From 1. A mistake that has come back has none.


def file_of(theme: Theme, rules: Rules = STANDARD) -> Path:
    """Four cards and a starter are counted alike in every form."""
    form = STANDARD if theme is Theme.MISCOUNT and rules.allows_claims else trained_form(rules)
    return resources.FOLDER / "drills" / form.name / f"{theme}.txt"


@cache
def themes_of(rules: Rules) -> tuple[Theme, ...]:
    """Those that have drills."""
    return tuple(theme for theme in Theme if file_of(theme, rules).exists())


@cache
def levels(theme: Theme, rules: Rules = STANDARD) -> dict[str, int]:
    """The level of each of the theme's drills, by name."""
    names = file_of(theme, rules).read_text(encoding="utf-8").splitlines()
    return {name: 1 + LEVELS * n // len(names) for n, name in enumerate(names)}


def bank(theme: Theme, rules: Rules = STANDARD) -> list[Drill]:
    return [drill_named(name, theme, rules) for name in levels(theme, rules)]


def drill_named(name: str, theme: Theme, rules: Rules = STANDARD) -> Drill:
    return Drill(name, position_line.read(name), theme, levels(theme, rules)[name])


def unmet(theme: Theme, level: int, last_met: Mapping[str, int], rules: Rules) -> int:
    """How many of the file's drills of that level are still new."""
    return sum(its == level and name not in last_met for name, its in levels(theme, rules).items())


def next_drill(
    theme: Theme, level: int, last_met: Mapping[str, int], dice: Random, rules: Rules = STANDARD
) -> Drill:
    """One of that level: a new one, or else that which was met longest ago."""
    names = [name for name, its_level in levels(theme, rules).items() if its_level == level]
    dice.shuffle(names)
    drill = drill_named(min(names, key=lambda name: last_met.get(name, -1)), theme, rules)
    return drill._replace(position=in_other_suits(drill.position, dice))


def in_other_suits(position: Position, dice: Random) -> Position:
    """Every card changes its suit, and nothing changes its worth."""
    suits = list(SUITS)
    while any(new == old for new, old in zip(suits, SUITS, strict=True)):
        dice.shuffle(suits)
    return position.in_suits(suits)
