"""A finished game in figures, and the moments that earn a rosette."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QCoreApplication

from cribbage_qt.engine.events import OF_MUGGINS, Counted, Event, Scored, Shown, Source
from cribbage_qt.engine.scoring import BEST_HAND, count_cards
from cribbage_qt.engine.show import counter_at
from cribbage_qt.model.game.table_state import TableState
from cribbage_qt.views.table.snapshot import Ending, Occasion
from cribbage_qt.views.text.names import card_sign, card_signs
from cribbage_qt.views.text.players import Players


class Totals(NamedTuple):
    """In holes, so that they add up to the score: a last jump stops at the game hole."""

    pegging: int  # With his heels, and three for last.
    hands: int
    cribs: int
    muggins: int


def totals(story: Sequence[Event], side: int) -> Totals:
    holes: Counter[Source] = Counter()
    for event in story:
        if isinstance(event, Scored) and event.side == side:
            holes[event.source] += event.after - event.before
    shown = holes[Source.HAND], holes[Source.CRIB], sum(holes[one] for one in OF_MUGGINS)
    return Totals(holes.total() - sum(shown), *shown)


def best_hand(story: Sequence[Event]) -> Counted | None:
    """The first of the highest hands or cribs that were counted."""
    counts = (event for event in story if isinstance(event, Counted))
    return max(counts, key=lambda counted: counted.count.points, default=None)


translate = QCoreApplication.translate


def ending_of(story: Sequence[Event], players: Players) -> Ending:
    sides = players.seating.sides
    points = [totals(story, side) for side in sides]
    titles = (
        translate("Table", "Pegging"),
        translate("Table", "Hands"),
        translate("Table", "Cribs"),
        *([translate("Table", "Muggins")] if any(one.muggins for one in points) else []),
    )
    rows = tuple(
        (players.side(side), one[: len(titles)]) for side, one in zip(sides, points, strict=True)
    )
    if (best := best_hand(story)) is None:
        return Ending(titles, rows)
    text = translate("Table", "Best of the game: {hand} of {points}, {cards} with {starter}.")
    if players.seating.rules.out_loses:
        text = translate(
            "Table", "Biggest of the game: {hand} of {points}, {cards} with {starter}."
        )
    shown = best.shown
    text = text.format(
        points=best.count.points,
        hand=players.hand(shown.seat, shown.crib),
        cards=card_signs(sorted(shown.cards)),
        starter=card_sign(shown.starter),
    )
    return Ending(titles, rows, text)


def uncounted(table: TableState) -> list[Counted]:
    """The hands and the crib that the game's end left uncounted, if the starter was turned."""
    won, starter, counts = table.won, table.starter, []
    for place in range(len(table.counts), table.rules.seats + 1):
        seat, crib = counter_at(place, table.dealer or 0, table.rules)
        if won and starter:
            shown = Shown(seat, crib, won.crib if crib else won.kept[seat], starter)
            counts.append(Counted(shown, count_cards(shown.cards, starter, crib), None))
    return counts


def occasion(table: TableState) -> Occasion | None:
    """A 29 keeps its rosette for the rest of the show."""
    rules, won = table.rules, table.won
    here = {rules.side_of(seat) for seat in table.seating.people or table.seating.far}
    for counted in table.counts:
        if counted.count.points == BEST_HAND and not rules.out_loses:
            return Occasion("29", rules.side_of(counted.shown.seat) in here)
    if won and won.skunk:
        return Occasion("skunk", won.winner in here)
    return Occasion("win", True) if won and won.winner in here else None
