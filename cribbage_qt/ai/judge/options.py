"""What a throw and a card are worth. Importing this loads no NumPy."""

from collections import Counter
from typing import NamedTuple

from cribbage_qt.engine.cards import Card, Cards

WIN_PLACES = 5  # Chances are rounded to these, so that in a game all but decided they tie.


class Skunks(NamedTuple):
    """A move's chances of a skunk each way. They are reckoned only when one is at stake."""

    given: float
    taken: float
    worth: float  # Of the move at those stakes, where a plain loss is 0 and a plain win 1.


class ThrowOption(NamedTuple):
    throw: Cards
    keep: Cards
    hand: float  # Mean points, exact.
    crib: float  # Mean points, exact for what the judge throws at such scores. Never negative.
    pegging: float  # Mean net points in the play.
    points: float  # The hand, plus or minus the crib, plus the pegging.
    win: float
    own_crib: bool
    starters: Cards  # Every card not held.
    counts: tuple[int, ...]  # The hand's points with each of them.
    place: int  # From 1 for the best.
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


class Outlook(NamedTuple):
    """How the rest of the play is likely to go."""

    pegs: float  # Mean points of my side.
    their_pegs: float  # Of a rival's.
    out: float  # The chance of pegging out.
    beaten: float  # That a rival does.
    home: float  # That the pegging and the hand together reach the game hole.


class Laid(NamedTuple):
    place: int  # To the viewer's left.
    rank: int  # From 1.
    points: int  # With any go.


class Playout(NamedTuple):
    """The rest of the play, or as much as comes before the end of the game."""

    cards: tuple[Laid, ...]
    worth: float  # At the view's stakes, but for a part that all share, with a trace of points.


class Guess(NamedTuple):
    """One way that the other hands may be, and how the play would go against it."""

    chance: float
    hands: tuple[tuple[int, ...], ...]  # [place from 1]: the ranks not yet laid
    playouts: dict[int, Playout]  # By the rank that the viewer lays.


class PlayOption(NamedTuple):
    card: Card
    points: float  # Mean net pegging from this card to the end of the play, or of the game.
    win: float
    outlook: Outlook
    skunks: Skunks | None = None

    @property
    def worth(self) -> float:
        return self.skunks.worth if self.skunks else self.win

    @property
    def cards(self) -> Cards:
        return (self.card,)
