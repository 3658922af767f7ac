import re

import pytest

from cribbage_qt.analysis.explanations import plain_verdict
from cribbage_qt.analysis.explanations.voice import Voice
from cribbage_qt.analysis.marks import Mark
from cribbage_qt.analysis.review.findings import CardLuck, Graded, Review
from tests.helpers import cards


def moves(throws, plays):
    """Each is a mark's first letter, one to a deal."""
    marks = {mark.name[0].lower(): mark for mark in Mark} | {"b": Mark.BEST, "x": Mark.BLUNDER}
    return tuple(
        Graded(0, 0, deal, 0, chosen, chosen, 0.5, marks[letter] / 50, 1, marks[letter])
        for letters, chosen in ((throws, cards("AS 2S")), (plays, cards("AS")))
        for deal, letter in enumerate(letters, 1)
    )


@pytest.mark.parametrize(
    ("luck", "throws", "plays", "words"),
    [
        (0.3, "bgb", "bb", "with you. Every throw was a good one."),
        (-0.3, "bxm", "bbg", "against you. You pegged without a slip. Your throws … see deal 2."),
        (
            0,
            "bbdb",
            "xbm",
            "about even. You threw well in 3 of 4 deals. Your pegging … see deal 1.",
        ),
        (0, "xxm", "xgb", "about even. You chose well in 2 of 3 plays. Your throws … see deal 2."),
        (0, "xxb", "mx", "about even. You made a good throw in deal 3. Your throws … see deal 2."),
        (0, "", "", "about even."),
    ],
)
def test_the_verdict_names_something_done_well_and_where_to_look(luck, throws, plays, words):
    review = Review(1, True, (0.4, 0), (), moves(throws, plays), (), cards=CardLuck(luck))
    said = re.sub("ha(s|ve) most to gain:", "…", plain_verdict.verdict(review, Voice()))
    assert said == f"The cards were {words}"


@pytest.mark.parametrize(
    ("chance", "sides", "words"),
    [
        (0, 2, "You have lost"),
        (0.33, 2, "The odds are against you"),
        (0.33, 3, "About even"),
        (0.99, 2, "All but won"),
    ],
)
def test_a_standing_goes_by_an_equal_share(chance, sides, words):
    assert plain_verdict.standing(chance, sides, Voice()) == words
