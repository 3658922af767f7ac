"""One profile's history in the store: each game with its summary and grade, but not its record."""

import json
import sqlite3
from collections import defaultdict
from collections.abc import Collection
from functools import cache
from typing import Any

from cribbage_qt.analysis.statistics.past_game import Opponents, OtherPlayer, PastGame
from cribbage_qt.analysis.statistics.summaries import GameSummary, ReviewTotals
from cribbage_qt.engine.rules import FORMS
from cribbage_qt.storage import friends, profiles, review_cache
from cribbage_qt.storage.database import Damaged
from cribbage_qt.storage.saved_game import Assist, Status

_TABLES = {GameSummary: "summaries", ReviewTotals: "grades"}
_Seat = tuple[str, int | None, str]  # A level, a profile, or the name of anyone who has neither.


def read_all(db: sqlite3.Connection, profile: int) -> dict[int, PastGame]:
    """By id, newest first."""
    cursor = db.cursor()
    cursor.row_factory = None
    names, seated = profiles.names(db), _seated(cursor)
    summaries, grades = (_figures(cursor, kind, profile) for kind in _TABLES)
    resigned = friends.resignations(db)

    @cache
    def company(
        form: str, seats: tuple[_Seat, ...]
    ) -> tuple[int, Opponents, OtherPlayer | None] | None:
        """The profile's seat, its opponents and its partner, if it played."""
        if form not in FORMS or len(seats) != FORMS[form].seats:
            raise Damaged
        own = next((n for n, (_, whose, _) in enumerate(seats) if whose == profile), None)
        if own is None:
            return None
        players = [OtherPlayer(level, names.get(n or 0, name), n or 0) for level, n, name in seats]
        side = FORMS[form].seats_of(FORMS[form].side_of(own))
        opponents = sorted(player for n, player in enumerate(players) if n not in side)
        return own, tuple(opponents), next((players[n] for n in side if n != own), None)

    rows = cursor.execute(
        "SELECT id, began, coalesce(ended, began), level, status = ?, match_id, assisted,"
        " source IS NOT NULL, instr(assisted, ?) > 0, status = ?, form FROM games ORDER BY id DESC",
        (Status.FINISHED, Assist.AFTER_THE_END, Status.PLAYING),
    )
    return {
        row[0]: PastGame._make(
            (*row, *found, summaries.get(row[0]), grades.get(row[0]), resigned.get(row[0]))
        )
        for row in rows
        if (found := company(row[-1], seated[row[0]]))
    }


def _seated(cursor: sqlite3.Cursor) -> dict[int, tuple[_Seat, ...]]:
    rows = cursor.execute(
        "SELECT game, level, profile, CASE WHEN level = '' AND profile IS NULL THEN ("
        " SELECT json_extract(record, '$.players[' || seat || ']') FROM games WHERE id = game"
        ") END FROM participants ORDER BY game, seat"
    )
    seated: dict[int, tuple[_Seat, ...]] = defaultdict(tuple)
    for game, level, profile, name in rows:
        seated[game] += ((level, profile, name or ""),)
    return seated


def _figures(cursor: sqlite3.Cursor, kind: Any, profile: int) -> dict[int, Any]:
    """A profile that sat twice in one game has the figures of its first seat alone."""
    rows = cursor.execute(
        f"SELECT game, {', '.join(kind._fields)} FROM {_TABLES[kind]}"
        " CROSS JOIN participants USING (game, seat) WHERE profile = ?",
        (profile,),
    )
    return {row[0]: kind._make(row[1:]) for row in rows}


def record_texts(db: sqlite3.Connection, ids: Collection[int]) -> dict[int, str]:
    """The records, unread, of those games that are still there."""
    rows = (db.execute("SELECT id, record FROM games WHERE id = ?", (n,)).fetchone() for n in ids)
    return {row["id"]: row["record"] for row in rows if row}


def own_names(db: sqlite3.Connection, profile: int) -> dict[int, str]:
    """What the player was called in each game."""
    statement = (
        "SELECT id, seat, record FROM games JOIN participants ON game = id WHERE profile = ?"
    )
    try:
        rows = db.execute(statement, (profile,))
        return {game: str(json.loads(text)["players"][seat]) for game, seat, text in rows}
    except (ValueError, TypeError, LookupError) as error:
        raise Damaged from error


def keep(
    db: sqlite3.Connection, game: int, seat: int, text: str, figures: GameSummary | ReviewTotals
) -> bool:
    """Keep figures made from the record `text`, unless the game has since changed or gone."""
    statement = (
        f"REPLACE INTO {_TABLES[type(figures)]} (game, seat, {', '.join(figures._fields)})"
        f" SELECT id, ?{', ?' * len(figures)} FROM games WHERE id = ? AND record = ?"
    )
    return db.execute(statement, (seat, *figures, game, text)).rowcount > 0


def ids_of(db: sqlite3.Connection, profile: int) -> list[int]:
    rows = db.execute("SELECT DISTINCT game FROM participants WHERE profile = ?", (profile,))
    return [game for (game,) in rows]


def delete(db: sqlite3.Connection, ids: Collection[int], profile: int) -> bool:
    """Take games out of a profile's history. One that is in another's too stays there."""
    for game, text in record_texts(db, ids).items():
        db.execute(
            "UPDATE participants SET profile = NULL WHERE game = ? AND profile = ?", (game, profile)
        )
        shared = "SELECT 1 FROM participants WHERE game = ? AND profile IS NOT NULL"
        if not db.execute(shared, (game,)).fetchone():
            review_cache.forget(db, text)
            db.execute("DELETE FROM games WHERE id = ?", (game,))
    return True
