from functools import cache
from itertools import combinations
from random import Random
from statistics import fmean

import numpy as np
import pytest

from cribbage_qt.ai import ranks, show_points
from cribbage_qt.ai.judge import evaluate
from cribbage_qt.engine import count_hand
from cribbage_qt.engine.cards import DECK, SUITS, Card
from cribbage_qt.engine.combos import Kind
from cribbage_qt.engine.rules import FIVE_CARD, PARTNERS, STANDARD
from cribbage_qt.engine.scoring import count_cards
from tests.ai.other_forms import each_judge, to_throw
from tests.helpers import cards


def test_every_five_ranks_count_as_the_engine_counts_them():
    for keep, held in enumerate(ranks.HOLDINGS[ranks.KEEPS]):
        for turned in range(held[-1], ranks.RANKS):
            if held.count(turned) < 4:
                # Suits in rotation make no flush, and only the starter repeats one.
                *hand, starter = (Card(r + 1, SUITS[n % 4]) for n, r in enumerate((*held, turned)))
                by_rank = count_hand(hand, starter).points - (Card(11, starter.suit) in hand)
                assert show_points.hand_points()[keep, turned] == by_rank


def test_the_ways_to_draw_a_holding_are_those_of_real_cards():
    left = Random(1).sample(DECK, 20)
    drawn = [ranks.holding(three) - ranks.FIRST[3] for three in combinations(left, 3)]
    counts = ranks.unseen(set(DECK) - set(left)).sum(axis=1)
    assert ranks.ways(3, counts).tolist() == np.bincount(drawn, minlength=455).tolist()


@each_judge()
@pytest.mark.parametrize("six", ["JH 5H 4H 6H JS QH", "5C 5D 5H 5S JC AC"])
def test_a_hand_counts_as_the_engine_has_it_with_every_starter(rules, six):
    view = to_throw(rules, " ".join(six.split()[: rules.dealt]), 1)
    for option in evaluate.throws(view):
        assert sorted(option.throw + option.keep) == sorted(view.hand)
        counts = {s: count_cards(option.keep, s).points for s in DECK if s not in view.hand}
        assert option.by_starter == counts
        assert option.hand == pytest.approx(fmean(counts.values()), abs=1e-9)


def uniform_crib(rules, hand, throw):
    view = to_throw(rules, hand, 0)
    (option,) = (o for o in evaluate.throws(view, uniform=True) if set(o.throw) == set(throw))
    return option.crib, [card for card in DECK if card not in view.hand]


@pytest.mark.parametrize(
    ("rules", "hand"), [(STANDARD, "JH 5H 6H 7D 7S KC"), (FIVE_CARD, "JD JS 3D 3H JC")], ids=str
)
def test_a_cribs_mean_is_that_of_every_pair_and_starter_with_flush_and_nobs(rules, hand):
    throw = cards(hand)[:2]
    mean, unseen = uniform_crib(rules, hand, throw)
    pairs = combinations(unseen, 2)
    cribs = [count_cards(throw + p, s, True).points for p in pairs for s in unseen if s not in p]
    assert mean == pytest.approx(fmean(cribs), abs=1e-9)


@cache
def by_rank(five):
    *hand, starter = map(Card, five, "CDHSC")
    combos = count_cards(tuple(hand), starter).combos
    return sum(combo.points for combo in combos if combo.kind is not Kind.NOBS)


def test_a_jack_thrown_alone_has_the_mean_of_all_its_cribs():
    mean, unseen = uniform_crib(PARTNERS, "JH 5H 4C 6H JS", cards("JH"))
    # Each four unseen cards are counted once for their ranks, and for suits with each as starter.
    totals = []
    for four in combinations(unseen, 4):
        jacks = ["H", *[card.suit for card in four if card.rank == 11]]
        nobs = sum(card.suit in jacks and card.rank != 11 for card in four) / 4
        flush = 5 * all(card.suit == "H" for card in four)
        totals.append(by_rank(tuple(sorted([11, *[c.rank for c in four]]))) + nobs + flush)
    assert mean == pytest.approx(fmean(totals))


def test_the_crib_column_is_what_hard_then_makes():
    dice, columns, cribs = Random(1), [], []
    throw = cards("7C 8D")
    for _ in range(1500):
        drawn = dice.sample([card for card in DECK if card not in throw], 10)
        mine, theirs = (to_throw(STANDARD, "", at, (40, 40)) for at in (1, 0))
        pair = evaluate.best_throw(theirs._replace(hand=tuple(sorted(drawn[4:]))))
        starters = dice.sample([card for card in DECK if card not in (*throw, *drawn)], 8)
        cribs.append(fmean(count_cards(throw + pair, s, True).points for s in starters))
        if len(columns) < 60:
            options = evaluate.throws(mine._replace(hand=tuple(sorted((*throw, *drawn[:4])))))
            columns.append(next(o.crib for o in options if o.throw == throw))
    assert fmean(columns) == pytest.approx(fmean(cribs), abs=0.25)
