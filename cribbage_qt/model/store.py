"""Every game, in one SQLite file. Whatever goes wrong with the file, play goes on."""

import os
import sqlite3
from collections.abc import Callable
from contextlib import closing, suppress
from datetime import datetime
from enum import Enum, auto
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QLockFile, QObject, Signal

from cribbage_qt.engine.match import Match
from cribbage_qt.storage import database
from cribbage_qt.storage.database import Damaged, TooNew
from cribbage_qt.storage.saved_game import Assist, SavedGame

T = TypeVar("T")

FILE_NAME = "games.sqlite"
# The plain SQLITE_ERROR is a missing table or column, or text that is not UTF-8.
_DAMAGE_CODES = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)
_BUSY_SECONDS = 0.2


class Trouble(Enum):
    """Why games are not reaching the disk."""

    SECOND_COPY = auto()
    TOO_NEW = auto()
    CANNOT_WRITE = auto()


class Store(QObject):
    trouble_changed = Signal()
    set_aside = Signal()

    def __init__(self, folder: Path, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.path = folder / FILE_NAME
        self.trouble: Trouble | None = None
        self.cause = ""  # The system's words for a failed write.
        self.damaged_copy: Path | None = None
        self._unsaved: list[SavedGame] = []
        self._verified = False
        self._on_disk = self.closed = False
        self._lock = QLockFile(str(folder / "games.lock"))
        self._lock.setStaleLockTime(0)
        self._db = _in_memory()
        self._open()

    def latest(self) -> SavedGame | None:
        games = self.query(lambda db: database.select(db, "ORDER BY id DESC LIMIT 1"))
        return games[0] if games else None

    def games_of(self, match: Match) -> list[SavedGame]:
        """The games that count towards a match."""
        clause = "WHERE match_id = ? ORDER BY id"
        stored = self.query(lambda db: database.select(db, clause, match.id)) or []
        unsaved = [game for game in self._unsaved if game.match == match]
        games = [game for game in stored if all(game.id != u.id for u in unsaved)] + unsaved
        return [game for game in games if Assist.AFTER_THE_END not in game.assisted]

    def save(self, game: SavedGame) -> None:
        """Write `game`, with any that could not be written before."""
        if self.closed:
            return
        if game not in self._unsaved:
            self._unsaved.append(game)
        if not self._on_disk and self.trouble is Trouble.CANNOT_WRITE:
            self._open()
        if ids := self.change(lambda db: [database.write(db, one) for one in self._unsaved]):
            for one, row_id in zip(self._unsaved, ids, strict=True):
                one.id = row_id
            self._unsaved.clear()

    def delete(self, game: SavedGame) -> None:
        if game in self._unsaved:
            self._unsaved.remove(game)
        self.change(lambda db: db.execute("DELETE FROM games WHERE id = ?", (game.id,)))

    def query(self, read: Callable[[sqlite3.Connection], T]) -> T | None:
        """`read`'s answer, or None and a report of the trouble."""
        if self.closed:
            return None
        try:
            return read(self._db)
        except (sqlite3.Error, Damaged) as error:
            if self._recover(error):
                return self.query(read)
            return None

    def change(self, write: Callable[[sqlite3.Connection], T]) -> T | None:
        """As `query`, in one transaction. The first checks the file for damage."""

        def transaction(db: sqlite3.Connection) -> T | None:
            if not self._on_disk and self.trouble is Trouble.CANNOT_WRITE:
                return None  # It stays in `_unsaved` until the disk takes it.
            if not self._verified:  # Here and not on opening, to keep start-up short.
                database.verify(db)
                self._verified = True
            with db:
                answer = write(db)
            if self._on_disk:
                self._report(None)
            return answer

        return self.query(transaction)

    def close(self) -> None:
        if self._unsaved:
            self.save(self._unsaved[-1])
        self.closed = True
        self._unsaved.clear()
        self._db.close()
        self._lock.unlock()

    def _open(self) -> None:
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            if not self._take_lock():
                held = self._lock.error() == QLockFile.LockError.LockFailedError
                if held and os.access(self.path.parent, os.W_OK):
                    self._report(Trouble.SECOND_COPY)
                    return
                raise OSError(self.tr("the folder is read-only or the disk is full"))
            self._use(sqlite3.connect(self.path, timeout=_BUSY_SECONDS), on_disk=True)
            database.prepare(self._db)
        except TooNew:
            self._use(_in_memory(), on_disk=False)
            self._report(Trouble.TOO_NEW)
        except (OSError, sqlite3.Error, Damaged) as error:
            if not self._recover(error):
                self._use(self._copy_in_memory(), on_disk=False)

    def _take_lock(self) -> bool:
        """Qt cannot tell that an empty lock, or one under another host name, is left over.

        Removing it is safe, since that fails while any process still holds it.
        """
        lock = self._lock
        return (
            lock.isLocked() or lock.tryLock(0) or (lock.removeStaleLockFile() and lock.tryLock(0))
        )

    def _use(self, db: sqlite3.Connection, on_disk: bool) -> None:
        self._db.close()
        self._db, self._on_disk = db, on_disk

    def _copy_in_memory(self) -> sqlite3.Connection:
        """What the file holds, so that a game resumes even from a read-only disk."""
        copy = sqlite3.connect(":memory:")
        try:
            with closing(_read_only(self.path)) as file:
                file.execute("PRAGMA user_version")  # Fails if locked, where `backup` would wait.
                file.backup(copy)
            database.prepare(copy)
        except (sqlite3.Error, Damaged, TooNew):
            copy.close()
            return _in_memory()
        return copy

    def _recover(self, error: Exception) -> bool:
        """Deal with a failure, and say whether there is now a sound store to try again on."""
        code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_ERROR) & 0xFF
        damage = not isinstance(error, OSError) and code in _DAMAGE_CODES
        if damage and self._on_disk and self.damaged_copy is None:
            try:
                self._start_afresh()
            except (OSError, sqlite3.Error) as second:
                error = second
                self._use(_in_memory(), on_disk=False)
            else:
                return True
        self._report(Trouble.CANNOT_WRITE, getattr(error, "strerror", None) or str(error))
        return False

    def _start_afresh(self) -> None:
        """Set the damaged file aside, and carry what it still yields into a new one."""
        self._db.close()
        stamp = datetime.now().strftime("%Y%m%d-%H%M%S-%f")
        self.damaged_copy = self.path.rename(self.path.with_name(f"damaged-{stamp}.sqlite"))
        with suppress(FileNotFoundError):
            Path(f"{self.path}-journal").rename(f"{self.damaged_copy}-journal")
        self.set_aside.emit()
        self._db = sqlite3.connect(self.path, timeout=_BUSY_SECONDS)
        database.prepare(self._db)
        with closing(_read_only(self.damaged_copy)) as old, self._db:
            for game in database.readable(old):
                database.write(self._db, game)

    def _report(self, trouble: Trouble | None, cause: str = "") -> None:
        if (trouble, cause) != (self.trouble, self.cause):
            self.trouble, self.cause = trouble, cause
            self.trouble_changed.emit()


def _in_memory() -> sqlite3.Connection:
    db = sqlite3.connect(":memory:")
    database.prepare(db)
    return db


def _read_only(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(f"{path.absolute().as_uri()}?mode=ro", uri=True, timeout=_BUSY_SECONDS)
