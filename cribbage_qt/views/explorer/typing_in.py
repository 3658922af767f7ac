"""Reading the cards that the player types, as they type them."""

from typing import NamedTuple

from PySide6.QtCore import QCoreApplication

from cribbage_qt.engine.cards import (
    SUITS,
    Card,
    Cards,
    bare_rank,
    parse_card,
    pick_suits,
    split_cards,
)
from cribbage_qt.model.exploration import DEALT
from cribbage_qt.views.text.names import card_name, rank_name

translate = QCoreApplication.translate

_QUOTED = 12  # Letters of a bad word that are repeated back.


class Typed(NamedTuple):
    cards: Cards  # As many as could be read.
    fault: str = ""
    suits_picked: bool = False


def spelling(cards: Cards) -> str:
    return " ".join(str(card).replace("T", "10") for card in cards)


def read_typed(text: str, finished: bool) -> Typed:
    """Until the typing is `finished`, a last word that is only half a card is no fault."""
    words = split_cards(text)
    if words and not finished and text.endswith(words[-1]) and _half_typed(words):
        words.pop()
    cards: list[Card] = []
    ranks: list[int] = []
    for word in words:
        if fault := _take(word, cards, ranks):
            return Typed(tuple(cards[: DEALT - 1]), fault)
    return Typed(tuple(pick_suits(ranks)), suits_picked=True) if ranks else Typed(tuple(cards))


def _half_typed(words: list[str]) -> bool:
    """The 1 of a 10, or a rank that is waiting for its suit."""
    if len(words) > DEALT:
        return False
    return words[-1] == "1" or bool(bare_rank(words[-1]) and not all(map(bare_rank, words)))


def _take(word: str, cards: list[Card], ranks: list[int]) -> str:
    """Add `word` to the cards or to the bare ranks, or say what is wrong with it."""
    quoted = word[:_QUOTED] + "…" * (len(word) > _QUOTED)
    if rank := bare_rank(word):
        ranks.append(rank)
        if ranks.count(rank) > len(SUITS):
            text = translate("Explorer", "The {rank} is there five times, and a deck has four.")
            return text.format(rank=rank_name(rank))
    else:
        try:
            card = parse_card(word)
        except ValueError:
            text = translate("Explorer", "“{word}” is not a card. Write them as 5H, 10D or JC.")
            return text.format(word=quoted)
        if card in cards:
            return translate("Explorer", "The {card} is there twice.").format(card=card_name(card))
        cards.append(card)
    if cards and ranks:
        text = translate("Explorer", "The {rank} has no suit. Give every card a suit, or none.")
        return text.format(rank=rank_name(ranks[0]))
    if len(cards) + len(ranks) > DEALT:
        text = translate("Explorer", "A hand has six cards, so “{word}” is one too many.")
        return text.format(word=quoted)
    return ""
