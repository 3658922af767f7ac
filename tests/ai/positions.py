"""Positions for the tests of the players."""

from random import Random

from cribbage_qt.ai.judge import evaluate
from cribbage_qt.engine.cards import DECK
from cribbage_qt.engine.game import Phase, start
from cribbage_qt.engine.moves import Play, Throw
from cribbage_qt.engine.record import Record
from cribbage_qt.engine.view import View
from tests.helpers import cards


def dealt(text, dealer, scores=(0, 0)):
    return View(dealer, scores, tuple(sorted(cards(text))))


def show_by_throw(view):
    """What each throw makes of the hand and the crib, if the others throw at random."""
    return {o.throw: o.hand + o.net_crib for o in evaluate.throws(view, uniform=True)}


def random_play(seed, scores=(0, 0)):
    """The game before each card of a deal played at random. Player 1 deals."""
    dice = Random(seed)
    game, _ = start(Record(first_dealer=1, scores=scores, seed=str(seed))).deal_next()
    for player in (0, 1):
        game, _ = game.apply(Throw(dice.sample(game.held[player], 2)))
    while game.phase is Phase.PLAY:
        yield game
        game, _ = game.apply(Play(dice.choice(game.playable(game.turn))))


def unseen(view):
    seen = {*view.hand, *view.thrown, *view.plays, view.starter}
    return [card for card in DECK if card not in seen]


def holding_instead(game, player, held):
    """The game if `player` had these cards left to lay. Cribs that clash are changed to suit."""
    deal = game.deal
    laid = [card for card in deal.plays if card in deal.hands[player]]
    spare = [card for card in unseen(game.view(1 - player)) if card not in held]
    hands, thrown, now = list(deal.hands), list(deal.thrown), list(game.held)
    thrown[player], now[player] = tuple(spare[:2]), tuple(held)
    hands[player] = (*laid, *held, *thrown[player])
    record = game.record.with_last(deal._replace(hands=tuple(hands), thrown=tuple(thrown)))
    return game._replace(record=record, held=tuple(now))
