"""The chance of winning from the scores, and the spreads of points that are folded through it.

A *spread* is an array whose last axis gives the chance of each number of points.
"""

from functools import cache
from math import prod

import numpy as np

from cribbage_qt.ai.evaluation import tables
from cribbage_qt.ai.evaluation.ranks import Floats, Ints, sums
from cribbage_qt.engine.rules import GAME_HOLE
from cribbage_qt.engine.scoring import BEST_HAND

SPREAD = BEST_HAND + 1
_OVERRUN = 110  # How far past the game hole a table may be read.


@cache
def after_show(dealer: bool) -> Floats:
    """[my score, theirs]: my chance once a deal is counted, with totals past 121 left to stand.

    Where both are past it pone has won, having counted first.
    """
    dealer_wins = np.zeros((GAME_HOLE + _OVERRUN,) * 2)  # [this dealer's score, pone's]
    dealer_wins[:GAME_HOLE, :GAME_HOLE] = 1 - tables.dealer_wins().T
    dealer_wins[GAME_HOLE:, :GAME_HOLE] = 1
    return dealer_wins if dealer else np.ascontiguousarray(1 - dealer_wins.T)


def tally(points: Ints, chances: Floats) -> Floats:
    """[..., points]: the spreads made by adding up `chances` along their first axis."""
    shape = points.shape[1:]
    starts = SPREAD * np.arange(prod(shape)).reshape(shape)
    return sums(points + starts, chances, SPREAD * starts.size).reshape(*shape, SPREAD)


def with_bonus(spread: Floats, points: int, chance: Floats | float) -> Floats:
    """The spread when `points` more come with this `chance`. No hand counts more than 29."""
    moved = spread[..., :-points] * chance
    result = spread.copy()
    result[..., :-points] -= moved
    result[..., points:] += moved
    return result


def adder(spread: Floats, length: int) -> Floats:
    """[..., score before, score after]: a matrix that adds the spread to `length` scores."""
    *others, width = spread.shape
    rows = np.zeros((*others, length, length + width), spread.dtype)
    rows[..., :width] = spread[..., None, :]
    # Read with rows one shorter, each row starts one place later than the last.
    sheared = rows.reshape(*others, -1)[..., :-length]
    return sheared.reshape(*others, length, length + width - 1)
