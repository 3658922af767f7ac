from concurrent.futures import ThreadPoolExecutor
from random import Random
from statistics import fmean

import numpy as np
import pytest

from cribbage_qt.ai.judge import evaluate, piles
from cribbage_qt.engine.cards import DECK, JACK
from cribbage_qt.engine.game import Phase
from cribbage_qt.engine.record import Deal
from cribbage_qt.engine.replay import decisions, walk
from cribbage_qt.engine.rules import FIVE_CARD, LOWBALL, PARTNERS, STANDARD, THREE_PLAYER
from cribbage_qt.engine.view import Stakes
from tests.ai.other_forms import each_judge, played, to_play, to_throw
from tests.ai.positions import dealt, random_play
from tests.helpers import card, cards


def turned(scores, side):
    return scores[side:] + scores[:side]


@each_judge()
def test_before_a_deal_the_sides_chances_add_up_and_follow_the_score(rules):
    scores = (45, 25, 30)[: rules.sides]
    chances = [
        evaluate.before_deal(turned(scores, side), -side % rules.seats, rules)
        for side in range(rules.sides)
    ]
    assert sum(chances) == pytest.approx(1, abs=1e-4)
    assert (chances[0] == max(chances)) != rules.out_loses


def test_the_first_crib_is_worth_the_published_56_percent():
    assert evaluate.before_deal((0, 0), 0, STANDARD) == pytest.approx(0.56, abs=0.007)  # Colvert


@pytest.mark.parametrize("dealer_at", [0, 1])
def test_a_finished_game_is_won_or_lost(dealer_at):
    assert evaluate.before_deal((121, 120), dealer_at, STANDARD) == 1
    assert evaluate.before_deal((120, 121), dealer_at, STANDARD) == 0
    assert evaluate.before_deal((121, 120), dealer_at, LOWBALL) == 0


@each_judge()
@pytest.mark.parametrize("to_go", [2, 9])
def test_near_home_the_sides_chances_with_their_cards_add_up_to_one(rules, to_go):
    dice, scores, sums = Random(1), (rules.game_hole - to_go,) * rules.sides, []
    for _ in range(150):
        hand = " ".join(map(str, dice.sample(DECK, rules.dealt)))
        seats = (to_throw(rules, hand, -side % rules.seats, scores) for side in range(rules.sides))
        sums.append(sum(evaluate.throws(view)[0].win for view in seats))
    assert fmean(sums) == pytest.approx(1, abs=0.015 + 2.5 * np.std(sums) / len(sums) ** 0.5)


@pytest.mark.parametrize("rules", [PARTNERS, THREE_PLAYER], ids=str)
def test_it_takes_the_game_when_it_can(rules):
    view = to_play(rules, "2C 5D 8H 9S", "KS", "TH", (119, 120, 120)[: rules.sides])
    best = evaluate.plays(view)[0]
    assert (best.card, best.win, evaluate.best_card(view)) == (card("5D"), 1, card("5D"))


def test_in_lowball_it_sees_that_pegging_out_loses():
    worst = evaluate.plays(to_play(LOWBALL, "2C 5D 8H 9S", "KS QS", "TH", (119, 120)))[-1]
    assert (worst.card, worst.win, worst.points) == (card("5D"), 0, pytest.approx(-2))


def test_it_does_not_leave_five_to_the_next_opponent():
    assert evaluate.plays(to_play(PARTNERS, "4C 5D 8H 9S", "KS"))[-1].card == card("5D")


def test_near_the_end_it_keeps_a_sure_hand_and_lets_the_crib_go():
    sure = evaluate.throws(to_throw(FIVE_CARD, "5C 5D 7H 8S KC", 1, (57, 50)))[0]
    assert sure.least >= 4 and sure.win > 0.99


@pytest.mark.parametrize("scores", [(120, 3), (3, 120)])
def test_a_decided_game_is_played_for_points(scores):
    options = evaluate.throws(dealt("5H 5D 6C 7S JD KC", dealer=True, scores=scores))
    assert options[0].win == pytest.approx(float(scores[0] == 120), abs=1e-3)
    assert options[0].points > max(option.points for option in options) - 0.3


@each_judge()
def test_hard_makes_the_first_move_of_the_advice_at_any_stakes(rules):
    for move in [*decisions(played(rules, "random", 3, to_go=35))][-40:]:
        for view in (move.view, move.view._replace(stakes=Stakes(3, 2, -2, -3))):
            if view.must_throw:
                assert evaluate.best_throw(view) == evaluate.throws(view)[0].throw
            else:
                assert evaluate.best_card(view) == evaluate.plays(view)[0].card


@pytest.mark.parametrize("rules", [FIVE_CARD, THREE_PLAYER, PARTNERS], ids=str)
def test_a_skunk_is_played_for_in_every_form_that_has_one(rules):
    line, hand = rules.skunk_lines[0], "3H 4D 5S 9C JD"
    scores = (line - 5, *[rules.game_hole - 4] * (rules.sides - 1))
    view = to_throw(rules, hand, rules.seats - 1, scores)._replace(stakes=Stakes(0, 0, 0, -1))
    options = evaluate.throws(view)
    taken = [option.skunks.taken for option in options]
    assert taken == sorted(taken) and taken[0] < taken[-1] - 0.02


def test_a_jack_that_pegs_the_dealer_out_leaves_pone_no_chance():
    hands = cards("2C 4D 9S 9D 6H KC"), cards("AC 3D 7S 8D QH QC")
    deal = Deal(hands, card("5S"), (hands[0][4:], hands[1][4:]))
    (chances,) = evaluate.starter_chances([(deal, 1, (120, 119))], STANDARD)
    assert len(chances) == 40
    assert [chance for starter, chance in chances.items() if starter.rank == JACK] == [0] * 4


@each_judge()
def test_whatever_the_others_do_every_answer_is_a_chance_and_a_legal_card(rules):
    records = (played(rules, "random", seed, to_go=3 * seed) for seed in range(1, 6))
    for game in (t.before for r in records for t in walk(r) if t.before.phase is Phase.PLAY):
        view = game.view(game.turn)
        options = evaluate.plays(view)
        assert sorted(option.card for option in options) == sorted(view.playable)
        assert all(0 <= option.win <= 1 and abs(option.points) < 31 for option in options)
        assert 0 <= evaluate.waiting_chance(game.view(rules.left_of(game.turn, -1))) <= 1


def test_threads_get_the_same_answers():
    views = [game.view(game.turn) for seed in range(4) for game in random_play(seed, (99, 108))]
    with ThreadPoolExecutor(4) as threads:
        assert list(threads.map(evaluate.plays, views)) == list(map(evaluate.plays, views))


def test_a_view_of_the_wrong_moment_is_refused():
    view = dealt("5H 5D 6C 7S JD KC", dealer=True)
    with pytest.raises(ValueError, match="starter"):
        evaluate.plays(view)
    with pytest.raises(ValueError, match="from 6 cards"):
        evaluate.throws(view._replace(hand=view.hand[:4]))


def test_the_weights_take_at_most_15_mb():
    assert 1e6 < sum(path.stat().st_size for path in piles.FOLDER.glob("*.npz")) < 15e6
