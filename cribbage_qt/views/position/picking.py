"""Building a position one card at a time."""

from enum import Enum, auto

from cribbage_qt.engine.cards import Card, Cards
from cribbage_qt.engine.position import Position, Task
from cribbage_qt.engine.view import View


class Part(Enum):
    """Where a card can go."""

    CARDS = auto()
    STARTER = auto()
    THROWN = auto()
    PLAYS = auto()


def room(position: Position) -> dict[Part, int]:
    """How many cards each of the position's parts can hold."""
    rules, sizes = position.rules, {Part.CARDS: position.size}
    if position.task is not Task.THROW:
        sizes[Part.STARTER] = 1
    if position.task is Task.PEG:
        sizes |= {Part.THROWN: rules.thrown, Part.PLAYS: rules.seats * rules.kept - 1}
    return sizes


def cards_in(part: Part, position: Position) -> Cards:
    starter = (position.starter,) if position.starter else ()
    return (position.cards, starter, position.thrown, position.plays)[part.value - 1]


def next_part(position: Position, now: Part = Part.CARDS) -> Part:
    """The same one until it is full. The throw may be left out, and so is passed over."""
    sizes = room(position)
    open_parts = [part for part, size in sizes.items() if len(cards_in(part, position)) < size]
    wanted = [part for part in open_parts if part is not Part.THROWN]
    return now if now in open_parts else next(iter(wanted), list(sizes)[-1])


def with_card(position: Position, part: Part, card: Card) -> Position | None:
    """None if there is no room for it. A new starter takes the place of the old."""
    cards = cards_in(part, position) if part is not Part.STARTER else ()
    if len(cards) >= room(position)[part]:
        return None
    return _holding(position, part, (*cards, card))


def without_card(position: Position, card: Card) -> Position:
    """A card that has been laid is taken back, with all those after it."""
    if card in position.plays:
        before = position.plays.index(card)
        return position._replace(plays=position.plays[:before], laid_by=position.laid_by[:before])
    for part in Part:
        position = _holding(position, part, tuple(c for c in cards_in(part, position) if c != card))
    return position


def for_task(position: Position, task: Task, throw: Cards = ()) -> Position:
    """With as many of its cards as carry over. A hand that is cut down gives up `throw`."""
    position = position._replace(laid_by=())
    if task is Task.THROW:
        cards = tuple(sorted(position.cards + position.thrown))
        return position._replace(
            task=task, cards=cards, starter=None, thrown=(), plays=(), crib=False
        )
    kept = tuple(card for card in position.cards if card not in throw)[: position.rules.kept]
    thrown = throw if task is Task.PEG else ()
    return position._replace(task=task, cards=kept, thrown=thrown, plays=(), crib=False)


def in_situation(position: Position, view: View) -> Position:
    """With the view's form, dealer and scores. Another form keeps the cards that fit."""
    if view.rules != position.rules:
        fresh = Position(position.task, (), rules=view.rules)
        position = fresh._replace(cards=position.cards[: fresh.size])
    return position._replace(dealer=view.dealer, other_dealer=view.other_dealer, scores=view.scores)


def _holding(position: Position, part: Part, cards: Cards) -> Position:
    match part:
        case Part.CARDS:
            return position._replace(cards=tuple(sorted(cards)))
        case Part.STARTER:
            return position._replace(starter=cards[0] if cards else None)
        case Part.THROWN:
            return position._replace(thrown=tuple(sorted(cards)))
    return position._replace(plays=cards)
