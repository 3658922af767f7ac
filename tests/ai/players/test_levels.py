from collections import Counter
from random import Random

import pytest

from cribbage_qt.ai.players import registry
from cribbage_qt.engine.cards import DECK, Card
from cribbage_qt.engine.game import Phase, start
from cribbage_qt.engine.moves import Play, Throw
from cribbage_qt.engine.record import Record
from cribbage_qt.engine.view import View
from tests.ai.positions import dealt
from tests.helpers import card, cards


def on_pile(pile, hand):
    return View(True, (0, 0), cards(hand), thrown=cards("KS QS"), pile=cards(pile))


def test_normal_minds_whose_crib_it_is():
    normal, hand = registry.named("normal"), "5H 5D 2C 2S 7D 8H"
    assert set(normal.throw(dealt(hand, dealer=True))) != set(normal.throw(dealt(hand, False)))
    assert {five.rank for five in normal.throw(dealt(hand, dealer=False))}.isdisjoint({5})


@pytest.mark.parametrize(
    ("pile", "hand", "played"),
    [
        pytest.param("4C 6D", "5H 6H 9H", "5H", id="the most points"),
        pytest.param("TC 5D 3S", "3H 9H", "3H", id="points before safety"),
        pytest.param("", "4H 9H", "4H", id="a count under 5"),
        pytest.param("", "7H KH", "7H", id="not 10"),
        pytest.param("AC", "4H 2H 6H", "2H", id="under 5 on a low lead"),
        pytest.param("8C", "6H 9H 2H", "9H", id="over 15"),
        pytest.param("AC KD", "7H QH", "7H", id="not 21"),
        pytest.param("", "6H 8H 7H", "8H", id="the higher card"),
    ],
)
def test_normal_pegs_by_its_rules_of_thumb(pile, hand, played):
    assert registry.named("normal").play(on_pile(pile, hand)) == card(played)


def test_easy_usually_sees_a_fifteen_but_not_always():
    others = [other for other in DECK if other.rank not in (5, 10, 11, 12, 13)]
    views = [on_pile(f"{ten}C", f"5H {other}") for ten in "TJQK" for other in others]
    seen = Counter(registry.named("easy").play(view) == Card(5, "H") for view in views)
    assert 0 < seen[False] < seen[True] / 4


def test_easy_throws_as_normal_does_far_more_often_than_dice_but_far_from_always():
    dice = Random(1)
    views = [View(True, (0, 0), tuple(sorted(dice.sample(DECK, 6)))) for _ in range(300)]
    easy, normal = registry.named("easy"), registry.named("normal")
    assert 60 < sum(set(easy.throw(view)) == set(normal.throw(view)) for view in views) < 180


def winner(names, seed, dealer):
    game = start(Record(dealer, seed=seed))
    while game.phase is not Phase.OVER:
        if game.phase is Phase.DEAL:
            game, _ = game.deal_next()
            continue
        seat = game.to_move[0]
        player, view = registry.named(names[seat]), game.view(seat)
        if view.must_throw:
            game, _ = game.apply(Throw(player.throw(view)))
        else:
            game, _ = game.apply(Play(player.play(view)))
    return game.winner


@pytest.mark.parametrize("names", [("easy", "random"), ("normal", "easy"), ("hard", "easy")])
def test_a_level_beats_those_well_below_it(names):
    winners = [winner(names, str(seed), dealer) for seed in range(12) for dealer in (0, 1)]
    assert winners.count(0) >= 16
