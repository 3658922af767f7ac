"""Each game's study in the store: a cache, made along with the game's grade."""

import json
import sqlite3
from collections.abc import Collection
from typing import Any

from cribbage_qt.analysis.insights.study import Slip, Study, Tally
from cribbage_qt.analysis.insights.themes import Skill, Theme
from cribbage_qt.analysis.marks import Mark
from cribbage_qt.storage.database import Damaged


def keep(db: sqlite3.Connection, game: int, seat: int, study: Study) -> None:
    for table in ("tallies", "slips"):
        db.execute(f"DELETE FROM {table} WHERE game = ? AND seat = ?", (game, seat))
    tallies = [(game, seat, skill, *tally) for skill, tally in study.tallies.items()]
    db.executemany("INSERT INTO tallies VALUES (?, ?, ?, ?, ?)", tallies)
    slips = [(game, seat, *slip) for slip in study.slips]
    db.executemany("INSERT INTO slips VALUES (?, ?, ?, ?, ?, ?)", slips)


def studied(db: sqlite3.Connection, profile: int, games: Collection[int]) -> set[int]:
    rows = _rows(
        db, f"SELECT game FROM {_own('tallies')} AND skill = ?", profile, games, Skill.THROWING
    )
    return {game for (game,) in rows}


def tallies(db: sqlite3.Connection, profile: int, games: Collection[int]) -> dict[Skill, Tally]:
    statement = f"SELECT skill, sum(decisions), sum(cost) FROM {_own('tallies')} GROUP BY skill"
    sums = {skill: Tally(*tally) for skill, *tally in _rows(db, statement, profile, games)}
    return {skill: sums.get(skill, Tally()) for skill in Skill}


def costs(
    db: sqlite3.Connection, profile: int, games: Collection[int]
) -> list[tuple[str, int, float]]:
    """Each slip's theme, game and cost."""
    return _rows(db, f"SELECT theme, game, cost FROM {_own('slips')}", profile, games)


def slips(
    db: sqlite3.Connection, profile: int, games: Collection[int], theme: Theme | None, least: Mark
) -> list[tuple[int, Slip]]:
    """Each with its game."""
    statement = (
        f"SELECT game, {', '.join(Slip._fields)} FROM {_own('slips')}"
        " AND theme = coalesce(?, theme) AND mark >= ?"
    )
    rows = _rows(db, statement, profile, games, theme, least)
    try:
        return [
            (game, Slip(Theme(name), n, Mark(mark), cost)) for game, name, n, mark, cost in rows
        ]
    except ValueError as error:
        raise Damaged from error


def _own(table: str) -> str:
    """The table's rows for one profile's seat in some games."""
    return (
        f"participants CROSS JOIN {table} USING (game, seat)"
        " WHERE profile = ? AND participants.game IN (SELECT value FROM json_each(?))"
    )


def _rows(
    db: sqlite3.Connection, statement: str, profile: int, games: Collection[int], *values: object
) -> list[Any]:
    cursor = db.cursor()
    cursor.row_factory = None
    return cursor.execute(statement, (profile, json.dumps(list(games)), *values)).fetchall()
