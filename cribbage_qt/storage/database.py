"""Brings a store up to date, and turns games into rows and back."""

import sqlite3
from pathlib import Path

from cribbage_qt.engine.formats import record_file
from cribbage_qt.engine.match import Match
from cribbage_qt.storage.migrations import MIGRATIONS
from cribbage_qt.storage.saved_game import Assist, Participant, SavedGame, Status, Who

VERSION = len(MIGRATIONS)
_MOST_PAGES_CHECKED = 5000  # 20 MB, or some 3,000 games. The first move waits for the check.
BUSY_SECONDS = 0.2
_CLUB_CARD = 2  # In match_by_points, where 0 is a match by games and 1 a match by points.
# The plain SQLITE_ERROR is a missing table or column, or text that is not UTF-8.
_DAMAGE_CODES = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)


class Damaged(Exception):
    """The file is not a store, or holds something that this program did not write."""


class TooNew(Exception):
    """The file was written by a later version."""


# SQLite's complaint may quote garbled text, which Python then fails to decode.
ERRORS = (sqlite3.Error, UnicodeDecodeError, Damaged)


def is_damage(error: Exception) -> bool:
    code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_ERROR) & 0xFF
    return isinstance(error, ERRORS) and code in _DAMAGE_CODES


def connect(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(path, timeout=BUSY_SECONDS)


def in_memory() -> sqlite3.Connection:
    db = sqlite3.connect(":memory:")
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
        db.executescript(f"BEGIN; {MIGRATIONS[step]} PRAGMA user_version = {step + 1}; COMMIT;")


def verify(db: sqlite3.Connection) -> None:
    """Check a small store whole. In a large one, damage is found when its page is next read."""
    (pages,) = db.execute("PRAGMA page_count").fetchone()
    if pages <= _MOST_PAGES_CHECKED and db.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
        raise Damaged


def write(db: sqlite3.Connection, game: SavedGame) -> int:
    """Insert or replace the game's row, and give its id. The caller commits."""
    match = game.match
    row = {
        "id": game.id,
        "began": game.began,
        "ended": game.ended,
        "form": game.record.rules.name,
        "level": game.level,
        "status": game.status.value,
        "match_id": match and match.id,
        "match_target": match and match.target,
        "match_by_points": match and (_CLUB_CARD if match.card else match.by_points),
        "watched": game.watched,
        "assisted": " ".join(sorted(game.assisted)),
        "source": game.source and record_file.dumps(game.source),
        "record": record_file.dumps(game.record),
    }
    statement = f"REPLACE INTO games ({', '.join(row)}) VALUES (:{', :'.join(row)})"
    game_id = db.execute(statement, row).lastrowid or 0
    db.execute("DELETE FROM participants WHERE game = ?", (game_id,))
    seats = [(game_id, seat, *one) for seat, one in enumerate(game.participants)]
    db.executemany("INSERT INTO participants VALUES (?, ?, ?, ?, ?)", seats)
    return game_id


def select(db: sqlite3.Connection, clause: str, *values: object) -> list[SavedGame]:
    games = [game_of(row) for row in db.execute(f"SELECT * FROM games {clause}", values).fetchall()]
    for game in games:
        game.participants = participants_of(db, game)
    return games


def participants_of(db: sqlite3.Connection, game: SavedGame) -> tuple[Participant, ...]:
    statement = "SELECT kind, level, profile FROM participants WHERE game = ? ORDER BY seat"
    rows = db.execute(statement, (game.id,)).fetchall()
    if len(rows) != len(game.record.players) or any(row["kind"] not in list(Who) for row in rows):
        raise Damaged
    return tuple(Participant(Who(kind), *rest) for kind, *rest in rows)


def game_of(row: sqlite3.Row) -> SavedGame:
    """A row of `games`, as yet without its participants."""
    try:
        match = None
        if row["match_id"]:
            target, scoring = int(row["match_target"]), row["match_by_points"]
            match = Match(target, bool(scoring), row["match_id"], card=scoring == _CLUB_CARD)
        return SavedGame(
            record=record_file.loads(row["record"]),
            participants=(),
            began=str(row["began"]),
            ended=row["ended"],
            status=Status(row["status"]),
            match=match,
            watched=int(row["watched"]),
            assisted={Assist(word) for word in row["assisted"].split()},
            source=row["source"] and record_file.loads(row["source"]),
            id=row["id"],
        )
    except (ValueError, TypeError, IndexError, AttributeError) as error:
        raise Damaged from error
