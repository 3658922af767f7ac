"""The dealer's chances from every pair of scores, each [dealer's score, pone's].

`totals` [dealer's, pone's] gives the chance of each result of a deal, and `dealer_first`
[dealer's need - 1, pone's] the chance that the dealer goes out first during one.
"""

import numpy as np

from cribbage_qt.ai.evaluation.ranks import Floats
from cribbage_qt.ai.evaluation.results import SKUNK_LINE
from cribbage_qt.engine.rules import GAME_HOLE

# The dealer always pegs, so each deal leads to a higher sum of scores.
_FROM_THE_END = sorted(np.ndindex(GAME_HOLE, GAME_HOLE), key=sum, reverse=True)


def solve(totals: Floats, dealer_first: Floats, solved: Floats | None = None) -> Floats:
    """Of winning. Any chances already `solved` stand, and are NaN elsewhere."""
    wins = np.full((GAME_HOLE, GAME_HOLE), np.nan) if solved is None else solved.copy()
    unknown = np.isnan(wins)
    wins[unknown] = 0
    for dealer, pone in _FROM_THE_END:
        if unknown[dealer, pone]:
            mine, theirs = GAME_HOLE - dealer, GAME_HOLE - pone
            later = totals[:mine, :theirs] * (1 - wins[pone:, dealer:].T)
            wins[dealer, pone] = dealer_first[mine - 1, theirs - 1] + later.sum()
    return wins


def ordered(wins: Floats) -> Floats:
    """With no chance falling for a point gained, as a fitted one can by a hair."""
    return np.minimum.accumulate(np.maximum.accumulate(wins, axis=0), axis=1)


def skunks(totals: Floats, dealer_first: Floats) -> tuple[Floats, Floats]:
    """Of skunking pone, and of being skunked: of going out before the other passes the line."""
    pone_first = 1 - dealer_first - totals.cumsum(axis=0).cumsum(axis=1)
    skunk, skunked = np.zeros((2, GAME_HOLE, GAME_HOLE))
    for dealer, pone in _FROM_THE_END:
        mine, theirs = GAME_HOLE - dealer, GAME_HOLE - pone
        if pone <= SKUNK_LINE:
            later = totals[:mine, :theirs] * skunked[pone:, dealer:].T
            skunk[dealer, pone] = dealer_first[mine - 1, SKUNK_LINE - pone] + later.sum()
        if dealer <= SKUNK_LINE:
            later = totals[:mine, :theirs] * skunk[pone:, dealer:].T
            skunked[dealer, pone] = pone_first[SKUNK_LINE - dealer, theirs - 1] + later.sum()
    return skunk, skunked.clip(min=0)
