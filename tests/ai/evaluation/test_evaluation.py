from concurrent.futures import ThreadPoolExecutor
from random import Random
from statistics import fmean

import numpy as np
import pytest

from cribbage_qt.ai.evaluation import evaluate, spreads, tables, throw_wins
from cribbage_qt.ai.evaluation.results import Result
from cribbage_qt.ai.evaluation.throw_means import Throws
from cribbage_qt.ai.players import registry
from cribbage_qt.arena.referee import play_game
from cribbage_qt.engine import count_hand
from cribbage_qt.engine.cards import DECK, JACK
from cribbage_qt.engine.record import Record
from cribbage_qt.engine.replay import decisions
from cribbage_qt.engine.rules import GAME_HOLE
from cribbage_qt.engine.view import View
from tests.ai.positions import dealt, random_play, unseen
from tests.helpers import cards, one_deal


def test_the_two_seats_chances_add_up_and_never_fall_with_a_point():
    for mine, theirs in np.ndindex(25, 25):
        scores = 5 * mine, 5 * theirs
        dealing = evaluate.win_chance(scores, True)
        assert dealing + evaluate.win_chance(scores[::-1], False) == pytest.approx(1, abs=2e-5)
    wins = tables.dealer_wins()
    assert np.diff(wins, axis=0).min() >= 0 and np.diff(wins, axis=1).max() <= 0


def test_the_first_crib_is_worth_the_published_56_percent():
    assert evaluate.win_chance((0, 0), True) == pytest.approx(0.56, abs=0.005)  # Colvert


@pytest.mark.parametrize("dealer", [True, False])
def test_a_finished_game_is_won_or_lost(dealer):
    assert evaluate.win_chance((121, 120), dealer) == 1
    assert evaluate.win_chance((120, 121), dealer) == 0


def folded_plainly(view, number, starter):
    """One throw's chances with one starter, by result, taking the points as they are scored."""
    seat, model, misfits = int(view.dealer), tables.throw_model(), tables.misfits()
    throws, pegging = Throws(view.hand, model.pairs[1 - seat]), tables.pegging()
    theirs = throw_wins.their_hand(throws.unseen, 1 - seat, model, misfits)[starter.rank - 1]
    cribs = throw_wins.crib(throws, misfits.pairs[1 - seat])[starter.rank - 1, number]
    mine = np.eye(30)[count_hand(throws.keeps[number], starter).points]
    pone_hands, dealer_hands = (theirs, mine) if view.dealer else (mine, theirs)
    dealer_shows = np.convolve(dealer_hands, cribs)
    scores = list(view.scores)
    scores[1 - seat] += 2 * (starter.rank == JACK)

    def over(me, them):
        return np.array([me > them, me > them <= 90, them > me <= 90], float)

    def as_mine(pone, dealer):
        if max(pone, dealer) >= GAME_HOLE:
            return over(dealer, pone) if view.dealer else over(pone, dealer)
        win, skunk, skunked = (table[pone, dealer] for table in tables.dealer_chances())
        return np.array([1 - win, skunked, skunk] if view.dealer else [win, skunk, skunked])

    def after_play(pone, dealer):
        chances = 0
        for hand in pone_hands.nonzero()[0]:
            if pone + hand >= GAME_HOLE:
                chances += pone_hands[hand] * as_mine(pone + hand, dealer)
                continue
            for show in dealer_shows.nonzero()[0]:
                chance = pone_hands[hand] * dealer_shows[show]
                chances += chance * as_mine(pone + hand, dealer + show)
        return chances

    if max(scores) >= GAME_HOLE:
        return over(*scores)
    pegs, chances = pegging.roots[seat, throws.fours[number]].astype(float) ** 2, 0
    for pegged in zip(*pegs.nonzero(), strict=True):
        me, them = np.add(scores, pegged)
        if min(me, them) >= GAME_HOLE:
            first = pegging.first[seat, throws.fours[number], 120 - scores[0], 120 - scores[1]]
            chances += pegs[pegged] * np.array([first / 255, 0, 0])
        elif max(me, them) >= GAME_HOLE:
            chances += pegs[pegged] * over(me, them)
        else:
            after = after_play(them, me) if view.dealer else after_play(me, them)
            chances += pegs[pegged] * after
    return chances / pegs.sum()


