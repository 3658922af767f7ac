"""Each rule of thumb is true of the form and the seat to which it is offered."""

import pytest

from cribbage_qt.analysis.explanations.tips import tip
from cribbage_qt.engine.rules import FIVE_CARD, FORMS, PARTNERS, STANDARD, THREE_PLAYER
from cribbage_qt.engine.view import View
from tests.helpers import card, cards

SEATS = [(name, place) for name, rules in FORMS.items() for place in range(rules.seats)]
OWN_CRIB = ("crib is yours", "scores for you")
THEIR_CRIB = ("opponent’s", "other player’s crib", "scores against you", "giving away")


def at_the_throw(rules, dealer_at, scores=None, hand="KC 9H 8S 3D QC 2S"):
    held, scores = cards(hand)[: rules.dealt], scores or (0,) * rules.sides
    view = View(not dealer_at, scores, held, rules=rules, other_dealer=dealer_at or 1)
    return tip(view)


@pytest.mark.parametrize("hand", ["KC 9H 8S 3D QC 2S", "5C 9H 8S 3D QC 2S"])
@pytest.mark.parametrize(("form", "dealer_at"), SEATS)
def test_a_tip_knows_whose_crib_it_is(form, dealer_at, hand):
    text = at_the_throw(FORMS[form], dealer_at, hand=hand)
    own = dealer_at == 0 or (form, dealer_at) == ("partners", 2)
    said = [any(words in text for words in some) for some in (OWN_CRIB, THEIR_CRIB)]
    assert said == [own, not own]


@pytest.mark.parametrize(
    ("rules", "scores", "first", "after_them"),
    [
        (STANDARD, (115, 115), [1], [0]),
        (FIVE_CARD, (56, 56), [1], [0]),
        (FIVE_CARD, (50, 50), [], []),
        (PARTNERS, (115, 115), [3], [0, 1, 2]),
        (THREE_PLAYER, (115, 115, 95), [2], [0]),
        (THREE_PLAYER, (100, 95, 115), [], [0, 1]),
    ],
)
def test_a_tip_knows_the_order_of_the_show(rules, scores, first, after_them):
    tips = [at_the_throw(rules, dealer_at, scores) for dealer_at in range(rules.seats)]
    assert [n for n, text in enumerate(tips) if "You count first" in text] == first
    assert [n for n, text in enumerate(tips) if "counts before you" in text] == after_them


def test_a_tip_has_each_forms_own_line_and_its_name():
    assert at_the_throw(STANDARD, 1, (80, 100)).endswith("the skunk. You need 11.")
    assert at_the_throw(FIVE_CARD, 1, (25, 50)).endswith("the lurch. You need 6.")


@pytest.mark.parametrize(
    ("plays", "warned"), [("KC 9S QD AS AC", True), ("KC 9S QD AS AC AH", False)]
)
def test_no_reply_is_feared_from_an_opponent_who_has_no_cards(plays, warned):
    own, thrown = cards("9S AS"), cards("7C 7H")
    view = View(True, (0, 0), cards("5D 8H"), own, thrown, card("6C"), cards(plays))
    assert ("on 5" in tip(view)) == warned
