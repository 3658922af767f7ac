"""The play as a machine. A *pile* is a number for the count and the cards that can still score."""

from functools import cache
from typing import NamedTuple

import numpy as np

from cribbage_qt import resources
from cribbage_qt.ai.judge.arrays import Array

FOLDER = resources.FOLDER / "judge"
EMPTY = 0


class Piles(NamedTuple):
    after: Array  # [pile, rank]: the pile that it leaves, or EMPTY if it does not fit
    points: Array  # [pile, rank], without any go
    counts: Array  # [pile]
    last: Array  # [pile]: the rank on top, or NO_CARD
    before: Array  # [pile]: the one under it, if that can still score


@cache
def stored() -> Piles:
    with np.load(FOLDER / "piles.npz", allow_pickle=False) as file:
        return Piles(**file)
