"""The games and matches that wait to be played on."""

import sqlite3

from cribbage_qt.storage import database
from cribbage_qt.storage.saved_game import SavedGame

# A game in which no profile plays is everybody's, and so is one that a phone may come back to.
_OWN = "(SELECT max(profile = ? OR phone != '') FROM participants WHERE game = id) IS NOT 0"
_LATEST_FIRST = "ORDER BY played DESC, id DESC"


def ids(db: sqlite3.Connection, profile: int, with_friends: bool = False) -> list[int]:
    """The latest played first. A match between two games waits as its last."""
    statement = f"SELECT id FROM games INDEXED BY games_waiting WHERE waiting AND {_OWN}"
    statement += " AND meeting NOTNULL" * with_friends
    return [game for (game,) in db.execute(f"{statement} {_LATEST_FIRST}", (profile,))]


def last_played(db: sqlite3.Connection, profile: int) -> SavedGame | None:
    """At home, whether it waits or not."""
    friends = "SELECT 1 FROM participants WHERE game = id AND kind = 'friend'"
    at_home = f"meeting IS NULL AND (waiting OR NOT EXISTS ({friends}))"
    typed = f"real_cards AND match_by_points IS {database.CLUB_NIGHT}"
    clause = f"WHERE {_OWN} AND {at_home} AND NOT ({typed}) {_LATEST_FIRST} LIMIT 1"
    return next(iter(database.select(db, clause, profile)), None)


def matches(db: sqlite3.Connection) -> set[str]:
    rows = db.execute("SELECT match_id FROM games INDEXED BY games_waiting WHERE waiting")
    return {match for (match,) in rows if match}
