"""What happens in a game. The table, the log and `replay` all tell these same events."""

from dataclasses import dataclass, replace
from enum import Enum, auto

from cribbage_qt.engine.cards import Card, Cards
from cribbage_qt.engine.combos import Combo
from cribbage_qt.engine.scoring import HandCount


class Source(Enum):
    """What a peg jumped for."""

    HEELS = auto()
    PLAY = auto()
    GO = auto()
    LAST_CARD = auto()
    HAND = auto()
    CRIB = auto()
    MUGGINS = auto()
    FOR_LAST = auto()
    FALSE_CALL = auto()
    REAL_CARDS = auto()


OF_MUGGINS = (Source.MUGGINS, Source.FALSE_CALL)


@dataclass(frozen=True)
class Dealt:
    number: int
    dealer: int
    hands: tuple[Cards, ...]  # By seat. One that is hidden is empty.


@dataclass(frozen=True)
class Threw:
    seat: int
    cards: Cards  # None at all, if they are hidden.


@dataclass(frozen=True)
class Turned:
    starter: Card


@dataclass(frozen=True)
class Played:
    seat: int
    card: Card
    count: int


@dataclass(frozen=True)
class SaidGo:
    seat: int


@dataclass(frozen=True)
class Restarted:
    """The count goes back to 0, with cards still to play."""


@dataclass(frozen=True)
class Shown:
    """A hand or crib is laid out for the show."""

    seat: int
    crib: bool
    cards: Cards
    starter: Card


@dataclass(frozen=True)
class Counted:
    """The cards just shown are counted. `claim` is their owner's total, if one was given."""

    shown: Shown
    count: HandCount
    claim: int | None


@dataclass(frozen=True)
class Claimed:
    """Under full muggins, what a seat says that its card, hand or crib is worth."""

    seat: int
    points: int


@dataclass(frozen=True)
class Checked:
    """The next seat's own total for what was `claimed`. Any other than that calls muggins."""

    seat: int
    call: int
    claimed: Claimed
    points: int  # The true total.

    @property
    def is_called(self) -> bool:
        return self.call != self.claimed.points


@dataclass(frozen=True)
class Scored:
    """One jump of a side's peg, over the one in hole `before`. `after` stops at the game hole."""

    seat: int
    side: int
    source: Source
    points: int
    before: int
    after: int
    cards: Cards
    combos: tuple[Combo, ...]


@dataclass(frozen=True)
class Won:
    winner: int  # A side.
    scores: tuple[int, ...]
    skunks: tuple[int, ...]  # By side: 1 if it was skunked, 2 if doubly, otherwise 0.
    kept: tuple[Cards, ...]  # By seat: with the game over, everyone turns up their hand.
    crib: Cards = ()
    resigned: int | None = None  # A seat.

    @property
    def skunk(self) -> int:
        return max(self.skunks)


_OfThePlay = Dealt | Threw | Turned | Played | SaidGo | Restarted
Event = _OfThePlay | Shown | Claimed | Checked | Counted | Scored | Won


def seen_from(seat: int | None, event: Event) -> Event:
    """The event without the cards that this seat cannot see. With no seat, an onlooker's."""
    if isinstance(event, Dealt):
        hands = tuple(hand if other == seat else () for other, hand in enumerate(event.hands))
        return replace(event, hands=hands)
    if isinstance(event, Threw) and event.seat != seat:
        return Threw(event.seat, ())
    return event
