"""The history's rows in the store: each game with its summary and grade, but not its record."""

import json
import sqlite3
from collections.abc import Collection
from typing import NamedTuple

from cribbage_qt.storage import review_cache
from cribbage_qt.storage.database import Damaged
from cribbage_qt.storage.saved_game import Assist, Status
from cribbage_qt.storage.summaries import GameSummary, ReviewTotals

_TABLES = {GameSummary: "summaries", ReviewTotals: "grades"}


class PastGame(NamedTuple):
    id: int
    began: str
    ended: str
    level: str
    finished: bool
    match_id: str | None
    assisted: str  # The words of `Assist`, with spaces between.
    from_file: bool
    summary: GameSummary | None = None  # Until it has been built.
    grade: ReviewTotals | None = None  # Until the game has been reviewed.

    @property
    def after_the_end(self) -> bool:
        return Assist.AFTER_THE_END in self.assisted

    @property
    def apart(self) -> bool:
        """Whether it is left out of every statistic."""
        return self.from_file or self.after_the_end

    @property
    def counts(self) -> bool:
        """Whether it is a win or a loss in the statistics."""
        return self.finished and not self.apart


def read_all(db: sqlite3.Connection) -> dict[int, PastGame]:
    """By id, newest first."""
    cursor = db.cursor()
    cursor.row_factory = None
    summaries = {
        row[0]: GameSummary._make(row[2:]) for row in cursor.execute("SELECT * FROM summaries")
    }
    grades = {row[0]: ReviewTotals._make(row[2:]) for row in cursor.execute("SELECT * FROM grades")}
    rows = cursor.execute(
        "SELECT id, began, coalesce(ended, began), level, status = ?, match_id, assisted,"
        " source IS NOT NULL FROM games ORDER BY id DESC",
        (Status.FINISHED.value,),
    )
    return {
        row[0]: PastGame._make((*row, summaries.get(row[0]), grades.get(row[0]))) for row in rows
    }


def record_texts(db: sqlite3.Connection, ids: Collection[int]) -> dict[int, str]:
    """The records, unread, of those games that are still there."""
    rows = (db.execute("SELECT id, record FROM games WHERE id = ?", (n,)).fetchone() for n in ids)
    return {row["id"]: row["record"] for row in rows if row}


def own_names(db: sqlite3.Connection) -> dict[int, str]:
    """What the player was called in each game."""
    try:
        rows = db.execute("SELECT id, record FROM games")
        return {row["id"]: str(json.loads(row["record"])["players"][0]) for row in rows}
    except (ValueError, TypeError, LookupError) as error:
        raise Damaged from error


def keep(db: sqlite3.Connection, game: int, text: str, figures: GameSummary | ReviewTotals) -> bool:
    """Keep figures made from the record `text`, unless the game has since changed or gone."""
    statement = (
        f"REPLACE INTO {_TABLES[type(figures)]} (game, seat, {', '.join(figures._fields)})"
        f" SELECT id, 0{', ?' * len(figures)} FROM games WHERE id = ? AND record = ?"
    )
    return db.execute(statement, (*figures, game, text)).rowcount > 0


def delete(db: sqlite3.Connection, ids: Collection[int]) -> bool:
    for game, text in record_texts(db, ids).items():
        review_cache.forget(db, text)
        db.execute("DELETE FROM games WHERE id = ?", (game,))
    return True
