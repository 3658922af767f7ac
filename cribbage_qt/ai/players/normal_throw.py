"""Normal's throw: the best mean show when the opponent throws any two cards alike.

It agrees with `show_means`, but takes the means in closed form, so that matches run fast.
"""

from functools import cache
from itertools import combinations

import numpy as np

from cribbage_qt.ai import ranks, show_points
from cribbage_qt.ai.ranks import COUNTS, KEEPS, PAIRS, RANKS, SLOTS, Floats
from cribbage_qt.engine.cards import JACK, Cards

STARTERS = 46
DRAWS = 46 * 45 * 44  # The opponent's two cards and the starter, in order.
_KEEP_OF = {held: n for n, held in enumerate(ranks.HOLDINGS[KEEPS])}
_PAIR_OF = {held: n for n, held in enumerate(ranks.HOLDINGS[PAIRS])}
_LOW, _HIGH = SLOTS[PAIRS, 0].copy(), SLOTS[PAIRS, 1].copy()  # [pair]
_ALIKE = (_LOW == _HIGH).astype(float)  # [pair]
_IN_PAIR = COUNTS[PAIRS].astype(float)  # [pair, rank]


@cache
def _cribs() -> Floats:
    """[my pair, their pair and the starter's rank], times the orders their pair can come in."""
    points: Floats = show_points.crib_points() * (2 - _ALIKE)[:, None]
    return points.reshape(len(points), -1)


@cache
def _by_rank(held: tuple[int, ...]) -> tuple[list[float], list[float]]:
    """The mean hand and crib of each throw from six sorted ranks, by rank alone."""
    left = 4.0 - np.bincount(held, minlength=RANKS)  # [rank]
    draws = (left[_LOW] * (left[_HIGH] - _ALIKE))[:, None] * (left - _IN_PAIR)  # [pair, rank]
    keeps = [_KEEP_OF[four] for four in combinations(held, 4)][::-1]
    pairs = [_PAIR_OF[two] for two in combinations(held, 2)]
    hands = show_points.hand_points().take(keeps, axis=0) @ left / STARTERS
    cribs = _cribs().take(pairs, axis=0) @ draws.ravel() / DRAWS
    return hands.tolist(), cribs.tolist()


def best_throw(hand: Cards, dealer: bool) -> Cards:
    """`hand` is sorted, as a `View` has it."""
    suits = [card.suit for card in hand]
    unseen = {suit: 13 - suits.count(suit) for suit in suits}
    nobs = [unseen[card.suit] / STARTERS if card.rank == JACK else 0 for card in hand]
    long_suit = min(unseen, key=unseen.__getitem__)
    hands, cribs = _by_rank(tuple([card.rank - 1 for card in hand]))
    sign, all_nobs, nets = 1 if dealer else -1, sum(nobs), []
    # The opponent's own nobs is left out: it is the same for every throw.
    for (a, b), mine, crib in zip(combinations(range(6), 2), hands, cribs, strict=True):
        mine += all_nobs - nobs[a] - nobs[b]
        crib += nobs[a] + nobs[b]
        if 13 - unseen[long_suit] - (suits[a] == long_suit) - (suits[b] == long_suit) == 4:
            mine += 4 + unseen[long_suit] / STARTERS
        if suits[a] == suits[b]:
            n = unseen[suits[a]]
            crib += 5 * n * (n - 1) * (n - 2) / DRAWS
        nets.append(mine + sign * crib)
    best = max(nets) - 1e-9  # So that equal throws tie, and go the same way on every machine.
    return next(two for two, net in zip(combinations(hand, 2), nets, strict=True) if net > best)
