"""The friends far away: who has been met, and the lines to those at the table.

The network's library is imported, and the network used, only when a line is opened.
"""

from collections.abc import Callable
from functools import cached_property, partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from cribbage_qt.engine.names import unlike
from cribbage_qt.model.stored.settings import Settings
from cribbage_qt.model.stored.store import Store
from cribbage_qt.storage import friends
from cribbage_qt.storage.friends import Friend

if TYPE_CHECKING:
    from cribbage_qt.remote.link import Link
    from cribbage_qt.remote.transport import Transport

_TICK_MS = 1000


class Friends(QObject):
    """It is the `Home` of every link."""

    table_wanted = Signal(object, str)  # A `Friend` hosts the table of this name.
    _posted = Signal(object)

    def __init__(self, store: Store, settings: Settings, parent: QObject) -> None:
        super().__init__(parent)
        self._store, self._settings = store, settings
        self.lines: Callable[[], dict[int, Link]] = dict  # It gives `links`.
        self._unsaved: dict[str, Friend] = {}
        self._clock = QTimer(self, interval=_TICK_MS)
        self._clock.timeout.connect(self._tick)
        self._posted.connect(self._run, Qt.ConnectionType.QueuedConnection)

    @property
    def links(self) -> "dict[int, Link]":
        """By the seat at the other end."""
        return self.lines()

    @cached_property
    def transport(self) -> "Transport":
        from cribbage_qt.remote.wormholes import Wormholes

        self._clock.start()
        return Wormholes(self._posted.emit)

    @property
    def server(self) -> str:
        """Nothing, if what is in Preferences is no address."""
        from cribbage_qt.remote.addresses import default_server, server_url

        try:
            return server_url(self._settings.now.server.strip() or default_server())
        except ValueError:
            return ""

    def known(self) -> list[Friend]:
        """Every profile's, the latest met first."""
        stored = {one.id: one for one in self._store.query(friends.known) or ()}
        return sorted((stored | self._unsaved).values(), key=lambda one: one.met, reverse=True)

    def own(self) -> list[Friend]:
        """The current profile's, who can be played with no code."""
        return [f for f in self.known() if f.secret and f.profile == self._settings.profile]

    def remember(self, name: str, secret: str, server: str) -> Friend:
        known = self.known()
        profile = next((one.profile for one in known if one.secret == secret), None)
        friend = friends.on_meeting(known, profile or self._settings.profile, name, secret, server)
        self.keep(friend)
        return friend

    def keep(self, friend: Friend) -> None:
        self._unsaved[friend.id] = friend
        if self._store.keep(("friend", friend.id), partial(friends.write, friend=friend)):
            self._unsaved.clear()

    def rename(self, friend: Friend, name: str) -> None:
        others = [one.name for one in self.own() if one.id != friend.id]
        self.keep(friend._replace(name=unlike(" ".join(name.split()) or friend.name, others)))

    def can_forget(self, friend: Friend) -> bool:
        """Not while a game with them waits."""
        waiting = self._store.with_friends(self._settings.profile)
        return not any(one.friend == friend.id for game in waiting for one in game.participants)

    def forget(self, friend: Friend) -> None:
        self._unsaved.pop(friend.id, None)
        self._store.keep(("friend", friend.id), partial(friends.forget, friend=friend.id))

    def has_table(self, friend: Friend, table: str) -> bool:
        return self._store.game_at(self._settings.profile, friend.id, table) is not None

    def go_to_table(self, friend: Friend, table: str) -> None:
        self.table_wanted.emit(friend, table)

    def _run(self, posted: Callable[[], None]) -> None:
        posted()

    def _tick(self) -> None:
        for link in self.links.values():
            link.tick()
