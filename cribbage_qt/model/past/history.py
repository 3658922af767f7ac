"""The current profile's past games, kept up to date as games end, are taken back or are deleted."""

from collections.abc import Iterable

from PySide6.QtCore import QObject, Qt, Signal

from cribbage_qt.analysis.statistics.past_game import PastGame
from cribbage_qt.engine.record import Record
from cribbage_qt.model.game.feed import Feed
from cribbage_qt.model.game.prompt import Waiting
from cribbage_qt.model.past.backfill import Backfill
from cribbage_qt.model.stored.profiles import Profiles
from cribbage_qt.model.stored.store import Store
from cribbage_qt.storage import database, past_games


class History(QObject):
    """The game on the table joins it once the player has been shown the end."""

    reloaded = Signal()

    def __init__(self, store: Store, profiles: Profiles, feed: Feed, backfill: Backfill) -> None:
        super().__init__()
        self._store, self.profiles, self._feed = store, profiles, feed
        self._closed = False
        self.games: dict[int, PastGame] = {}  # By id, newest first.
        self.backfill = backfill
        backfill.setParent(self)
        self._table = self._on_the_table()
        self._damage = store.damage
        profiles.changed.connect(self.reload)
        feed.changed.connect(self._follow)
        # Queued, since the store says so in the midst of dealing with the trouble.
        self._store.trouble_changed.connect(self._on_trouble, Qt.ConnectionType.QueuedConnection)
        self.reload()

    def reload(self) -> None:
        if self._closed or self._store.closed:
            return
        feed = self._feed
        self.games = self._store.query(lambda db: past_games.read_all(db, self._profile)) or {}
        if feed.waiting is not Waiting.OVER and feed.saved.id is not None:
            self.games.pop(feed.saved.id, None)
        self.backfill.fill(self.games)
        self.reloaded.emit()

    def record_of(self, game: int) -> Record | None:
        found = self._store.query(lambda db: database.select(db, "WHERE id = ?", game))
        return found[0].record if found else None

    def own_names(self) -> dict[int, str]:
        return self._store.query(lambda db: past_games.own_names(db, self._profile)) or {}

    def can_delete(self, game: PastGame) -> bool:
        """Not the game on the table, nor one of its match, whose standing follows from them."""
        saved = self._feed.saved
        return game.id != saved.id and not (saved.match and game.match_id == saved.match.id)

    def delete(self, games: Iterable[PastGame]) -> bool:
        """Delete those that may be, and say whether the disk took it."""
        ids = [game.id for game in games if self.can_delete(game)]
        done = self._store.change(lambda db: past_games.delete(db, ids, self._profile))
        self.reload()
        return bool(done)

    def close(self) -> None:
        self._closed = True
        self.backfill.stop()

    @property
    def _profile(self) -> int:
        return self.profiles.current.id

    def _on_the_table(self) -> object:
        """All that matters here of the game in play, so that an ordinary move costs nothing."""
        feed = self._feed
        over = feed.waiting is Waiting.OVER
        return feed.saved.id, over and (feed.saved.record, frozenset(feed.saved.assisted))

    def _on_trouble(self) -> None:
        """Games are lost to damage, and gained when the store catches up."""
        if self._store.damage != self._damage or self._store.trouble is None:
            self._damage = self._store.damage
            self.reload()

    def _follow(self) -> None:
        if (now := self._on_the_table()) != self._table:
            self._table = now
            self.reload()
