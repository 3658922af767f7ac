"""A game's decisions graded, and its luck told from its skill. Importing this loads no NumPy."""

from cribbage_qt.analysis.review.findings import Review
from cribbage_qt.analysis.review.review_text import dumps, loads, version
from cribbage_qt.engine.record import Record

__all__ = ["Review", "dumps", "loads", "review", "version"]


def review(record: Record) -> Review:
    """Grade a record up to its last move. A `RecordError` names any illegal one."""
    from cribbage_qt.analysis.review.ledger import Ledger

    return Ledger(record).review()
