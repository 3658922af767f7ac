"""Which rule explains a score, or the lack of one, that surprises people."""

from enum import Enum, auto

from cribbage_qt.engine.cards import JACK, Cards, total
from cribbage_qt.engine.combos import Kind
from cribbage_qt.engine.events import Counted, Scored, Source


class Ruling(Enum):
    CRIB_FLUSH = auto()
    HAND_FLUSH = auto()
    ACE_IS_LOW = auto()
    NINETEEN = auto()
    NOBS_SUIT = auto()
    STARTER_IS_NOT_NOBS = auto()
    PAST_THE_GAME_HOLE = auto()
    HEELS = auto()
    MUGGINS = auto()
    FALSE_CALL = auto()
    FOR_LAST = auto()
    RUN_IN_ANY_ORDER = auto()
    THIRTY_ONE_HAS_NO_GO = auto()
    NOTHING_CARRIES_OVER = auto()
    TENS_DO_NOT_PAIR = auto()


def for_count(counted: Counted, own: bool) -> Ruling | None:
    """Only their `own` jacks trouble people."""
    shown, kinds = counted.shown, {combo.kind for combo in counted.count.combos}
    every = (*shown.cards, shown.starter)
    suits, ranks = [card.suit for card in every], {card.rank for card in every}
    if Kind.FLUSH not in kinds and max(map(suits.count, suits)) == len(shown.cards):
        return Ruling.CRIB_FLUSH if shown.crib else Ruling.HAND_FLUSH
    if Kind.RUN not in kinds and {1, 13} <= ranks and ranks & {2, 12}:
        return Ruling.ACE_IS_LOW
    if not counted.count.points:
        return Ruling.NINETEEN
    if own and Kind.NOBS not in kinds and JACK in ranks:
        held = any(card.rank == JACK for card in shown.cards)
        return Ruling.NOBS_SUIT if held else Ruling.STARTER_IS_NOT_NOBS
    return None


def for_jump(jump: Scored) -> Ruling | None:
    if jump.after < jump.before + jump.points:
        return Ruling.PAST_THE_GAME_HOLE
    if jump.source in (Source.HEELS, Source.MUGGINS, Source.FALSE_CALL, Source.FOR_LAST):
        return Ruling[jump.source.name]
    for combo in jump.combos if jump.source is Source.PLAY else ():
        ranks = [card.rank for card in combo.cards]
        if combo.kind is Kind.RUN and ranks not in (sorted(ranks), sorted(ranks, reverse=True)):
            return Ruling.RUN_IN_ANY_ORDER
        if combo.kind is Kind.THIRTY_ONE:
            return Ruling.THIRTY_ONE_HAS_NO_GO
    return None


def for_pile(pile: Cards, spent: Cards) -> Ruling | None:
    """About a card that looked as if it should have scored. `spent` are from earlier counts."""
    if len(pile) == 1 and spent and spent[-1].rank == pile[0].rank:
        return Ruling.NOTHING_CARRIES_OVER
    if len(pile) == 2 and total(pile) == 20 and pile[0].rank != pile[1].rank:
        return Ruling.TENS_DO_NOT_PAIR
    return None
