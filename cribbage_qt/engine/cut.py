"""The cut for deal. The lowest rank deals, and only those who tie for it cut again.

Wherever in the spread a card is picked, the seats take the cut's deck from the top. So one seed
is one game, for everybody and every time.
"""

from random import Random
from typing import NamedTuple

from cribbage_qt.engine.cards import DECK, Card, Cards
from cribbage_qt.engine.deals import new_seed, shuffled


class CutCard(NamedTuple):
    seat: int
    place: int  # In the spread.
    card: Card


class Cut(NamedTuple):
    """All that can be seen of a cut. It does not hold the seed."""

    cutting: tuple[int, ...]  # The seats still in it.
    taken: tuple[int, ...] = ()  # Places in the spread.
    latest: tuple[CutCard, ...] = ()

    @property
    def spread(self) -> list[int]:
        return [place for place in range(len(DECK)) if place not in self.taken]

    @property
    def dealer(self) -> int | None:
        return self.cutting[0] if len(self.cutting) == 1 else None

    def at(self, place: int, seat: int, seed: str) -> "Cut":
        """`seat`, or else the first still cutting, takes `place`, and the rest take others."""
        return self.of(shuffled(seed, 0), place, seat)

    def of(self, deck: Cards, place: int, seat: int) -> "Cut":
        """As `at`, for someone who is told the top of the deck and not its seed."""
        if len(self.spread) < len(self.cutting):
            return Cut(self.cutting[:1], self.taken, self.latest)  # The whole pack was ties.
        others = [other for other in self.spread if other != place]
        places = Random(f"{place}:{self.taken}").sample(others, len(self.cutting) - 1)
        places.insert(self.cutting.index(seat) if seat in self.cutting else 0, place)
        cards = deck[len(self.taken) :]
        latest = tuple(map(CutCard, self.cutting, places, cards))
        lowest = min(cut.card.rank for cut in latest)
        cutting = tuple(cut.seat for cut in latest if cut.card.rank == lowest)
        return Cut(cutting, (*self.taken, *places), latest)


def first_dealer(seed: str, seats: int = 2) -> int:
    cut = Cut(tuple(range(seats)))
    while cut.dealer is None:
        cut = cut.at(min(cut.spread, default=0), 0, seed)
    return cut.dealer


def seed_dealt_by(dealer: int, seats: int) -> str:
    """A fresh seed whose cut this seat would win, for a game that has no cut."""
    return next(seed for seed in iter(new_seed, "") if first_dealer(seed, seats) == dealer)
