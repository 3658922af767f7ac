"""The exact mean hand and crib of each of the 15 throws."""

from functools import cache
from itertools import combinations

import numpy as np

from cribbage_qt.ai.evaluation import ranks, show_points
from cribbage_qt.ai.evaluation.ranks import COUNTS, JACK, PAIRS, Floats, Ints
from cribbage_qt.engine.cards import SUITS, Cards

THROWN = np.array(list(combinations(range(6), 2)))  # [throw, 2]: places in the hand
KEPT = np.array(list(combinations(range(6), 4)))[::-1]  # [throw, 4]
STARTERS = 46
ANY_THROW = np.ones(PAIRS.stop - PAIRS.start)

PAIR_OF = ranks.WITH[ranks.OF_SIZE[1]] - PAIRS.start  # [rank, rank]


class Throws:
    """Six cards and what each throw from them is worth in the show.

    `their_throws` [pair] says how likely the opponent is to throw two given cards of those ranks.
    """

    def __init__(self, hand: Cards, their_throws: Floats = ANY_THROW) -> None:
        self.cards = hand
        self.throws: list[Cards] = list(combinations(hand, 2))
        self.keeps: list[Cards] = list(reversed(list(combinations(hand, 4))))
        held = np.array([card.rank - 1 for card in hand])  # [place]
        self.pairs = PAIR_OF[tuple(held[THROWN.T])]  # [throw]
        first, second, third, fourth = held[KEPT.T]
        self.fours = ranks.JOINED[PAIR_OF[first, second], PAIR_OF[third, fourth]]  # [throw]
        self.unseen = ranks.unseen(hand)  # [rank, suit]
        self.left = self.unseen.sum(axis=1)  # [rank]
        self._suits = np.array([SUITS.index(card.suit) for card in hand])  # [place]
        self._jacks = held == JACK  # [place]

        self.starter_ranks, starter_suits = self.unseen.nonzero()  # [starter]
        self.hand_points = self._hand_points(starter_suits)  # [throw, starter]
        self.hand: Floats = self.hand_points.sum(axis=1) / STARTERS  # [throw]

        thrown = their_throws * ranks.ways(2, self.left)  # [pair]
        scale = 1 / thrown.sum()
        # [their pair, starter's rank]: the chance that it is thrown and that rank is turned.
        self.crib_cards = (thrown * (scale / (STARTERS - 2)))[:, None] * (self.left - COUNTS[PAIRS])
        self.crib_nobs, self.crib_flush = self._crib_suits(scale * their_throws[PAIR_OF])  # [throw]
        by_rank = np.vecdot(_crib_rows().take(self.pairs, axis=0), self.crib_cards.ravel())
        self.crib: Floats = by_rank + self.crib_nobs + 5 * self.crib_flush  # [throw]

    def _hand_points(self, starter_suits: Ints) -> Ints:
        suits = self._suits[KEPT]  # [throw, card]
        matches = suits[:, :, None] == np.arange(4)  # [throw, card, starter's suit]
        flush = (suits == suits[:, :1]).all(axis=1)[:, None] * (4 + matches[:, 0])
        nobs = (matches & self._jacks[KEPT][:, :, None]).sum(axis=1)
        by_rank = (
            show_points.hand_points().take(self.fours, axis=0).take(self.starter_ranks, axis=1)
        )
        points: Ints = by_rank + (flush + nobs)[:, starter_suits]
        return points

    def _crib_suits(self, chance: Floats) -> tuple[Floats, Floats]:
        """The chances of nobs and a flush, from the `chance` [rank, rank] of any two cards."""
        unseen, itself = self.unseen, chance.diagonal()[:, None]
        # [rank, suit]: that the opponent throws this card, and that it goes with one of its suit.
        thrown = unseen * ((chance @ self.left)[:, None] - itself)
        suited = unseen * (chance @ unseen - itself)
        in_suit = unseen.sum(axis=0)  # [suit]
        turned = (in_suit - thrown.sum(axis=0)) / (STARTERS - 2)  # [suit]
        their_nobs = (thrown[JACK] * (in_suit - 1) - suited[JACK]).sum() / (STARTERS - 2)
        my_nobs = (turned[self._suits] * self._jacks)[THROWN].sum(axis=1)
        three_more = suited.sum(axis=0) / 2 * (in_suit - 2) / (STARTERS - 2)  # [suit]
        first, second = self._suits[THROWN].T
        return my_nobs + their_nobs, (first == second) * three_more[first]

    def net(self, dealer: bool) -> Floats:
        """[throw]: the hand, plus one's own crib or minus the opponent's."""
        return self.hand + self.crib if dealer else self.hand - self.crib


@cache
def _crib_rows() -> Floats:
    """[my pair, their pair * starter's rank]: the crib by rank."""
    return show_points.crib_points().reshape(len(ANY_THROW), -1).astype(float)
