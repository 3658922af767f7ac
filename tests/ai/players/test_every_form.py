from functools import partial

import pytest

from cribbage_qt.ai.players.registry import NAMES, named
from cribbage_qt.arena.play import play_game
from cribbage_qt.engine.record import new_record
from cribbage_qt.engine.replay import decisions
from cribbage_qt.engine.rules import FORMS, LOWBALL, PARTNERS, SHORT, STANDARD
from cribbage_qt.engine.view import View
from tests.helpers import card, cards

each_form = partial(pytest.mark.parametrize, "rules", FORMS.values(), ids=FORMS)


@each_form()
@pytest.mark.parametrize("name", [name for name in NAMES if name != "random"])
def test_every_level_beats_random_play_in_every_form(name, rules):
    players = [named("random" if rules.side_of(seat) else name) for seat in range(rules.seats)]
    tries = 3 if name in ("hard", "learner") else 11
    games = [
        play_game(players, new_record(rules, n % rules.seats, str(n)))[0] for n in range(tries)
    ]
    assert sum(game.winner == 0 for game in games) > tries / 2


@pytest.mark.parametrize("name", ["hard", "learner"])
def test_the_short_game_is_played_as_the_standard_one_from_sixty_all(name):
    players = [named(name)] * 2
    short = play_game(players, new_record(SHORT, seed="short"))[0]
    long = play_game(players, new_record(STANDARD, seed="short")._replace(scores=(60, 60)))[0]
    assert [d.cards for d in decisions(short.record)] == [d.cards for d in decisions(long.record)]


@pytest.mark.parametrize("name", ["normal", "hard"])
def test_a_five_goes_to_a_partners_crib_and_not_to_an_opponents(name):
    view = View(False, (0, 0), tuple(sorted(cards("5H 2C 2D 9S 9H"))), rules=PARTNERS)
    assert named(name).throw(view._replace(other_dealer=2)) == cards("5H")
    view = view._replace(hand=tuple(sorted(cards("5H 7C 8D 9S KH"))))
    assert named(name).throw(view._replace(other_dealer=3)) == cards("KH")


@pytest.mark.parametrize("name", ["casual", "normal", "hard"])
def test_in_lowball_a_fifteen_is_shunned(name):
    hand, thrown, led = cards("2H 5H 7D 9C"), cards("QS KS"), cards("TC")
    view = View(True, (0, 0), hand, (), thrown, card("AS"), led, led, LOWBALL)
    assert named(name).play(view) != card("5H")


def test_casual_keeps_the_most_points_and_gives_the_dealer_a_pair_of_fives():
    view = View(False, (0, 0), tuple(sorted(cards("5H 5D 7C 7S 8D 8H"))))
    assert named("casual").throw(view) == cards("5D 5H")


@pytest.mark.parametrize(
    ("pile", "hand", "played"), [("2C 3D", "4H 9H", "4H"), ("2C 4D", "3H 8H", "8H")]
)
def test_casual_sees_a_run_at_its_end_but_not_in_its_middle(pile, hand, played):
    view = View(True, (0, 0), cards(hand), thrown=cards("QS KS"), pile=cards(pile))
    assert named("casual").play(view) == card(played)
