"""Positions with the coach's advice."""

from functools import cache

from cribbage_qt.ai.players import registry
from cribbage_qt.analysis.reasons import explain
from cribbage_qt.arena.play import play_game
from cribbage_qt.engine.record import Record
from cribbage_qt.engine.replay import decisions
from cribbage_qt.engine.view import View
from tests.helpers import cards, one_deal


def to_throw(hand, dealer=False, scores=(0, 0)):
    return explain(View(dealer, scores, tuple(sorted(cards(hand)))))


def to_play(plays, scores=(0, 0)):
    game, _ = one_deal("4C 9H 8S KD QC 2S", "6D 7S AH 7C 9C KH", "3D", plays, scores=scores)
    return explain(game.view(game.turn))


def holding(hand, pile="", scores=(0, 0), laid="", starter="KS"):
    """To play in the first count. `laid` are one's own cards in `pile`; the rest were thrown."""
    played, own = cards(pile), cards(laid)
    thrown = [card for card in cards("KC KD QH QS") if card not in cards(f"{hand} {pile}")][:2]
    dealer = bool(played) and played[0] not in own
    held, (turned,) = tuple(sorted(cards(hand))), cards(starter)
    return explain(View(dealer, scores, held, own, tuple(sorted(thrown)), turned, played, played))


@cache
def positions():
    """From the start, the middle and the end of the board."""
    easy = registry.named("easy")
    starts = [(0, 0), (70, 100), (105, 98), (112, 113), (117, 110), (96, 116)] * 2
    records = [Record(n % 2, seed=f"advice {n}", scores=s) for n, s in enumerate(starts)]
    games = [play_game([easy, easy], record)[0] for record in records]
    return [explain(move.view) for game in games for move in list(decisions(game.record))[:30]]
