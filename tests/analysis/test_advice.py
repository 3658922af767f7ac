import pytest

from cribbage_qt.ai.judge import evaluate
from cribbage_qt.ai.ranks import COUNTS
from cribbage_qt.analysis.advice import CardOption, Mark
from cribbage_qt.analysis.marks import graded
from cribbage_qt.engine.cards import DECK
from cribbage_qt.engine.scoring import count_hand
from tests.analysis.advised import positions, to_play, to_throw
from tests.helpers import cards


def test_advice_is_hards_evaluation():
    for advice in positions()[:12]:
        view = advice.view
        options = evaluate.throws(view) if view.must_throw else evaluate.plays(view)
        assert [(o.points, o.win) for o in advice.options] == [(o.points, o.win) for o in options]
        assert advice.grade(advice.best) == (0, 0, Mark.BEST)


def test_a_throw_is_graded_in_either_order_and_other_cards_are_refused():
    advice = to_throw("5H 5D JC KS 2C 9D")
    assert advice.best == cards("2C 9D")
    assert advice.grade(cards("5H 5D")) == advice.grade(cards("5D 5H"))
    assert advice.grade(cards("5H 5D")).mark is Mark.BLUNDER
    with pytest.raises(ValueError, match="AS 5H is not a move here"):
        advice.grade(cards("5H AS"))


@pytest.mark.parametrize(
    ("win", "loss", "points", "mark"),
    [
        (0.5, 0, 4, Mark.BEST),
        (0.5, 0.005, 4, Mark.GOOD),
        (0.5, 0.01, 0, Mark.DOUBTFUL),
        (0.5, 0.025, 0, Mark.MISTAKE),
        (0.5, 0.06, 0, Mark.BLUNDER),
        (0.0001, 0, 0.6, Mark.DOUBTFUL),
        (0.01, 0.001, 4, Mark.GOOD),
        (0.01, 0.007, 0, Mark.MISTAKE),
        (0.99, 0, 4, Mark.BLUNDER),
        (0.99, 0.3, 0, Mark.BLUNDER),
    ],
)
def test_a_mark_goes_by_chance_and_in_a_decided_game_by_points_too(win, loss, points, mark):
    assert graded(win, loss, points).mark is mark


def test_a_bad_throw_in_a_won_game_is_marked_by_its_points():
    advice = to_throw("5H 5D JC KS 2C 9D", scores=(95, 20))
    grade = advice.grade(cards("5H 5D"))
    assert grade.loss < 0.01 and grade.points > 8 and grade.mark is Mark.BLUNDER


def test_points_past_the_game_hole_are_no_loss():
    advice = to_throw("5H 5D JC KS 2C 9D", dealer=True, scores=(120, 20))
    assert {advice.grade(option.cards).mark for option in advice.options} == {Mark.BEST}


def test_a_throws_least_mean_and_most_are_those_of_every_starter():
    advice = to_throw("4H 5H 6H JH 2C 9D", scores=(107, 100))
    for throw in advice.options:
        counts = [count_hand(throw.keep, c).points for c in DECK if c not in advice.view.hand]
        assert (throw.least, throw.most) == (min(counts), max(counts))
        assert throw.hand == pytest.approx(sum(counts) / 46)
        assert advice.enough(throw) == pytest.approx(sum(count >= 14 for count in counts) / 46)


def test_a_card_has_the_chance_that_a_reply_scores_on_it():
    seven = to_play("8S").option(cards("7S"))
    assert (seven.makes, seven.pegs) == (15, 2)
    holdings, chances = evaluate.beliefs(to_play("8S").view).holdings(1)
    held = dict(enumerate(chances @ (COUNTS[holdings] > 0), 1))
    assert max(held[6], held[7], held[9]) < seven.risk < held[6] + held[7] + held[9]


def test_the_outlook_agrees_with_the_net_pegging_and_with_pegging_out():
    for advice in positions():
        for play in (option for option in advice.options if isinstance(option, CardOption)):
            race = play.outlook
            assert race.pegs - race.their_pegs == pytest.approx(play.points)
            assert race.out <= race.home + 1e-9 and race.out + race.beaten <= 1 + 1e-9
            if play.pegs >= advice.needs[0]:
                assert race.out == pytest.approx(1)


def test_nothing_is_at_stake_when_every_move_is_as_good():
    assert not to_throw("5H 5D JC KS 2C 9D", dealer=True, scores=(120, 20)).at_stake
    assert to_throw("5H 5D JC KS 2C 9D").at_stake
