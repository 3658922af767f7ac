"""Play for a skunk, and from one."""

import pytest

from cribbage_qt.ai.judge import evaluate
from cribbage_qt.ai.players import registry
from cribbage_qt.analysis.explanations.reasons import why, why_not
from cribbage_qt.analysis.marks import BY_POINTS, DECIDED, LAST_HOPE, Mark
from cribbage_qt.analysis.reasons import explain
from cribbage_qt.engine.view import Stakes, View
from tests.ai.positions import dealt
from tests.helpers import card, cards

MATCH_POINTS = Stakes(3, 2, -2, -3)


def test_pone_who_cannot_win_keeps_the_hand_that_is_sure_to_pass_the_line():
    view = dealt("3H 4D 5S 6S 9C JD", dealer=False, scores=(83, 112))
    staked = view._replace(stakes=MATCH_POINTS)
    best, *others = evaluate.throws(staked)
    assert best.skunks.taken == min(option.skunks.taken for option in (best, *others))
    assert registry.named("hard").throw(staked) == best.throw
    assert evaluate.throws(view)[0].skunks is None


@pytest.mark.parametrize(
    ("dealer", "scores", "words"),
    [(False, (82, 112), "run for the skunk line"), (False, (107, 75), "press for the skunk")],
)
def test_a_hint_says_when_the_skunk_is_the_reason(dealer, scores, words):
    hands = ("3H 4D 5S 6S 9C JD", "6C 6D 7S 8S 9C 9S", "5H 6D 7H TH QC KD", "2C 5D 5H 9D JC KS")
    advised = [explain(dealt(hand, dealer, scores)._replace(stakes=MATCH_POINTS)) for hand in hands]
    said = " ".join(why(advice) for advice in advised)
    assert words in said and "A skunk counts extra here" in said
    assert words in " ".join(why_not(a, o.cards) for a in advised for o in a.options)
    assert "skunk" not in " ".join(why(explain(dealt(hand, dealer, scores))) for hand in hands)


def test_stakes_in_any_unit_give_the_same_advice():
    view = dealt("2C 4D 6H 9S 9D KC", dealer=True, scores=(100, 75))
    first, second = (
        evaluate.throws(view._replace(stakes=stakes))
        for stakes in (MATCH_POINTS, Stakes(1.25, 1, 0, -0.25))
    )
    assert first == second
    assert {o.throw: o.win for o in first} == {o.throw: o.win for o in evaluate.throws(view)}


def test_stakes_on_the_skunk_alone_are_played_for():
    view = dealt("2C 4D 6H 9S 9D KC", dealer=True, scores=(100, 75))
    options = evaluate.throws(view._replace(stakes=Stakes(1, 0, 0, 0)))
    assert [option.worth for option in options] == [option.skunks.given for option in options]


def test_a_game_all_but_lost_is_graded_by_its_last_hope_and_not_by_points():
    lead = cards("4H")
    view = View(True, (92, 111), cards("AC 2D QH QS"), (), cards("7C 8D"), card("6S"), lead, lead)
    advice = explain(view)
    two = advice.grade(cards("2D"))
    assert LAST_HOPE < advice.win < DECIDED and two.points > BY_POINTS[1]  # Doubtful, by those.
    assert two.mark is Mark.GOOD
