"""The current profile's past games, kept up to date as games end, are taken back or are deleted."""

from collections.abc import Iterable, Sequence

from PySide6.QtCore import QObject, Qt, Signal

from cribbage_qt.analysis.statistics.entries import Entry
from cribbage_qt.analysis.statistics.past_game import PastGame
from cribbage_qt.engine.record import Record
from cribbage_qt.model.game.feed import Feed
from cribbage_qt.model.game.prompt import Waiting
from cribbage_qt.model.past.backfill import Stage, grade_all, summarise_all
from cribbage_qt.model.stored.profiles import Profiles
from cribbage_qt.model.stored.store import Store
from cribbage_qt.model.task import Task
from cribbage_qt.model.worker import Worker
from cribbage_qt.storage import door, past_games, waiting
from cribbage_qt.storage.steps import Steps, in_batches

READ_AT_ONCE = 250  # Games.


class History(QObject):
    """All the pages that show past games share one, so that no game is graded twice.

    The game on the table joins it once the player has been shown the end.
    """

    reloaded = Signal()

    def __init__(
        self, store: Store, profiles: Profiles, feed: Feed, worker: Worker, parent: QObject
    ) -> None:
        super().__init__(parent)
        self._store, self.profiles, self._feed, self.worker = store, profiles, feed, worker
        self.games: dict[int, PastGame] = {}  # By id, newest first.
        self.backfill = Task(worker, self)  # It reads the games, and builds what they lack.
        self._is_open = False
        self._whose: int | None = None
        self._waiting_matches: set[str] = set()
        self._table = self._on_the_table()
        self._damage = store.damage
        profiles.changed.connect(self.reload)
        feed.changed.connect(self._follow)
        # Queued, since the store says so in the midst of dealing with the trouble.
        store.trouble_changed.connect(self._on_trouble, Qt.ConnectionType.QueuedConnection)

    def open(self) -> None:
        if not self._is_open:
            self._is_open = True
            self.reload()

    def close(self) -> None:
        """Stop work, and give back the memory, until it is opened again."""
        self._is_open, self._whose, self.games = False, None, {}
        self.backfill.stop()

    def reload(self) -> None:
        if self._is_open and not self._store.closed:
            self.backfill.start(self._load(self._profile))

    def record_of(self, game: int) -> Record | None:
        found = self._store.query(lambda db: door.game(db, game))
        return found.record if found else None

    def own_names(self, ids: Sequence[int]) -> dict[int, str]:
        return self._store.query(lambda db: past_games.own_names(db, self._profile, ids)) or {}

    def waits(self, entry: Entry) -> bool:
        """Whether a match is yet to be played on."""
        return entry.latest.match_id in self._waiting_matches

    def can_delete(self, game: PastGame) -> bool:
        """Not one that waits or is on the table, nor one that such a match's standing needs."""
        saved = self._feed.saved
        if game.in_progress or game.id == saved.id or game.match_id in self._waiting_matches:
            return False
        return not (saved.match and game.match_id == saved.match.id)

    def delete(self, games: Iterable[PastGame]) -> Steps[bool]:
        """Delete those that may be, and say whether the disk took it. Reload afterwards."""
        ids = [game.id for game in games if self.can_delete(game)]
        return self._store.delete_games(ids, self._profile)

    @property
    def _profile(self) -> int:
        return self.profiles.current.id

    def _load(self, profile: int) -> Steps[None]:
        """A long list is shown from its first part, unless there is an older list to show."""
        store, feed = self._store, self._feed
        games: dict[int, PastGame] = {}
        ids = store.query(lambda db: past_games.ids_of(db, profile)) or []
        if feed.waiting is not Waiting.OVER and feed.saved.id in ids:
            ids.remove(feed.saved.id)
        self._waiting_matches = store.query(waiting.matches) or set()

        def read(some: Sequence[int]) -> None:
            games.update(store.query(lambda db: past_games.read(db, profile, some)) or {})
            if self._whose != profile and len(ids) > len(some):
                self._show(dict(games), profile)

        yield from in_batches(ids, READ_AT_ONCE, read, Stage.READING)
        self._show(games, profile)
        yield from summarise_all(store, games, self.worker.checkpoint)
        yield from grade_all(store, games, self.worker.checkpoint)

    def _show(self, games: dict[int, PastGame], profile: int) -> None:
        self.games, self._whose = games, profile
        self.reloaded.emit()

    def _on_the_table(self) -> object:
        """All that matters here of the game in play, so that an ordinary move costs nothing."""
        feed = self._feed
        over = feed.waiting is Waiting.OVER
        return feed.saved.id, over and (feed.saved.record, frozenset(feed.saved.assists()))

    def _on_trouble(self) -> None:
        """Games are lost to damage, and gained when the store catches up."""
        if self._store.damage != self._damage or self._store.trouble is None:
            self._damage = self._store.damage
            self.reload()

    def _follow(self) -> None:
        if (now := self._on_the_table()) != self._table:
            self._table = now
            self.reload()
