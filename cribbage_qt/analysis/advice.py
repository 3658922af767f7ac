"""What each move from a position is worth, and the facts that say why.

Importing this loads no NumPy. `advise` does, and belongs on a worker.
"""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from cribbage_qt.ai.evaluation.options import ThrowOption
from cribbage_qt.analysis.card_facts import Play
from cribbage_qt.analysis.marks import Grade, Mark, compare
from cribbage_qt.engine.cards import Card, Cards, spell
from cribbage_qt.engine.rules import GAME_HOLE
from cribbage_qt.engine.view import View

__all__ = ["Advice", "Grade", "Mark", "Option", "Play", "advise"]

_PONE_IS_OUT = 4  # From this near the game hole, pone nearly always counts out first.


Option = ThrowOption | Play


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
        """The points that the player, and the opponent, lack to win."""
        return GAME_HOLE - self.view.scores[0], GAME_HOLE - self.view.scores[1]

    @property
    def rests_on_the_play(self) -> bool:
        """Whether the player's hand is unlikely ever to be counted. The dealer always pegs one."""
        need, their_need = self.needs
        if self.view.dealer:
            return need == 1 or their_need <= _PONE_IS_OUT
        return their_need == 1

    def is_sure(self, throw: ThrowOption) -> bool:
        """Whether the hand goes out with any starter, so that the crib is never counted."""
        return throw.least + self.view.dealer >= self.needs[0]

    def enough(self, throw: ThrowOption) -> float:
        """The share of starters with which the hand reaches the game hole."""
        need = self.needs[0] - self.view.dealer  # The dealer always pegs one.
        return sum(points >= need for points in throw.counts) / len(throw.counts)

    def shortfalls(self, best: ThrowOption, throw: ThrowOption) -> tuple[float, float, float]:
        """In the hand, the crib and the pegging, as far as each will be counted."""
        pegging = best.pegging - throw.pegging
        if self.rests_on_the_play:
            return 0, 0, pegging
        if self.is_sure(best):
            lacking = self.needs[0] - self.view.dealer - throw.hand
            return max(lacking, 0), 0, pegging
        crib = best.crib - throw.crib
        return best.hand - throw.hand, crib if self.view.dealer else -crib, pegging

    def option(self, cards: Iterable[Card]) -> Option:
        wanted = tuple(sorted(cards))
        for option in self.options:
            if option.cards == wanted:
                return option
        raise ValueError(f"{spell(wanted)} is not a move here")

    def grade(self, cards: Iterable[Card]) -> Grade:
        best, chosen = self.options[0], self.option(cards)
        if isinstance(best, ThrowOption) and isinstance(chosen, ThrowOption):
            # Points past the game hole are no loss.
            won = chosen.win == 1 and self.is_sure(chosen)
            lost = 0 if won else sum(self.shortfalls(best, chosen))
            best = best._replace(points=chosen.points + lost)
        return compare(best, chosen)


@lru_cache(maxsize=128)  # The hint, the tutor, a review and its reasons ask about the same moves.
def advise(view: View) -> Advice:
    """For a player who is to throw, or whose turn it is to lay a card."""
    from cribbage_qt.ai.evaluation import evaluate
    from cribbage_qt.analysis import move_facts

    return Advice(view, tuple(evaluate.throws(view)) if view.must_throw else move_facts.plays(view))
