"""Hard's tables, each read when first wanted. `cribbage_qt.ai.training` builds them."""

from functools import cache
from threading import Lock
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from cribbage_qt import resources
from cribbage_qt.ai.evaluation.opponent_model import PlayModel, ThrowModel
from cribbage_qt.ai.evaluation.piles import Piles
from cribbage_qt.ai.evaluation.ranks import Floats, Ints

FOLDER = resources.FOLDER / "tables"
# Pegging totals are tabled from 0 to one less than this, which stands for any more too.
PEGS = 16

_reading = Lock()


class Pegging(NamedTuple):
    """What each keep pegs against the model opponent, in each style of play."""

    net: Floats  # [seat, keep]: the mean, when played for points
    roots: Ints  # [seat, keep, style, my total, theirs]: the square root of its chance, to scale
    first: Ints  # [seat, keep, my need - 1, theirs - 1]: in 255ths, that I win if both peg enough


def _read(name: str) -> dict[str, NDArray[Any]]:
    with _reading:
        return _read_once(name)


@cache
def _read_once(name: str) -> dict[str, NDArray[Any]]:
    with np.load(FOLDER / f"{name}.npz", allow_pickle=False) as file:
        arrays = dict(file)
    for array in arrays.values():
        array.flags.writeable = False
    return arrays


@cache
def throw_model() -> ThrowModel:
    return ThrowModel(**_read("throw_model"))


def piles() -> Piles:
    return Piles(**_read("piles"))


@cache
def play_model() -> PlayModel:
    return PlayModel(piles(), **_read("play_model"))


@cache
def pegging() -> Pegging:
    return Pegging(**_read("pegging"))


def openings() -> Ints:
    """[rank led or NO_CARD, keep, slot]: what a first card gives up, in 100ths of a point."""
    return _read("openings")["shortfalls"]


def dealer_wins() -> Floats:
    """[dealer's score, pone's]: the dealer's chance of winning, before the cards are dealt."""
    return _read("wins")["dealer_wins"]