@pytest.mark.parametrize("dealer", [True, False])
@pytest.mark.parametrize("scores", [(30, 35), (104, 110), (117, 118), (112, 84), (86, 117)])
def test_throw_chances_agree_with_plain_loops(dealer, scores, monkeypatch):
    unrelated = tables.misfits()._replace(hands=np.ones((2, 91, 13)))
    monkeypatch.setattr(tables, "misfits", lambda: unrelated)
    dice = Random(f"{dealer}{scores}")
    view = View(dealer, scores, tuple(sorted(dice.sample(DECK, 6))))
    model, starters = tables.throw_model(), unseen(view)
    chances = throw_wins.ThrowChances(Throws(view.hand, model.pairs[1 - dealer]), dealer, model)
    fast = np.array([chances.for_points(scores, result) for result in Result])
    for starter in (dice.choice(starters), next(card for card in starters if card.rank == JACK)):
        number = dice.randrange(15)
        slow = folded_plainly(view, number, starter)
        assert fast[:, number, starters.index(starter)] == pytest.approx(slow, abs=1e-5)


def test_a_hand_and_a_crib_taken_together_keep_their_means_and_vary_less():
    throws = Throws(cards("2C 4D 6H 9S 9D KC"), tables.throw_model().pairs[1])
    misfits, points = tables.misfits(), np.arange(59)
    hands = throw_wins.their_hand(throws.unseen, 1, tables.throw_model(), misfits)
    cribs, leans = (throw_wins.crib(throws, 1, weights) for weights in (1, misfits.hands[1]))
    apart, together = (spreads.together(hands, cribs, some) for some in (cribs, leans))
    assert together @ points == pytest.approx(apart @ points)
    assert (together @ points**2).mean() < (apart @ points**2).mean() - 0.5


@pytest.mark.parametrize("text", ["JH 5H 6H 7D 7S KC", "JD JS JC JH 3S 3C", "5C 5D 5H 5S AC 2C"])
def test_the_cribs_spread_has_the_exact_mean(text):
    throws = Throws(cards(text), tables.throw_model().pairs[0])
    means = throws.crib_cards.sum(axis=0) @ (throw_wins.crib(throws) @ np.arange(30))
    assert means == pytest.approx(throws.crib, abs=1e-4)


def test_a_throws_chance_is_the_mean_of_the_plays_over_the_starters():
    view = dealt("2C 4D 6H 9S 9D KC", dealer=False, scores=(100, 102))
    best = evaluate.throws(view)[0]
    kept = view._replace(hand=best.keep, thrown=best.throw)
    assert evaluate.waiting_chance(kept) == best.win
    after = [
        evaluate.plays(kept._replace(starter=s, scores=(100, 102 + 2 * (s.rank == JACK))))[0].win
        for s in unseen(view)
    ]
    assert fmean(after) == pytest.approx(best.win, abs=0.01)


@pytest.mark.parametrize("scores", [(120, 3), (3, 120)])
def test_a_decided_game_is_played_for_points(scores):
    options = evaluate.throws(dealt("5H 5D 6C 7S JD KC", dealer=True, scores=scores))
    assert {option.win for option in options} == {float(scores[0] == 120)}
    points = [round(option.points, 9) for option in options]
    assert points == sorted(points, reverse=True)


@pytest.mark.parametrize("scores", [(20, 30), (110, 117), (119, 119)])
def test_the_starters_chances_average_to_the_throws(scores):
    view = dealt("2C 4D 6H 9S 9D KC", dealer=False, scores=scores)
    option = evaluate.throws(view)[2]
    chances = evaluate.starter_chances(view, option.throw)
    assert list(chances) == unseen(view)
    assert fmean(chances.values()) == pytest.approx(option.win, abs=2e-5)


def test_a_jack_that_pegs_the_dealer_out_leaves_pone_no_chance():
    view = dealt("2C 4D 6H 9S 9D KC", dealer=False, scores=(119, 119))
    chances = evaluate.starter_chances(view, cards("6H KC"))
    assert [card.rank for card, chance in chances.items() if not chance] == [JACK] * 4


@pytest.mark.parametrize(
    ("scores", "near"),
    [((40, 45), 0.015), ((105, 108), 0.03), ((114, 112), 0.03), ((117, 115), 0.03)],
)
def test_the_mean_chance_once_cards_are_dealt_is_near_the_chance_before(scores, near):
    dice = Random(1)
    hands = [tuple(sorted(dice.sample(DECK, 6))) for _ in range(80)]
    # The luck of these hands helps both seats alike, and so cancels.
    dealer, pone = (
        fmean(evaluate.throws(View(deals, mine, hand))[0].win for hand in hands)
        for deals, mine in ((True, scores), (False, scores[::-1]))
    )
    assert (dealer + 1 - pone) / 2 == pytest.approx(evaluate.win_chance(scores, True), abs=near)


