"""The cut for deal. The lowest rank deals, and only those who tie for it cut again.

Wherever in the spread a card is picked, the seats take the cut's deck from the top. So one seed
is one game, for everybody and every time.
"""

from random import Random
from typing import NamedTuple

from cribbage_qt.engine.cards import DECK, Card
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
    picked: tuple[tuple[int, int], ...] = ()  # Seats and places, while others have yet to pick.

    @property
    def spread(self) -> list[int]:
        return [place for place in range(len(DECK)) if place not in self.taken]

    @property
    def dealer(self) -> int | None:
        return self.cutting[0] if len(self.cutting) == 1 else None

    def picking(self, seat: int, place: int) -> "Cut":
        """A seat has its finger on a card. If another was quicker, it takes the nearest."""
        free = (other for other in self.spread if other not in dict(self.picked).values())
        nearest = min(free, key=lambda other: abs(other - place), default=place)
        return self._replace(picked=(*self.picked, (seat, nearest)))

    def turned_up(self, seed: str) -> "Cut":
        """All who are still cutting show their cards. Any that has picked none is given one."""
        if len(self.spread) < len(self.cutting):
            return Cut(self.cutting[:1], self.taken, self.latest)  # The whole pack was ties.
        picked = dict(self.picked)
        free = [place for place in self.spread if place not in picked.values()]
        Random(f"{self.picked}:{self.taken}").shuffle(free)
        places = [picked[seat] if seat in picked else free.pop() for seat in self.cutting]
        cards = shuffled(seed, 0)[len(self.taken) :]
        latest = tuple(map(CutCard, self.cutting, places, cards))
        lowest = min(cut.card.rank for cut in latest)
        cutting = tuple(cut.seat for cut in latest if cut.card.rank == lowest)
        return Cut(cutting, (*self.taken, *places), latest)


def first_dealer(seed: str, seats: int = 2) -> int:
    cut = Cut(tuple(range(seats)))
    while cut.dealer is None:
        cut = cut.turned_up(seed)
    return cut.dealer


def seed_dealt_by(dealer: int, seats: int) -> str:
    """A fresh seed whose cut this seat would win, for a game that has no cut."""
    return next(seed for seed in iter(new_seed, "") if first_dealer(seed, seats) == dealer)
