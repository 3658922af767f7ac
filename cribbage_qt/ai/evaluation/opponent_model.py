"""The model of a good opponent: what each seat keeps, throws and plays."""

from itertools import product
from typing import NamedTuple

import numpy as np

from cribbage_qt.ai.evaluation.piles import MOST_FOR_A_CARD, MOVES, OFFERS, Piles
from cribbage_qt.ai.evaluation.ranks import FIRST, SIZES, Floats, Ints

PONE, DEALER = SEATS = 0, 1


class ThrowModel(NamedTuple):
    """How likely a seat is to end up with given cards, up to a constant."""

    pairs: Floats  # [seat, pair]: any two cards of those ranks, in the crib
    plain: Floats  # [seat, keep]: any four cards of those ranks and mixed suits, in the hand
    flush: Floats  # [seat, keep]: any four of one suit


class Misfits(NamedTuple):
    """What a seat's kept cards say of those it threw, and the reverse: they seldom go together.

    So the cards that help a hand are a little likelier than others to be still in the pack.
    """

    keeps: Floats  # [seat, keep, rank]: the chance that another card of that rank was not thrown
    pairs: Floats  # [seat, pair, rank]: that it was not kept
    hands: Floats  # [seat, pair, starter's rank]: the mean hand that goes with that throw


def _mixes() -> Floats:
    eighths = [mix for mix in product(range(9), repeat=4) if sum(mix) == 8]
    of_two = [(8, 0, 0, 0), (0, 8, 0, 0), (4, 4, 0, 0)]
    mixes: Floats = np.array(of_two + [mix for mix in eighths if mix not in of_two]) / 8
    return mixes


# [mix, slot]: a way to choose among a holding's cards. The first three serve for two cards.
MIXES = _mixes()
ALWAYS = MIXES.argmax(axis=0)  # [slot]: the mix that is sure of it
MIX_BITS = np.array([0, 0, 2, 8, 8])  # [size of holding]

_BIT = MIX_BITS[SIZES] * (np.arange(len(SIZES)) - FIRST[SIZES])  # [holding]: its place in a row
_BYTE, _SHIFT = _BIT >> 3, (_BIT & 7).astype(np.uint8)
_MASK = ((1 << MIX_BITS[SIZES]) - 1).astype(np.uint8)

NOWHERE, OPENING = 0, 1


class Positions:
    """The tree of the play as both players see it, numbered level by level from `OPENING`.

    It goes on while both hold cards and one has a choice to come. All beyond is `NOWHERE`.
    """

    def __init__(self, branches: Ints) -> None:
        self.branches = branches  # [position]: a bit for each move that leads to another
        children = np.bitwise_count(branches)
        self.first_child = children.cumsum(dtype=np.int32) - children + (OPENING + 1)  # [position]

    def after(self, positions: Ints, moves: Ints) -> Ints:
        branches = self.branches.take(positions)
        earlier = np.bitwise_count(branches & ((1 << moves) - 1))
        children: Ints = (self.first_child.take(positions) + earlier) * (branches >> moves & 1)
        return children


class PlayModel:
    """Which card each holding plays at each position."""

    def __init__(self, piles: Piles, branches: Ints, rows: Ints, packed: Ints) -> None:
        self.piles = piles
        self.positions = Positions(branches)
        self.rows = rows  # [position]: where its row starts in `packed`
        self.packed = packed  # Rows of bytes, each with a mix for every holding of one size.

    def mixes(self, positions: Ints, piles: Ints, needs: Ints, at: Ints, held: Ints) -> Ints:
        """[guess]: how the holdings `held` choose, each `at` an index of the first three arrays.

        The table knows nothing of the board, so a player who `needs` no more than a card pegs
        is taken to play it. So is one whose opponent has no cards left to reply with.
        """
        cells = self.packed.take(self.rows.take(positions).take(at) + _BYTE.take(held))
        mixes: Ints = cells >> _SHIFT.take(held) & _MASK.take(held)
        enough = np.where(positions == NOWHERE, 0, needs)
        if enough.min() <= MOST_FOR_A_CARD:
            (some,) = (enough <= MOST_FOR_A_CARD).take(at).nonzero()
            at = at.take(some)
            offers = OFFERS.take(held.take(some), axis=0)  # [guess, slot]
            points = self.piles.points.take(piles.take(at)[:, None] * MOVES + offers)
            best = points.argmax(axis=1)
            takes = points.take(4 * np.arange(len(best)) + best) >= enough.take(at)
            mixes[some[takes]] = ALWAYS.take(best[takes])
        return mixes
