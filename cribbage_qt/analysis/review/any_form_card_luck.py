"""Player 0's luck in the other forms: each deal and starter against what was to be expected."""

import numpy as np

from cribbage_qt.ai.any_form import evaluate, form_tables
from cribbage_qt.ai.any_form.playouts import Playouts
from cribbage_qt.ai.any_form.turn_order import shares
from cribbage_qt.ai.evaluation import ranks
from cribbage_qt.analysis.advice import advise
from cribbage_qt.analysis.review.findings import CardLuck
from cribbage_qt.engine.cards import DECK, JACK
from cribbage_qt.engine.consequences import HEELS
from cribbage_qt.engine.record import Deal, Record
from cribbage_qt.engine.replay import walk
from cribbage_qt.engine.scoring import count_cards
from cribbage_qt.engine.view import View


def card_luck(record: Record) -> CardLuck:
    """A partner's luck counts as one's own, and of two rivals, half of each one's."""
    rules, own, others, starters = record.rules, 0.0, 0.0, 0.0
    share = shares(0, rules)
    dealt = [turn.after for turn in walk(record) if turn.move is None]
    for game, deal in zip(dealt, record.deals, strict=True):
        own += _deal_luck(game.view(0))
        for seat in range(1, rules.seats):
            others += share[rules.side_of(seat)] * _deal_luck(game.view(seat))
        if all(deal.thrown):
            starters += _starter_luck(deal, game.view(0))
    return CardLuck._make(round(luck, evaluate.WIN_PLACES) for luck in (own, others, starters))


def _deal_luck(view: View) -> float:
    return advise(view).win - evaluate.win_chance(view.scores, view.dealer_at, view.rules)


def _starter_luck(deal: Deal, view: View) -> float:
    """The chance with this starter, less its mean over all that were as likely.

    It is reckoned with every card face up. `view` is player 0's, before the throw.
    """
    rules, dealt = view.rules, {*sum(deal.hands, ()), *deal.from_pack}
    starters = [card for card in DECK if card not in dealt]
    kept = [deal.kept(seat) for seat in rules.round_from(view.dealer_at)]
    held = np.array([[ranks.holding(hand)] * len(starters) for hand in kept])  # [turn, starter]
    heels = np.array([HEELS * (starter.rank == JACK) for starter in starters])
    hands = np.array([[count_cards(hand, starter).points for starter in starters] for hand in kept])
    crib = np.array([count_cards(deal.crib, starter, crib=True).points for starter in starters])
    pegs = Playouts(form_tables.pegger(rules), held).finish()
    wins = evaluate.wins_after(view, evaluate.deal_steps(heels, pegs, hands, crib, rules))
    return float(wins[starters.index(deal.starter)] - wins.mean())
