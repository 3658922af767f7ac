"""Board position: the par holes, and whether to press or to hold back, from the judge's chances.

A game is won by reaching the game hole on one's own turn to count. Some holes leave that an even
bet, whole rounds of two deals ahead, and there a point is worth most. Those are the par holes.
Importing this loads no NumPy. Its functions do, and belong on a worker.
"""

from enum import Enum, auto
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from cribbage_qt.engine.rules import GAME_HOLE, SHORT, STANDARD, Rules

if TYPE_CHECKING:
    from cribbage_qt.ai.ranks import Floats

_LAST_PAR = GAME_HOLE - 7  # Beyond it the play decides the game, and the count does not.
_APART = 8  # A par hole is the best of all within this many.
_WITHIN_REACH = 9  # From further short of a par hole, a player is past the one before.
_SPAN = 2  # A point's worth is averaged over this many holes each way.
_TELLING = 1.1  # How much more one side's points must be worth than the other's.
_HOPELESS = 0.03


class Stance(Enum):
    PRESS = auto()  # A point pegged is worth more than a point given away.
    EVEN = auto()
    HOLD_BACK = auto()


class Par(NamedTuple):
    holes: tuple[int, ...]  # For a player who deals now, or for one who is pone.
    score: int

    @property
    def hole(self) -> int:
        """The one that the player is measured against. Early on, it lies before the start."""
        first, second = self.holes[:2]
        reached = [hole for hole in self.holes if hole - self.score <= _WITHIN_REACH]
        return reached[-1] if reached else 2 * first - second

    @property
    def lead(self) -> int:
        """Holes past it, or if negative, short of it."""
        return self.score - self.hole


class BoardPosition(NamedTuple):
    own: Par
    theirs: Par
    dealer: bool
    win: float
    ratio: float  # What a point pegged is worth, in points kept from the opponent.

    @property
    def stance(self) -> Stance:
        if self.win < _HOPELESS:  # Only big scores can save the game.
            return Stance.PRESS
        if self.win > 1 - _HOPELESS or self.ratio < 1 / _TELLING:
            return Stance.HOLD_BACK
        return Stance.PRESS if self.ratio > _TELLING else Stance.EVEN


def has_par(rules: Rules) -> bool:
    """Par holes are a custom of these forms alone."""
    return rules in (STANDARD, SHORT)


@cache
def par_holes(dealer: bool, rules: Rules = STANDARD) -> tuple[int, ...]:
    """Where a player wants to stand as a deal begins, as its dealer or as pone."""
    wins = _wins(dealer)[: _LAST_PAR + _SPAN + 1, :_LAST_PAR]
    worth = [0.0] * _SPAN + (wins[2 * _SPAN :] - wins[: -2 * _SPAN]).max(axis=1).tolist()  # [hole]
    peaks = [
        hole
        for hole in range(_SPAN + 1, _LAST_PAR)
        if worth[hole] == max(worth[max(hole - _APART, 0) : hole + _APART + 1])
    ]
    start = GAME_HOLE - rules.game_hole
    return tuple(hole - start for hole in peaks if hole > start)


def board_position(scores: tuple[int, ...], dealer: bool, rules: Rules = STANDARD) -> BoardPosition:
    """For a player with the first of `scores`, as a deal begins."""
    wins = _wins(dealer)
    own, theirs = (score + GAME_HOLE - rules.game_hole for score in scores)
    return BoardPosition(
        Par(par_holes(dealer, rules), scores[0]),
        Par(par_holes(not dealer, rules), scores[1]),
        dealer,
        float(wins[own, theirs]),
        _slope(wins[:, theirs], own) / _slope(1 - wins[own], theirs),
    )


@cache
def _wins(dealer: bool) -> "Floats":
    """[my score, theirs]"""
    import numpy as np

    from cribbage_qt.ai.judge import evaluate

    scores = np.indices((GAME_HOLE, GAME_HOLE)).reshape(2, -1)
    return evaluate.wins_before_deal(scores, int(not dealer), STANDARD).reshape(GAME_HOLE, -1)


def _slope(wins: "Floats", hole: int) -> float:
    low, high = max(hole - _SPAN, 0), min(hole + _SPAN, GAME_HOLE - 1)
    return max(float(wins[high] - wins[low]) / (high - low), 1e-9)
