"""A backup: a store like any other, so that the migrations keep old ones readable.

Its unfinished games are as `door` lets them out. What was held back lies in one more table,
compressed, where no text editor or table viewer shows it, along with the preferences.
"""

import json
import sqlite3
import zlib
from collections.abc import Callable, Mapping, Sequence
from contextlib import closing, suppress
from pathlib import Path
from secrets import token_hex
from typing import Any, NamedTuple

from cribbage_qt.storage import database, door, profiles
from cribbage_qt.storage.database import Damaged
from cribbage_qt.storage.steps import Steps, in_batches

SUFFIX = ".cribbage-backup"
# The rows that go with a game. Whole reviews are left out: they are large, and soon made again.
GAME_TABLES = ("summaries", "grades", "tallies", "slips")
HELD_BACK = ("record", "source", "watched", "meeting")
_BATCH = 300
_MOST_PACKED = 200_000_000  # Bytes, once unpacked.

Unsaved = Callable[[sqlite3.Connection], Mapping[Any, int]]  # It gives the ids that it wrote.


class Belongings(NamedTuple):
    """What the players have outside the store."""

    current: int  # The profile.
    preferences: dict[str, dict[str, Any]]  # By profile: those that have been set.
    files: dict[str, str]  # By name, in base 64.


def write(
    source: sqlite3.Connection,
    path: Path,
    belongings: Belongings,
    unsaved: Unsaved | None = None,
    overwrite: bool = True,
) -> Steps[int]:
    """Give the number of games. `unsaved` writes whatever has not reached the store.

    The file arrives whole or not at all, and the store is never locked for long.
    """
    part = path.with_name(f"{path.name}.{token_hex(4)}.part")
    part.touch(exist_ok=False)  # For the system's word on why not, which SQLite does not give.
    try:
        with closing(database.connect(part)) as copy:
            copy.executescript("PRAGMA journal_mode = MEMORY; PRAGMA secure_delete = ON")
            database.prepare(copy)
            copy.execute("CREATE TABLE packed (name TEXT PRIMARY KEY, data BLOB NOT NULL)")
            yield from in_batches(all_ids(source), _BATCH, lambda some: _copy(source, copy, some))
            with copy:
                copy.execute("DELETE FROM profiles")
                for table in ("profiles", "answers", "friends", "kept_hands"):
                    _copy_rows(source, copy, table)
                for game in unsaved(copy).values() if unsaved else ():
                    _hold_back(copy, game, game)
                _name_everybody(copy, belongings)
                _pack(copy, "belongings", belongings._asdict())
            games = len(all_ids(copy))
        path.touch(exist_ok=overwrite)
        part.replace(path)
        return games
    finally:
        part.unlink(missing_ok=True)


def all_ids(db: sqlite3.Connection) -> list[int]:
    """Sorted here, since SQLite would otherwise read every game and not just an index."""
    return sorted(game for (game,) in db.execute("SELECT id FROM games INDEXED BY games_by_play"))


def unpacked(db: sqlite3.Connection, name: str) -> Any:
    """None if there is no such thing, as in a store that is no backup."""
    if not db.execute("SELECT 1 FROM sqlite_master WHERE name = 'packed'").fetchone():
        return None
    row = db.execute("SELECT data FROM packed WHERE name = ?", (name,)).fetchone()
    try:
        return row and json.loads(zlib.decompressobj().decompress(row[0], _MOST_PACKED))
    except (zlib.error, ValueError, TypeError, RecursionError) as error:
        raise Damaged from error


def _pack(db: sqlite3.Connection, name: str, value: object) -> None:
    data = zlib.compress(json.dumps(value).encode())
    db.execute("REPLACE INTO packed VALUES (?, ?)", (name, data))


def _copy(source: sqlite3.Connection, copy: sqlite3.Connection, ids: Sequence[int]) -> None:
    with source, copy:
        source.execute("BEGIN")  # So that no move is saved between a game and its other rows.
        _copy_rows(source, copy, "games", "WHERE id BETWEEN ? AND ?", ids[0], ids[-1])
        for table in ("participants", *GAME_TABLES):
            _copy_rows(source, copy, table, "WHERE game BETWEEN ? AND ?", ids[0], ids[-1])
        _hold_back(copy, ids[0], ids[-1])


def _copy_rows(
    source: sqlite3.Connection, copy: sqlite3.Connection, table: str, clause: str = "", *values: int
) -> None:
    rows = source.execute(f"SELECT * FROM {table} {clause}", values)
    marks = ", ".join("?" * len(rows.description))
    copy.executemany(f"REPLACE INTO {table} VALUES ({marks})", rows.fetchall())


def _name_everybody(db: sqlite3.Connection, belongings: Belongings) -> None:
    """A name from before there were profiles may be in the preferences alone."""
    stored = profiles.names(db)
    for profile, preferences in belongings.preferences.items():
        if not stored.get(int(profile)):
            profiles.write(db, int(profile), preferences.get("name", "").strip())


def _hold_back(db: sqlite3.Connection, first: int, last: int) -> None:
    statement = "SELECT * FROM games WHERE id BETWEEN ? AND ? AND status = 'playing'"
    for row in db.execute(statement, (first, last)).fetchall():
        _pack(db, f"game {row['id']}", {column: row[column] for column in HELD_BACK})
        shown = {"id": row["id"], "record": "", "source": None, "watched": 0, "meeting": None}
        with suppress(Damaged):
            shown = database.row_of(door.shown(database.game_of(row)))
        db.execute(
            "UPDATE games SET record = :record, source = :source, watched = :watched,"
            " meeting = :meeting WHERE id = :id",
            shown,
        )
