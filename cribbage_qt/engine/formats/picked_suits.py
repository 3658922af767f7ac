"""Written cards put into a position. Bare ranks get suits that make no flush and no nobs."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import combinations

from cribbage_qt.engine.calls import Translate, english
from cribbage_qt.engine.cards import JACK, SUITS, Card, Cards
from cribbage_qt.engine.formats.typed_cards import Written
from cribbage_qt.engine.position import Impossible, Position


def for_hand(cards: Sequence[Written]) -> Cards:
    taken: list[Card] = []
    return tuple([Card(c.rank, c.suit) if c.suit else _fresh(c.rank, taken) for c in cards])


def positions(
    blank: Position,
    cards: Sequence[Written],
    starter: Sequence[Written],
    thrown: Sequence[Written],
    plays: Sequence[Written],
    translate: Translate = english,
) -> list[Position]:
    """One if the cards have suits. Bare ranks may leave it open which plays are the player's."""
    groups = cards, starter, thrown, plays
    suited = {bool(each.suit) for group in groups for each in group}
    if len(suited) > 1:
        raise Impossible(translate("Position", "give every card a suit, or none"))
    if False not in suited:
        return [_holding(blank, *map(for_hand, groups))]
    return list(_suited(blank, cards, starter, thrown, plays, translate))


def _holding(position: Position, cards: Cards, top: Cards, thrown: Cards, plays: Cards) -> Position:
    return position._replace(
        cards=tuple(sorted(cards)),
        starter=top[0] if top else None,
        thrown=tuple(sorted(thrown)),
        plays=plays,
    )


def _suited(
    position: Position,
    cards: Sequence[Written],
    starter: Sequence[Written],
    thrown: Sequence[Written],
    plays: Sequence[Written],
    translate: Translate,
) -> Iterator[Position]:
    """A position for each way in which the player's own ranks could be among the plays."""
    if max(len(cards), len(plays)) > position.rules.seats * position.rules.kept:
        raise Impossible(translate("Position", "that is more cards than a deal has"))
    found = False
    ranks = [each.rank for each in cards]
    could_be = [n for n, each in enumerate(plays) if each.rank in ranks]
    for own in (some for size in range(position.size + 1) for some in combinations(could_be, size)):
        taken: list[Card] = []
        with suppress(StopIteration):  # No such card is left.
            top = tuple([_fresh(each.rank, taken) for each in starter])
            kept = tuple([_fresh(each.rank, taken, top) for each in cards])
            away = tuple([_fresh(each.rank, taken, top) for each in thrown])
            laid: list[Card] = []
            for n, each in enumerate(plays):
                held = (card for card in kept if card.rank == each.rank and card not in laid)
                laid.append(next(held) if n in own else _fresh(each.rank, taken))
            found = True
            yield _holding(position, kept, top, away, tuple(laid))
    if not found:
        raise Impossible(translate("Position", "a deck has only four cards of each rank"))


def _fresh(rank: int, taken: list[Card], starter: Cards = ()) -> Card:
    """A card that is not taken, in the suit least used, and not nobs if that can be avoided."""
    nobs = [card.suit for card in starter if rank == JACK]
    suits = sorted(SUITS, key=lambda s: (s in nobs, sum(c.suit == s for c in taken)))
    taken.append(next(Card(rank, suit) for suit in suits if Card(rank, suit) not in taken))
    return taken[-1]
