"""Cards, and reading them as people type them."""

import re
from collections.abc import Iterable
from itertools import product
from typing import NamedTuple

RANKS = "A23456789TJQK"
SUITS = "CDHS"
JACK = 11


class Card(NamedTuple):
    """A rank from 1 (ace) to 13 (king) and a suit from "CDHS". Prints as `5H` or `TD`."""

    rank: int
    suit: str

    @property
    def value(self) -> int:
        """What the card adds to the count or to a fifteen."""
        return self.rank if self.rank < 10 else 10

    def __str__(self) -> str:
        return RANKS[self.rank - 1] + self.suit

    def __repr__(self) -> str:
        return f"<{RANKS[self.rank - 1]}{self.suit}>"


Cards = tuple[Card, ...]

DECK: Cards = tuple(Card(rank, suit) for rank in range(1, 14) for suit in SUITS)

_BY_NAME = {str(card): card for card in DECK}
# The last two are the emoji and text selectors, which may follow a suit symbol.
_SYMBOLS = str.maketrans("♣♦♥♠♧♢♡♤", SUITS * 2, "\ufe0f\ufe0e")


def _spelling(word: str) -> str:
    return word.strip().translate(_SYMBOLS).upper().replace("10", "T")


def parse_card(word: str) -> Card:
    """Read one card: `TD`, `10d` or `10♦`."""
    card = _BY_NAME.get(word) or _BY_NAME.get(_spelling(word))
    if card is None:
        raise ValueError(
            f"{word[:20]!r} is not a card: write a rank (A, 2-10, J, Q, K) "
            "and a suit (C, D, H, S), such as 5H"
        )
    return card


def bare_rank(word: str) -> int | None:
    """The rank that a word names, if it is a rank with no suit."""
    spelling = _spelling(word)
    return RANKS.index(spelling) + 1 if len(spelling) == 1 and spelling in RANKS else None


def pick_suits(ranks: list[int]) -> list[Card]:
    """Suits with no four alike and, if it can be had, no jack of the last card's suit."""
    for rank in ranks:
        if ranks.count(rank) > 4:
            raise ValueError(f"a deck has only four cards of rank {RANKS[rank - 1]}")
    choices = (list(map(Card, ranks, suits)) for suits in product(SUITS, repeat=len(ranks)))

    def faults(cards: list[Card]) -> tuple[int, bool]:
        suits = [card.suit for card in cards]
        return max(map(suits.count, SUITS)), Card(JACK, cards[-1].suit) in cards[:-1]

    return min((cards for cards in choices if len(set(cards)) == len(cards)), key=faults)


def split_cards(text: str) -> list[str]:
    """The words of `text`, between spaces and commas."""
    return re.findall(r"[^\s,]+", text)


def parse_cards(text: str) -> list[Card]:
    """Read cards separated by spaces or commas. A `ValueError` names a bad or repeated one."""
    cards = [parse_card(word) for word in split_cards(text)]
    require_distinct(cards)
    return cards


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
