import pytest

from cribbage_qt.analysis.explanations import plain_verdict
from cribbage_qt.analysis.explanations.voice import Voice
from cribbage_qt.analysis.review.findings import CardLuck, Review


@pytest.mark.parametrize(
    ("luck", "loss", "words"),
    [
        (0.3, 0.4, "The cards were with you, but your errors cost you dearly."),
        (-0.3, 0.4, "The cards were against you, and your errors cost you dearly."),
        (-0.3, 0.01, "The cards were against you, but you gave next to nothing away."),
        (0.05, 0.08, "The cards were about even, and you gave little away."),
    ],
)
def test_the_verdict_sets_the_cards_against_the_play(luck, loss, words):
    review = Review(1, True, (loss, 0), (), (), (), cards=CardLuck(luck))
    assert plain_verdict.verdict(review, Voice()) == words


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
