import pytest

from cribbage_qt.engine import count_hand
from cribbage_qt.engine.cards import spell
from cribbage_qt.engine.combos import Kind
from cribbage_qt.engine.own_count import claimed, correct, with_pick
from tests.helpers import card, cards


@pytest.mark.parametrize(
    ("kind", "picked", "points"),
    [
        (Kind.PAIR, "6D 6C 6H", 6),
        (Kind.PAIR, "6D 6C 4H 4S", 4),
        (Kind.PAIR, "6D 7C", 2),
        (Kind.RUN, "6C 4H 5S 6D", 8),
        (Kind.RUN, "4H 4S 5S 6C 6D", 16),
        (Kind.RUN, "4H 5S 7D", 3),
        (Kind.FLUSH, "2H 4H 6H 8H", 4),
        (Kind.NOBS, "JH", 1),
    ],
)
def test_a_pick_claims_what_it_would_be_worth_and_only_once(kind, picked, points):
    tally = with_pick((), kind, cards(picked))
    assert claimed(with_pick(tally, kind, cards(picked)[::-1])) == claimed(tally) == points


def test_picks_are_checked_one_by_one():
    count = count_hand(cards("5S KD 2C 8H"), card("4D"))
    correction = correct(count, 2, with_pick((), Kind.FIFTEEN, cards("5S 8H")))
    assert [spell(combo.cards) for combo in correction.wrong] == ["5S 8H"]
    assert [spell(combo.cards) for combo in correction.missed] == ["5S KD", "2C 5S 8H"]


def test_a_typed_total_points_at_what_would_make_up_the_difference():
    count = count_hand(cards("JD 5S 2C 2H"), card("9D"))
    correction = correct(count, count.points - 1, ())
    assert ([combo.kind for combo in correction.missed], correction.certain) == ([Kind.NOBS], False)
