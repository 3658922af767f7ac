"""Reads a store that is old, locked, read-only or damaged into memory. Its file is left alone."""

import os
import re
import sqlite3
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path, PurePath
from urllib.parse import quote

from cribbage_qt.ai.players.registry import NAMES
from cribbage_qt.storage import database, friends, profiles
from cribbage_qt.storage.database import Damaged
from cribbage_qt.storage.migrations import MIGRATIONS
from cribbage_qt.storage.saved_game import FIRST_PROFILE, Participant, SavedGame, Who, against

_MOST_MISSES = 10_000  # Ids in a row that cannot be read, before the rest is given up.
_PAGE_COUNT = slice(28, 32)  # In an SQLite file's header.
_ANSWERS = next(script for script in MIGRATIONS if "CREATE TABLE answers" in script)
_AN_ANSWER = (int, int, str, str, str, str, int)  # Its columns, but for the last.
_IN_AN_ANSWER = re.compile(rb"\+00:00(theme|daily|mistake)")  # Where two of them meet.


def copy_of(path: Path) -> sqlite3.Connection:
    """The whole store, brought up to date. It fails if the file is damaged."""
    copy = sqlite3.connect(":memory:")
    try:
        with closing(_read_only(path)) as file:
            file.execute("BEGIN")  # To hold the read lock, for which `backup` would wait for ever.
            if not file.execute("PRAGMA user_version").fetchone()[0]:
                raise Damaged
            file.backup(copy)
        database.prepare(copy)
        database.verify(copy)
    except Exception:
        copy.close()
        raise
    return copy


def remains_of(path: Path) -> sqlite3.Connection:
    """A sound store with every game, profile and answer that can be read from a damaged one."""
    with closing(_read_only(path)) as file, database.in_memory() as remains:
        # Without this SQLite reads nothing from a file that is shorter than its header says.
        file.execute("PRAGMA writable_schema = ON")
        names: dict[int, str] = {}
        with suppress(*database.ERRORS):
            names |= file.execute("SELECT id, CAST(name AS TEXT) FROM profiles WHERE name NOTNULL")
        for row in list(_rows(file)) or _rows_under_a_new_head(path):
            with suppress(*database.ERRORS, IndexError):
                game = database.game_of(row)
                game.participants = _seated(file, game, row["level"], names)
                database.write(remains, game)
                for one, name in zip(game.participants, game.record.players, strict=True):
                    if one.profile:
                        names.setdefault(one.profile, name)
        answers = _answers(file, path).values()
        for answer in answers:
            names.setdefault(answer["profile"], "")
        if names:
            profiles.delete(remains, FIRST_PROFILE)
        for profile, name in names.items():
            profiles.write(remains, profile, name)
        remains.executemany("INSERT INTO answers VALUES (?, ?, ?, ?, ?, ?, ?, ?)", answers)
        friends.rescue(file, remains)
    return remains


def uri(path: PurePath) -> str:
    """`as_uri` would make a network share's server the URI's host, which SQLite refuses."""
    text = path.as_posix()
    return "file://" + quote(os.fsencode(text if text.startswith("/") else f"/{text}"), safe="/:")


def _read_only(path: Path) -> sqlite3.Connection:
    address = f"{uri(path.absolute())}?mode=ro"
    file = sqlite3.connect(address, uri=True, timeout=database.BUSY_SECONDS)
    try:
        file.execute("PRAGMA user_version")
    except sqlite3.Error:
        # It is locked, or a crash left a journal that only a writer may undo. Read it as it lies.
        file.close()
        file = sqlite3.connect(f"{address}&immutable=1", uri=True)
    file.row_factory = sqlite3.Row
    return file


def _rows(file: sqlite3.Connection, table: str = "games") -> Iterator[sqlite3.Row]:
    """One at a time, to step over a damaged page to the games beyond it."""
    statement = f"SELECT * FROM {table} WHERE id >= ? ORDER BY id LIMIT 1"
    wanted = misses = 0
    while misses < _MOST_MISSES:
        try:
            row = file.execute(statement, (wanted,)).fetchone()
        except database.ERRORS:
            wanted, misses = wanted + 1, misses + 1
            continue
        if row is None or not isinstance(row[0], int) or row[0] < wanted:
            return
        wanted, misses = row[0] + 1, 0
        yield row


def _rows_under_a_new_head(path: Path) -> list[sqlite3.Row]:
    """The first page holds the header and the schema, and without it SQLite reads nothing.

    The games have always begun on the second, so the first page of any store will lead to them.
    """
    head = _head(MIGRATIONS[0])
    return _rows_of(head + path.read_bytes()[len(head) :], "games")


def _answers(file: sqlite3.Connection, path: Path) -> dict[int, sqlite3.Row]:
    """By id. With no schema to say where they begin, each likely page is read as a table."""
    rows = list(_rows(file, "answers"))
    if not rows:
        head, data = _head(_ANSWERS), path.read_bytes()
        pages = (data[at : at + len(head)] for at in range(len(head), len(data), len(head)))
        likely = filter(_IN_AN_ANSWER.search, pages)
        rows = [row for page in likely for row in _rows_of(head + page, "answers")]
    return {row[0]: row for row in rows if tuple(map(type, row))[:-1] == _AN_ANSWER}


def _head(schema: str) -> bytes:
    """The first page of a file whose second begins this table."""
    with closing(sqlite3.connect(":memory:")) as db:
        db.executescript(schema)
        (page,) = db.execute("PRAGMA page_size").fetchone()
        head = bytearray(db.serialize()[:page])
    head[_PAGE_COUNT] = bytes(4)  # So that SQLite goes by the file's length.
    return bytes(head)


def _rows_of(data: bytes, table: str) -> list[sqlite3.Row]:
    with closing(sqlite3.connect(":memory:")) as db:
        db.deserialize(data)
        db.execute("PRAGMA writable_schema = ON")
        db.row_factory = sqlite3.Row
        return list(_rows(db, table))


def _seated(
    file: sqlite3.Connection, game: SavedGame, level: object, names: dict[int, str]
) -> tuple[Participant, ...]:
    """A game's participants or, if their rows are lost, those that its players' names suggest."""
    with suppress(*database.ERRORS):
        return database.participants_of(file, game)
    by_name = {name: Participant(Who.COMPUTER, name) for name in NAMES}
    by_name[str(level).partition(":")[0]] = Participant(Who.COMPUTER, str(level))
    by_name |= {name: Participant(Who.PERSON, profile=n) for n, name in names.items() if name}
    found = [by_name.get(name) for name in game.record.players]
    if len(found) == 2 and level and not (found[0] and found[1] and found[0].kind != found[1].kind):
        return against(str(level), (found[0] and found[0].profile) or FIRST_PROFILE)
    if None in found and not any(one and one.profile for one in found):
        found[found.index(None)] = Participant(Who.PERSON, profile=FIRST_PROFILE)
    return tuple(one or Participant(Who.PERSON) for one in found)
