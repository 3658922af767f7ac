"""A game's decisions graded, and its luck told from its skill. Importing this loads no NumPy."""

from collections.abc import Callable
from functools import cache
from hashlib import sha256
from zipfile import ZipFile

from cribbage_qt import resources
from cribbage_qt.analysis.review.findings import Review
from cribbage_qt.engine.record import Record
from cribbage_qt.engine.replay import RecordError
from cribbage_qt.engine.view import WIN_OR_LOSE, Stakes

__all__ = ["Review", "review", "version"]

# Raise this when a change to the code changes a review's figures or its study. A test holds it.
_METHOD = 2


@cache
def version() -> str:
    """Changes with the judge's weights and with the method, and with nothing else."""
    digest = sha256(str(_METHOD).encode())
    for path in sorted((resources.FOLDER / "judge").glob("*.npz")):
        # Each array's checksum is in the archive's index, so the arrays need not be read.
        with ZipFile(path) as arrays:
            digest.update(repr([(a.filename, a.CRC) for a in arrays.infolist()]).encode())
    return digest.hexdigest()[:16]


def review(
    record: Record, stakes: Stakes = WIN_OR_LOSE, checkpoint: Callable[[], None] = lambda: None
) -> Review:
    """Grade a record up to its last move. A `RecordError` names any illegal one.

    The `stakes` are player 0's, and an opponent is taken to gain what player 0 loses.
    `checkpoint` is called at each move, and may raise to stop.
    """
    from cribbage_qt.analysis.review.ledger import Ledger

    if record.real_cards:
        raise RecordError("it was played with real cards, so it has no moves to review")
    return Ledger(record, stakes if record.rules.skunk_lines else WIN_OR_LOSE).review(checkpoint)
