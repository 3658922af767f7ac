"""Each game's study in the store: a cache, made along with the game's grade."""

import sqlite3
from collections import defaultdict
from collections.abc import Collection

from cribbage_qt.analysis.insights.study import Slip, Study, Tally
from cribbage_qt.analysis.insights.themes import Skill, Theme
from cribbage_qt.analysis.marks import Mark
from cribbage_qt.storage.database import Damaged

_OWN = "CROSS JOIN participants USING (game, seat) WHERE profile = ? AND game >= ?"


def keep(db: sqlite3.Connection, game: int, seat: int, study: Study) -> None:
    for table in ("tallies", "slips"):
        db.execute(f"DELETE FROM {table} WHERE game = ? AND seat = ?", (game, seat))
    tallies = [(game, seat, skill, *tally) for skill, tally in study.tallies.items()]
    db.executemany("INSERT INTO tallies VALUES (?, ?, ?, ?, ?)", tallies)
    slips = [(game, seat, *slip) for slip in study.slips]
    db.executemany("INSERT INTO slips VALUES (?, ?, ?, ?, ?, ?)", slips)


def tallies(db: sqlite3.Connection, profile: int, first: int) -> dict[Skill, dict[int, Tally]]:
    """Each skill's, by game, from game `first` on."""
    rows = _rows(db, f"SELECT skill, game, decisions, cost FROM tallies {_OWN}", profile, first)
    return {skill: rows[skill] for skill in Skill}


def slips_by_game(
    db: sqlite3.Connection, profile: int, first: int
) -> dict[Theme, dict[int, Tally]]:
    """How many of each theme, and their cost."""
    statement = (
        f"SELECT theme, game, count(*), sum(cost) FROM slips {_OWN} GROUP BY game, seat, theme"
    )
    rows = _rows(db, statement, profile, first)
    return {theme: rows[theme] for theme in Theme}


def latest_slips(
    db: sqlite3.Connection,
    profile: int,
    games: Collection[int],
    theme: Theme | None,
    least: Mark,
    most: int,
) -> list[tuple[int, Slip]]:
    """Up to `most`, with their games, from the newest of `games` back."""
    rows = db.execute(
        f"SELECT game, {', '.join(Slip._fields)} FROM slips {_OWN}"
        " AND theme = coalesce(?, theme) AND mark >= ? ORDER BY game DESC",
        (profile, min(games, default=0), theme, least),
    )
    found: list[tuple[int, Slip]] = []
    try:
        for game, name, number, mark, cost in rows:
            if len(found) == most:
                break
            if game in games:
                found.append((game, Slip(Theme(name), number, Mark(mark), cost)))
    except ValueError as error:
        raise Damaged from error
    finally:
        rows.close()
    return found


def _rows(db: sqlite3.Connection, statement: str, *values: int) -> dict[str, dict[int, Tally]]:
    cursor = db.cursor()
    cursor.row_factory = None
    found: dict[str, dict[int, Tally]] = defaultdict(dict)
    for name, game, decisions, cost in cursor.execute(statement, values):
        found[name][game] = Tally(decisions, cost)
    return found
