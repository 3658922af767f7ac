"""Positions in which the move that wins most often is not the one that scores most."""

from contextlib import suppress
from itertools import combinations
from statistics import fmean

import numpy as np
import pytest

from cribbage_qt.ai import ranks
from cribbage_qt.ai.judge import evaluate, valuing
from cribbage_qt.ai.players import registry
from cribbage_qt.engine import count_hand
from cribbage_qt.engine.events import Scored, Shown, Source
from cribbage_qt.engine.game import Phase
from cribbage_qt.engine.moves import Play
from cribbage_qt.engine.replay import RecordError, replay
from cribbage_qt.engine.rules import GAME_HOLE
from tests.ai.positions import dealt, holding_instead, random_play, unseen
from tests.helpers import card, cards, one_deal, only


def played_out(game, first):
    """The last game and all the events after the `first` card, when the rest are forced."""
    game, story = game.apply(Play(first))
    while game.phase is Phase.PLAY:
        (forced,) = game.playable(game.turn)
        game, more = game.apply(Play(forced))
        story += more
    return game, story


def every_last_card(game):
    """The game with each card that the opponent might have left, by the rules of go."""
    for last in unseen(game.view(game.turn)):
        world = holding_instead(game, 1 - game.turn, (last,))
        with suppress(RecordError):
            if replay(world.record)[0].pile == game.pile:
                yield world


def wins_against(game, first):
    """The opponent's last cards against which `first` wins."""
    beaten = set()
    for world in every_last_card(game):
        end, story = played_out(world, first)
        assert end.phase is Phase.OVER
        assert not any(shown.crib for shown in only(Shown, story)), "the crib must not matter"
        if end.winner == game.turn:
            beaten.add(world.held[1 - game.turn])
    return beaten


def net_pegs(game, first):
    return sum(
        jump.points if jump.seat == game.turn else -jump.points
        for jump in only(Scored, played_out(game, first)[1])
        if jump.source not in (Source.HAND, Source.CRIB)
    )


def net_pegging(game, first):
    """The mean net points of `first`, were the game far from over."""
    worlds = every_last_card(game._replace(scores=(0, 0)))
    return fmean(net_pegs(world, first) for world in worlds)


# Pone's cards, the dealer's, the starter and the play; the scores; and the dealer's two cards.
PLAYS = [
    (("8H 2C 3S 6D JH 9C", "6H KC KD JC 7D JD", "QH", "2C JC 8H KD 6D"), (117, 116), "KC", "6H"),
    (("JD 3C 9H TH 8H KD", "9D 4C 5C TC 9S QH", "4H", "TH TC 9H 4C 3C"), (116, 116), "9D", "5C"),
    (("4H 6D 5H 7S 2D QC", "8S 6H 8C 8H AS JD", "9D", "6D 8H 7S 8S 4H"), (118, 116), "6H", "8C"),
]


@pytest.mark.parametrize(("deal", "scores", "winning", "scoring"), PLAYS)
def test_hard_gives_up_pegs_to_win(deal, scores, winning, scoring):
    game = one_deal(*deal)[0]._replace(scores=scores)
    winning, scoring = card(winning), card(scoring)
    assert wins_against(game, winning) > wins_against(game, scoring)
    assert net_pegging(game, winning) < net_pegging(game, scoring)
    hard, view = registry.named("hard"), game.view(game.turn)
    assert hard.play(view) == winning
    assert hard.play(view._replace(scores=(0, 0))) == scoring


def test_close_cards_differ_by_what_they_really_peg(monkeypatch):
    games = [
        game
        for seed in range(60)
        for game in random_play(seed)
        if len(game.held[1 - game.turn]) == 1
        and len({card.rank for card in game.playable(game.turn)}) == len(game.held[game.turn]) == 2
    ]

    def true_gap(game):
        holdings, chances = evaluate.beliefs(game.view(game.turn)).holdings(1)
        by_rank = dict(zip(holdings, chances, strict=True))
        worlds = {ranks.holding(w.held[1 - game.turn]): w for w in every_last_card(game)}
        one, other = game.held[game.turn]
        return sum(by_rank[n] * (net_pegs(w, one) - net_pegs(w, other)) for n, w in worlds.items())

    def gap(game):
        points = {option.card: option.points for option in evaluate.plays(game.view(game.turn))}
        one, other = game.held[game.turn]
        return points[one] - points[other]

    true, usual = (np.array([of(game) for game in games]) for of in (true_gap, gap))
    missed = []
    for close in (0, 99):
        monkeypatch.setattr(valuing, "_CLOSE", close)
        missed.append(abs([gap(game) for game in games] - true).mean())
    unaided, all_played_out = missed
    assert all_played_out < 0.4 * unaided and all_played_out < abs(usual - true).mean() < unaided


THROWS = [
    ("3H 4D 5S 6S 9C JD", 113, "3H 4D 5S 6S"),
    ("5H 6D 7H TH QC KD", 115, "5H TH QC KD"),
    ("6C 6D 7S 8S 9C 9S", 109, "6C 6D 9C 9S"),
]


@pytest.mark.parametrize(("hand", "score", "sure"), THROWS)
def test_pone_keeps_the_only_hand_that_counts_out_with_every_starter(hand, score, sure):
    # Pone counts first, so such a hand wins unless the dealer pegs 15.
    view = dealt(hand, dealer=False, scores=(score, 106))
    counts = {
        frozenset(keep): [count_hand(keep, starter).points for starter in unseen(view)]
        for keep in combinations(view.hand, 4)
    }
    sure = frozenset(cards(sure))
    assert [keep for keep in counts if score + min(counts[keep]) >= GAME_HOLE] == [sure]
    richest = max(evaluate.throws(view), key=lambda option: option.points)
    assert fmean(counts[frozenset(richest.keep)]) > fmean(counts[sure])
    hard = registry.named("hard")
    assert set(hard.throw(view)) == set(view.hand) - sure
    assert hard.throw(view._replace(scores=(0, 0))) == richest.throw
