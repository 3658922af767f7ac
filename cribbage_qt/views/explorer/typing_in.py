"""Reading the cards that the player types, as they type them."""

from typing import NamedTuple

from PySide6.QtCore import QCoreApplication

from cribbage_qt.engine.cards import Card, Cards
from cribbage_qt.engine.formats import typed_cards
from cribbage_qt.engine.formats.typed_cards import Fault, Reading
from cribbage_qt.engine.rules import STANDARD
from cribbage_qt.views.text.names import card_name, rank_name

translate = QCoreApplication.translate

_QUOTED = 12  # Letters of a bad word that are repeated back.


class Typed(NamedTuple):
    cards: Cards  # As many as could be read.
    fault: str = ""
    suits_picked: bool = False


def spelling(cards: Cards) -> str:
    return " ".join(str(card).replace("T", "10") for card in cards)


def example(dealt: int) -> str:
    return " ".join(("5H", "5D", "6C", "7S", "10D", "KC")[:dealt])


def in_words(dealt: int) -> str:
    return {5: translate("Explorer", "five"), 6: translate("Explorer", "six")}[dealt]


def read_typed(text: str, finished: bool, dealt: int = STANDARD.dealt) -> Typed:
    """Until the typing is `finished`, an ending that may yet become a card is no fault."""
    reading = typed_cards.read(text) if finished else typed_cards.read_so_far(text, dealt)
    if fault := _fault(reading, dealt, finished):
        cards = [] if reading.bare else reading.cards()
        return Typed(tuple(cards[: dealt - 1]), fault)
    return Typed(tuple(reading.cards()), suits_picked=reading.bare)


def _fault(reading: Reading, dealt: int, finished: bool) -> str:
    fault, culprit = reading.fault, reading.culprit
    if len(reading.written) > dealt:
        text = translate("Explorer", "A hand has {count} cards, so “{word}” is one too many.")
        return text.format(count=in_words(dealt), word=_quoted(reading.written[dealt].word))
    if fault is Fault.WHICH_STARTER or (reading.starter_marked and finished):
        return translate("Explorer", "Leave out the starter: it is not cut until after the throw.")
    match fault:
        case Fault.UNREADABLE:
            text = translate("Explorer", "“{word}” is not a card. Write them as 5H, 10D or JC.")
            return text.format(word=_quoted(culprit.word))
        case Fault.WHICH_TEN:
            return translate("Explorer", "Which ten-card is the X? Write 10, J, Q or K.")
        case Fault.TWICE:
            text = translate("Explorer", "The {card} is there twice.")
            return text.format(card=card_name(Card(culprit.rank, culprit.suit)))
        case Fault.FIVE_OF_A_RANK:
            text = translate("Explorer", "The {rank} is there five times, and a deck has four.")
            return text.format(rank=rank_name(culprit.rank))
        case Fault.NO_SUIT:
            text = translate("Explorer", "The {rank} has no suit. Give every card a suit, or none.")
            return text.format(rank=rank_name(culprit.rank))
    return ""


def _quoted(word: str) -> str:
    return word[:_QUOTED] + "…" * (len(word) > _QUOTED)
