from random import Random

from cribbage_qt.ai.players.registry import named
from cribbage_qt.analysis.hidden_cards import advice_on, dealt_around
from cribbage_qt.engine.formats.position_line import loads
from cribbage_qt.engine.position import position_of
from cribbage_qt.engine.view import View

AFTER_A_GO = loads("4H 5D 6C JS, pone, scores 50-60, starter 2C, thrown 9H KH, plays JS KD 6C")


def test_the_opponent_gets_new_cards_each_time_that_agree_with_their_go_and_a_sound_throw():
    games = [dealt_around(AFTER_A_GO, Random(seed)) for seed in range(20)]
    assert {position_of(game.view(0)) for game in games} == {AFTER_A_GO}
    assert len({game.held[1] for game in games}) > 15
    for game in games:
        assert min(card.value for card in game.held[1]) > 5
        six = View(True, (0, 0), tuple(sorted(game.deal.hands[1])))
        assert set(named("normal").throw(six)) == set(game.deal.thrown[1])


def test_before_the_throw_the_starter_is_cut_afresh_too():
    position = loads("5D 5H 6C 7S JD KC, dealer, scores 88-97")
    games = [dealt_around(position, Random(seed)) for seed in range(10)]
    assert {position_of(game.view(0)) for game in games} == {position}
    assert len({game.deal.starter for game in games}) > 5


def test_an_unknown_throw_gives_much_the_same_advice_and_can_be_played_on():
    unknown = AFTER_A_GO._replace(thrown=())
    known, guessed = advice_on(AFTER_A_GO), advice_on(unknown)
    assert guessed.best == known.best
    assert abs(guessed.options[0].points - known.options[0].points) < 0.3
    assert position_of(dealt_around(unknown, Random(1)).view(0))._replace(thrown=()) == unknown
