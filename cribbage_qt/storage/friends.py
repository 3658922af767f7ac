"""The friends far away whom each profile has met."""

import sqlite3
from collections.abc import Iterable
from typing import NamedTuple

from cribbage_qt.engine.deals import fingerprint
from cribbage_qt.engine.names import unlike
from cribbage_qt.storage.saved_game import now


class Friend(NamedTuple):
    id: str
    profile: int
    name: str  # No two of a profile's friends have the same.
    secret: str  # Of their first meeting. With it the two programs find each other again.
    server: str
    met: str


def known(db: sqlite3.Connection) -> list[Friend]:
    """Every profile's, the latest met first."""
    return [Friend._make(row) for row in db.execute("SELECT * FROM friends ORDER BY met DESC")]


def write(db: sqlite3.Connection, friend: Friend) -> None:
    db.execute("REPLACE INTO friends VALUES (?, ?, ?, ?, ?, ?)", friend)


def forget(db: sqlite3.Connection, friend: str) -> None:
    """Their games stay in the history, under the name that they played by."""
    db.execute("DELETE FROM friends WHERE id = ?", (friend,))


def on_meeting(
    friends: Iterable[Friend], profile: int, name: str, secret: str, server: str
) -> Friend:
    """Someone is known by the secret, and a namesake gets a number.

    Only one who has no secret, because they were met in store 6 or 7, goes by name.
    """
    own = [one for one in friends if one.profile == profile]
    same = [one for one in own if secret and one.secret == secret]
    same += [one for one in own if not one.secret and one.name.casefold() == name.casefold()]
    if same:
        return same[0]._replace(secret=secret, server=server, met=now())
    key = fingerprint(secret or f"{profile}:{name.casefold()}")[:16]
    return Friend(key, profile, unlike(name, [one.name for one in own]), secret, server, now())
