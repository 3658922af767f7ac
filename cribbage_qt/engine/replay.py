"""The one walk over a record, and what is made of it."""

from collections.abc import Collection, Iterator
from itertools import islice
from typing import NamedTuple

from cribbage_qt.engine.cards import Cards
from cribbage_qt.engine.events import Event
from cribbage_qt.engine.game import Game, Outcome, Phase, check_throw, opening, start
from cribbage_qt.engine.moves import Claim, Move, Peg, Play, Throw
from cribbage_qt.engine.record import Counting, Deal, Record, put
from cribbage_qt.engine.scoring import MAX_COUNT
from cribbage_qt.engine.show import counter_at
from cribbage_qt.engine.view import View


class RecordError(ValueError):
    """A record that cannot be read, or that breaks the rules."""


class Turn(NamedTuple):
    before: Game
    seat: int
    move: Move | Peg | None  # None when the seat deals.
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
    for number in range(1, len(record.deals or record.pegged) + 1):
        if game.phase not in (Phase.DEAL, Phase.BOARD, Phase.OVER):
            raise RecordError(f"deal {number - 1}: it is unfinished, but another deal follows")
        try:
            cards = record.deals[number - 1] if record.deals else None
            turn = Turn(game, record.dealer_of(number), None, *game.deal_next(cards))
            yield turn
            moves = _moves(cards, record.counting) if cards else record.pegged[number - 1]
            for move in moves:
                game = turn.after
                turn = Turn(game, game.mover_of(move) or 0, move, *game.apply(move))
                yield turn
        except ValueError as error:
            raise RecordError(f"deal {number}: {error}") from None
        game = turn.after


def _moves(deal: Deal, counting: Counting) -> Iterator[Move]:
    """A record does not keep who threw first. They are taken from the last seat back."""
    for seat, cards in reversed(list(enumerate(deal.thrown))):
        if cards:
            check_throw(deal, seat, cards)
            yield Throw(cards)
    claims, count = map(Claim, deal.claims), 0
    for card in deal.plays:
        yield Play(card)
        leads = not count or count + card.value > MAX_COUNT
        count = card.value + (0 if leads else count)
        if counting is Counting.FULL_MUGGINS and not leads:
            yield from islice(claims, 2)  # The claim, and the answer to it.
    yield from claims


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
    if record.real_cards:
        turns = list(walk(record))
        return turns[-1].before.record if len(turns) > 1 else None
    rules, in_the_play = record.rules, record.counting is Counting.FULL_MUGGINS
    if in_the_play:
        own = [turn for turn in walk(record) if turn.move and turn.seat in seats]
        if own and not isinstance(own[-1].move, Throw):
            return own[-1].before.record
    while number := len(record.deals):
        deal, dealer = record.deals[-1], record.dealer_of(number)
        places = record.show_rule(number).claimed[: 0 if in_the_play else len(deal.claims)]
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
