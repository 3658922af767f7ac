"""The cut for deal, from a deck spread face down."""

from dataclasses import dataclass, replace
from random import Random

from cribbage_qt.engine.cards import DECK, Card
from cribbage_qt.engine.deals import cut_winner, shuffled


@dataclass(frozen=True)
class Cut:
    seed: str
    # A seed known beforehand is one game for everybody, wherever in the spread they cut.
    known: bool
    taken: tuple[int, ...] = ()  # Places in the spread: the person's, the computer's, and so on.

    @property
    def spread(self) -> list[int]:
        return [place for place in range(len(DECK)) if place not in self.taken]

    @property
    def cards(self) -> tuple[Card, Card] | None:
        """The latest two cards cut, by player."""
        if not self.taken:
            return None
        deck = shuffled(self.seed, 0)
        mine, theirs = (range(len(self.taken)) if self.known else self.taken)[-2:]
        return deck[mine], deck[theirs]

    @property
    def dealer(self) -> int | None:
        cards = self.cards
        return cut_winner(cards) if cards else None

    def at(self, place: int) -> "Cut":
        """The person cuts at `place`, and the computer somewhere else."""
        others = [other for other in self.spread if other != place]
        reply = Random(f"{self.seed}:{place}:{self.taken}").choice(others)
        return replace(self, taken=(*self.taken, place, reply))
