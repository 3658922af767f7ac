"""Many deals at once, with each seat throwing for the best mean points."""

from itertools import combinations
from typing import NamedTuple

import numpy as np

from cribbage_qt.ai.any_form.show_means import cribs, points_by_rank
from cribbage_qt.ai.any_form.turn_order import shares, wanted
from cribbage_qt.ai.evaluation import ranks
from cribbage_qt.ai.evaluation.ranks import JACK, OF_SIZE, RANKS, WITH, Flags, Floats, Ints
from cribbage_qt.engine.rules import CRIB_SIZE, Rules

# Here a card is a number from 0 to 51: four times its rank, plus its suit.
SUITS, PACK = 4, 52
FULL_PACK = np.full(RANKS, SUITS)
_WAVERING = 0.15  # In points: so that the second best throw is known as a likely one too.


class Deals(NamedTuple):
    kept: Ints  # [turn, deal, card]
    thrown: Ints  # [turn, deal, card]
    from_pack: Ints  # [deal, card]
    starter: Ints  # [deal]

    def crib(self, but: int | None = None) -> Ints:
        """[deal, card], or without one turn's throw."""
        thrown = [cards for turn, cards in enumerate(self.thrown) if turn != but]
        return np.hstack([*thrown, self.from_pack])


def holdings(cards: Ints) -> Ints:
    """Of `cards` [..., card]."""
    held = np.zeros(cards.shape[:-1], int)
    for card in np.moveaxis(cards, -1, 0):
        held = WITH[held, card // SUITS]
    return held


def suited(cards: Ints) -> Flags:
    return np.asarray((cards % SUITS == cards[..., :1] % SUITS).all(axis=-1))


def counted(cards: Ints, starter: Ints, crib: bool = False) -> Ints:
    """What `cards` [..., deal, card] count in the show."""
    matches = cards[..., 0] % SUITS == starter % SUITS
    flush = (suited(cards) & (matches | (not crib))) * (cards.shape[-1] + matches)
    nobs = (cards == (JACK * SUITS + starter % SUITS)[:, None]).any(axis=-1)
    return np.asarray(points_by_rank()[holdings(cards), starter // SUITS] + flush + nobs)


def deal(
    rules: Rules, count: int, others: Floats, pegging: Floats, dice: np.random.Generator
) -> Deals:
    """`others` and `pegging` are the `cribs` and `pegging` of `FormTables`."""
    packs = dice.permuted(np.tile(np.arange(PACK, dtype=np.int8), (count, 1)), axis=1)
    *hands, rest = np.split(packs, rules.dealt * np.arange(1, rules.seats + 1), axis=1)
    throws = np.array(list(combinations(range(rules.dealt), rules.thrown)))  # [throw, card]
    keeps = np.array(list(combinations(range(rules.dealt), rules.kept)))[::-1]
    kept, thrown = [], []
    for turn, hand in enumerate(hands):
        share = shares(rules.side_of(turn), rules)
        crib = _crib_means(rules, others[turn]) * share[rules.side_of(rules.seats - 1)]
        points = _hand_means(hand, hand[:, keeps])  # [deal, throw]
        points += crib[holdings(hand[:, throws]) - OF_SIZE[rules.thrown].start]
        points += (pegging[turn] @ share)[holdings(hand[:, keeps]) - OF_SIZE[rules.kept].start]
        best = (wanted(rules) * points + dice.gumbel(0, _WAVERING, points.shape)).argmax(axis=1)
        kept.append(np.take_along_axis(hand, keeps[best], axis=1))
        thrown.append(np.take_along_axis(hand, throws[best], axis=1))
    return Deals(np.array(kept), np.array(thrown), rest[:, : rules.from_pack], rest[:, -1])


def _hand_means(hand: Ints, keeps: Ints) -> Floats:
    """[deal, throw], from `hand` [deal, card] and `keeps` [deal, throw, card]."""
    held, by_rank = holdings(keeps), points_by_rank()
    seen = sum(by_rank[held, card[:, None] // SUITS] for card in hand.T)
    means = (SUITS * by_rank.sum(axis=1)[held] - seen) / (PACK - hand.shape[1])
    flush = suited(keeps) * (keeps.shape[-1] + 1 / SUITS)
    return np.asarray(means + flush + (keeps // SUITS == JACK).sum(axis=-1) / SUITS)


def _crib_means(rules: Rules, others: Floats) -> Floats:
    """[holding thrown]."""
    chances = others * ranks.ways(CRIB_SIZE - rules.thrown, FULL_PACK)
    by_rank = points_by_rank()[cribs(rules.thrown)].mean(axis=2) @ chances / chances.sum()
    return np.asarray(by_rank + ranks.COUNTS[OF_SIZE[rules.thrown], JACK] / SUITS)
