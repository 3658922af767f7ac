"""Every game, in one SQLite file. Whatever goes wrong with the file, play goes on.

While the file cannot be written, it is still read as well as it can be, and whatever should have
been written waits its turn. A damaged file stays where it is until its replacement is on the disk.
"""

import errno
import os
import shutil
import sqlite3
import time
from collections.abc import Callable, Hashable
from contextlib import closing, suppress
from datetime import datetime
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple, TypeVar

from cribbage_qt.storage import database
from cribbage_qt.storage.database import Damaged, TooNew, is_damage
from cribbage_qt.storage.saved_game import SavedGame
from cribbage_qt.storage.steps import Progress, Steps

T = TypeVar("T")
Write = Callable[[sqlite3.Connection], object]

FILE_NAME = "games.sqlite"
_FAILURES = (OSError, TooNew, *database.ERRORS)


class Trouble(Enum):
    """Why games are not reaching the disk."""

    TOO_NEW = auto()
    CANNOT_WRITE = auto()
    REPAIRING = auto()


class Damage(NamedTuple):
    file: Path  # Where the damaged file is now.
    recovered: int  # Games.
    emptied: bool  # The file had nothing at all in it.


class StoreFile:
    def __init__(self, folder: Path, tell: Callable[[], object] = lambda: None) -> None:
        """`tell` is called when `trouble`, `cause` or `damage` has changed."""
        self.path = folder / FILE_NAME
        self.trouble: Trouble | None = None
        self.cause = ""  # The system's words for a failed write.
        self.damage: Damage | None = None
        self.repaired: Progress | None = None  # So far, while the trouble is `REPAIRING`.
        self.closed = False
        self.unsaved: list[SavedGame] = []
        self.unwritten: dict[Hashable, Write] = {}
        self._tell = tell
        self._file: sqlite3.Connection | None = None
        self._stand_in: sqlite3.Connection | None = None  # What is read while there is trouble.
        self._repair: Steps[None] | None = None
        self._rescued: tuple[int, int] | None = None  # The stamp of a file that awaits replacing.
        self._faults_met: set[int | None] = set()
        self._verified = False
        self._undeleted: list[int] = []
        self._clock = 0
        if _stamp(self._half_repaired)[0]:
            self._cope(Damaged())
        else:
            self._attempt(self._open)

    def save(self, game: SavedGame) -> None:
        game.played = self._clock = max(self._clock + 1, time.time_ns() // 1000)
        if game not in self.unsaved:
            self.unsaved.append(game)
        self.catch_up()

    def delete(self, game: SavedGame) -> None:
        if game in self.unsaved:
            self.unsaved.remove(game)
        if game.id is not None:
            self._undeleted.append(game.id)
        self.catch_up()

    def keep(self, key: Hashable, write: Write) -> bool:
        """Write now, and say so, or else as soon as can be. It replaces any with the same key."""
        self.unwritten[key] = write
        self.catch_up()
        return key not in self.unwritten

    def catch_up(self) -> None:
        """Write whatever could not be written before."""
        self.change(lambda _db: None)

    def query(self, read: Callable[[sqlite3.Connection], T]) -> T | None:
        """`read`'s answer, or None and a report of the trouble."""

        def answer() -> T | None:
            db = self._stand_in or self._open()
            if db is self._file or _is_in_memory(db):
                return read(db)
            with suppress(*database.ERRORS):  # Another program may be in the midst of writing it.
                return read(db)
            return None

        return self._attempt(answer, tries=2)  # After a failure there is a stand-in to read.

    def change(self, write: Callable[[sqlite3.Connection], T]) -> T | None:
        """As `query`, in one transaction, along with whatever is waiting to be written."""

        def transaction() -> T | None:
            if self._repair:
                return None
            db = self._open()
            if not self._verified:  # Here and not on opening, to keep start-up short.
                database.verify(db)
                self._verified = True
            with db:
                ids = self.write_unsaved(db)
                answer = write(db)
            for game, row_id in ids.items():
                game.id = row_id
            self.unsaved, self._undeleted, self.unwritten = [], [], {}
            self._read_from(None)
            self._report(None)
            return answer

        return self._attempt(transaction)

    def write_unsaved(self, db: sqlite3.Connection) -> dict[SavedGame, int]:
        """Into the store or a backup. It gives each game's id there."""
        db.executemany("DELETE FROM games WHERE id = ?", zip(self._undeleted))
        # Those that have an id go first, so that a new game is not given one of theirs.
        games = sorted(self.unsaved, key=lambda game: game.id is None)
        ids = {game: database.write(db, game) for game in games}
        for write in self.unwritten.values():
            write(db)
        return ids

    def repair_some(self) -> None:
        """Take the next short step of a repair. What is done is kept, even through a crash."""
        if self._repair is None:
            return
        try:
            step = next(self._repair)
        except StopIteration:
            self._repair = self.repaired = None
            self._tell()
            self._attempt(self._open)
            if self._file:
                self._read_from(None)
                if self.trouble:
                    self.catch_up()
        except _FAILURES as error:
            self._repair = self.repaired = None
            self._faults_met.clear()
            self._cannot_write(error)
        else:
            assert isinstance(step, Progress)
            self.repaired = step
            self._report(Trouble.REPAIRING)

    def close(self) -> None:
        if self.unsaved or self._undeleted or self.unwritten:
            self.catch_up()
        self.closed = True
        if self._repair:
            self._repair.close()
        self._repair = None
        self._let_go()
        self._read_from(None)

    def _attempt(self, work: Callable[[], T], tries: int = 1) -> T | None:
        """`work`'s answer. A try that meets damage, which is then repaired, is not counted."""
        while tries and not self.closed:
            known = self.damage
            try:
                return work()
            except _FAILURES as error:
                self._cope(error)
            tries -= self.damage == known
        return None

    def _open(self) -> sqlite3.Connection:
        if self._file:
            return self._file
        self.path.parent.mkdir(parents=True, exist_ok=True)
        if self._rescued == _stamp(self.path):
            self._replace_damaged()
        elif self._rescued:  # Another file has been put in its place.
            self.damage = None
        self._rescued = None
        if not self.path.exists():
            # It arrives whole, so that an empty file always means that something has been lost.
            if not _stamp(self._next)[0]:  # One is waiting after a crash in the midst of a repair.
                with closing(database.in_memory()) as empty:
                    _write(empty, self._next)
            self._next.rename(self.path)
        if not self.path.stat().st_size:
            raise Damaged
        self._file = database.connect(self.path)
        database.prepare(self._file)
        return self._file

    @property
    def _next(self) -> Path:
        return self.path.with_name(f"next-{FILE_NAME}")

    @property
    def _half_repaired(self) -> Path:
        """Named for the file as it is now, so that no other file's repair is carried on."""
        return self.path.with_name("repair-{}-{}.sqlite".format(*_stamp(self.path)))

    def _replace_damaged(self) -> None:
        assert self.damage and self._stand_in
        if _is_in_memory(self._stand_in):
            _write(self._stand_in, self._next)
        else:
            self._read_from(None)  # Windows renames no file that is open.
        stamp = datetime.now().strftime("%Y%m%d-%H%M%S-%f")
        aside = self.path.rename(self.path.with_name(f"damaged-{stamp}.sqlite"))
        with suppress(FileNotFoundError):
            Path(f"{self.path}-journal").rename(f"{aside}-journal")
        self.damage = self.damage._replace(file=aside)
        self._tell()

    def _cope(self, error: Exception) -> None:
        """Let go of a file that has failed, and read from the best that can be had in its place.

        It is opened afresh at the next write, since a connection to a file that was read-only, or
        on a drive that went away, never recovers.
        """
        from cribbage_qt.storage import rescue

        self._let_go()
        if not (is_damage(error) or self._stand_in):
            try:
                self._read_from(rescue.reader(self._next if self._rescued else self.path))
            except _FAILURES as second:
                error = second if is_damage(second) else error
        # A fault that is met again after its repair is not one that a repair can cure.
        fault = error.game if isinstance(error, Damaged) else None
        if is_damage(error) and not (self._repair or self._rescued or fault in self._faults_met):
            self._faults_met.add(fault)
            self._repair = self._repairing(fault)
            self.repair_some()
        elif not self._repair:
            self._cannot_write(error)

    def _cannot_write(self, error: Exception) -> None:
        self._stand_in = self._stand_in or database.in_memory()
        trouble = Trouble.TOO_NEW if isinstance(error, TooNew) else Trouble.CANNOT_WRITE
        self._report(trouble, getattr(error, "strerror", None) or str(error))

    def _repairing(self, suspect: int | None) -> Steps[None]:
        """Make the damaged file's replacement on the disk or, with no room there, in memory."""
        from cribbage_qt.storage import rescue

        stamp, half = _stamp(self.path), self._half_repaired
        self._read_from(rescue.as_it_lies(self.path))
        try:
            for other in self.path.parent.glob("repair-*"):
                if not other.name.startswith(half.name):
                    other.unlink()
            with closing(database.connect(half)) as remains:
                database.prepare(remains)
                games = yield from rescue.salvage(self.path, remains, suspect)
            half.replace(self._next)
        except _FAILURES:
            with suppress(OSError):
                half.unlink()
            remains = database.in_memory()
            try:
                games = yield from rescue.salvage(self.path, remains, suspect)
            except BaseException:
                remains.close()
                raise
            self._read_from(remains)
        self._rescued, self.damage = stamp, Damage(self.path, games, emptied=not stamp[0])

    def _let_go(self) -> None:
        if self._file:
            self._file.close()
        self._file = None

    def _read_from(self, stand_in: sqlite3.Connection | None) -> None:
        if self._stand_in:
            self._stand_in.close()
        self._stand_in = stand_in

    def _report(self, trouble: Trouble | None, cause: str = "") -> None:
        if (trouble, cause) != (self.trouble, self.cause):
            self.trouble, self.cause = trouble, cause
            self._tell()


def _is_in_memory(db: sqlite3.Connection) -> bool:
    with suppress(*database.ERRORS):
        return not db.execute("PRAGMA database_list").fetchone()[2]
    return False


def _write(db: sqlite3.Connection, path: Path) -> None:
    """Put a store from memory into a file."""
    (size,) = db.execute("SELECT * FROM pragma_page_count, pragma_page_size").fetchall()
    if shutil.disk_usage(path.parent).free < size[0] * size[1]:
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
    path.unlink(missing_ok=True)
    try:
        with closing(database.connect(path)) as file:
            db.backup(file)
    except sqlite3.Error:
        path.unlink(missing_ok=True)
        raise


def _stamp(path: Path) -> tuple[int, int]:
    """A file's size and time, which tell whether someone has since put another in its place."""
    with suppress(OSError):
        facts = path.stat()
        return facts.st_size, facts.st_mtime_ns
    return 0, 0
