from itertools import combinations_with_replacement

import pytest

from cribbage_qt.analysis.explanations import holdings
from cribbage_qt.analysis.explanations.voice import Voice
from cribbage_qt.engine.cards import SUITS, Card
from tests.helpers import card, cards


@pytest.mark.parametrize(
    ("four", "words"),
    [
        ("2C 4D 6H 8S", "nothing that counts yet"),
        ("7C 7D 8H 9S", "two fifteens and a double run"),
        ("2C 2D KH KS", "two pairs"),
        ("5C 5D 5H KS", "four fifteens and three of a kind"),
        ("4H 5H 6H 7H", "a fifteen, a run of four and a flush"),
    ],
)
def test_four_cards_are_named_by_what_they_count(four, words):
    assert holdings.kept(cards(four), Voice()) == words


def test_every_four_ranks_have_a_name():
    fours = combinations_with_replacement(range(1, 14), 4)
    assert all(holdings.kept(tuple(map(Card, four, SUITS)), Voice()) for four in fours)


@pytest.mark.parametrize(
    ("ranks", "words"),
    [
        ("AS", "an ace"),
        ("5S TS JS QS KS", "a 5 or any ten-card"),
        ("8S 2S QS", "a 2, an 8 or a queen"),
    ],
)
def test_ranks_are_listed_as_players_say_them(ranks, words):
    assert Voice().any_of(card(name).rank for name in ranks.split()) == words


def test_a_doubt_is_never_rounded_to_a_certainty():
    said = [Voice().odds(share) for share in (0, 0.001, 0.5, 0.999, 1)]
    assert said == ["0%", "under 1%", "50%", "over 99%", "100%"]


@pytest.mark.parametrize(
    ("rich", "poor", "words"),
    [
        ("5C 5D", "5H KS", "a pair of fives"),
        ("KC KD", "AC 9D", "a pair"),
        ("8C 7D", "QC JD", "a fifteen"),
        ("5C", "KD", "a five"),
        ("QC JD", "AC KD", "touching cards"),
        ("2C 3D", "5C 7D", ""),
        ("6C 7D", "9C TD", ""),
    ],
)
def test_a_gift_to_a_crib_is_named_only_if_the_other_throw_has_none_as_good(rich, poor, words):
    assert holdings.gift(cards(rich), cards(poor), Voice()) == words


def test_an_average_is_rounded_as_it_would_be_said():
    said = [Voice().about(points) for points in (0.1, 0.5, 1.2, 2.6)]
    assert said == ["a little", "about half a point", "about a point", "about 3 points"]
