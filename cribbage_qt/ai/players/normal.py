"""Normal: throws for the best mean show, and pegs for points now with a few rules of thumb."""

from cribbage_qt.ai.any_form.short_game import plays_as_standard
from cribbage_qt.ai.any_form.show_means import ShowMeans
from cribbage_qt.ai.any_form.turn_order import wanted
from cribbage_qt.ai.players.normal_throw import best_throw
from cribbage_qt.engine.cards import Card, Cards, total
from cribbage_qt.engine.scoring import peg_points
from cribbage_qt.engine.view import View


class NormalPlayer:
    def throw(self, view: View) -> Cards:
        if plays_as_standard(view.rules):
            return best_throw(view.hand, view.dealer)
        means = ShowMeans(view.hand, view.rules)
        # Rounding lets equal throws tie, and so go the same way on every machine.
        return means.throws[(wanted(view.rules) * means.net(view.own_crib)).round(9).argmax()]

    def play(self, view: View) -> Card:
        before, sign = total(view.pile), wanted(view.rules)

        def worth(card: Card) -> tuple[int, int, int]:
            points = peg_points((*view.pile, card))
            return sign * points, sign * _nudge(before, before + card.value), card.rank

        return max(view.playable, key=worth)


def _nudge(before: int, after: int) -> int:
    """Favour a count that no card makes 15, and shun one that a ten or a five makes 15 or 31."""
    return (after < 5) + (before < 15 < after) - (after in (5, 10, 21))
