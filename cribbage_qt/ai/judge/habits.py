"""What the judge keeps, throws and scores in its own games, as counted in training."""

from typing import NamedTuple

from cribbage_qt.ai.judge.arrays import Array, library
from cribbage_qt.engine.scoring import BEST_HAND

SPREAD = BEST_HAND + 1  # A *spread* gives the chance of each number of points.
# Near home a player keeps other cards, so habits are counted apart for needs up to each of these.
_NEAR = (4, 10, 20)
ZONES = (len(_NEAR) + 1) ** 2
MIDBOARD = ZONES - 1


class Habits(NamedTuple):
    """The holdings of the first three are numbered from 0 within their size."""

    keeps: Array  # [zone, turn, holding]: how likely given cards of those ranks are to be kept
    cribs: Array  # [zone, turn, holding]: the same for the cards that join that turn's throw
    # [turn, that holding, rank]: how likely a card of that rank is not to be in the others' hands
    starters: Array
    held: Array  # [turn, holding laid, rank]: how often it was then still held, as a count
    flushes: Array  # [turn]: the share of hands kept that are of one suit
    pegs: Array  # [side, points]: in the play, with his heels
    hands: Array  # [turn, points]
    crib: Array  # [points]

    def of_the_crib(self, zone: Array, turn: int) -> tuple[Array, Array]:
        return self.cribs[zone, turn], self.starters[turn]


def zone_of(needs: Array) -> Array:
    """[row]: from `needs` [side, row] before a deal."""
    first, others = needs[0], library(needs).amin(needs[1:], 0)
    steps = [(len(_NEAR) + 1) * (first > near) + (others > near) for near in _NEAR]
    zone: Array = library(needs).stack(steps).sum(0)
    return zone
