"""What a throw and a card are worth. Importing this loads no NumPy."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from cribbage_qt.engine.cards import Card, Cards


class Skunks(NamedTuple):
    """A move's chances of a skunk each way. They are reckoned only when one is at stake."""

    given: float
    taken: float
    worth: float  # Of the move at those stakes, where a plain loss is 0 and a plain win 1.


class ThrowOption(NamedTuple):
    throw: Cards
    keep: Cards
    hand: float  # Mean points, exact.
    crib: float  # Mean points, exact for what the opponent is taken to throw. Never negative.
    pegging: float  # Mean net points of the four kept, when played for points.
    points: float  # The hand, plus or minus the crib, plus the pegging.
    win: float
    own_crib: bool
    starters: Cards  # Every card not held.
    counts: tuple[int, ...]  # The hand's points with each of them.
    place: int = 0  # From 1 for the best, once `ranked`.
    skunks: Skunks | None = None

    @property
    def worth(self) -> float:
        return self.skunks.worth if self.skunks else self.win

    @property
    def cards(self) -> Cards:
        return tuple(sorted(self.throw))

    @property
    def net_crib(self) -> float:
        return self.crib if self.own_crib else -self.crib

    @property
    def by_starter(self) -> dict[Card, int]:
        return dict(zip(self.starters, self.counts, strict=True))

    @property
    def least(self) -> int:
        return min(self.counts)

    @property
    def most(self) -> int:
        return max(self.counts)

    @property
    def spread(self) -> Counter[int]:
        """How many starters give each number of points."""
        return Counter(self.counts)


class PlayOption(NamedTuple):
    card: Card
    points: float  # Mean net pegging from this card to the end of the play, or of the game.
    win: float
    means: tuple[float, ...]  # Of any other figures that were asked for.
    skunks: Skunks | None = None

    @property
    def worth(self) -> float:
        return self.skunks.worth if self.skunks else self.win


def ranked(throws: Iterable[ThrowOption]) -> list[ThrowOption]:
    """Best first, each with its place."""
    order = sorted(throws, key=lambda option: (-option.worth, -round(option.points, 9)))
    return [option._replace(place=place) for place, option in enumerate(order, 1)]
