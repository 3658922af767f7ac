"""Reviews in the store, keyed by the record, the stakes and the evaluator's version."""

import sqlite3
import zlib
from collections.abc import Callable
from contextlib import suppress
from hashlib import sha256
from typing import TYPE_CHECKING, NamedTuple

from cribbage_qt import serial
from cribbage_qt.engine.formats import record_file
from cribbage_qt.engine.record import Record
from cribbage_qt.engine.view import WIN_OR_LOSE, Stakes
from cribbage_qt.storage.database import SEED

if TYPE_CHECKING:
    from cribbage_qt.analysis.review import Review

# Of records that are no game in the store, such as a friend's file, only the latest are kept.
MOST_LOOSE = 200


class Packed(NamedTuple):
    """A review as the store holds it."""

    version: str
    data: bytes


def evaluator_version() -> str:
    """For a worker's thread, since it reads the tables' files."""
    from cribbage_qt.analysis import review

    return review.version()


def obtain(
    record: Record,
    kept: Packed | None,
    stakes: Stakes = WIN_OR_LOSE,
    checkpoint: Callable[[], None] = lambda: None,
) -> tuple["Review", Packed]:
    """The review in `kept` if that is sound and current, or else a new one. For a worker."""
    from cribbage_qt.analysis import review

    version = evaluator_version()
    if kept and kept.version == version:
        with suppress(zlib.error, ValueError, TypeError):
            return serial.loads(review.Review, zlib.decompress(kept.data)), kept
    made = review.review(record, stakes, checkpoint)
    return made, Packed(version, zlib.compress(serial.dumps(made).encode()))


def find(db: sqlite3.Connection, record: Record, stakes: Stakes = WIN_OR_LOSE) -> Packed | None:
    statement = "SELECT version, review FROM reviews WHERE digest = ?"
    row = db.execute(statement, (_digest(record, stakes),)).fetchone()
    return Packed(*row) if row else None


def keep(
    db: sqlite3.Connection, record: Record, stakes: Stakes, packed: Packed, game: int | None = None
) -> None:
    """Keep a review, tied to its game if it has one, so that it goes when the game does."""
    if game is None:  # Turned to another seat, a record still has its game's seed.
        statement = f"SELECT id FROM games WHERE {SEED} = ? ORDER BY record = ? DESC, id DESC"
        found = db.execute(statement, (record.seed, record_file.dumps(record))).fetchone()
        (game,) = found or (None,)
    row = _digest(record, stakes), packed.version, game, packed.data
    db.execute("REPLACE INTO reviews VALUES (?, ?, ?, ?)", row)
    db.execute(
        "DELETE FROM reviews WHERE rowid IN"
        " (SELECT rowid FROM reviews WHERE game IS NULL ORDER BY rowid DESC LIMIT -1 OFFSET ?)",
        (MOST_LOOSE,),
    )


def _digest(record: Record, stakes: Stakes) -> str:
    text = record_file.dumps(record)
    if stakes != WIN_OR_LOSE:
        text += repr([float(worth) for worth in stakes])
    return sha256(text.encode()).hexdigest()
