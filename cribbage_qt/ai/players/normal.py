"""Normal: throws for the best mean show, and pegs for points now with a few rules of thumb."""

from itertools import combinations

import numpy as np

from cribbage_qt.ai.judge.show_means import show_means
from cribbage_qt.ai.judge.tables import throw_tables
from cribbage_qt.ai.judge.views import numbers_of
from cribbage_qt.ai.players.normal_throw import best_throw
from cribbage_qt.ai.players.short_game import plays_as_standard
from cribbage_qt.ai.turn_order import shares, wanted
from cribbage_qt.engine.cards import Card, Cards, total
from cribbage_qt.engine.scoring import peg_points
from cribbage_qt.engine.view import View


class NormalPlayer:
    def throw(self, view: View) -> Cards:
        if plays_as_standard(view.rules):
            return best_throw(view.hand, view.dealer)
        rules = view.rules
        means = show_means(throw_tables(rules, np.asarray, exact=True), numbers_of(view.hand)[None])
        net = means.hand + means.crib * (1 if view.own_crib else shares(0, rules)[1])
        # Rounding lets equal throws tie, and so go the same way on every machine.
        return list(combinations(view.hand, rules.thrown))[(wanted(rules) * net).round(9).argmax()]

    def play(self, view: View) -> Card:
        before, sign = total(view.pile), wanted(view.rules)

        def worth(card: Card) -> tuple[int, int, int]:
            points = peg_points((*view.pile, card))
            return sign * points, sign * _nudge(before, before + card.value), card.rank

        return max(view.playable, key=worth)


def _nudge(before: int, after: int) -> int:
    """Favour a count that no card makes 15, and shun one that a ten or a five makes 15 or 31."""
    return (after < 5) + (before < 15 < after) - (after in (5, 10, 21))
