"""Whether a game from a backup is one that the store already has."""

import json
import sqlite3
from collections.abc import Callable
from typing import NamedTuple

from cribbage_qt.storage.database import SEED, Row
from cribbage_qt.storage.saved_game import Assist, Status


class Twin(NamedTuple):
    id: int
    is_behind: bool  # It is unfinished here, and was played on elsewhere.


def twin_of(
    db: sqlite3.Connection, row: Row, record: Row, taken: Callable[[int], bool]
) -> Twin | None:
    """A game that began at the same moment from the same seed, unless the two went separate ways.

    Then both are kept. `taken` says whether a game has already been paired with another.
    """
    # A guest learns the seed only at the end.
    seeded = "1" if row["meeting"] else f"({SEED} IS :seed OR {SEED} IS NULL)"
    found = db.execute(
        f"SELECT * FROM games WHERE {seeded} AND began = :began ORDER BY record = :record DESC, id",
        row | {"seed": record.get("seed")},
    )
    kin = [
        here
        for here in found
        if not taken(here["id"]) and _is_practice(here["assisted"]) == _is_practice(row["assisted"])
    ]
    theirs, stale = _moves(record) if kin else set(), None
    for here in kin:
        ours = _moves(json.loads(here["record"]))
        later = row["played"] > here["played"] or (
            row["played"] == here["played"] and (ours < theirs or row["status"] != Status.PLAYING)
        )
        if row["meeting"] or here["meeting"]:  # Its hidden cards may be stand-ins.
            return Twin(here["id"], here["status"] == Status.PLAYING and later)
        if here["status"] == Status.PLAYING and ours <= theirs and later:
            return Twin(here["id"], is_behind=True)
        if theirs <= ours or (here["ended"] and here["ended"] == row["ended"]):
            return Twin(here["id"], is_behind=False)
        if row["status"] == Status.PLAYING and not later:  # Its moves were taken back here.
            stale = Twin(here["id"], is_behind=False)
    return stale


def _is_practice(assisted: str) -> bool:
    return Assist.AFTER_THE_END in assisted


def _moves(record: Row) -> set[str]:
    """Each deal and move with its place, so that a game's are among those of any that it led to."""
    found = {f"scores {record.get('scores')} {record.get('game')}"}
    for number, deal in enumerate(record["deals"]):
        found.add(f"{number} {deal['hands']}")
        for kind in ("thrown", "plays", "claims"):
            made = enumerate(deal.get(kind, ()))
            found |= {f"{number} {kind} {n} {move}" for n, move in made if move != []}
    for number, deal in enumerate(record.get("pegged", ())):
        found |= {f"{number}", *(f"{number} pegged {n} {peg}" for n, peg in enumerate(deal))}
    return found
