"""Rounds the solver's strategies to mixes, and packs them for play."""

import numpy as np

from cribbage_qt.ai.evaluation.opponent_model import MIX_BITS, MIXES, PlayModel
from cribbage_qt.ai.evaluation.piles import Piles
from cribbage_qt.ai.evaluation.ranks import FIRST, Floats, Ints
from cribbage_qt.ai.training.pile_machine import distinct_rows
from cribbage_qt.ai.training.position_tree import Tree

_HOLDINGS = np.diff(FIRST)  # [size]
_DIGITS = 9 ** np.arange(4)
_MIX_OF = np.zeros(9**4, np.uint8)  # [eighths of each slot, as digits]
_MIX_OF[(8 * MIXES).astype(int) @ _DIGITS] = np.arange(len(MIXES))
_AT_ONCE = 2_000_000  # Cells rounded together.


def pack(piles: Piles, tree: Tree, played: Floats) -> PlayModel:
    # Positions with no choice share the first row, in which every holding lays its lowest card.
    packed: list[Ints] = [np.zeros(_HOLDINGS[4], np.uint8)]
    rows = np.zeros(len(tree.sizes), np.int32)
    for size in (2, 3, 4):
        (positions,) = (tree.sizes == size).nonzero()
        if not len(positions):
            continue
        block = np.arange(_HOLDINGS[size] * size)
        batches = np.array_split(tree.cells[positions], 1 + len(positions) * len(block) // _AT_ONCE)
        mixes = [_round(played[cells[:, None] + block].reshape(-1, size)) for cells in batches]
        table = np.concatenate(mixes).reshape(len(positions), -1)  # [position, holding]
        distinct, which = distinct_rows(_to_bytes(table, MIX_BITS[size]))
        rows[positions] = sum(map(len, packed)) + which * distinct.shape[1]
        packed.append(distinct.ravel())
    return PlayModel(piles, tree.branches, rows, np.concatenate(packed))


def _round(played: Floats) -> Ints:
    """[holding]: the nearest mix to `played` [holding, slot], in halves for two cards."""
    size = played.shape[1]
    parts = 2 if size == 2 else 8
    played = played.astype(float)
    played[:, 0] += ~played.any(axis=1)
    shares = parts * played / played.sum(axis=1, keepdims=True)
    whole = shares.astype(int)
    by_remainder = (whole - shares).argsort(axis=1, kind="stable").argsort(axis=1)
    whole += by_remainder < parts - whole.sum(axis=1, keepdims=True)
    mixes: Ints = _MIX_OF[8 // parts * whole @ _DIGITS[:size]]
    return mixes


def _to_bytes(table: Ints, bits: int) -> Ints:
    flags = np.unpackbits(table.astype(np.uint8)[..., None], axis=2, count=bits, bitorder="little")
    return np.packbits(flags.reshape(len(table), -1), axis=1, bitorder="little")
