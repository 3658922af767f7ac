"""Building a position one card at a time."""

from enum import Enum, auto

from cribbage_qt.engine.cards import Card, Cards
from cribbage_qt.engine.position import Position, Task
from cribbage_qt.engine.rules import Rules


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


def in_form(position: Position, rules: Rules) -> Position:
    """With the cards that fit."""
    fresh = Position(position.task, (), position.dealer, (0,) * rules.sides, rules=rules)
    return fresh._replace(cards=position.cards[: fresh.size])


def without_cards(position: Position) -> Position:
    return position._replace(cards=(), starter=None, thrown=(), plays=(), laid_by=())


def as_typed(typed: Position, before: Position) -> Position:
    """What the line does not speak of stays as it was, for when more cards are typed."""
    if typed.rules != before.rules or typed.task is not Task.COUNT:
        return typed
    throwing = before.task is Task.THROW and not (typed.starter or typed.crib)
    typed = typed._replace(dealer=before.dealer, other_dealer=before.other_dealer)
    return typed._replace(task=Task.THROW if throwing else Task.COUNT, scores=before.scores)


def _holding(position: Position, part: Part, cards: Cards) -> Position:
    match part:
        case Part.CARDS:
            return position._replace(cards=tuple(sorted(cards)))
        case Part.STARTER:
            return position._replace(starter=cards[0] if cards else None)
        case Part.THROWN:
            return position._replace(thrown=tuple(sorted(cards)))
    return position._replace(plays=cards)
