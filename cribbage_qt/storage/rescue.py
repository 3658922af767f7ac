"""Reads a store that is old, locked, read-only or damaged. Its file is left alone."""

import os
import re
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, suppress
from itertools import islice
from pathlib import Path, PurePath
from urllib.parse import quote

from cribbage_qt.ai.players.registry import NAMES
from cribbage_qt.storage import database, old_friends, old_matches, profiles
from cribbage_qt.storage.database import BUSY_SECONDS, Damaged, Row
from cribbage_qt.storage.migrations import KEEPS_FRIENDS, KEEPS_WAITING, MIGRATIONS
from cribbage_qt.storage.saved_game import FIRST_PROFILE, Participant, Who, against
from cribbage_qt.storage.steps import Progress, Steps, finish

_MOST_MISSES = 10_000  # Ids in a row that cannot be read, before the rest is given up.
_BATCH = 250  # Games in one step.
_REPLAYED = 30  # The latest games, which the table and its match are the likeliest to ask for.
_PAGES_SEARCHED = 2000  # For answers, in one step.
_PAGE_COUNT = slice(28, 32)  # In an SQLite file's header.
_ANSWERS = next(script for script in MIGRATIONS if "CREATE TABLE answers" in script)
_OLD_TABLES = [
    (found[1], found[0])
    for found in re.finditer(r"CREATE TABLE (sittings|friend_games) [^;]*", "".join(MIGRATIONS))
]
_AN_ANSWER = (int, int, str, str, str, str, int)  # Its columns, but for the last.
_IN_AN_ANSWER = re.compile(rb"\+00:00(theme|daily|mistake)")  # Where two of them meet.


def reader(path: Path, patience: float = BUSY_SECONDS) -> sqlite3.Connection:
    """The store as this version has it, for reading. It fails if the file is seen to be damaged.

    A small or an old one is copied into memory. `patience` is the seconds to wait for a lock.
    """
    file = _read_only(path, patience)
    try:
        file.execute("BEGIN")  # To hold the read lock, for which `backup` would wait for ever.
        (version,) = file.execute("PRAGMA user_version").fetchone()
        if not version:
            raise Damaged
        if version > database.VERSION:
            raise database.TooNew
        if version == database.VERSION and not database.is_small(file):
            file.rollback()
            return file
        copy = sqlite3.connect(":memory:", check_same_thread=False)
    except Exception:
        file.close()
        raise
    try:
        with closing(file):
            file.backup(copy)
        database.prepare(copy)
        database.verify(copy)
    except Exception:
        copy.close()
        raise
    return copy


def as_it_lies(path: Path) -> sqlite3.Connection:
    """A damaged file, from which any read may fail."""
    file = _read_only(path, BUSY_SECONDS)
    # Without this SQLite reads nothing from a file that is shorter than its header says.
    file.execute("PRAGMA writable_schema = ON")
    return file


def remains_of(path: Path) -> sqlite3.Connection:
    """A sound store in memory, with all that can be read from a damaged one."""
    remains = database.in_memory()
    finish(salvage(path, remains))
    return remains


def salvage(path: Path, remains: sqlite3.Connection, suspect: int | None = None) -> Steps[int]:
    """Copy every game, profile and answer that can be read, and say how many games there were.

    `remains` is a new store, or one in which an earlier salvage of the same file was cut short.
    """
    with closing(as_it_lies(path)) as file:
        names: dict[int, str] = {}
        with suppress(*database.ERRORS):
            names |= file.execute("SELECT id, CAST(name AS TEXT) FROM profiles WHERE name NOTNULL")
        (done,) = remains.execute("SELECT coalesce(max(id), 0) FROM games").fetchone()
        if not done:
            profiles.delete(remains, FIRST_PROFILE)
        # With its last page gone, a file's length is the best guess at how many games it has.
        last = _number(file, "SELECT max(id) FROM games") or path.stat().st_size // 4096
        rows = _games(file, path, done + 1)
        while True:
            batch = list(islice(rows, _BATCH))
            with remains:
                for row in batch:
                    replayed = row[0] == suspect or row[0] > last - _REPLAYED
                    _copy_game(file, remains, dict(row), replayed, names)
            if len(batch) < _BATCH:
                break
            yield Progress(min(batch[-1][0], last), last)
        answers = yield from _answers(file, path)
        with remains:
            for profile, name in names.items():
                profiles.write(remains, profile, name)
            remains.executemany("REPLACE INTO answers VALUES (?, ?, ?, ?, ?, ?, ?, ?)", answers)
            remains.execute("INSERT OR IGNORE INTO profiles SELECT profile, '' FROM answers")
            if not profiles.names(remains):
                profiles.write(remains, FIRST_PROFILE, "")
            _copy_table(file, remains, "friends")
            _copy_table(file, remains, "kept_hands")
            if (version := _number(file, "PRAGMA user_version")) < KEEPS_FRIENDS:
                for table, script in _OLD_TABLES:
                    remains.execute(script)
                    _copy_table(file, remains, table)
                if version < KEEPS_WAITING:
                    old_matches.reopen(remains)
                old_friends.take_in(remains)
    return _number(remains, "SELECT count(*) FROM games")


