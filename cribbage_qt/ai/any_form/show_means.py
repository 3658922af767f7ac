"""The mean hand and crib of each throw, for hands of any size."""

from functools import cache
from itertools import combinations
from math import perm

import numpy as np

from cribbage_qt.ai.evaluation import ranks, show_points
from cribbage_qt.ai.evaluation.ranks import COUNTS, HOLDINGS, KEEPS, OF_SIZE, RANKS, Floats, Ints
from cribbage_qt.engine.cards import DECK, JACK, SUITS, Card, Cards
from cribbage_qt.engine.rules import CRIB_SIZE, Rules
from cribbage_qt.engine.scoring import count_kept, is_suited


@cache
def points_by_rank() -> Ints:
    """[holding of three or four, starter's rank]: its fifteens, pairs and runs."""
    unsuited = [map(Card, np.add(four, 1).tolist(), SUITS) for four in HOLDINGS[KEEPS]]
    as_they_lie = np.array([count_kept(tuple(cards)).points for cards in unsuited])  # [four]
    points = np.zeros((len(HOLDINGS), RANKS), int)
    points[OF_SIZE[3]] = as_they_lie[ranks.WITH[OF_SIZE[3]] - KEEPS.start]
    points[KEEPS] = show_points.hand_points()
    return points


@cache
def cribs(thrown: int) -> Ints:
    """[holding thrown, holding of the crib's other cards]: the crib's. Each is from 0 by size."""
    return ranks.holdings_of(COUNTS[OF_SIZE[thrown], None] + COUNTS[OF_SIZE[CRIB_SIZE - thrown]])


@cache
def _crib_points(thrown: int) -> Floats:
    """[holding thrown, the other cards' holding * starter's rank]."""
    return points_by_rank()[cribs(thrown)].reshape(len(cribs(thrown)), -1).astype(float)


class ShowMeans:
    """The cards dealt to a seat, and what each throw from them is worth in the show.

    `others` [holding] says how likely the rest of the crib is to be given cards of those ranks.
    Without it all are alike, and every mean is exact. With it, a crib's nobs and flush are near.
    """

    def __init__(self, hand: Cards, rules: Rules, others: Floats | None = None) -> None:
        if len(hand) != rules.dealt:
            raise ValueError(f"a throw is made from {rules.dealt} cards, not {len(hand)}")
        self._rivals = rules.sides - 1
        self.throws: list[Cards] = list(combinations(hand, rules.thrown))
        self.keeps: list[Cards] = list(combinations(hand, rules.kept))[::-1]
        self.thrown = np.array([ranks.holding(throw) for throw in self.throws])  # [throw]
        self.kept = np.array([ranks.holding(keep) for keep in self.keeps])  # [throw]
        self.starters = tuple([card for card in DECK if card not in hand])
        unseen = ranks.unseen(hand)  # [rank, suit]
        self.starter_ranks, suits = unseen.nonzero()  # [starter]
        by_suit = np.array([_by_suit(keep) for keep in self.keeps])  # [throw, starter's suit]
        # [throw, starter]
        self.counts: Ints = points_by_rank()[self.kept][:, self.starter_ranks] + by_suit[:, suits]
        self.hand: Floats = self.counts.mean(axis=1)  # [throw]
        self.crib = self._crib(unseen, rules.thrown, others)  # [throw]

    def _crib(self, unseen: Ints, thrown: int, others: Floats | None) -> Floats:
        more, left, cards = CRIB_SIZE - thrown, unseen.sum(axis=1), len(self.starters)
        counts = COUNTS[OF_SIZE[more]]  # [holding, rank]
        chances = ranks.ways(more, left) * (1 if others is None else others)  # [holding]
        chances /= chances.sum()
        draws = chances[:, None] * (left - counts) / (cards - more)  # [holding, starter's rank]
        points = _crib_points(thrown)[self.thrown - OF_SIZE[thrown].start] @ draws.ravel()

        in_suit = dict(zip(SUITS, unseen.sum(axis=0).tolist(), strict=True))
        if turns := [(in_suit[c.suit] - 1) / (cards - 1) for c in self.starters if c.rank == JACK]:
            points += chances @ counts[:, ranks.JACK] * sum(turns) / len(turns)
        for n, throw in enumerate(self.throws):
            points[n] += sum([in_suit[card.suit] / cards for card in throw if card.rank == JACK])
            if is_suited(throw):
                flush = perm(in_suit[throw[0].suit], more + 1) / perm(cards, more + 1)
                points[n] += (CRIB_SIZE + 1) * flush
        return np.asarray(points)

    def net(self, own_crib: bool) -> Floats:
        """[throw]: the hand, plus one's side's crib or less a rival's. With two rivals, half."""
        return self.hand + self.crib if own_crib else self.hand - self.crib / self._rivals


def _by_suit(keep: Cards) -> list[int]:
    """[starter's suit]: a hand's flush and nobs."""
    jacks = [card.suit for card in keep if card.rank == JACK]
    flush = is_suited(keep)
    return [flush * (len(keep) + (suit == keep[0].suit)) + (suit in jacks) for suit in SUITS]
