from functools import cache
from itertools import combinations
from statistics import fmean

import pytest

from cribbage_qt.ai.any_form.show_means import ShowMeans
from cribbage_qt.ai.evaluation.throw_means import Throws
from cribbage_qt.engine.cards import Card
from cribbage_qt.engine.combos import Kind
from cribbage_qt.engine.rules import FIVE_CARD, LOWBALL, PARTNERS
from cribbage_qt.engine.scoring import count_cards
from tests.helpers import cards


@pytest.mark.parametrize("rules", [FIVE_CARD, PARTNERS], ids=str)
@pytest.mark.parametrize("hand", ["JH 5H 4H 6H JS", "AC AD AH 2C 3C"])
def test_a_hand_counts_as_the_engine_has_it_with_every_starter(rules, hand):
    means = ShowMeans(cards(hand), rules)
    for keep, throw, counts in zip(means.keeps, means.throws, means.counts, strict=True):
        assert {*keep, *throw} == set(cards(hand))
        assert counts.tolist() == [count_cards(keep, starter).points for starter in means.starters]


def test_six_cards_have_the_means_of_the_standard_evaluation():
    hand = cards("JH 5H 4H 6H JS KH")
    ours, theirs = ShowMeans(hand, LOWBALL), Throws(hand)
    assert ours.hand == pytest.approx(theirs.hand)
    assert ours.crib == pytest.approx(theirs.crib)


def test_a_jack_thrown_alone_has_the_mean_of_all_its_cribs():
    means = ShowMeans(cards("JH 5H 4C 6H JS"), PARTNERS)
    # Each four unseen cards are counted once for their ranks, and for suits with each as starter.
    totals = []
    for four in combinations(means.starters, 4):
        every = (*means.throws[0], *four)
        jacks, suits = [c.suit for c in every if c.rank == 11], [c.suit for c in four]
        nobs = sum(c.suit in jacks and c.rank != 11 for c in four) / 4
        totals.append(
            by_rank(tuple(sorted([c.rank for c in every]))) + nobs + 5 * (suits == ["H"] * 4)
        )
    assert means.crib[0] == pytest.approx(fmean(totals))


@cache
def by_rank(ranks):
    *hand, starter = map(Card, ranks, "CDHSC")
    combos = count_cards(tuple(hand), starter).combos
    return sum(combo.points for combo in combos if combo.kind is not Kind.NOBS)
