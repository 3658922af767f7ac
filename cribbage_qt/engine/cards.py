"""Cards and the deck. `formats.typed_cards` reads them from text."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Literal, NamedTuple, Self

from cribbage_qt.engine.arguments import as_int, of_type

RANKS = "A23456789TJQK"
SUITS = "CDHS"
JACK = 11

_PAIRS = {(rank, suit): (rank, suit) for rank in range(1, 14) for suit in SUITS}


class _RankAndSuit(NamedTuple):
    rank: int
    suit: str


class Card(_RankAndSuit):
    """A rank from 1 (ace) to 13 (king) and a suit from "CDHS". Prints as `5H` or `TD`."""

    __slots__ = ()

    def __new__(cls, rank: int, suit: str) -> Self:
        if type(rank) is not int or type(suit) is not str:
            rank, suit = as_int(rank, "rank"), of_type(suit, "suit", str)
        try:
            return tuple.__new__(cls, _PAIRS[rank, suit])
        except KeyError:
            raise ValueError(
                f"Card({rank!r}, {suit!r}) is not a card: "
                "a rank is from 1 to 13, and a suit is 'C', 'D', 'H' or 'S'"
            ) from None

    if not TYPE_CHECKING:
        # For `serial`, which makes a card without calling `__new__`.
        rank: Literal[tuple(range(1, 14))]
        suit: Literal[tuple(SUITS)]

        @classmethod
        def _make(cls, pair):  # So that `_replace` is checked too.
            return cls(*pair)

    @property
    def value(self) -> int:
        """What the card adds to the count or to a fifteen."""
        return self.rank if self.rank < 10 else 10

    def __str__(self) -> str:
        return RANKS[self.rank - 1] + self.suit

    def __repr__(self) -> str:
        return f"<{RANKS[self.rank - 1]}{self.suit}>"


Cards = tuple[Card, ...]

DECK: Cards = tuple(Card(rank, suit) for rank, suit in _PAIRS)


def require_distinct(cards: Iterable[Card], fault: str = "appears twice") -> None:
    cards = tuple(cards)
    if len(set(cards)) < len(cards):
        again = next(card for n, card in enumerate(cards) if card in cards[:n])
        raise ValueError(f"{again} {fault}")


def total(cards: Iterable[Card]) -> int:
    """The count that these cards make."""
    count = 0
    for card in cards:  # Twice as fast as `sum` over `value`, and every move asks.
        count += card.rank if card.rank < 10 else 10
    return count


def names(cards: Iterable[Card]) -> list[str]:
    return [str(card) for card in cards]


def spell(cards: Iterable[Card]) -> str:
    return " ".join(names(cards))
