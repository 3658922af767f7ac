"""A position as one line, to copy and paste. docs/reference/formats.md has the notation."""

from collections.abc import Sequence
from typing import NamedTuple

from cribbage_qt.engine.calls import Translate, english
from cribbage_qt.engine.cards import Cards, spell
from cribbage_qt.engine.formats import picked_suits, position_parts, typed_cards, typed_plays
from cribbage_qt.engine.formats.position_parts import Parts
from cribbage_qt.engine.formats.typed_cards import Written
from cribbage_qt.engine.formats.typed_plays import Plays
from cribbage_qt.engine.position import Impossible, Position, Task, check
from cribbage_qt.engine.rules import CRIB_SIZE, STANDARD, Rules
from cribbage_qt.engine.view import WIN_OR_LOSE


class NoSeat(Impossible):
    """The line leaves it open who dealt."""


class Typed(NamedTuple):
    position: Position
    written: tuple[Written, ...]  # The player's cards, in the order in which they were typed.
    thrown: tuple[Written, ...] = ()  # Those that the line says were thrown.

    @property
    def suits_picked(self) -> bool:
        return any(not each.suit for each in self.written)

    @property
    def throw(self) -> Cards:
        left = list(self.position.cards + self.position.thrown)
        fits = ([c for c in left if str(c).startswith(str(each))] for each in self.thrown)
        return tuple(sorted(left.pop(left.index(cards[-1])) for cards in fits if cards))

    @property
    def cards(self) -> Cards:
        """The position's cards, in that order."""
        names = list(map(str, self.written))
        length = 1 if self.suits_picked else 2
        return tuple(sorted(self.position.cards, key=lambda c: names.index(str(c)[:length])))


def dumps(position: Position) -> str:
    """Of any position, whole or not."""
    parts = [spell(position.cards)]
    if position.task is not Task.COUNT:
        scores = "-".join(map(str, position.scores))
        seats = {0: "dealer", position.rules.seats - 1: "pone"}
        parts += [
            seats.get(position.dealer_at, f"dealer at {position.dealer_at}"),
            f"scores {scores}",
        ]
    stakes = " ".join(f"{worth:g}" for worth in position.stakes)
    optional = (
        (position.starter, f"starter {position.starter}"),
        (position.thrown, f"thrown {spell(position.thrown)}"),
        (position.plays, f"plays {spell(position.plays)}"),
        (position.laid_by, f"laid by {' '.join(map(str, position.seats))}"),
        (position.crib, "crib"),
        (position.rules != STANDARD, f"game {position.rules.name}"),
        (position.stakes != WIN_OR_LOSE, f"stakes {stakes}"),
    )
    return ", ".join(filter(None, parts + [text for there, text in optional if there]))


def loads(line: str, translate: Translate = english) -> Position:
    """A whole position. A `ValueError` says why there is none."""
    position = read(line, translate)
    check(position, translate)
    return position


def read(line: str, translate: Translate = english, like: Position | None = None) -> Position:
    """A position that may yet lack cards. A line that names no seat is taken to be `like` that."""
    return read_for(None, line, translate, like).position


def read_for(
    task: Task | None, line: str, translate: Translate = english, like: Position | None = None
) -> Typed:
    """As `read`, for a command that has its own `task`."""
    parts = position_parts.split(line, STANDARD, translate)
    if like and parts.only_cards:
        parts = parts._replace(rules=like.rules)
    rules = parts.rules
    held, away = position_parts.kept_and_thrown(parts, task is Task.THROW)
    (cards, starter), (thrown, named) = map(typed_cards.read_apart, (held, away))
    plays = typed_plays.read(parts.plays, translate)
    starter += named + plays.starter
    if len(starter) > 1:
        raise Impossible(translate("Position", "the starter is one card"))
    if not cards and len(thrown) > rules.thrown:  # As in "thrown 9H KD, 4H 5D 6C JS".
        thrown, cards = thrown[: rules.thrown], thrown[rules.thrown :]
    cards = _kept_of(cards, thrown, rules)
    if task is None:
        task = _task(parts, len(cards), bool(starter), bool(away), like)
    _refuse_strays(task, parts, starter, translate)
    blank = _blank(task, parts, like, translate)
    throw = tuple(thrown)
    if task is Task.THROW:
        cards, thrown = cards + thrown, ()
    elif not starter and len(cards) == blank.size + 1:
        cards, starter = cards[:-1], cards[-1:]
    readings = picked_suits.positions(blank, cards, starter, thrown, plays.written, translate)
    if parts.laid_by is not None:
        seats = position_parts.seats_in(parts.laid_by, rules, len(plays.written), translate)
        readings = [each for each in (r.with_seats(seats) for r in readings) if each.seats == seats]
        if not readings:
            raise Impossible(translate("Position", "“laid by” is 0 for your cards, and no others"))
    elif plays.goes:
        readings = [each.with_seats(typed_plays.seats(plays, each)) for each in readings]
    return Typed(_the_legal_one(readings, plays, translate), cards, throw)


