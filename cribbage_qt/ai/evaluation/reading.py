"""What a player in the endgame can tell of the other's cards, rank by rank.

It is the solved players' own picture of each other, and is far cheaper than a `Belief`.
"""

from typing import NamedTuple

import numpy as np

from cribbage_qt.ai.evaluation.endgame import NEEDS, need_facts
from cribbage_qt.ai.evaluation.fitted import numbered
from cribbage_qt.ai.evaluation.piles import MOVES, PASS, Piles
from cribbage_qt.ai.evaluation.ranks import COUNTS, KEEPS, OF_SIZE, RANKS, SIZES, Floats, Ints

READING_FACTS = NEEDS | {
    "last_two": MOVES * (MOVES + 1),
    "laid": OF_SIZE[3].start,
    "their_laid": KEEPS.start + 1,  # Any four count as one.
    "starter": RANKS,
}
# The network gives the log of how likely a card of each rank is, and then what declining adds.
READINGS = RANKS + 1

_BITS = 2.0 ** np.arange(2 * RANKS)
_RANKS_IN = (np.arange(1 << RANKS)[:, None] >> np.arange(RANKS) & 1).astype(bool)  # [bits, rank]
_COUNTS = COUNTS.astype(np.float32)
_ONES = np.ones(RANKS, np.float32)


class Turns(NamedTuple):
    """Turns to lay a card, as both players see them. Every array is by turn."""

    positions: Ints
    piles: Ints
    needs: Ints  # The mover's.
    their_needs: Ints
    laid: Ints  # The mover's cards so far, as a holding.
    their_laid: Ints
    their_tells: Ints  # See `tells`.
    first_needs: Ints  # The mover's, as the play began.
    their_first_needs: Ints
    starters: Ints  # Ranks.

    def take(self, some: Ints) -> "Turns":
        return Turns._make(array.take(some) for array in self)


def tells(machine: Piles, piles: Ints, moves: Ints, needs: Ints) -> Ints:
    """[move]: what it gives away, as a bit for each rank declined and then each ruled out.

    A rank is declined if it would have pegged more. It is ruled out if it would have pegged out,
    or would have fitted after a go.
    """
    points = machine.points.take(piles, axis=0)[:, :RANKS]
    pegged = machine.points.take(piles * MOVES + moves)
    enough = np.where(moves == PASS, 0, needs).astype(points.dtype)
    flags = np.hstack([points > pegged[:, None], points >= enough[:, None]])
    bits: Ints = (flags @ _BITS).astype(int)
    return bits


def declined(turns: Turns) -> Floats:
    """[turn, rank]"""
    return _RANKS_IN.take(turns.their_tells % (1 << RANKS), axis=0).astype(np.float32)


def facts(turns: Turns, last_two: Ints) -> Ints:
    """[kind, turn], given each pile's `last_two`."""
    return numbered(
        READING_FACTS,
        **need_facts(turns.first_needs, turns.their_first_needs),
        last_two=last_two.take(turns.piles),
        laid=turns.laid,
        their_laid=turns.their_laid.clip(max=KEEPS.start),
        starter=turns.starters,
    )


def holds(readings: Floats, turns: Turns, at: Ints, held: Ints) -> Floats:
    """[guess, move]: how many of each rank the other holds on average. With none, it is a pass.

    Each guess is of the mover's cards `held`, `at` a turn with these `readings` [turn, output].
    """
    odds = np.exp(readings[:, :RANKS] + readings[:, RANKS:] * declined(turns))
    odds *= ~_RANKS_IN.take(turns.their_tells >> RANKS, axis=0)
    left = 4 - _COUNTS.take(turns.laid, axis=0) - _COUNTS.take(turns.their_laid, axis=0)
    left[np.arange(len(left)), turns.starters] -= 1
    weights = (left.take(at, axis=0) - _COUNTS.take(held, axis=0)).clip(min=0)
    weights *= odds.take(at, axis=0)
    sizes = (4 - SIZES.take(turns.their_laid)).astype(np.float32).take(at)
    means = np.empty((len(at), MOVES), np.float32)
    np.multiply(weights, (sizes / (weights @ _ONES + 1e-9))[:, None], out=means[:, :RANKS])
    means[:, PASS] = sizes == 0
    return means
