from itertools import combinations_with_replacement

import pytest

from cribbage_qt.analysis.explanations.voice import Voice
from cribbage_qt.analysis.explanations.wording import kept_name
from cribbage_qt.engine.cards import SUITS, Card
from cribbage_qt.engine.scoring import count_kept
from tests.helpers import card, cards


@pytest.mark.parametrize(
    ("four", "words"),
    [
        ("7C 7D 8H 9S", "two fifteens and a double run"),
        ("2C 2D KH KS", "two pairs"),
        ("5C 5D 5H KS", "four fifteens and three of a kind"),
        ("4H 5H 6H 7H", "a fifteen, a run of four and a flush"),
    ],
)
def test_four_cards_are_named_by_what_they_count(four, words):
    assert kept_name(cards(four), Voice()) == words


def test_every_four_ranks_that_count_have_a_name():
    fours = (
        tuple(map(Card, four, SUITS)) for four in combinations_with_replacement(range(1, 14), 4)
    )
    assert all(kept_name(four, Voice()) for four in fours if count_kept(four).points)


@pytest.mark.parametrize(
    ("ranks", "words"),
    [
        ("AS", "an ace"),
        ("AS 2S 3S", "a 3 or lower"),
        ("5S TS JS QS KS", "a 5 or any ten-card"),
        ("8S 2S QS", "a 2, an 8 or a queen"),
    ],
)
def test_ranks_are_listed_as_players_say_them(ranks, words):
    assert Voice().any_of(card(name).rank for name in ranks.split()) == words


def test_a_doubt_is_never_rounded_to_a_certainty():
    said = [Voice().odds(share) for share in (0, 0.001, 0.5, 0.999, 1)]
    assert said == ["0%", "under 1%", "50%", "over 99%", "100%"]


def test_an_average_is_rounded_as_it_would_be_said():
    said = [Voice().about(points) for points in (0.1, 0.5, 1.2, 2.6)]
    assert said == ["a little", "about half a point", "about a point", "about 3 points"]
