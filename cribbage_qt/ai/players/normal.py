"""Normal: throws for the best mean show, and pegs for points now with a few rules of thumb."""

from cribbage_qt.ai.players.normal_throw import best_throw
from cribbage_qt.engine.cards import Card, Cards, total
from cribbage_qt.engine.scoring import peg_points
from cribbage_qt.engine.view import View


class NormalPlayer:
    def throw(self, view: View) -> Cards:
        return best_throw(view.hand, view.dealer)

    def play(self, view: View) -> Card:
        before = total(view.pile)

        def worth(card: Card) -> tuple[int, int, int]:
            points = peg_points((*view.pile, card))
            return points, _nudge(before, before + card.value), card.rank

        return max(view.playable, key=worth)


def _nudge(before: int, after: int) -> int:
    """Favour a count that no card makes 15, and shun one that a ten or a five makes 15 or 31."""
    return (after < 5) + (before < 15 < after) - (after in (5, 10, 21))
