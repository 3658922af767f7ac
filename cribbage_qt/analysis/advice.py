"""What each move from a position is worth, and the facts that say why.

Importing this loads no NumPy. `advise` does, and belongs on a worker.
"""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from cribbage_qt.ai.judge.options import ThrowOption
from cribbage_qt.ai.turn_order import wanted
from cribbage_qt.analysis.card_facts import CardOption
from cribbage_qt.analysis.marks import LAST_HOPE, Grade, Mark, compare
from cribbage_qt.engine.cards import Card, Cards, spell
from cribbage_qt.engine.view import View

__all__ = ["Advice", "CardOption", "Grade", "Mark", "Option", "advise"]

# By the cards kept: from this near the game hole, whoever counts earlier nearly always goes out.
_AS_GOOD_AS_OUT = {3: 2, 4: 4}


Option = ThrowOption | CardOption


class Advice(NamedTuple):
    view: View
    options: tuple[Option, ...]  # Best first.

    @property
    def best(self) -> Cards:
        return self.options[0].cards

    @property
    def win(self) -> float:
        return self.options[0].win

    @property
    def at_stake(self) -> bool:
        """Whether any move is worse than the best."""
        return any(self.grade(option.cards).mark for option in reversed(self.options))

    @property
    def needs(self) -> tuple[int, int]:
        """The points that the player's side, and its nearest rival, lack of the game hole."""
        own, *others = (self.view.rules.game_hole - score for score in self.view.scores)
        return own, min(others)

    @property
    def counts_first(self) -> bool:
        return self.view.rules.left_of(self.view.dealer_at) == 0

    @property
    def _dealer_must_peg(self) -> bool:
        """The dealer always pegs one, if two play out all their cards."""
        return self.view.rules.seats == 2 and not self.view.rules.one_count

    @property
    def _hand_needs(self) -> int:
        return self.needs[0] - (self.view.dealer and self._dealer_must_peg)

    @property
    def rests_on_the_play(self) -> bool:
        """Whether the player's hand is unlikely ever to be counted."""
        view, rules = self.view, self.view.rules
        if rules.out_loses:
            return False
        order = rules.round_from(view.dealer_at)
        earlier = [
            view.scores[side] for side in map(rules.side_of, order[: order.index(0)]) if side
        ]
        if earlier and rules.game_hole - max(earlier) <= _AS_GOOD_AS_OUT[rules.kept]:
            return True
        return self._dealer_must_peg and self.needs[view.dealer_at] == 1

    def is_sure(self, throw: ThrowOption) -> bool:
        """Whether the hand goes out with any starter, so that the crib is never counted."""
        return throw.least >= self._hand_needs and not self.view.rules.out_loses

    def enough(self, throw: ThrowOption) -> float:
        """The share of starters with which the hand reaches the game hole."""
        return sum(points >= self._hand_needs for points in throw.counts) / len(throw.counts)

    def shortfalls(self, best: ThrowOption, throw: ThrowOption) -> tuple[float, float, float]:
        """In the hand, the crib and the pegging, as far as each will be counted."""
        pegging = best.pegging - throw.pegging
        if self.rests_on_the_play:
            return 0, 0, pegging
        if self.is_sure(best):
            lacking = self._hand_needs - throw.hand
            return max(lacking, 0), 0, pegging
        crib = best.crib - throw.crib
        if not self.view.own_crib:
            crib /= 1 - self.view.rules.sides
        sign = wanted(self.view.rules)
        return sign * (best.hand - throw.hand), sign * crib, sign * pegging

    def option(self, cards: Iterable[Card]) -> Option:
        move = tuple(sorted(cards))
        for option in self.options:
            if option.cards == move:
                return option
        raise ValueError(f"{spell(move)} is not a move here")

    def grade(self, cards: Iterable[Card]) -> Grade:
        best, chosen = self.options[0], self.option(cards)
        if isinstance(best, ThrowOption) and isinstance(chosen, ThrowOption):
            # Points past the game hole are no loss.
            won = chosen.win > 1 - LAST_HOPE and self.is_sure(chosen)
            lost = 0 if won else sum(self.shortfalls(best, chosen))
            best = best._replace(points=chosen.points + lost)
        return compare(best, chosen)


@lru_cache(maxsize=128)  # The hint, the tutor, a review and its reasons ask about the same moves.
def advise(view: View) -> Advice:
    """For a player who is to throw, or whose turn it is to lay a card."""
    from cribbage_qt.ai.judge import evaluate
    from cribbage_qt.analysis import move_facts

    return Advice(view, tuple(evaluate.throws(view)) if view.must_throw else move_facts.plays(view))
