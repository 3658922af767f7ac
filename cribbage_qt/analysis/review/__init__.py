"""A game's decisions graded, and its luck told from its skill. Importing this loads no NumPy."""

from collections.abc import Callable

from cribbage_qt.analysis.review.findings import Review
from cribbage_qt.analysis.review.review_text import dumps, loads, version
from cribbage_qt.engine.record import Record
from cribbage_qt.engine.view import WIN_OR_LOSE, Stakes

__all__ = ["Review", "dumps", "loads", "review", "version"]


def review(
    record: Record, stakes: Stakes = WIN_OR_LOSE, checkpoint: Callable[[], None] = lambda: None
) -> Review:
    """Grade a record up to its last move. A `RecordError` names any illegal one.

    The `stakes` are player 0's, and an opponent is taken to gain what player 0 loses.
    `checkpoint` is called at each move, and may raise to stop.
    """
    from cribbage_qt.analysis.review.ledger import Ledger

    return Ledger(record, stakes if record.rules.skunk_lines else WIN_OR_LOSE).review(checkpoint)
