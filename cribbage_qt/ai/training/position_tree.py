"""Builds the tree of the play as both players see it."""

from typing import NamedTuple

import numpy as np

from cribbage_qt.ai.evaluation.piles import EMPTY, MOVES, PASS, UNPLAYABLE, Piles
from cribbage_qt.ai.evaluation.ranks import FIRST, RANKS, Flags, Ints


class Tree(NamedTuple):
    branches: Ints  # [position]: a bit for each move that leads to another position
    sizes: Ints  # [position]: how many cards the mover chooses among, or 0 with no choice

    @property
    def blocks(self) -> Ints:
        """[position]: the size of its strategy [holding, slot]."""
        blocks: Ints = np.diff(FIRST)[self.sizes] * self.sizes
        return blocks

    @property
    def cells(self) -> Ints:
        """[position]: where that starts when all are laid end to end, or -1 if it has none."""
        return np.where(self.sizes, self.blocks.cumsum() - self.blocks, -1)


class _Level(NamedTuple):
    piles: Ints  # [position]
    left: Ints  # [position, mover then other]: cards in hand
    lowest: Ints  # [position, mover then other]: the lowest rank that their goes allow
    laid: Ints  # [position, rank]


def build(piles: Piles, cards: int = 4) -> Tree:
    start = np.zeros((1, 2), int)
    level = _Level(np.array([EMPTY]), start + cards, start, np.zeros((1, RANKS), np.int8))
    branches, sizes = [np.zeros(1, int)], [np.zeros(1, int)]  # The first is NOWHERE.
    while len(level.piles):
        fits = piles.points[level.piles, :RANKS] != UNPLAYABLE  # [position, rank]
        playable = fits & (level.laid < 4) & (np.arange(RANKS) >= level.lowest[:, :1])
        mover, other = level.left.T
        choice_to_come = (mover > 1) & ((mover > 2) | (other > 1))
        goes_on = np.column_stack([playable & choice_to_come[:, None], ~fits[:, -1]])
        branches.append(goes_on @ (1 << np.arange(MOVES)))
        sizes.append(mover * (mover > 1) * (playable.sum(axis=1) > 1))
        level = _next_level(piles, level, goes_on, fits.sum(axis=1))
    return Tree(np.concatenate(branches).astype(np.uint16), np.concatenate(sizes))


def _next_level(piles: Piles, level: _Level, goes_on: Flags, first_too_big: Ints) -> _Level:
    parents, moves = goes_on.nonzero()
    left, lowest = level.left[parents], level.lowest[parents]
    left[:, 0] -= moves != PASS
    lowest[:, 0] = np.maximum(lowest[:, 0], (moves == PASS) * first_too_big[parents])
    laid = level.laid[parents] + (moves[:, None] == np.arange(RANKS))
    return _Level(piles.after[level.piles[parents], moves], left[:, ::-1], lowest[:, ::-1], laid)
