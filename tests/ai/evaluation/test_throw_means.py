from itertools import combinations
from random import Random
from statistics import fmean

import numpy as np
import pytest

from cribbage_qt.ai.evaluation import ranks, show_points
from cribbage_qt.ai.evaluation.throw_means import ANY_THROW, Throws
from cribbage_qt.engine import count_hand
from cribbage_qt.engine.cards import DECK, SUITS, Card
from tests.helpers import cards


def test_every_five_ranks_count_as_the_engine_counts_them():
    for keep, held in enumerate(ranks.HOLDINGS[ranks.KEEPS]):
        for turned in range(held[-1], ranks.RANKS):
            if held.count(turned) < 4:
                # Suits in rotation make no flush, and only the starter repeats one.
                *hand, starter = (Card(r + 1, SUITS[n % 4]) for n, r in enumerate((*held, turned)))
                nobs = Card(11, starter.suit) in hand
                assert (
                    show_points.hand_points()[keep, turned]
                    == count_hand(hand, starter).points - nobs
                )


def test_the_ways_to_draw_a_holding_are_those_of_real_cards():
    left = Random(1).sample(DECK, 20)
    drawn = [ranks.holding(three) - ranks.FIRST[3] for three in combinations(left, 3)]
    counts = ranks.unseen(set(DECK) - set(left)).sum(axis=1)
    assert ranks.ways(3, counts).tolist() == np.bincount(drawn, minlength=455).tolist()


@pytest.mark.parametrize("text", ["5H 6H 7H JH QH JD", "5C 5D 5H 5S JC JS", "AC 2D 2H 9S TS KS"])
def test_hand_means_are_those_of_all_46_starters(text):
    hand = cards(text)
    options = Throws(hand)
    starters = [card for card in DECK if card not in hand]
    for throw, keep, mean in zip(options.throws, options.keeps, options.hand, strict=True):
        assert sorted(throw + keep) == sorted(hand)
        assert mean == pytest.approx(fmean(count_hand(keep, s).points for s in starters))


@pytest.mark.parametrize(
    ("text", "their_throws"),
    [
        ("JH 5H 6H 7D 7S KC", ANY_THROW),
        ("4C 9C JC JD AS 2S", np.random.default_rng(1).random(91)),
        ("JD JS 3D 3H 3S 3C", np.random.default_rng(2).random(91)),
    ],
)
def test_crib_means_are_those_of_every_pair_and_starter_with_flush_and_nobs(text, their_throws):
    hand = cards(text)
    unseen = [card for card in DECK if card not in hand]
    pairs = list(combinations(unseen, 2))
    means = [
        fmean(count_hand(hand[:2] + pair, s, crib=True).points for s in unseen if s not in pair)
        for pair in pairs
    ]
    weights = [their_throws[ranks.holding(pair) - ranks.PAIRS.start] for pair in pairs]
    assert Throws(hand, their_throws).crib[0] == pytest.approx(fmean(means, weights), abs=1e-9)