def uri(path: PurePath) -> str:
    """`as_uri` would make a network share's server the URI's host, which SQLite refuses."""
    text = path.as_posix()
    return "file://" + quote(os.fsencode(text if text.startswith("/") else f"/{text}"), safe="/:")


def _read_only(path: Path, patience: float) -> sqlite3.Connection:
    address = f"{uri(path.absolute())}?mode=ro"
    file = sqlite3.connect(address, uri=True, timeout=patience, check_same_thread=False)
    try:
        file.execute("PRAGMA user_version")
    except sqlite3.Error:
        # It is locked, or a crash left a journal that only a writer may undo. Read it as it lies.
        file.close()
        file = sqlite3.connect(f"{address}&immutable=1", uri=True, check_same_thread=False)
    file.row_factory = sqlite3.Row
    return file


def _number(db: sqlite3.Connection, statement: str) -> int:
    """The statement's one answer, or 0 if there is none to be had."""
    with suppress(*database.ERRORS, TypeError, ValueError):
        return int(db.execute(statement).fetchone()[0])
    return 0


def _copy_table(file: sqlite3.Connection, remains: sqlite3.Connection, table: str) -> None:
    with suppress(*database.ERRORS):
        for row in file.execute(f"SELECT * FROM {table}"):
            remains.execute(f"REPLACE INTO {table} VALUES ({', '.join('?' * len(row))})", row)


def _copy_game(
    file: sqlite3.Connection,
    remains: sqlite3.Connection,
    found: Row,
    replayed: bool,
    names: dict[int, str],
) -> None:
    try:
        row, record = database.checked(found, replayed)
    except Damaged:
        return
    seated = _seated(file, row, record["players"], names)
    database.write_row(remains, row, seated)
    for one, name in zip(seated, record["players"], strict=True):
        if one.profile:
            names.setdefault(one.profile, name)
            remains.execute("INSERT OR IGNORE INTO profiles VALUES (?, ?)", (one.profile, name))


def _rows(file: sqlite3.Connection, table: str, wanted: int = 0) -> Iterator[sqlite3.Row]:
    """One at a time from id `wanted`, to step over a damaged page to the rows beyond it."""
    statement, misses = f"SELECT * FROM {table} WHERE id >= ? ORDER BY id LIMIT 1", 0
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


def _games(file: sqlite3.Connection, path: Path, first: int) -> Iterator[sqlite3.Row]:
    """The first page holds the header and the schema, and without it SQLite reads nothing.

    The games have always begun on the second, so the first page of any store will lead to them.
    """
    if next(_rows(file, "games"), None):
        return _rows(file, "games", first)
    head, data = _head(MIGRATIONS[0]), bytearray(path.read_bytes())
    data[: len(head)] = head
    return _rows_of(data, "games", first)


def _answers(file: sqlite3.Connection, path: Path) -> Steps[list[sqlite3.Row]]:
    """With no schema to say where they begin, each likely page is read as a table."""
    rows = list(_rows(file, "answers"))
    if not (rows or _number(file, "SELECT count(*) = 0 FROM answers")):
        head = _head(_ANSWERS)
        pages = path.stat().st_size // len(head)
        with path.open("rb") as data:
            for number, page in enumerate(iter(lambda: data.read(len(head)), b""), 1):
                if number > 1 and _IN_AN_ANSWER.search(page):
                    rows += _rows_of(head + page, "answers")
                if not number % _PAGES_SEARCHED:
                    yield Progress(number, pages)
    return [row for row in rows if tuple(map(type, row))[:-1] == _AN_ANSWER]


def _head(schema: str) -> bytes:
    """The first page of a file whose second begins this table."""
    with closing(sqlite3.connect(":memory:")) as db:
        db.executescript(schema)
        (page,) = db.execute("PRAGMA page_size").fetchone()
        head = bytearray(db.serialize()[:page])
    head[_PAGE_COUNT] = bytes(4)  # So that SQLite goes by the file's length.
    return bytes(head)


def _rows_of(data: bytes | bytearray, table: str, first: int = 0) -> Iterator[sqlite3.Row]:
    with closing(sqlite3.connect(":memory:")) as db:
        db.deserialize(data)
        db.execute("PRAGMA writable_schema = ON")
        db.row_factory = sqlite3.Row
        yield from _rows(db, table, first)


def _seated(
    file: sqlite3.Connection, row: Row, players: Sequence[str], names: dict[int, str]
) -> tuple[Participant, ...]:
    """A game's participants or, if their rows are lost, those that its players' names suggest."""
    with suppress(*database.ERRORS):
        return database.participants_of(file, row["id"], len(players))
    level = row["level"]
    by_name = {name: Participant(Who.COMPUTER, name) for name in NAMES}
    by_name[level.partition(":")[0]] = Participant(Who.COMPUTER, level)
    by_name |= {name: Participant(Who.PERSON, profile=n) for n, name in names.items() if name}
    found = [by_name.get(name) for name in players]
    if len(found) == 2 and level and not (found[0] and found[1] and found[0].kind != found[1].kind):
        return against(level, (found[0] and found[0].profile) or FIRST_PROFILE)
    if None in found and not any(one and one.profile for one in found):
        found[found.index(None)] = Participant(Who.PERSON, profile=FIRST_PROFILE)
    return tuple(one or Participant(Who.PERSON) for one in found)
