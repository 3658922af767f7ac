"""The store as the window has it, with signals for its troubles and a clock to mend them by."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, suppress
from functools import partial
from itertools import chain
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal

from cribbage_qt.engine.match import Match
from cribbage_qt.storage import database, waiting
from cribbage_qt.storage.saved_game import SavedGame
from cribbage_qt.storage.steps import Progress, Steps
from cribbage_qt.storage.store_file import FILE_NAME, Damage, StoreFile, Trouble

_RETRY_MS = 15_000
_GIVE_WAY_MS = 30
_DELETED_AT_ONCE = 100  # Games.
_INSTRUCTIONS = 2000  # Of SQLite's, between two looks at the window during a migration.


class Store(QObject):
    """Its ways to read and write are those of `StoreFile`. Games not yet saved are found too."""

    trouble_changed = Signal()  # Or the damage.
    repair_advanced = Signal()

    def __init__(
        self,
        folder: Path,
        parent: QObject | None = None,
        must_give_way: Callable[[], bool] = lambda: False,
    ) -> None:
        super().__init__(parent)
        self._must_give_way = must_give_way
        self.file = file = StoreFile(folder, self.trouble_changed.emit)
        self.path, self.query, self.change = file.path, file.query, file.change
        self.save, self.delete, self.keep = file.save, file.delete, file.keep
        # A game that has ended makes no more moves, and must not wait for the next to be saved.
        self._retry = QTimer(self, singleShot=True)
        self._retry.timeout.connect(self._mend)
        self.trouble_changed.connect(self._watch)
        self._watch()

    @property
    def trouble(self) -> Trouble | None:
        return self.file.trouble

    @property
    def cause(self) -> str:
        return self.file.cause

    @property
    def damage(self) -> Damage | None:
        return self.file.damage

    @property
    def closed(self) -> bool:
        return self.file.closed

    def would_lose_something(self) -> bool:
        """If it were closed now, after one more try."""
        file = self.file
        if file.unsaved or file.unwritten:
            file.catch_up()
        return not file.closed and bool(file.unwritten or any(not g.uncut for g in file.unsaved))

    def latest(self) -> SavedGame | None:
        return next(iter(self._select("ORDER BY id DESC LIMIT 1")), None)

    def games_of(self, match: Match) -> list[SavedGame]:
        stored = self._select("WHERE match_id = ? ORDER BY id", match.id)
        return self._with_unsaved(stored, lambda game: game.match == match)

    def waiting(self, profile: int) -> Iterator[SavedGame]:
        """A profile's unfinished games and matches, the latest played first, each read in turn."""
        unsaved = [game for game in self.file.unsaved if _sits_in(profile, game)]
        stored = (g for n in self._waiting_ids(profile) for g in self._select("WHERE id = ?", n))
        # A match that has gone on in a game not yet saved no longer waits as its last one.
        latest = {game.match: game for game in unsaved}
        for game in chain(sorted(unsaved, key=lambda game: -game.played), stored):
            if game.waits and not (game.goes_on and latest.get(game.match, game) is not game):
                yield game

    def with_friends(self, profile: int) -> list[SavedGame]:
        """Those of the waiting games that need somebody far away."""
        if self.file.unsaved:
            return [game for game in self.waiting(profile) if game.meeting]
        ids = self.query(lambda db: waiting.ids(db, profile, with_friends=True)) or ()
        return [game for n in ids for game in self._select("WHERE id = ?", n)]

    def game_at(self, profile: int, host: str, table: str) -> SavedGame | None:
        """The one that waits at this friend's table."""
        for game in self.with_friends(profile):
            if game.meeting and (
                game.participants[game.meeting.host].friend,
                game.meeting.table,
            ) == (host, table):
                return game
        return None

    def count_waiting(self, profile: int, besides: SavedGame) -> int:
        """With no game read, unless some are not saved."""
        if self.file.unsaved:
            return sum(not game.is_same(besides) for game in self.waiting(profile))
        return len(set(self._waiting_ids(profile)) - {besides.id})

    def last_played(self, profile: int) -> SavedGame | None:
        stored = self.query(lambda db: waiting.last_played(db, profile))
        games = self._with_unsaved(
            [stored] if stored else [], lambda g: _sits_in(profile, g) and not g.meeting
        )
        return max(games, key=lambda game: (game in self.file.unsaved, game.played), default=None)

    def delete_games(self, ids: Sequence[int], profile: int) -> Steps[bool]:
        """Take games out of a profile's history, and say whether the disk took it."""
        from cribbage_qt.storage import past_games

        ids = sorted(ids, reverse=True)
        for start in range(0, len(ids), _DELETED_AT_ONCE):
            if start:
                yield Progress(start, len(ids))
            some = ids[start : start + _DELETED_AT_ONCE]
            if not self.change(partial(past_games.delete, ids=some, profile=profile)):
                return False
        return True

    def catch_up(self) -> None:
        self.file.catch_up()

    def close(self) -> None:
        self.file.close()
        self._retry.stop()

    def _select(self, clause: str, *values: object) -> list[SavedGame]:
        return self.query(lambda db: database.select(db, clause, *values)) or []

    def _waiting_ids(self, profile: int) -> list[int]:
        unsaved = {game.id for game in self.file.unsaved}
        return [
            n for n in self.query(lambda db: waiting.ids(db, profile)) or () if n not in unsaved
        ]

    def _with_unsaved(
        self, stored: Sequence[SavedGame], wanted: Callable[[SavedGame], bool]
    ) -> list[SavedGame]:
        unsaved = self.file.unsaved
        kept = [game for game in stored if not any(map(game.is_same, unsaved))]
        return kept + list(filter(wanted, unsaved))

    def _watch(self) -> None:
        if self.trouble is Trouble.REPAIRING:
            self._retry.start(_GIVE_WAY_MS if self._must_give_way() else 0)
        elif self.trouble is Trouble.CANNOT_WRITE:
            self._retry.start(_RETRY_MS)
        else:
            self._retry.stop()

    def _mend(self) -> None:
        if self.trouble is not Trouble.REPAIRING:
            self.catch_up()
        elif not self._must_give_way():
            self.file.repair_some()
            self.repair_advanced.emit()
        self._watch()


def is_old(folder: Path) -> bool:
    path = folder / FILE_NAME
    with suppress(OSError, *database.ERRORS):
        if path.exists():
            with closing(database.connect(path)) as db:
                return bool(0 < db.execute("PRAGMA user_version").fetchone()[0] < database.VERSION)
    return False


def upgrade(folder: Path, stopped: Callable[[], bool]) -> None:
    """Migrate an older store, asking `stopped` all the while. Each version reached is kept.

    Any failure is left for the `Store` to meet and report.
    """
    with suppress(*database.ERRORS), closing(database.connect(folder / FILE_NAME)) as db:
        db.set_progress_handler(stopped, _INSTRUCTIONS)
        database.prepare(db)


def _sits_in(profile: int, game: SavedGame) -> bool:
    return profile in game.profiles or not game.profiles or bool(game.phones)
