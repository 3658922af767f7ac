"""The chance of winning from the scores, and the spreads of points that are folded through it.

A *spread* is an array whose last axis gives the chance of each number of points.
"""

from functools import cache
from math import prod

import numpy as np

from cribbage_qt.ai.evaluation import tables
from cribbage_qt.ai.evaluation.ranks import Floats, Ints, sums
from cribbage_qt.ai.evaluation.results import SKUNK_LINE, Result
from cribbage_qt.engine.rules import GAME_HOLE
from cribbage_qt.engine.scoring import BEST_HAND

SPREAD = BEST_HAND + 1
_OVERRUN = 110  # How far past the game hole a table may be read.


@cache
def after_show(dealer: bool, result: Result = Result.WIN) -> Floats:
    """[my score, theirs]: my chance once a deal is counted, with totals past 121 left to stand.

    Where both are past it pone has won, having counted first. A skunk by that count is left out,
    since it depends on the dealer's score before the show.
    """
    chances = tables.dealer_chances()
    if result is Result.WIN:
        return padded(chances.dealer_wins, dealer)
    # The next deal is the other player's.
    by_dealer = dealer == (result is Result.SKUNK)
    skunks = np.zeros((GAME_HOLE + _OVERRUN,) * 2)  # [this dealer's score, pone's]
    skunks[:GAME_HOLE, :GAME_HOLE] = (
        chances.dealer_skunked if by_dealer else chances.dealer_skunks
    ).T
    skunks[GAME_HOLE:, : SKUNK_LINE + 1] = by_dealer
    return skunks if dealer else np.ascontiguousarray(skunks.T)


def padded(dealer_wins: Floats, dealer: bool) -> Floats:
    """`after_show`, from the dealer's chances before a deal."""
    wins = np.zeros((GAME_HOLE + _OVERRUN,) * 2)  # [this dealer's score, pone's]
    wins[:GAME_HOLE, :GAME_HOLE] = 1 - dealer_wins.T
    wins[GAME_HOLE:, :GAME_HOLE] = 1
    return wins if dealer else np.ascontiguousarray(1 - wins.T)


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


def together(hands: Floats, cribs: Floats, leans: Floats) -> Floats:
    """[starter, throw, points]: the dealer's `hands` [starter, points] plus `cribs`.

    A dealer who throws well to the crib has less left in hand. `leans` is `cribs` with each crib
    weighed by how much more than usual the hand then counts. Both spreads stay as they were.
    """
    offsets = np.arange(SPREAD) - hands @ np.arange(SPREAD)[:, None]
    tilts = hands * offsets / np.maximum((hands * offsets**2).sum(axis=1, keepdims=True), 1)
    leans = leans - cribs * leans.sum(axis=2, keepdims=True)
    totals: Floats = cribs @ adder(hands, SPREAD) + leans @ adder(tilts, SPREAD)
    return totals


def adder(spread: Floats, length: int) -> Floats:
    """[..., score before, score after]: a matrix that adds the spread to `length` scores."""
    *others, width = spread.shape
    rows = np.zeros((*others, length, length + width), spread.dtype)
    rows[..., :width] = spread[..., None, :]
    # Read with rows one shorter, each row starts one place later than the last.
    sheared = rows.reshape(*others, -1)[..., :-length]
    return sheared.reshape(*others, length, length + width - 1)
