"""Hands by rank alone, numbered so that arrays can be indexed by them.

Here a rank runs from 0 (ace) to 12 (king). A *holding* is up to four ranks in any order;
holdings are numbered by size, so the *pairs* (two ranks) and *keeps* (four) are each a slice.
"""

from collections.abc import Iterable
from itertools import combinations_with_replacement
from math import comb
from typing import Any, cast

import numpy as np
from numpy.typing import NDArray

from cribbage_qt.engine import cards

Floats = NDArray[np.floating[Any]]
Ints = NDArray[np.integer[Any]]
Flags = NDArray[np.bool_]

RANKS = 13
JACK = cards.JACK - 1
NO_CARD = RANKS
VALUES = np.minimum(np.arange(RANKS) + 1, 10)  # [rank]

HOLDINGS = [some for n in range(5) for some in combinations_with_replacement(range(RANKS), n)]
_NUMBERS = {ranks: number for number, ranks in enumerate(HOLDINGS)}
SIZES = np.array([len(ranks) for ranks in HOLDINGS])  # [holding]
FIRST = np.searchsorted(SIZES, range(6))  # [size]: the first holding of that size
OF_SIZE = [slice(int(FIRST[size]), int(FIRST[size + 1])) for size in range(5)]
PAIRS, KEEPS = OF_SIZE[2], OF_SIZE[4]

# [holding, slot]: its ranks, lowest first, then NO_CARD.
SLOTS = np.array([ranks + (NO_CARD,) * (4 - len(ranks)) for ranks in HOLDINGS])
COUNTS = (SLOTS[:, :, None] == np.arange(RANKS)).sum(axis=1)  # [holding, rank]

_PLACES = 5 ** np.arange(RANKS)
_KEYS = COUNTS @ _PLACES
_BY_KEY = _KEYS.argsort()


def holdings_of(counts: Ints) -> Ints:
    """The holdings with these counts [..., rank]."""
    holdings: Ints = _BY_KEY[np.searchsorted(_KEYS[_BY_KEY], counts @ _PLACES)]
    return holdings


def holding(held: Iterable[cards.Card]) -> int:
    return _NUMBERS[tuple(sorted([card.rank - 1 for card in held]))]


def _less_one_card() -> tuple[Ints, Ints]:
    whole, rank = COUNTS.nonzero()
    part = holdings_of(COUNTS[whole] - np.eye(RANKS, dtype=int)[rank])
    without = np.repeat(np.arange(len(HOLDINGS))[:, None], RANKS + 1, axis=1)
    without[whole, rank] = part
    added = np.zeros((KEEPS.start, RANKS), int)
    added[part, rank] = whole
    return without, added


# [holding, rank]: the holding less that rank (itself for NO_CARD), and with it.
WITHOUT, WITH = _less_one_card()
JOINED = holdings_of(COUNTS[PAIRS, None] + COUNTS[PAIRS]) - KEEPS.start  # [pair, pair]: a keep

# [holding, slot]: whether the slot is the first with its rank, and so a choice of its own.
IS_CHOICE = np.diff(SLOTS, prepend=-1).astype(bool) & (SLOTS != NO_CARD)

CHOOSE = np.array([[comb(left, drawn) for drawn in range(5)] for left in range(5)], float)
# [holding, slot]: a cell of a table [rank, how many are held], once for each rank in it.
_GROUPS = IS_CHOICE * (5 * SLOTS + (SLOTS[:, :, None] == SLOTS[:, None, :]).sum(axis=2))
_GROUPS_BY_SIZE = [np.ascontiguousarray(_GROUPS[some].T) for some in OF_SIZE]


def ways(size: int, left: Ints) -> Floats:
    """[holding of this size]: the ways to draw it when `left` [rank] cards remain."""
    result: Floats = CHOOSE[left].take(_GROUPS_BY_SIZE[size]).prod(axis=0)
    return result


def sums(groups: Ints, amounts: Floats, count: int = 0) -> Floats:
    """[group]: the sum of the `amounts` in each, for at least `count` groups."""
    return cast(Floats, np.bincount(groups.ravel(), amounts.ravel(), count))


def unseen(seen: Iterable[cards.Card]) -> Ints:
    """[rank, suit]: 1 for each card that is not among `seen`."""
    left = np.ones((RANKS, 4), int)
    for card in seen:
        left[card.rank - 1, cards.SUITS.index(card.suit)] = 0
    return left
