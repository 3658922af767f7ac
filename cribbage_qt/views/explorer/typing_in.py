"""Reading the cards that the player types, as they type them."""

from typing import NamedTuple

from PySide6.QtCore import QCoreApplication

from cribbage_qt.engine.calls import capital
from cribbage_qt.engine.cards import Card, Cards
from cribbage_qt.engine.formats import picked_suits, position_parts, typed_cards
from cribbage_qt.engine.formats.position_line import kept_of
from cribbage_qt.engine.formats.position_parts import Parts
from cribbage_qt.engine.formats.typed_cards import Fault, Reading, Written
from cribbage_qt.engine.view import View
from cribbage_qt.views.text.names import card_name, rank_name

translate = QCoreApplication.translate

_QUOTED = 12  # Letters of a bad word that are repeated back.
_AT_THE_START = View(True, (0, 0), ())


class Typed(NamedTuple):
    cards: Cards  # As many as could be read.
    fault: str = ""
    suits_picked: bool = False
    thrown: Cards = ()  # Those of the cards that the player says they threw.
    view: View | None = None  # Without cards. Only if the text gives a form, seat or scores.


def spelling(cards: Cards) -> str:
    return " ".join(str(card).replace("T", "10") for card in cards)


def example(dealt: int) -> str:
    return " ".join(("5H", "5D", "6C", "7S", "10D", "KC")[:dealt])


def in_words(dealt: int) -> str:
    return {5: translate("Explorer", "five"), 6: translate("Explorer", "six")}[dealt]


def read_typed(text: str, finished: bool, now: View = _AT_THE_START) -> Typed:
    """Until the typing is `finished`, an ending that may yet become a card is no fault."""
    try:
        parts = position_parts.split(text, now.rules, translate)
    except ValueError as error:
        return Typed((), f"{capital(str(error))}." * finished)
    rules = parts.rules
    held, away = position_parts.kept_and_thrown(parts, throwing=True)
    throw = typed_cards.read(away).written
    dealt = typed_cards.read(held)
    if not dealt.fault and (kept := kept_of(dealt.written, throw, rules)) != dealt.written:
        held = " ".join(map(str, kept))
    both = f"{held} {away}" if away else held
    reading = typed_cards.read(both) if finished else typed_cards.read_so_far(both, rules.dealt)
    if reading.fault is Fault.UNREADABLE and len(reading.written) == rules.dealt and not finished:
        reading = Reading(reading.written)  # The seat or the scores may be on their way.
    cards = picked_suits.for_hand(reading.written)
    if fault := _fault(reading, rules.dealt, finished) or _misfit(parts, len(throw), finished):
        return Typed(() if reading.bare else cards[: rules.dealt - 1], fault)
    thrown = cards[rules.kept :] if len(throw) == rules.thrown else ()
    return Typed(cards, "", reading.bare, tuple(sorted(thrown)), _situation(parts, now))


def _situation(parts: Parts, now: View) -> View | None:
    """What the text does not say stays as it is `now`."""
    fresh = View(True, (0,) * parts.rules.sides, (), rules=parts.rules)
    base = now if parts.rules == now.rules else fresh
    dealer_at = min(parts.dealers) if len(parts.dealers) == 1 else base.dealer_at
    view = base._replace(
        dealer=dealer_at == 0,
        other_dealer=dealer_at or 1,
        scores=parts.scores or base.scores,
        stakes=parts.stakes or base.stakes,
    )
    return None if view == now else view


def _misfit(parts: Parts, thrown: int, finished: bool) -> str:
    """What a position may say, but not this one."""
    most = parts.rules.game_hole - 1
    if parts.plays:
        return translate("Explorer", "Leave out the plays: they come after the throw.")
    if max(parts.scores, default=0) > most:
        return translate("Explorer", "A score is from 0 to {most}.").format(most=most)
    if len(parts.dealers) > 1 and finished:
        return translate("Explorer", "Say who dealt: you, your partner, or on your left or right.")
    if thrown not in (0, parts.rules.thrown) and finished:
        text = translate("Explorer", "You throw {wanted} in this game, not {given}.")
        return text.format(wanted=parts.rules.thrown, given=thrown)
    return ""


def _fault(reading: Reading, dealt: int, finished: bool) -> str:
    if len(reading.written) > dealt and not reading.starter_marked:
        text = translate("Explorer", "A hand has {count} cards, so “{word}” is one too many.")
        return text.format(count=in_words(dealt), word=_quoted(reading.written[dealt].word))
    marked = reading.starter_marked and (finished or len(reading.written) >= dealt)
    if reading.fault is Fault.WHICH_STARTER or marked:
        return translate("Explorer", "Leave out the starter: it is not cut until after the throw.")
    return fault_text(reading.fault, reading.culprit) if reading.fault else ""


def fault_text(fault: Fault, culprit: Written) -> str:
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
        case Fault.WHICH_STARTER:
            return translate("Explorer", "Which card is the starter? Mark one, or put it last.")


def _quoted(word: str) -> str:
    return word[:_QUOTED] + "…" * (len(word) > _QUOTED)
