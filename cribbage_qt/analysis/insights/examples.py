"""An error as it arose, to be shown or set again."""

from itertools import islice
from typing import NamedTuple

from cribbage_qt.analysis.insights.study import Slip, counts
from cribbage_qt.analysis.insights.themes import Theme
from cribbage_qt.engine.cards import Cards
from cribbage_qt.engine.events import Shown
from cribbage_qt.engine.record import Record
from cribbage_qt.engine.replay import decisions
from cribbage_qt.engine.rules import Rules
from cribbage_qt.engine.view import WIN_OR_LOSE, Stakes, View


class Example(NamedTuple):
    game: int
    ended: str
    deal: int
    slip: Slip
    rules: Rules
    position: View | Shown  # The second for a miscount.
    chosen: Cards = ()
    claim: int = 0


def example(
    game: int, ended: str, record: Record, slip: Slip, stakes: Stakes = WIN_OR_LOSE
) -> Example | None:
    """None if the record has no such move. Its position has the `stakes` of whoever made it."""
    if slip.theme is Theme.MISCOUNT:
        for deal, count in islice(counts(record), slip.number, None):
            return Example(
                game, ended, deal, slip, record.rules, count.shown, claim=count.claim or 0
            )
        return None
    for move in islice(decisions(record), slip.number, None):
        deal, view = len(move.before.record.deals), move.before.view(move.seat, stakes)
        return Example(game, ended, deal, slip, record.rules, view, tuple(sorted(move.cards)))
    return None
