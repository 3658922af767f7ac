"""The one walk over a record, and what is made of it."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from cribbage_qt.engine.cards import Cards
from cribbage_qt.engine.events import Event
from cribbage_qt.engine.game import Game, Outcome, Phase, check_throw, opening, start
from cribbage_qt.engine.moves import Claim, Move, Play, Throw
from cribbage_qt.engine.record import Deal, Record, put
from cribbage_qt.engine.show import counter_at
from cribbage_qt.engine.view import View


class RecordError(ValueError):
    """A record that cannot be read, or that breaks the rules."""


class Turn(NamedTuple):
    before: Game
    seat: int
    move: Move | None  # None when the seat deals.
    after: Game
    events: tuple[Event, ...]


class Decision(NamedTuple):
    before: Game
    seat: int
    cards: Cards  # Those thrown, or the one laid.

    @property
    def view(self) -> View:
        return self.before.view(self.seat)


def walk(record: Record) -> Iterator[Turn]:
    """Every deal and move in order. A `RecordError` names the deal and card of an illegal one."""
    game = start(record)
    for number, deal in enumerate(record.deals, 1):
        if game.phase not in (Phase.DEAL, Phase.OVER):
            raise RecordError(f"deal {number - 1}: it is unfinished, but another deal follows")
        try:
            turn = Turn(game, record.dealer_of(number), None, *game.deal_next(deal))
            yield turn
            for move in _moves(deal):
                game = turn.after
                turn = Turn(game, game.mover_of(move) or 0, move, *game.apply(move))
                yield turn
        except ValueError as error:
            raise RecordError(f"deal {number}: {error}") from None
        game = turn.after


def _moves(deal: Deal) -> Iterator[Move]:
    """A record does not keep who threw first. They are taken from the last seat back."""
    for seat, cards in reversed(list(enumerate(deal.thrown))):
        if cards:
            check_throw(deal, seat, cards)
            yield Throw(cards)
    yield from map(Play, deal.plays)
    yield from map(Claim, deal.claims)


def replay(record: Record) -> Outcome:
    """The game at the record's last move, and all that has happened."""
    game, first = opening(record)
    story = list(first)
    for turn in walk(record):
        game = turn.after
        story += turn.events
    if record.resigned is not None:
        try:
            game, last = game.resign(record.resigned)
        except ValueError as error:
            raise RecordError(str(error)) from None
        story += last
    return game, tuple(story)


def decisions(record: Record) -> Iterator[Decision]:
    """Every throw and card, forced ones too."""
    for before, seat, move, _, _ in walk(record):
        if isinstance(move, Throw | Play):
            yield Decision(before, seat, move.cards)


def taken_back(record: Record, seats: Collection[int]) -> Record | None:
    """The record just before the last move of any of `seats`, or None if they have made none."""
    if record.resigned is not None:
        return record._replace(resigned=None)
    rules = record.rules
    while number := len(record.deals):
        deal, dealer = record.deals[-1], record.dealer_of(number)
        places = record.show_rule(number).claimed[: len(deal.claims)]
        claims = [n for n, at in enumerate(places) if counter_at(at, dealer, rules)[0] in seats]
        plays = [n for n, card in enumerate(deal.plays) if deal.seat_of(card) in seats]
        throws = [seat for seat in rules.round_from(dealer) if seat in seats and deal.thrown[seat]]
        if claims:
            return record.with_last(deal._replace(claims=deal.claims[: claims[-1]]))
        if plays:
            return record.with_last(deal._replace(plays=deal.plays[: plays[-1]], claims=()))
        if throws:
            thrown = put(deal.thrown, throws[-1], ())
            return record.with_last(deal._replace(thrown=thrown, plays=(), claims=()))
        record = record._replace(deals=record.deals[:-1])
    return None
