from random import Random
from statistics import fmean

import numpy as np
import pytest

from cribbage_qt.ai.any_form import evaluate
from cribbage_qt.ai.any_form.guesses import Guesses
from cribbage_qt.ai.any_form.hidden_hands import HiddenHands
from cribbage_qt.ai.evaluation import ranks
from cribbage_qt.engine.cards import DECK
from cribbage_qt.engine.game import Phase
from cribbage_qt.engine.rules import FIVE_CARD, LOWBALL, PARTNERS, THREE_PLAYER
from tests.ai.any_form.other_forms import each_form, random_turns, to_play, to_throw
from tests.helpers import card, cards


@each_form()
def test_the_sides_chances_add_up_to_one_and_follow_the_score(rules):
    scores = (40, 30, 35)[: rules.sides]
    chances = [
        evaluate.win_chance(scores[side:] + scores[:side], -side % rules.seats, rules)
        for side in range(rules.sides)
    ]
    assert sum(chances) == pytest.approx(1, abs=1e-4)
    assert (chances[0] == max(chances)) != rules.out_loses


@each_form()
def test_the_hands_dealt_average_the_chance_before_the_deal(rules):
    dice, scores = Random(1), (20,) * rules.sides
    hands = [" ".join(map(str, dice.sample(DECK, rules.dealt))) for _ in range(80)]
    wins = [evaluate.throws(to_throw(rules, h, 1, scores), guesses=100)[0].win for h in hands]
    assert fmean(wins) == pytest.approx(evaluate.win_chance(scores, 1, rules), abs=0.025)


@each_form()
def test_what_a_seat_really_holds_is_never_ruled_out(rules):
    games = [t.before for t in random_turns(rules, 1) if t.before.phase is Phase.PLAY]
    for game in games:
        view = game.view(0)
        hidden = HiddenHands(view, game.turn)
        left = ranks.unseen({*view.hand, *view.thrown, *view.plays, view.starter}).sum(axis=1)
        for seat in range(1, rules.seats):
            holdings, chances = hidden.chances(seat, left)
            assert chances[holdings == ranks.holding(game.held[seat])].item() > 1e-9


def test_a_go_rules_out_every_card_that_would_have_fitted():
    view = to_play(THREE_PLAYER, "3C 4C", "9S")._replace(
        laid=cards("KH 2C"),
        plays=cards("KH QD 6S 2C"),
        pile=cards("KH QD 6S 2C"),
        places=(0, 1, 2, 0),
    )
    guess = Guesses(view, 0, 300)
    assert ranks.SLOTS[guess.held[1:], 0].min() + 1 == 4


def test_guessed_hands_share_out_the_cards_that_are_left():
    guess = Guesses(to_play(PARTNERS, "5C 5D 5H 9S", "KS"), 0, 2000)
    fives = ranks.COUNTS[guess.held].sum(axis=0)[:, 4]
    assert (fives > 1).any()
    assert guess.weights[fives > 1].sum() < 1e-12


@pytest.mark.parametrize("rules", [PARTNERS, THREE_PLAYER], ids=str)
def test_it_takes_the_game_when_it_can(rules):
    view = to_play(rules, "2C 5D 8H 9S", "KS", "TH", (119, 120, 120)[: rules.sides])
    best = evaluate.plays(view)[0]
    assert (best.card, best.win) == (card("5D"), 1)


def test_in_lowball_it_sees_that_pegging_out_loses():
    worst = evaluate.plays(to_play(LOWBALL, "2C 5D 8H 9S", "KS QS", "TH", (119, 120)))[-1]
    assert (worst.card, worst.win, worst.points) == (card("5D"), 0, pytest.approx(-2))


def test_it_does_not_leave_five_to_the_next_opponent():
    options = evaluate.plays(to_play(PARTNERS, "4C 5D 8H 9S", "KS"))
    assert options[-1].card == card("5D")


def test_near_the_end_it_keeps_a_sure_hand_and_lets_the_crib_go():
    hand = "5C 5D 7H 8S KC"
    sure = evaluate.throws(to_throw(FIVE_CARD, hand, 1, (57, 50)))[0]
    assert sure.least >= 4
    assert sure.win > 0.99


def test_more_guesses_hardly_move_a_throws_chance():
    view = to_throw(THREE_PLAYER, "2C 5D 7H 8S KC", 2, (30, 40, 35))
    few, many = (
        np.array([option.win for option in sorted(evaluate.throws(view, guesses=guesses))])
        for guesses in (2000, 8000)
    )
    assert np.ptp(few - many) < 0.003
