"""The moments that earn a rosette: a win, a skunk and a 29."""

from cribbage_qt.engine.scoring import BEST_HAND
from cribbage_qt.model.game.table_state import TableState
from cribbage_qt.views.table.snapshot import Occasion


def occasion(table: TableState) -> Occasion | None:
    """A 29 keeps its rosette for the rest of the show."""
    rules, won = table.rules, table.won
    here = {rules.side_of(seat) for seat in table.seating.people}
    for counted in table.counts:
        if counted.count.points == BEST_HAND and not rules.out_loses:
            return Occasion("29", rules.side_of(counted.shown.seat) in here)
    if won and won.skunk:
        return Occasion("skunk", won.winner in here)
    return Occasion("win", True) if won and won.winner in here else None
