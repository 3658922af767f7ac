"""The dealer's chance of winning from every pair of scores."""

import numpy as np

from cribbage_qt.ai.evaluation.ranks import Floats
from cribbage_qt.engine.rules import GAME_HOLE


def solve(totals: Floats, dealer_first: Floats) -> Floats:
    """[dealer's score, pone's], worked back from the end of the board.

    `totals` [dealer's, pone's] gives the chance of each result of a deal, and `dealer_first`
    [dealer's need - 1, pone's] the chance that the dealer goes out first during one.
    """
    wins = np.zeros((GAME_HOLE, GAME_HOLE))
    # The dealer always pegs, so each deal leads to a higher sum of scores.
    for dealer, pone in sorted(np.ndindex(wins.shape), key=sum, reverse=True):
        mine, theirs = GAME_HOLE - dealer, GAME_HOLE - pone
        later = totals[:mine, :theirs] * (1 - wins[pone:, dealer:].T)
        wins[dealer, pone] = dealer_first[mine - 1, theirs - 1] + later.sum()
    return wins
