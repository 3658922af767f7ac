"""What the starter did for player 0, reckoned with every hand and the crib face up."""

import numpy as np

from cribbage_qt.ai.any_form import evaluate, form_tables
from cribbage_qt.ai.any_form.playouts import Playouts
from cribbage_qt.ai.evaluation import ranks
from cribbage_qt.engine.cards import DECK, JACK
from cribbage_qt.engine.consequences import HEELS
from cribbage_qt.engine.record import Deal
from cribbage_qt.engine.scoring import count_cards
from cribbage_qt.engine.view import View


def starter_luck(deal: Deal, view: View) -> float:
    """The chance with this starter, less its mean over all that were as likely.

    So it averages exactly nothing, whatever was thrown. `view` is player 0's, before the throw.
    """
    rules, dealt = view.rules, {*sum(deal.hands, ()), *deal.from_pack}
    starters = [card for card in DECK if card not in dealt]
    kept = [deal.kept(seat) for seat in rules.round_from(view.dealer_at)]
    held = np.array([[ranks.holding(hand)] * len(starters) for hand in kept])  # [turn, starter]
    heels = np.array([HEELS * (starter.rank == JACK) for starter in starters])
    hands = np.array([[count_cards(hand, starter).points for starter in starters] for hand in kept])
    crib = np.array([count_cards(deal.crib, starter, crib=True).points for starter in starters])
    pegs = Playouts(form_tables.habits(rules), held).finish()
    wins = evaluate.wins_after(view, evaluate.deal_steps(heels, pegs, hands, crib, rules))
    return float(wins[starters.index(deal.starter)] - wins.mean())
