"""Brings a store up to date, and turns games into rows and back."""

import json
import sqlite3
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from cribbage_qt import serial
from cribbage_qt.engine.formats import record_file
from cribbage_qt.engine.match import Match
from cribbage_qt.engine.rules import CLUB_POINTS, STANDARD, MatchPoints
from cribbage_qt.storage import old_friends, old_matches
from cribbage_qt.storage.migrations import KEEPS_FRIENDS, KEEPS_WAITING, MIGRATIONS
from cribbage_qt.storage.saved_game import Assist, Meeting, Participant, SavedGame, Status, Who

Row = dict[str, Any]

VERSION = len(MIGRATIONS)
# Each has an index, which serves only a statement that spells it just so.
SEED = "CASE WHEN json_valid(record) THEN json_extract(record, '$.seed') END"
ENDED = "coalesce(ended, began)"
_MOST_PAGES_CHECKED = 5000  # 20 MB, or some 3,000 games. The first move waits for the check.
BUSY_SECONDS = 0.2
_FIRST_COLUMNS = (
    *("id", "began", "ended", "level", "status", "match_id", "match_target", "match_by_points"),
    *("watched", "assisted", "source", "record"),
)
_NEWER_COLUMNS = {"form": STANDARD.name, "waiting": 0, "played": 0, "standing": None}
_NEWER_COLUMNS |= {"resigned": None, "meeting": None, "real_cards": 0}
CLUB_NIGHT = 3  # In match_by_points, where 0 is by games, 1 by points and 2 a card against one.
# The plain SQLITE_ERROR is a missing table or column, or text that is not UTF-8.
_DAMAGE_CODES = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)


class Damaged(Exception):
    """The file is not a store, or holds something that this program did not write."""

    def __init__(self, game: int | None = None) -> None:
        super().__init__("the file is damaged")
        self.game = game  # If the fault is in one game.


class TooNew(Exception):
    """The file was written by a later version."""

    def __init__(self) -> None:
        super().__init__("it belongs to a newer version of Cribbage Qt")


# SQLite's complaint may quote garbled text, which Python then fails to decode.
ERRORS = (sqlite3.Error, UnicodeDecodeError, Damaged)


def is_damage(error: Exception) -> bool:
    code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_ERROR) & 0xFF
    return isinstance(error, ERRORS) and code in _DAMAGE_CODES


