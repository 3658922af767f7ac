"""From a table to a position, and from a position to a table. Neither shows a hidden card."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import accumulate, takewhile

from cribbage_qt.analysis.facts import Line
from cribbage_qt.engine import events
from cribbage_qt.engine.events import Event, seen_from
from cribbage_qt.engine.moves import Play
from cribbage_qt.engine.position import Impossible, Position, Task, check, game_at, position_of
from cribbage_qt.engine.replay import replay
from cribbage_qt.model.game.prompt import Seating
from cribbage_qt.model.game.table_state import TableState, state_after


def position_after(seating: Seating, story: Sequence[Event], seat: int) -> Position | None:
    """The hand that is being counted, or else the seat's latest choice in this deal."""
    dealt = max((n for n, event in enumerate(story) if isinstance(event, events.Dealt)), default=0)
    since = (seen_from(seat, event) for event in story[dealt:])
    tables = list(accumulate(since, TableState.after, initial=state_after(seating, story[:dealt])))
    if shown := tables[-1].shown:
        return position_of(shown, seating.rules)
    for table in reversed(tables[1:]):
        with suppress(Impossible):
            check(position := _choice_on(table, seat))
            return position
    return None


def _choice_on(table: TableState, seat: int) -> Position:
    kept, thrown = tuple(sorted(table.hands[seat])), tuple(sorted(table.thrown[seat]))
    rules = table.rules
    side, dealer_at = rules.side_of(seat), rules.left_of(table.dealer or 0, -seat)
    scores = table.scores[side:] + table.scores[:side]
    position = Position(
        Task.PEG, kept, not dealer_at, scores, rules=rules, other_dealer=dealer_at or 1
    )
    if table.starter is None:
        return position._replace(task=Task.THROW, cards=tuple(sorted(kept + thrown)))
    plays = tuple(played.card for played in table.laid)
    seats = tuple(rules.left_of(played.seat, -seat) for played in table.laid)
    return position._replace(starter=table.starter, thrown=thrown, plays=plays).with_seats(seats)


def line_from(position: Position, line: Line) -> list[list[Event]]:
    """What each card of a line tells, short of the show or the end of the game."""
    game, told = game_at(position, held=line.held), []
    for card in line.plays:
        game, after = game.apply(Play(card))
        of_the_play = takewhile(lambda e: not isinstance(e, events.Shown | events.Won), after)
        told.append(list(of_the_play))
    # The last score stays in view.
    return [*told[:-1], [event for event in told[-1] if not isinstance(event, events.Restarted)]]


def story_of(position: Position, names: tuple[str, ...]) -> tuple[Seating, list[Event]]:
    """What a table needs to set the position before seat 0."""
    if position.task is not Task.COUNT:
        record = game_at(position).record._replace(players=names)
        return Seating.of(record), [seen_from(0, event) for event in replay(record)[1]]
    assert position.starter
    rules = position.rules
    return Seating(rules, names, (0,) * rules.sides), [
        events.Dealt(1, 0 if position.crib else rules.seats - 1, ((),) * rules.seats),
        *(events.Threw(seat, ()) for seat in rules.round_from(0)),
        events.Turned(position.starter),
        events.Shown(0, position.crib, position.cards, position.starter),
    ]