@pytest.mark.parametrize("dealer", [True, False])
def test_a_hand_of_mean_worth_leaves_the_chance_where_it_was(dealer):
    dice, seat = Random(1), int(dealer)
    hands = [tuple(sorted(dice.sample(DECK, 6))) for _ in range(6000)]
    every = (Throws(hand, tables.throw_model().pairs[1 - seat]) for hand in hands)
    worth = [max(t.net(dealer) + tables.pegging().net[seat].take(t.fours)) for t in every]
    # The chance is all but a straight line in the points, so a few hands are enough to draw it.
    wins = [evaluate.throws(View(dealer, (0, 0), hand))[0].win for hand in hands[:100]]
    mean = np.polyval(np.polyfit(worth[:100], wins, 1), fmean(worth))
    assert mean == pytest.approx(evaluate.win_chance((0, 0), dealer), abs=0.005)


def test_a_player_two_holes_from_home_is_expected_to_keep_low_cards():
    def aces_and_twos(scores):
        view = View(False, scores, cards("6H 9S 9D KC"), (), cards("7C 8D"), cards("QH")[0])
        return sum(evaluate.rank_chances(view)[rank] for rank in (1, 2))

    assert aces_and_twos((119, 119)) > aces_and_twos((60, 60)) + 0.1


def ranks_after(plays):
    game, _ = one_deal("KC 9H 8S 7D 2H 3H", "QD JS TH 8C 2D 3D", "4S", plays)
    return evaluate.rank_chances(game.view(0), game.turn == 0)


def test_a_go_rules_out_the_cards_that_would_have_fitted():
    chances = ranks_after("7D QD 9H")
    assert [rank for rank, chance in chances.items() if not chance] == [1, 2, 3, 4, 5]


def test_a_fifteen_not_taken_makes_its_card_unlikely_but_not_impossible():
    assert 0 < ranks_after("KC 8C")[5] < 0.15 < 0.3 < ranks_after("")[5]


def test_a_rank_all_but_ruled_out_by_reading_the_play_is_seldom_held():
    expected = held = 0
    for seed in range(25):
        pair = [registry.named("normal"), registry.named("hard")]
        for move in decisions(play_game(pair, Record(0, seed=f"reading {seed}"))[0].record):
            if move.seat == 0 and len(move.view.laid) in (1, 2):
                chances = evaluate.rank_chances(move.view)
                unlikely = {rank for rank, chance in chances.items() if chance < 0.04}
                expected += sum(chances[rank] for rank in unlikely)
                held += len(unlikely & {card.rank for card in move.before.held[1]})
    assert expected > 10 and held < 2 * expected


def test_one_card_left_is_of_some_rank():
    assert sum(ranks_after("7D QD 9H JS KC TH").values()) == pytest.approx(1)


def test_the_belief_learns_that_three_of_a_suit_are_often_a_flush():
    game, _ = one_deal("AC 2C 3S 4D KH QH", "2H 7H 9H QS KD QD", "8S", "AC 2H 2C 7H 3S 9H")
    guess, _ = evaluate.believe(game.view(0), my_turn=True)
    assert guess.chances @ guess.flush > 0.4


def test_whatever_the_opponent_does_every_answer_is_a_chance_and_a_legal_card():
    dice, hard = Random(1), registry.named("hard")
    for seed in range(12):
        for game in random_play(seed, (dice.randint(90, 120), dice.randint(90, 120))):
            view = game.view(game.turn)
            options = evaluate.plays(view)
            assert sorted(option.card for option in options) == sorted(view.playable)
            assert all(0 <= option.win <= 1 and abs(option.points) < 31 for option in options)
            assert 0 <= evaluate.waiting_chance(game.view(1 - game.turn)) <= 1
            assert hard.play(view) in view.playable


def test_threads_get_the_same_answers():
    views = [game.view(game.turn) for seed in range(4) for game in random_play(seed, (99, 101))]
    with ThreadPoolExecutor(4) as threads:
        assert list(threads.map(evaluate.plays, views)) == list(map(evaluate.plays, views))


def test_a_view_of_the_wrong_moment_is_refused():
    view = dealt("5H 5D 6C 7S JD KC", dealer=True)
    with pytest.raises(ValueError, match="starter"):
        evaluate.plays(view)
    with pytest.raises(ValueError, match="six cards"):
        evaluate.throws(view._replace(hand=view.hand[:4]))