def connect(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(path, timeout=BUSY_SECONDS)


def in_memory() -> sqlite3.Connection:
    db = sqlite3.connect(":memory:", check_same_thread=False)
    prepare(db)
    return db


def prepare(db: sqlite3.Connection) -> None:
    """Bring a new or older store up to date, each step whole or not at all."""
    db.row_factory = sqlite3.Row
    (version,) = db.execute("PRAGMA user_version").fetchone()
    if version > VERSION:
        raise TooNew
    if version < 1 and (version or db.execute("SELECT 1 FROM sqlite_master").fetchone()):
        raise Damaged
    if 0 < version < VERSION:
        verify(db)  # A damaged file is to be set aside unchanged.
    for step in range(version, VERSION):
        with db:
            db.executescript(f"BEGIN; {MIGRATIONS[step]} PRAGMA user_version = {step + 1};")
            if step + 1 == KEEPS_WAITING:
                old_matches.reopen(db)
            elif step + 1 == KEEPS_FRIENDS:
                old_friends.take_in(db)


def is_small(db: sqlite3.Connection) -> bool:
    """Whether the whole store can be read with nobody kept waiting."""
    return bool(db.execute("PRAGMA page_count").fetchone()[0] <= _MOST_PAGES_CHECKED)


def verify(db: sqlite3.Connection) -> None:
    """Check a small store whole. In a large one, damage is found when its page is next read."""
    if is_small(db) and db.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
        raise Damaged


def write(db: sqlite3.Connection, game: SavedGame) -> int:
    """Insert or replace the game's row, and give its id. The caller commits."""
    return write_row(db, row_of(game), game.participants)


def write_row(db: sqlite3.Connection, row: Row, seated: Iterable[Participant]) -> int:
    statement = f"REPLACE INTO games ({', '.join(row)}) VALUES (:{', :'.join(row)})"
    game = db.execute(statement, row).lastrowid or 0
    db.execute("DELETE FROM participants WHERE game = ?", (game,))
    seats = [(game, seat, *one) for seat, one in enumerate(seated)]
    db.executemany("INSERT INTO participants VALUES (?, ?, ?, ?, ?, ?, ?)", seats)
    if row["match_id"]:  # A match waits as its latest game.
        db.execute(
            "UPDATE games SET waiting = 0, meeting = NULL"
            " WHERE match_id = ? AND id < ? AND waiting AND status != 'playing'",
            (row["match_id"], game),
        )
    return game


def row_of(game: SavedGame) -> Row:
    match, helped = game.match, (f"{assist}:{seat}" for assist, seat in game.helped)
    return {
        "id": game.id,
        "began": game.began,
        "ended": game.ended,
        "form": game.record.rules.name,
        "level": game.level,
        "status": game.status.value,
        "match_id": match and match.id,
        "match_target": match and match.target,
        "match_by_points": match and match.by_points + match.card + match.night,
        "watched": game.watched,
        "assisted": " ".join(sorted((*game.assisted, *helped))),
        "source": game.source and record_file.dumps(game.source),
        "record": record_file.dumps(game.record),
        "waiting": game.waits,
        "played": game.played,
        "standing": " ".join(map(str, game.standing)) or None,
        "resigned": game.record.resigned,
        "meeting": serial.dumps(game.meeting) if game.meeting and game.waits else None,
        "real_cards": game.record.real_cards,
    }


def select(db: sqlite3.Connection, clause: str, *values: object) -> list[SavedGame]:
    """Whole games, hidden cards and all. Any that is to be shown must come by `door`."""
    games = [game_of(row) for row in db.execute(f"SELECT * FROM games {clause}", values).fetchall()]
    for game in games:
        game.participants = participants_of(db, game.id, len(game.record.players))
    return games


def participants_of(
    db: sqlite3.Connection, game: int | None, seats: int
) -> tuple[Participant, ...]:
    statement = "SELECT * FROM participants WHERE game = ? ORDER BY seat"
    rows = db.execute(statement, (game,)).fetchall()
    if len(rows) != seats or any(row["kind"] not in list(Who) for row in rows):
        raise Damaged(game)
    return tuple(Participant(Who(kind), *rest) for _, _, kind, *rest in rows)


def game_of(row: sqlite3.Row | Row) -> SavedGame:
    """A row of `games`, as yet without its participants. Its records are replayed."""
    with _reading(row):
        source = row["source"] and record_file.loads(row["source"])
        record = record_file.loads(row["record"])
        return SavedGame(record, (), source=source, **_facts(row, record.house.match_points))


def checked(found: Mapping[str, Any], replayed: bool) -> tuple[Row, Row]:
    """A row of any version, fit to be written to another store, and its record as JSON.

    Replaying takes fifty times as long as the other checks, so it is left out unless it is asked
    for or the game can be played on. An illegal move is then found when the game is first read.
    """
    with _reading(found):
        given, record = {**_NEWER_COLUMNS, **found}, json.loads(found["record"])
        row = {name: given[name] for name in (*_FIRST_COLUMNS, *_NEWER_COLUMNS)}
        rules = record_file.read_form(record) if record["format"] > 2 else STANDARD
        playing = _facts(row)["status"] is Status.PLAYING
        row["form"], begun = rules.name, record["deals"] or row["source"] or row["meeting"]
        begun = begun or row["standing"] or row["real_cards"]
        row["waiting"] = bool(begun if playing else row["waiting"])
        if not _are_text([row["began"], row["level"], row["ended"] or "", *record["players"]]):
            raise TypeError
        if len(record["players"]) != rules.seats or not _are_text([record.get("seed", "")]):
            raise ValueError
        if replayed or row["waiting"]:
            game_of(row)
        return row, record


def match_of(target: int, scoring: int, points: MatchPoints, key: str = "") -> Match:
    return Match(int(target), bool(scoring), key, scoring > 1, scoring == CLUB_NIGHT, points)


def _facts(row: sqlite3.Row | Row, points: MatchPoints = CLUB_POINTS) -> Row:
    """All of a `SavedGame` but its records and participants."""
    match, status = None, Status(row["status"])
    words = [word.partition(":") for word in row["assisted"].split()]
    if row["match_id"]:
        match = match_of(row["match_target"], row["match_by_points"], points, row["match_id"])
    return {
        "id": row["id"],
        "began": str(row["began"]),
        "ended": row["ended"],
        "status": status,
        "match": match,
        "watched": int(row["watched"]),
        "assisted": {Assist(word) for word, _, seat in words if not seat},
        "helped": {(Assist(word), int(seat)) for word, _, seat in words if seat},
        "meeting": serial.loads(Meeting, row["meeting"]) if row["meeting"] else None,
        "goes_on": bool(row["waiting"]) and status is not Status.PLAYING,
        "played": int(row["played"]),
        "standing": tuple(map(int, (row["standing"] or "").split())),
    }


def _are_text(values: Sequence[object]) -> bool:
    return all(isinstance(value, str) for value in values)


@contextmanager
def _reading(row: sqlite3.Row | Mapping[str, Any]) -> Iterator[None]:
    try:
        yield
    except (ValueError, TypeError, LookupError, AttributeError, RecursionError) as error:
        raise Damaged(dict(row).get("id")) from error
