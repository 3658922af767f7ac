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
    """A seat's own total for the hand or crib that is shown."""

    points: int


Move = Throw | Play | Claim
