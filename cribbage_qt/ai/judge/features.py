"""What the networks are shown, and how their outputs become chances. Rows are the last axis.

No network has to learn what a point is worth. It says how the play is likely to go: the chance
that each side pegs at least so many more. Those *tails* are weighed by the `slopes` of the race,
which say what each further point would do to the chance of winning. One more output corrects that.
"""

from functools import cache
from itertools import combinations
from typing import NamedTuple

import numpy as np

from cribbage_qt.ai.judge.arrays import Array, Move, floats, library, look_up
from cribbage_qt.ai.judge.race import PAST, RESULTS
from cribbage_qt.ai.turn_order import shares, wanted
from cribbage_qt.engine.rules import Rules

# The tails are at these points. The last is the mean of any excess, in steps of its width.
MARKS = np.array([1, 2, 3, 4, 5, 6, 7, PAST])
WIDTHS = np.diff(MARKS, prepend=0)
# A point is always worth this much of a win, so that a game as good as over is played sensibly.
A_POINT = 2e-4
_SUREST = 1e-4
_NEAR, _CLOSE = 24, 12  # Needs up to here have a trait each, and up to there one for each pair.


class Features(NamedTuple):
    traits: Array  # [trait, row]: numbers in one vocabulary, each with a row of the first layer
    figures: Array  # [figure, row]


class Vocabulary:
    """Numbers the traits. Each kind of trait has a range of its own."""

    def __init__(self) -> None:
        self.size = 0
        self._traits: list[Array] = []

    def add(self, size: int, *values: Array) -> None:
        """Traits of one kind, each from 0 to less than `size`."""
        self._traits += [value + self.size for value in values]
        self.size += size

    def add_needs(self, rules: Rules, turn: Array, needs: Array) -> None:
        """Every vocabulary ends with these."""
        for need in needs:
            self.add(rules.seats * (_NEAR + 1), turn * (_NEAR + 1) + need.clip(0, _NEAR))
        cells = _CLOSE + 1
        for one, other in combinations(needs.clip(0, _CLOSE), 2):
            self.add(rules.seats * cells**2, (turn * cells + one) * cells + other)

    def with_figures(self, *figures: Array) -> Features:
        """Each of the `figures` is [row], or [figure, row]."""
        xp = library(self._traits[0])
        rows = [floats(some if some.ndim > 1 else some[None]) for some in figures]
        bias = xp.ones_like(rows[0][:1])
        return Features(xp.stack(self._traits), xp.concatenate([bias, *rows]))


class Moves(NamedTuple):
    """Moves to be valued. Each is worth its `base`, and the outputs weighed by its `basis`."""

    traits: Array
    figures: Array
    base: Array
    basis: Array  # [output, row]: first the slopes, side by side
    unit: Array  # About what a point is worth here.

    @property
    def features(self) -> Features:
        return Features(self.traits, self.figures)

    def worth(self, outputs: Array) -> Array:
        """[row]: the chance of winning, but for a part that all the moves of one choice share."""
        worth: Array = self.base + (outputs * self.basis).sum(0)
        return worth


class Positions(NamedTuple):
    """Positions whose chances are wanted, each with the race's estimate of them."""

    traits: Array
    figures: Array
    odds: Array  # [result, row], as logarithms

    @property
    def features(self) -> Features:
        return Features(self.traits, self.figures)

    def corrected(self, outputs: Array) -> Array:
        """[result, row]: the logarithms of the true odds."""
        odds: Array = self.odds * (1 + outputs[: len(RESULTS)]) + 4 * outputs[len(RESULTS) :]
        return odds


def positions(features: Features, chances: list[Array]) -> Positions:
    """`chances` are the race's, by result."""
    xp = library(features.figures)
    odds = log_odds(xp.stack(chances))
    return Positions(features.traits, xp.concatenate([features.figures, odds / 4]), odds)


def log_odds(chance: Array) -> Array:
    chance = chance.clip(0, 1)
    odds: Array = library(chance).log((chance + _SUREST) / (1 + _SUREST - chance))
    return odds


def chance_of(odds: Array) -> Array:
    chance: Array = (1 + library(odds).tanh(odds / 2)) / 2
    return chance


class Pegs(NamedTuple):
    """Constants for the tails. Each array is by side and then by mark, along one axis."""

    ahead: Array  # [side, 1 + tail]: how far each side has pegged, first with none
    previous: Array  # [tail]: the place in `ahead` of the mark before
    points: Array  # [tail]: what each is worth in net points
    usual: Array  # [tail]: its weight in the unit


@cache
def pegs(rules: Rules, move: Move = np.asarray) -> Pegs:
    ahead = np.pad(np.kron(np.eye(rules.sides, dtype=int), MARKS), [(0, 0), (1, 0)])
    tails = np.arange(rules.sides * len(MARKS))
    points = wanted(rules) * np.kron(shares(0, rules), WIDTHS)
    usual = np.tile(0.8**MARKS / (2 * 0.8**MARKS @ WIDTHS), rules.sides)
    return Pegs(
        *map(move, (ahead, tails * (tails % len(MARKS) > 0), floats(points), floats(usual)))
    )


def slopes(constants: Pegs, chances: Array) -> Array:
    """[tail, ...]: what each tail adds, from the `chances` for each way of being `ahead`."""
    by_tail: Array = chances[1:] - look_up(chances, constants.previous)
    return by_tail


def with_points(constants: Pegs, by_tail: Array) -> tuple[Array, Array]:
    """The slopes [tail, row] with `A_POINT` added for each point, and [row]: the unit."""
    by_tail = by_tail + A_POINT * constants.points[:, None]
    return by_tail, constants.usual @ abs(by_tail)


def tails_of(pegged: Array) -> Array:
    """[tail, row]: what the tails should have been, from what was `pegged` [side, row]."""
    xp = library(pegged)
    each = [
        [*[floats(points >= int(mark)) for mark in MARKS[:-1]], excess]
        for points in pegged
        for excess in [floats(points - int(MARKS[-2])).clip(0) / int(WIDTHS[-1])]
    ]
    tails: Array = xp.stack([tail for side in each for tail in side])
    return tails