def _kept_of(
    cards: Sequence[Written], thrown: Sequence[Written], rules: Rules
) -> tuple[Written, ...]:
    """The cards without the throw, where all those dealt were given and the throw is among them."""
    kept = list(cards)
    for gone in thrown:
        if same := [card for card in kept if str(card) == str(gone)]:
            kept.remove(same[0])
    return tuple(kept if (len(cards), len(kept)) == (rules.dealt, rules.kept) else cards)


def _task(parts: Parts, cards: int, starter: bool, thrown: bool, like: Position | None) -> Task:
    rules, alike = parts.rules, like if parts.only_cards else None
    if parts.plays or (starter and (thrown or parts.dealers)):
        return Task.PEG
    if thrown:
        return Task.PEG if like and like.task is Task.PEG else Task.THROW
    if alike and alike.task is not Task.THROW and cards + starter <= rules.kept + 1:
        return alike.task
    if starter:
        return Task.COUNT
    many = cards > CRIB_SIZE + 1 if parts.crib else cards >= rules.dealt
    return Task.THROW if parts.dealers or parts.scores or many else Task.COUNT


def _refuse_strays(
    task: Task, parts: Parts, starter: Sequence[Written], translate: Translate
) -> None:
    """What the task has no place for is not passed over."""
    if task is Task.THROW and starter:
        said = translate("Position", "{card} is marked as the starter, but the throw comes first")
        raise Impossible(said.format(card=starter[0]))
    if task is not Task.PEG and parts.plays:
        raise Impossible(translate("Position", "plays belong to a position to peg from"))
    if task is Task.COUNT and parts.whose_crib:
        said = translate("Position", "say just “crib” if these cards are the crib, and not whose")
        raise Impossible(said)


def _blank(task: Task, parts: Parts, like: Position | None, translate: Translate) -> Position:
    """The position without its cards."""
    rules, dealers, scores = parts.rules, parts.dealers, parts.scores
    stakes = like.stakes if like and rules == like.rules and not dealers else WIN_OR_LOSE
    if task is Task.COUNT:
        dealers = frozenset([1])
    elif like and not dealers:
        same = rules == like.rules
        dealers = frozenset([like.dealer_at if same else 1])
        scores = scores or (like.scores if same else ())
    if len(dealers) > 1:
        raise NoSeat(translate("Position", "say who dealt: dealer, pone, or such as dealer at 1"))
    if not dealers:
        raise NoSeat(translate("Position", "say whether you are the dealer or pone"))
    (dealer_at,) = dealers
    return Position(
        task,
        (),
        dealer_at == 0,
        scores or (0,) * rules.sides,
        crib=task is Task.COUNT and parts.crib,
        rules=rules,
        stakes=parts.stakes or stakes,
        other_dealer=dealer_at or 1,
    )


def _the_legal_one(readings: list[Position], plays: Plays, translate: Translate) -> Position:
    """If none is whole and legal, the likeliest, for `check` to say what is wrong with it."""
    if len(readings) == 1 and not (plays.goes or plays.told):
        return readings[0]
    legal, as_told = [], []
    reached = dict.fromkeys(readings, len(plays.written))  # The plays before any that is at fault.
    for reading in readings:
        try:
            check(reading)
            legal.append(reading)
            typed_plays.check(plays, reading)
            as_told.append(reading)
        except Impossible as error:
            if error.cards and error.cards[0] in reading.plays:
                reached[reading] = reading.plays.index(error.cards[0])
    if len(as_told) > 1:
        raise Impossible(translate("Position", "give suits, to tell your cards from theirs"))
    if legal and not as_told:
        typed_plays.check(plays, legal[0], translate)
    return as_told[0] if as_told else min(readings, key=lambda r: (-reached[r], _out_of_turn(r)))


def _out_of_turn(position: Position) -> list[bool]:
    """For each card, whether it is out of turn in a play with no go."""
    plays, first = enumerate(position.plays), position.dealer_at + 1
    return [
        (card in position.cards) == bool((first + n) % position.rules.seats) for n, card in plays
    ]
