"""What the coach knows about a card that could be laid. Importing this loads no NumPy."""

from typing import NamedTuple

from cribbage_qt.ai.judge.options import Outlook, Skunks
from cribbage_qt.engine.cards import Cards
from cribbage_qt.engine.combos import Combo


class Reply(NamedTuple):
    """A rank that the opponent may hold, and that would score."""

    rank: int
    points: int
    answer: int  # The most that a card still in hand would then score.
    chance: float  # That the opponent holds it.


class CardOption(NamedTuple):
    cards: Cards  # One card.
    points: float  # Mean net pegging, from this card to the end of the play.
    win: float
    makes: int  # The count.
    combos: tuple[Combo, ...]  # What it scores at once.
    replies: tuple[Reply, ...]
    risk: float  # The chance that the opponent holds any of `replies`.
    fatal: float  # That it holds one which wins the game.
    go: float  # That it holds cards, and none that fits.
    outlook: Outlook
    skunks: Skunks | None = None

    @property
    def worth(self) -> float:
        return self.skunks.worth if self.skunks else self.win

    @property
    def pegs(self) -> int:
        return sum(combo.points for combo in self.combos)
