"""The rows of the people who play at this computer."""

import sqlite3


def names(db: sqlite3.Connection) -> dict[int, str]:
    """By profile, oldest first."""
    return {n: str(name) for n, name in db.execute("SELECT id, name FROM profiles ORDER BY id")}


def write(db: sqlite3.Connection, profile: int | None, name: str) -> int:
    """Name a profile or, with None, a new one, whose id no other has ever had."""
    return db.execute("REPLACE INTO profiles VALUES (?, ?)", (profile, name)).lastrowid or 0


def delete(db: sqlite3.Connection, profile: int) -> None:
    db.execute("DELETE FROM profiles WHERE id = ?", (profile,))
    db.execute("DELETE FROM answers WHERE profile = ?", (profile,))
    db.execute("DELETE FROM kept_hands WHERE profile = ?", (profile,))
