"""The play as a state machine, in which the two players take strict turns.

A *move* is a rank or `PASS`, which is all that a player with no card to fit can do. The second
pass in a row pegs the go, since it comes from whoever laid the last card, and restarts the count.
A *pile* is a numbered state: the count, the cards that could still pair or run, and any pass.
"""

from typing import NamedTuple

import numpy as np

from cribbage_qt.ai.evaluation.ranks import NO_CARD, SLOTS, Ints

PASS = NO_CARD
MOVES = PASS + 1
EMPTY = 0
MOST_FOR_A_CARD = 14
UNPLAYABLE = -1

# [holding, slot]: the move that each slot offers. Spare slots repeat the lowest card.
OFFERS = np.where(SLOTS == NO_CARD, SLOTS[:, :1], SLOTS)


class Piles(NamedTuple):
    after: Ints  # [pile, move]: the next pile
    points: Ints  # [pile, move], or UNPLAYABLE
    # With at most one card each, the rest is forced. These holdings number as many as the moves.
    ending: Ints  # [pile, mover's holding]: a row of `endings`
    endings: Ints  # [row, other's holding]: 16 * what the mover pegs + what the other does

    def moves(self, piles: Ints, offers: Ints) -> Ints:
        """Each offered rank, or a pass where it does not fit."""
        return np.where(self.points.take(piles * MOVES + offers) == UNPLAYABLE, PASS, offers)
