"""What a seat can do. A move names no seat: its cards, or the show, say whose it is."""

from dataclasses import dataclass

from cribbage_qt.engine.cards import Card, Cards


class IllegalMove(ValueError):
    """A move that the rules do not allow now."""


@dataclass(frozen=True, slots=True)
class Throw:
    """Cards for the crib."""

    cards: Cards


@dataclass(frozen=True, slots=True)
class Play:
    card: Card

    @property
    def cards(self) -> Cards:
        return (self.card,)


@dataclass(frozen=True, slots=True)
class Claim:
    """A seat's total for the hand or crib that is shown or, under full muggins, the card laid.

    The caller's is a claim too: the same total agrees, and any other calls muggins.
    """

    points: int


Move = Throw | Play | Claim


@dataclass(frozen=True, slots=True)
class Peg:
    """Points that a side has made with real cards."""

    side: int
    points: int
