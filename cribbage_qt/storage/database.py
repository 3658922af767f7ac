"""Brings a store up to date, and turns games into rows and back."""

import sqlite3
from collections.abc import Iterator
from contextlib import suppress

from cribbage_qt.engine.formats import record_file
from cribbage_qt.engine.match import Match
from cribbage_qt.storage.migrations import MIGRATIONS
from cribbage_qt.storage.saved_game import Assist, Participant, SavedGame, Status, Who, against

VERSION = len(MIGRATIONS)
_MOST_PAGES_CHECKED = 5000  # 20 MB, or some 3,000 games. The first move waits for the check.
_MOST_MISSES = 10_000  # Ids in a row that cannot be read, before a damaged store is given up.


class Damaged(Exception):
    """The file is not a store, or holds something that this program did not write."""


class TooNew(Exception):
    """The file was written by a later version."""


def prepare(db: sqlite3.Connection) -> None:
    """Bring a new or older store up to date, each step whole or not at all."""
    db.row_factory = sqlite3.Row
    (version,) = db.execute("PRAGMA user_version").fetchone()
    if version > VERSION:
        raise TooNew
    if version < 1 and (version or db.execute("SELECT 1 FROM sqlite_master").fetchone()):
        raise Damaged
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
        "level": game.level,
        "status": game.status.value,
        "match_id": match and match.id,
        "match_target": match and match.target,
        "match_by_points": match and match.by_points,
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
    rows = db.execute(f"SELECT * FROM games {clause}", values).fetchall()
    return [_game(row, _participants(db, row["id"])) for row in rows]


def _participants(db: sqlite3.Connection, game: int) -> tuple[Participant, ...]:
    statement = "SELECT kind, level, profile FROM participants WHERE game = ? ORDER BY seat"
    try:
        return tuple(
            Participant(Who(kind), *rest) for kind, *rest in db.execute(statement, (game,))
        )
    except ValueError as error:
        raise Damaged from error


def readable(db: sqlite3.Connection) -> Iterator[SavedGame]:
    """Whatever games can still be read from a damaged store."""
    db.row_factory = sqlite3.Row
    statement = "SELECT * FROM games WHERE id >= ? ORDER BY id LIMIT 1"
    wanted = misses = 0
    while misses < _MOST_MISSES:
        # One at a time, to step over a damaged page to the games beyond it.
        try:
            row = db.execute(statement, (wanted,)).fetchone()
        except sqlite3.Error:
            wanted, misses = wanted + 1, misses + 1
            continue
        if row is None or not isinstance(row["id"], int) or row["id"] < wanted:
            return
        wanted, misses = row["id"] + 1, 0
        seated = against(row["level"])
        with suppress(sqlite3.Error, Damaged):
            seated = _participants(db, row["id"]) or seated
        with suppress(Damaged):
            yield _game(row, seated)


def _game(row: sqlite3.Row, participants: tuple[Participant, ...]) -> SavedGame:
    try:
        match = None
        if row["match_id"]:
            match = Match(int(row["match_target"]), bool(row["match_by_points"]), row["match_id"])
        record = record_file.loads(row["record"])
        if len(participants) != len(record.players):
            raise Damaged
        return SavedGame(
            record=record,
            participants=participants,
            began=row["began"],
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
