"""Hard's tables, each read when first wanted. `cribbage_qt.ai.training` builds them."""

from functools import cache
from threading import Lock
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from cribbage_qt import resources
from cribbage_qt.ai.evaluation.endgame import KeepEdges
from cribbage_qt.ai.evaluation.endgame_play import EndgamePlay, PileFacts
from cribbage_qt.ai.evaluation.fitted import Fitted
from cribbage_qt.ai.evaluation.opponent_model import Misfits, PlayModel, ThrowModel
from cribbage_qt.ai.evaluation.piles import Piles
from cribbage_qt.ai.evaluation.ranks import Floats, Ints

FOLDER = resources.FOLDER / "tables"
# Pegging totals are tabled from 0 to one less than this, which stands for any more too.
PEGS = 16
# The weights of the endgame's throws are stored as logarithms, in steps of this size.
THROW_STEP = 0.125

_reading = Lock()


class Pegging(NamedTuple):
    """What each keep pegs against the model opponent, when both play for points."""

    net: Floats  # [seat, keep]: the mean
    roots: Ints  # [seat, keep, my total, theirs]: the square root of its chance, to scale
    first: Ints  # [seat, keep, my need - 1, theirs - 1]: in 255ths, that I win if both peg enough

    def chances(self, seat: int, keeps: Ints) -> Floats:
        """[keep, my total, theirs]"""
        squares = np.square(self.roots[seat][keeps], dtype=np.float32)
        chances: Floats = squares / squares.sum(axis=(1, 2), keepdims=True)
        return chances


class DealerChances(NamedTuple):
    """Each [dealer's score, pone's], before the cards are dealt."""

    dealer_wins: Floats
    dealer_skunks: Floats
    dealer_skunked: Floats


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
def misfits() -> Misfits:
    return Misfits(**_read("misfits"))


@cache
def play_model() -> PlayModel:
    return PlayModel(piles(), **_read("play_model"))


@cache
def pegging() -> Pegging:
    return Pegging(**_read("pegging"))


def openings() -> Ints:
    """[rank led or NO_CARD, keep, slot]: what a first card gives up, in 100ths of a point."""
    return _read("openings")["shortfalls"]


def dealer_chances() -> DealerChances:
    return DealerChances(**_read("wins"))


def dealer_wins() -> Floats:
    return dealer_chances().dealer_wins


def endgame_throws(needs: tuple[int, int]) -> ThrowModel:
    """When a solved deal begins with the dealer, and pone, lacking these points."""
    dealer, pone = needs
    with np.load(FOLDER / "endgame_throws.npz", allow_pickle=False) as file:
        weights = np.exp(THROW_STEP * file[f"dealer_{dealer}"][pone - 1])  # [seat, weight]
    pairs, plain, _ = (table.shape[1] for table in throw_model())
    return ThrowModel(*np.split(weights, [pairs, pairs + plain], axis=1))


@cache
def endgame_play(seat: int) -> EndgamePlay:
    stored = _read("endgame_play")
    facts = PileFacts(*(stored[name] for name in PileFacts._fields))
    networks = (_fitted(stored, name, seat) for name in ("reader", "judge"))
    return EndgamePlay(play_model(), facts, *networks)


@cache
def keep_edges(seat: int) -> KeepEdges:
    stored = _read("endgame_keeps")
    return KeepEdges(_fitted(stored, "calls", seat), stored["offers"][seat].astype(np.float32))


def _fitted(stored: dict[str, NDArray[Any]], network: str, seat: int) -> Fitted:
    return Fitted(
        *(stored[f"{network}_{part}"][seat].astype(np.float32) for part in Fitted._fields)
    )
