"""Every game, in one SQLite file. Whatever goes wrong with the file, play goes on.

While the file cannot be written, a copy in memory answers for it and the games played wait their
turn. A damaged file stays where it is until its replacement is safely on the disk.
"""

import errno
import os
import shutil
import sqlite3
from collections.abc import Callable
from contextlib import closing, suppress
from datetime import datetime
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple, TypeVar

from cribbage_qt.engine.match import Match
from cribbage_qt.storage import database
from cribbage_qt.storage.database import Damaged, TooNew, is_damage
from cribbage_qt.storage.saved_game import Assist, SavedGame, Status

T = TypeVar("T")

FILE_NAME = "games.sqlite"
_RECENT = 20  # How far back to look for a game that was left in progress.
_FAILURES = (OSError, TooNew, *database.ERRORS)


class Trouble(Enum):
    """Why games are not reaching the disk."""

    SECOND_COPY = auto()
    TOO_NEW = auto()
    CANNOT_WRITE = auto()


class Damage(NamedTuple):
    file: Path  # Where the damaged file is now.
    recovered: int  # Games.
    emptied: bool  # The file had nothing at all in it.


class StoreFile:
    def __init__(self, folder: Path, claim: Callable[[], bool], tell: Callable[[], object]) -> None:
        """`claim` locks the folder, or says that another copy of the program has it, or raises an
        `OSError`. `tell` is called when `trouble`, `cause` or `damage` has changed.
        """
        self.path = folder / FILE_NAME
        self.trouble: Trouble | None = None
        self.cause = ""  # The system's words for a failed write.
        self.damage: Damage | None = None
        self.closed = False
        self._claim, self._tell = claim, tell
        self._file: sqlite3.Connection | None = None
        self._copy: sqlite3.Connection | None = None
        self._rescued: tuple[int, int] | None = None  # The stamp of a file that awaits replacing.
        self._verified = False
        self._unsaved: list[SavedGame] = []
        self._undeleted: list[int] = []
        self._attempt(self._open)

    def latest(self) -> SavedGame | None:
        games = self.query(lambda db: database.select(db, "ORDER BY id DESC LIMIT 1"))
        return games[0] if games else None

    def to_resume(self, profile: int) -> SavedGame | None:
        """A profile's latest game, unless that is no loss and an earlier one is still in progress.

        One can be left so by a game with other people, or a start at which the file was unreadable.
        A game in which no profile plays is everybody's.
        """
        for game in reversed(self._unsaved):
            if profile in game.profiles or not game.profiles:
                return game
        recent = (
            "SELECT id FROM games"
            " WHERE (SELECT max(profile = ?1) FROM participants WHERE game = id) IS NOT 0"
            " AND id NOT IN (SELECT game FROM friend_games)"
            " ORDER BY id DESC LIMIT ?2"
        )
        clause = (
            f"WHERE id = ({recent}) OR id IN ({recent}) AND status = 'playing' ORDER BY id DESC"
        )
        games = self.query(lambda db: database.select(db, clause, profile, _RECENT))
        if not games:
            return None
        last, *earlier = games
        if not last.uncut and (last.status is Status.PLAYING or last.match):
            return last
        left = next((game for game in earlier if not game.uncut), last)
        if left is not last and last.uncut:
            self.delete(last)
        return left

    def games_of(self, match: Match) -> list[SavedGame]:
        """The games that count towards a match."""
        clause = "WHERE match_id = ? ORDER BY id"
        stored = self.query(lambda db: database.select(db, clause, match.id)) or []
        unsaved = [game for game in self._unsaved if game.match == match]
        games = [game for game in stored if all(game.id != u.id for u in unsaved)] + unsaved
        return [game for game in games if Assist.AFTER_THE_END not in game.assisted]

    def save(self, game: SavedGame) -> None:
        if game not in self._unsaved:
            self._unsaved.append(game)
        self.catch_up()

    def delete(self, game: SavedGame) -> None:
        if game in self._unsaved:
            self._unsaved.remove(game)
        if game.id is not None:
            self._undeleted.append(game.id)
        self.catch_up()

    def catch_up(self) -> None:
        """Write whatever could not be written before."""
        self.change(lambda _db: None)

    def query(self, read: Callable[[sqlite3.Connection], T]) -> T | None:
        """`read`'s answer, or None and a report of the trouble."""
        # After a failure there is a copy to read.
        return self._attempt(lambda: read(self._copy or self._open()), tries=2)

    def change(self, write: Callable[[sqlite3.Connection], T]) -> T | None:
        """As `query`, in one transaction, along with any games that are waiting to be saved."""

        def transaction() -> T:
            db = self._open()
            if not self._verified:  # Here and not on opening, to keep start-up short.
                database.verify(db)
                self._verified = True
            with db:
                answer = write(db)
                db.executemany("DELETE FROM games WHERE id = ?", zip(self._undeleted))
                ids = [database.write(db, game) for game in self._unsaved]
            for game, row_id in zip(self._unsaved, ids, strict=True):
                game.id = row_id
            self._unsaved, self._undeleted = [], []
            if db is self._file:
                self._use_copy(None)
                self._report(None)
            return answer

        return self._attempt(transaction)

    def close(self) -> None:
        if self._unsaved or self._undeleted:
            self.catch_up()
        self.closed = True
        self._let_go()
        self._use_copy(None)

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
        """The file or, if that is not this program's to write, a store in memory."""
        if self._file:
            return self._file
        if self.trouble not in (Trouble.SECOND_COPY, Trouble.TOO_NEW):
            self.path.parent.mkdir(parents=True, exist_ok=True)
            if self._claim():
                return self._connect()
            self._report(Trouble.SECOND_COPY)
        self._copy = self._copy or database.in_memory()
        return self._copy

    def _connect(self) -> sqlite3.Connection:
        if self._rescued and self._copy and self._rescued == _stamp(self.path):
            self._replace_damaged(self._copy)
        elif self._rescued:  # Another file has been put in its place.
            self.damage = None
        self._rescued = None
        if not self.path.exists():
            # It arrives whole, so that an empty file always means that something has been lost.
            if not _stamp(self._next)[0]:  # One is waiting after a crash in the midst of a repair.
                with closing(database.in_memory()) as empty:
                    self._write_next(empty)
            self._next.rename(self.path)
        if not self.path.stat().st_size:
            raise Damaged
        self._file = database.connect(self.path)
        database.prepare(self._file)
        return self._file

    @property
    def _next(self) -> Path:
        return self.path.with_name(f"next-{FILE_NAME}")

    def _write_next(self, db: sqlite3.Connection) -> None:
        (size,) = db.execute("SELECT * FROM pragma_page_count, pragma_page_size").fetchall()
        if shutil.disk_usage(self.path.parent).free < size[0] * size[1]:
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
        self._next.unlink(missing_ok=True)
        try:
            with closing(database.connect(self._next)) as file:
                db.backup(file)
        except sqlite3.Error:
            self._next.unlink(missing_ok=True)
            raise

    def _replace_damaged(self, remains: sqlite3.Connection) -> None:
        assert self.damage
        self._write_next(remains)
        stamp = datetime.now().strftime("%Y%m%d-%H%M%S-%f")
        aside = self.path.rename(self.path.with_name(f"damaged-{stamp}.sqlite"))
        with suppress(FileNotFoundError):
            Path(f"{self.path}-journal").rename(f"{aside}-journal")
        self.damage = self.damage._replace(file=aside)
        self._tell()

    def _cope(self, error: Exception) -> None:
        """Let go of a file that has failed, and put the best copy that can be had in its place.

        It is opened afresh at the next write, since a connection to a file that was read-only, or
        on a drive that went away, never recovers.
        """
        self._let_go()
        if isinstance(error, TooNew):
            self._use_copy(database.in_memory())
            self._report(Trouble.TOO_NEW)
            return
        from cribbage_qt.storage import rescue

        found = is_damage(error)
        if not (found or self._copy):
            try:
                self._use_copy(rescue.copy_of(self.path))
            except _FAILURES as second:
                found = is_damage(second)
        if found and self._rescue():
            self._attempt(self._open)
            if self._file:
                self._use_copy(None)
            return
        self._copy = self._copy or database.in_memory()
        self._report(Trouble.CANNOT_WRITE, getattr(error, "strerror", None) or str(error))

    def _rescue(self) -> bool:
        """Read what remains of a damaged file. Once one is replaced, no other is in this run."""
        from cribbage_qt.storage import rescue

        if self._rescued or (self.damage and self.damage.file != self.path):
            return False
        try:
            stamp, remains = _stamp(self.path), rescue.remains_of(self.path)
        except (OSError, sqlite3.Error):
            return False
        self._use_copy(remains)
        (games,) = remains.execute("SELECT count(*) FROM games").fetchone()
        self._rescued, self.damage = stamp, Damage(self.path, games, emptied=not stamp[0])
        self._tell()
        return True

    def _let_go(self) -> None:
        if self._file:
            self._file.close()
        self._file = None

    def _use_copy(self, copy: sqlite3.Connection | None) -> None:
        if self._copy:
            self._copy.close()
        self._copy = copy

    def _report(self, trouble: Trouble | None, cause: str = "") -> None:
        if (trouble, cause) != (self.trouble, self.cause):
            self.trouble, self.cause = trouble, cause
            self._tell()


def _stamp(path: Path) -> tuple[int, int]:
    """A file's size and time, which tell whether someone has since put another in its place."""
    with suppress(FileNotFoundError):
        facts = path.stat()
        return facts.st_size, facts.st_mtime_ns
    return 0, 0
