"""Tables of friends that can be taken up again, and the games that were finished at them.

A game joins the history only when it is over: until then a guest lacks its record, and a host
must not be shown it.
"""

import sqlite3
from collections import defaultdict
from contextlib import suppress
from typing import NamedTuple

from cribbage_qt.engine.rules import FORMS
from cribbage_qt.storage import database
from cribbage_qt.storage.saved_game import Assist, SavedGame, Status, Who


class StoredSitting(NamedTuple):
    id: str
    profile: int
    server: str
    began: str  # Its present game, as `assisted` is.
    assisted: str
    played: str  # When it last changed.
    state: str


class Rivalry(NamedTuple):
    friend: str
    won: int
    lost: int


def sittings(db: sqlite3.Connection, profile: int) -> list[StoredSitting]:
    rows = db.execute("SELECT * FROM sittings WHERE profile = ? ORDER BY played DESC", (profile,))
    return [StoredSitting._make(row) for row in rows]


def write(db: sqlite3.Connection, sitting: StoredSitting) -> None:
    db.execute("REPLACE INTO sittings VALUES (?, ?, ?, ?, ?, ?, ?)", sitting)


def forget(db: sqlite3.Connection, sitting: str) -> None:
    db.execute("DELETE FROM sittings WHERE id = ?", (sitting,))


def add_game(
    db: sqlite3.Connection, sitting: str, number: int, game: SavedGame, winner: int
) -> None:
    """Put a game in the history, unless it has been there before. Seat 0 is the person here."""
    known = "SELECT 1 FROM friend_games WHERE sitting = ? AND number = ?"
    if not db.execute(known, (sitting, number)).fetchone():
        row = sitting, number, database.write(db, game), winner
        db.execute("INSERT INTO friend_games VALUES (?, ?, ?, ?)", row)


def resignations(db: sqlite3.Connection) -> dict[int, bool]:
    """The games that somebody resigned, by id, and whether the person here won each."""
    rows = db.execute(
        "SELECT id, winner FROM friend_games CROSS JOIN games ON id = game WHERE status = ?",
        (Status.ABANDONED,),
    )
    return {game: winner == 0 for game, winner in rows}


def rivalries(db: sqlite3.Connection, profile: int) -> list[Rivalry]:
    """The running score against each friend, who is known by name. The latest comes first.

    A game counts if one of the two won it, on opposite sides, and nobody's seat was stood in for.
    """
    rows = db.execute(
        "SELECT json_extract(record, '$.players[' || them.seat || ']'), them.seat, form, winner"
        " FROM friend_games CROSS JOIN games ON id = friend_games.game"
        " CROSS JOIN participants AS own ON own.game = id AND own.profile = ?"
        " CROSS JOIN participants AS them ON them.game = id AND them.kind = ?"
        " WHERE NOT instr(assisted, ?) ORDER BY id DESC",
        (profile, Who.FRIEND, Assist.STAND_IN),
    )
    names: dict[str, str] = {}
    winners: dict[str, list[int]] = defaultdict(list)
    for name, seat, form, winner in rows:
        if form not in FORMS or not isinstance(name, str):
            raise database.Damaged
        if (side := FORMS[form].side_of(seat)) and winner in (0, side):
            winners[names.setdefault(name.casefold(), name)].append(winner)
    return [Rivalry(name, one.count(0), len(one) - one.count(0)) for name, one in winners.items()]


def rescue(damaged: sqlite3.Connection, remains: sqlite3.Connection) -> None:
    """Copy what can still be read. Results whose games were lost must not pass to later ones."""
    for table in ("sittings", "friend_games"):
        with suppress(*database.ERRORS):
            for row in damaged.execute(f"SELECT * FROM {table}"):
                remains.execute(f"REPLACE INTO {table} VALUES ({', '.join('?' * len(row))})", row)
    remains.execute("UPDATE friend_games SET game = 0 WHERE game NOT IN (SELECT id FROM games)")
