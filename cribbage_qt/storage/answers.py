"""The answers that each profile has given in practice. Nothing else can give them back."""

import sqlite3
from collections.abc import Iterable
from contextlib import suppress
from datetime import UTC, date, datetime

from cribbage_qt.analysis.insights.themes import Theme
from cribbage_qt.analysis.practice.progress import Answer, Course


def of(db: sqlite3.Connection, profile: int) -> list[Answer]:
    """Oldest first. A row that makes no sense is passed over."""
    rows = db.execute("SELECT * FROM answers WHERE profile = ? ORDER BY given, id", (profile,))
    return [answer for row in rows if (answer := _answer_of(row))]


def add(db: sqlite3.Connection, given: Iterable[tuple[int, Answer]]) -> bool:
    """Each with its profile. The caller commits."""
    rows = [
        (profile, a.given.isoformat(), a.course, a.theme, a.drill, a.right, a.day and str(a.day))
        for profile, a in given
    ]
    db.executemany("INSERT INTO answers VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)", rows)
    return True


def _answer_of(row: sqlite3.Row) -> Answer | None:
    with suppress(ValueError, TypeError, OverflowError):
        return Answer(
            datetime.fromisoformat(row["given"]).astimezone(UTC),
            Course(row["course"]),
            Theme(row["theme"]),
            str(row["drill"]),
            bool(row["was_right"]),
            row["day"] and date.fromisoformat(row["day"]),
        )
    return None
