"""What each move from a position is worth, and the facts that say why.

Importing this loads no NumPy. `advise` does, and belongs on a worker.
"""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from cribbage_qt.analysis.marks import Grade, Mark, compare
from cribbage_qt.engine.cards import Card, Cards, spell
from cribbage_qt.engine.combos import Combo
from cribbage_qt.engine.game import GAME_HOLE
from cribbage_qt.engine.view import View

__all__ = ["Advice", "Grade", "Mark", "Option", "Play", "Race", "Reply", "Throw", "advise"]

_PONE_IS_OUT = 4  # From this near the game hole, pone nearly always counts out first.


class Throw(NamedTuple):
    cards: Cards
    points: float  # The mean hand, plus or minus the crib, plus the pegging.
    win: float
    keep: Cards
    hand: float
    crib: float
    pegging: float
    least: int  # Of the hand, over every starter.
    most: int
    enough: float  # The share of starters with which the hand reaches the game hole.


class Reply(NamedTuple):
    """A rank that the opponent may hold, and that would score."""

    rank: int
    points: int
    answer: int  # The most that a card still in hand would then score.


class Race(NamedTuple):
    """How the rest of the play is likely to go."""

    pegs: float  # Mean points.
    their_pegs: float
    out: float  # The chance of pegging out.
    beaten: float  # That the opponent does.
    home: float  # That the pegging and the hand together reach the game hole.


class Play(NamedTuple):
    cards: Cards  # One card.
    points: float  # Mean net pegging, from this card to the end of the play.
    win: float
    makes: int  # The count.
    combos: tuple[Combo, ...]  # What it scores at once.
    replies: tuple[Reply, ...]
    risk: float  # The chance that the opponent holds any of `replies`.
    fatal: float  # That it holds one which wins the game.
    go: float  # That it holds cards, and none that fits.
    race: Race

    @property
    def pegs(self) -> int:
        return sum(combo.points for combo in self.combos)


Option = Throw | Play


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

    def is_sure(self, throw: Throw) -> bool:
        """Whether the hand goes out with any starter, so that the crib is never counted."""
        return throw.least + self.view.dealer >= self.needs[0]

    def shortfalls(self, best: Throw, throw: Throw) -> tuple[float, float, float]:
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
        if isinstance(best, Throw) and isinstance(chosen, Throw):
            # Points past the game hole are no loss.
            won = chosen.win == 1 and self.is_sure(chosen)
            lost = 0 if won else sum(self.shortfalls(best, chosen))
            best = best._replace(points=chosen.points + lost)
        return compare(best, chosen)


@lru_cache(maxsize=128)  # The hint, the tutor, a review and its reasons ask about the same moves.
def advise(view: View) -> Advice:
    """For a player who is to throw, or whose turn it is to lay a card."""
    from cribbage_qt.analysis import move_facts

    return Advice(view, move_facts.throws(view) if view.must_throw else move_facts.plays(view))
