"""A game's decisions graded, and its luck told from its skill. Importing this loads no NumPy."""

from collections.abc import Callable

from cribbage_qt.ai.any_form.short_game import plays_as_standard, standard_scores
from cribbage_qt.analysis.review.findings import Review
from cribbage_qt.analysis.review.review_text import dumps, loads, version
from cribbage_qt.engine.record import Record
from cribbage_qt.engine.rules import STANDARD
from cribbage_qt.engine.view import WIN_OR_LOSE, Stakes

__all__ = ["Review", "dumps", "loads", "review", "version"]


def review(
    record: Record, stakes: Stakes = WIN_OR_LOSE, checkpoint: Callable[[], None] = lambda: None
) -> Review:
    """Grade a record up to its last move. A `RecordError` names any illegal one.

    The `stakes` are player 0's, and the opponent is taken to gain what player 0 loses. They count
    in the standard and the short game. `checkpoint` is called at each move, and may raise to stop.
    """
    from cribbage_qt.analysis.review.any_form_ledger import AnyFormLedger
    from cribbage_qt.analysis.review.standard_ledger import StandardLedger

    if not plays_as_standard(record.rules):
        return AnyFormLedger(record).review(checkpoint)
    record = record._replace(rules=STANDARD, scores=standard_scores(record.scores, record.rules))
    return StandardLedger(record, stakes).review(checkpoint)
