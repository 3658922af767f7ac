"""The store's SQLite schema, and games to rows and back."""

import sqlite3
from collections.abc import Iterator
from contextlib import suppress

from cribbage_qt.engine.formats import record_file
from cribbage_qt.engine.match import Match
from cribbage_qt.storage.saved_game import Assist, SavedGame, Status

# Script n takes a store from `user_version` n to n + 1. A released script never changes.
MIGRATIONS = (
    """
    CREATE TABLE games (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        began TEXT NOT NULL,
        ended TEXT,
        level TEXT NOT NULL,
        status TEXT NOT NULL,
        match_id TEXT,
        match_target INTEGER,
        match_by_points INTEGER,
        watched INTEGER NOT NULL,
        assisted TEXT NOT NULL,
        source TEXT,
        record TEXT NOT NULL
    );
    CREATE INDEX games_by_match ON games (match_id) WHERE match_id IS NOT NULL;
    """,
    # Three caches, each of which follows from a game's record and goes when that does.
    # They start empty, so this step takes no longer for many games than for none.
    """
    CREATE TABLE reviews (
        digest TEXT PRIMARY KEY,
        version TEXT NOT NULL,
        game INTEGER,
        review BLOB NOT NULL
    );
    CREATE INDEX reviews_by_game ON reviews (game);
    CREATE TABLE summaries (
        game INTEGER PRIMARY KEY,
        own_score INTEGER NOT NULL,
        their_score INTEGER NOT NULL,
        skunk INTEGER NOT NULL,
        deals INTEGER NOT NULL,
        best_hand INTEGER NOT NULL,
        best_cards TEXT NOT NULL,
        dealer_deals INTEGER NOT NULL,
        pone_deals INTEGER NOT NULL,
        own_dealer_pegging INTEGER NOT NULL,
        own_dealer_hand INTEGER NOT NULL,
        own_dealer_crib INTEGER NOT NULL,
        own_pone_pegging INTEGER NOT NULL,
        own_pone_hand INTEGER NOT NULL,
        their_dealer_pegging INTEGER NOT NULL,
        their_dealer_hand INTEGER NOT NULL,
        their_dealer_crib INTEGER NOT NULL,
        their_pone_pegging INTEGER NOT NULL,
        their_pone_hand INTEGER NOT NULL
    );
    CREATE TABLE grades (
        game INTEGER PRIMARY KEY,
        version TEXT NOT NULL,
        own_decisions INTEGER NOT NULL,
        their_decisions INTEGER NOT NULL,
        own_loss REAL NOT NULL,
        their_loss REAL NOT NULL,
        luck REAL NOT NULL
    );
    CREATE TRIGGER record_changed BEFORE INSERT ON games
    WHEN NEW.record != (SELECT record FROM games WHERE id = NEW.id) BEGIN
        DELETE FROM reviews WHERE game = NEW.id;
        DELETE FROM summaries WHERE game = NEW.id;
        DELETE FROM grades WHERE game = NEW.id;
    END;
    CREATE TRIGGER game_deleted AFTER DELETE ON games BEGIN
        DELETE FROM reviews WHERE game = OLD.id;
        DELETE FROM summaries WHERE game = OLD.id;
        DELETE FROM grades WHERE game = OLD.id;
    END;
    """,
)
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
    return db.execute(statement, row).lastrowid or 0


def select(db: sqlite3.Connection, clause: str, *values: object) -> list[SavedGame]:
    return [_game(row) for row in db.execute(f"SELECT * FROM games {clause}", values).fetchall()]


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
        with suppress(Damaged):
            yield _game(row)


def _game(row: sqlite3.Row) -> SavedGame:
    try:
        match = None
        if row["match_id"]:
            match = Match(int(row["match_target"]), bool(row["match_by_points"]), row["match_id"])
        return SavedGame(
            record=record_file.loads(row["record"]),
            level=row["level"],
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
