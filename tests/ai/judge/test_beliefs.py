from itertools import combinations

import numpy as np
import pytest

from cribbage_qt.ai import ranks
from cribbage_qt.ai.judge import evaluate, views
from cribbage_qt.engine.game import Phase
from cribbage_qt.engine.replay import decisions
from cribbage_qt.engine.rules import STANDARD, THREE_PLAYER
from cribbage_qt.engine.view import View
from tests.ai.other_forms import each_judge, played, random_turns, to_play
from tests.helpers import card, cards, one_deal


def held(view, mover=0, place=1):
    """The chance that the place holds each rank."""
    holdings, chances = evaluate.beliefs(view, mover).holdings(place)
    return dict(enumerate(chances @ (ranks.COUNTS[holdings] > 0), 1))


def held_after(plays):
    game, _ = one_deal("KC 9H 8S 7D 2H 3H", "QD JS TH 8C 2D 3D", "4S", plays)
    return held(game.view(0), game.turn)


@each_judge()
def test_what_a_seat_really_holds_is_never_ruled_out(rules):
    games = [t.before for t in random_turns(rules, 1) if t.before.phase is Phase.PLAY]
    for game in games[:40]:
        beliefs = evaluate.beliefs(game.view(0), game.turn)
        for seat in range(1, rules.seats):
            holdings, chances = beliefs.holdings(seat)
            assert chances[holdings == ranks.holding(game.held[seat])].item() > 1e-9


def test_a_go_rules_out_the_cards_that_would_have_fitted():
    assert [rank for rank, p in held_after("7D QD 9H").items() if p < 1e-20] == [1, 2, 3, 4, 5]
    laid = cards("KH QD 6S 2C")
    view = to_play(THREE_PLAYER, "3C 4C", "9S")
    view = view._replace(laid=cards("KH 2C"), plays=laid, pile=laid, places=(0, 1, 2, 0))
    for place in (1, 2):
        assert [rank for rank, p in held(view, 0, place).items() if p < 1e-20] == [1, 2, 3]


def test_a_fifteen_not_taken_makes_its_card_unlikely_but_not_impossible():
    assert 0 < held_after("KC 8C")[5] < 0.15 < 0.3 < held_after("")[5]


def test_hands_drawn_together_share_one_pack():
    laid = cards("AH 2D AS 2C 3D 4S")
    view = to_play(THREE_PLAYER, "3C 4C", "5S", starter="5C")
    view = view._replace(laid=cards("AH 2C"), plays=laid, pile=laid, places=(0, 1, 2) * 2)
    beliefs = evaluate.beliefs(view)
    pairs = list(combinations(beliefs.unseen, 2))
    held = np.array([ranks.holding(pair) for pair in pairs])
    odds = []
    for place in (1, 2):
        by_rank = dict(zip(*beliefs.holdings(place), strict=True))
        odds.append([by_rank[holding] for holding in held] / np.bincount(held)[held])
    has = np.array([[card in pair for card in beliefs.unseen] for pair in pairs], float)
    together = np.outer(*odds) * (has @ has.T == 0)
    counts = ranks.COUNTS[held]
    exact = (together * (counts @ counts.T > 0)).sum() / together.sum()

    first, second = beliefs.drawn(20_000)
    share_a_rank = (ranks.COUNTS[first.held] * ranks.COUNTS[second.held]).any(axis=1)
    assert share_a_rank @ first.chances == pytest.approx(exact, abs=0.01)


@each_judge()
def test_scores_may_leave_out_what_the_cards_on_the_table_have_pegged(rules):
    for turn in list(random_turns(rules, 2))[:40]:
        if turn.before.phase is Phase.PLAY:
            view = turn.before.view(turn.before.turn)._replace(scores=(0,) * rules.sides)
            assert all(then.needs.max() <= rules.game_hole for then in views.retraced(view, 0))
            assert {option.card for option in evaluate.plays(view)} == set(view.playable)


def test_one_card_left_is_of_some_rank():
    assert sum(held_after("7D QD 9H JS KC TH").values()) == pytest.approx(1)


def test_a_player_two_holes_from_home_is_expected_to_keep_low_cards():
    def aces_and_twos(scores):
        chances = held(View(False, scores, cards("6H 9S 9D KC"), (), cards("7C 8D"), card("QH")))
        return chances[1] + chances[2]

    assert aces_and_twos((119, 119)) > aces_and_twos((60, 60)) + 0.1


def test_three_of_a_suit_are_often_a_flush():
    def mean_count(third):
        plays = f"AC 2H 2C 7H 3S {third}"
        game, _ = one_deal("AC 2C 3S 4D KH QH", f"2H 7H {third} QS KD QD", "8S", plays)
        guesses = evaluate.beliefs(game.view(0)).guesses(1)
        return guesses.counts @ guesses.chances

    assert mean_count("9H") > mean_count("9C") + 1.5


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_rank_all_but_ruled_out_is_seldom_held(level):
    expected = found = 0
    for seed in range(12):
        for move in decisions(played(STANDARD, level, seed)):
            if len(move.view.laid) in (1, 2):
                chances = held(move.view)
                unlikely = {rank for rank, chance in chances.items() if chance < 0.04}
                expected += sum(chances[rank] for rank in unlikely)
                found += len(unlikely & {card.rank for card in move.before.held[1 - move.seat]})
    assert expected > 10 and found < 2 * expected
