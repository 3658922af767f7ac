"""Casual: keeps the most points that it sees, and gives the crib and the reply no thought.

It has no dice: each of its errors is a habit.
"""

from itertools import combinations

from cribbage_qt.ai.turn_order import wanted
from cribbage_qt.engine.cards import Card, Cards
from cribbage_qt.engine.combos import Combo, Kind
from cribbage_qt.engine.scoring import count_kept, score_play
from cribbage_qt.engine.view import View

_FIVE = 5


class CasualPlayer:
    def throw(self, view: View) -> Cards:
        """Keep the most points as they lie, and of equal hands the fives and the pictures."""
        sign = wanted(view.rules)
        keep = max(
            combinations(view.hand, view.rules.kept),
            key=lambda kept: [sign * merit for merit in _merits(kept)],
        )
        return tuple(card for card in view.hand if card not in keep)

    def play(self, view: View) -> Card:
        """Peg what it sees. Otherwise lay the highest card, but never lead a five."""
        sign = wanted(view.rules)

        def worth(card: Card) -> tuple[int, bool, int]:
            seen = filter(_stands_out, score_play((*view.pile, card)).combos)
            leads_a_five = not view.pile and card.rank == _FIVE
            return sign * sum(combo.points for combo in seen), not leads_a_five, card.rank

        return max(view.playable, key=worth)


def _merits(kept: Cards) -> tuple[int, int, int]:
    """It sorts its cards by rank, and so overlooks a flush."""
    ranks = [card.rank for card in kept]
    seen = [combo.points for combo in count_kept(kept).combos if combo.kind is not Kind.FLUSH]
    return sum(seen), ranks.count(_FIVE), sum(ranks)


def _stands_out(combo: Combo) -> bool:
    """It overlooks a run whose last card falls in the middle, as the 5 of 4-6-5 does."""
    ranks = [card.rank for card in combo.cards]
    return combo.kind is not Kind.RUN or ranks[-1] in (min(ranks), max(ranks))
