"""What every hand and crib counts in the show by rank alone: fifteens, pairs and runs."""

from functools import cache
from itertools import product

import numpy as np

from cribbage_qt.ai.ranks import COUNTS, JOINED, KEEPS, RANKS, SLOTS, VALUES, Ints

_NEVER_FIFTEEN = 16  # The value of a card that is not there.


def _fifteens(values: Ints) -> Ints:
    subsets = np.array(list(product((0, 1), repeat=5)), np.int8)  # [subset, card]
    points: Ints = 2 * (values.astype(np.int8) @ subsets.T == 15).sum(axis=-1)
    return points


def _runs(counts: Ints) -> Ints:
    points = np.zeros(counts.shape[:-1], int)
    runs = counts[..., 1:] * counts[..., :-1]  # [..., lowest rank]: ways to make the run
    for length in (3, 4, 5):
        runs = runs[..., :-1] * counts[..., length - 1 :]
        made = runs.sum(axis=-1)
        points = np.where(made, length * made, points)
    return points


@cache
def by_holding() -> Ints:
    """[holding, starter's rank]. Five of a rank cannot be dealt, and count as nothing."""
    counts = (COUNTS[:, None] + np.eye(RANKS, dtype=int)).astype(np.int8)
    values = np.empty((len(counts), RANKS, 5), int)  # [holding, starter's rank, card]
    values[..., :4] = np.append(VALUES, _NEVER_FIFTEEN)[SLOTS][:, None]
    values[..., 4] = VALUES
    points = _fifteens(values) + (counts * (counts - 1)).sum(axis=-1) + _runs(counts)
    return np.where(counts.max(axis=-1) > 4, 0, points)


def hand_points() -> Ints:
    """[keep, starter's rank]."""
    return by_holding()[KEEPS]


@cache
def crib_points() -> Ints:
    """[one player's pair, the other's pair, starter's rank]."""
    return hand_points()[JOINED]
