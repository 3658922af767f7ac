"""The people who play at this computer, each with their own history and preferences."""

import sqlite3
from collections.abc import Callable, Collection
from typing import NamedTuple, TypeVar

from PySide6.QtCore import QObject, Qt, Signal

from cribbage_qt.model.stored.settings import MAX_NAME, Settings
from cribbage_qt.model.stored.store import Store
from cribbage_qt.storage import profiles
from cribbage_qt.storage.steps import Steps
from cribbage_qt.storage.store_file import Trouble

T = TypeVar("T")


class Profile(NamedTuple):
    id: int
    name: str  # Empty if they have given none.


class ProfileError(Exception):
    """Why something was not done, in words for the window."""


class Profiles(QObject):
    """A name is one of a profile's preferences, and in the store too, which has the last word."""

    changed = Signal()  # The list, a name, or which is current.

    def __init__(
        self,
        store: Store,
        settings: Settings,
        at_the_table: Callable[[], Collection[int]],
        parent: QObject | None = None,
    ) -> None:
        super().__init__(parent)
        self._store, self._settings, self._at_the_table = store, settings, at_the_table
        self._known = self.current
        self._take_names()
        settings.changed.connect(self._follow)
        store.trouble_changed.connect(self._take_names, Qt.ConnectionType.QueuedConnection)

    @property
    def current(self) -> Profile:
        return Profile(self._settings.profile, self._settings.now.name.strip())

    def all(self) -> list[Profile]:
        """Oldest first."""
        names = (self._store.query(profiles.names) or {}) | dict([self.current])
        return [Profile(*one) for one in sorted(names.items())]

    def games_of(self, profile: int) -> int:
        from cribbage_qt.storage import past_games

        return self._store.query(lambda db: past_games.count(db, profile)) or 0

    def add(self, name: str) -> Profile:
        name = self._checked(name, None)
        added = self._change(lambda db: profiles.write(db, None, name))
        self._settings.forget(added)  # Those of a profile that a lost store once had.
        self._settings.change_for(added, name=name)
        self.changed.emit()
        return Profile(added, name)

    def rename(self, profile: int, name: str) -> None:
        name = self._checked(name, profile)
        self._change(lambda db: profiles.write(db, profile, name))
        self._settings.change_for(profile, name=name)
        self.changed.emit()

    def switch(self, profile: int) -> None:
        self._settings.switch(profile)

    def can_remove(self, profile: int) -> bool:
        return profile != self._settings.profile and profile not in self._at_the_table()

    def remove(self, profile: int) -> Steps[None]:
        """For good, with its games, but for those in another profile's history. Ask first."""
        from cribbage_qt.storage import past_games

        if not self.can_remove(profile):
            raise ProfileError(self.tr("Someone who is playing now cannot be removed."))
        ids = self._change(lambda db: past_games.ids_of(db, profile))
        if not (yield from self._store.delete_games(ids, profile)):
            raise self._not_saving()
        self._change(lambda db: profiles.delete(db, profile))
        self._settings.forget(profile)
        self.changed.emit()

    def _checked(self, name: str, profile: int | None) -> str:
        name = " ".join(name.split())
        if not name:
            raise ProfileError(self.tr("Please type a name."))
        if len(name) > MAX_NAME:
            raise ProfileError(self.tr("A name has at most %Ln letter(s).", "", MAX_NAME))
        if any(one.name.casefold() == name.casefold() and one.id != profile for one in self.all()):
            raise ProfileError(
                self.tr("There is already a player called {name}.").format(name=name)
            )
        return name

    def _change(self, write: Callable[[sqlite3.Connection], T]) -> T:
        def both(db: sqlite3.Connection) -> tuple[T]:
            if self.current.name or self.current.id not in profiles.names(db):
                profiles.write(db, *self.current)
            return (write(db),)

        if self._store.trouble is Trouble.CANNOT_WRITE:
            self._store.catch_up()
        if self._store.trouble or (answer := self._store.change(both)) is None:
            raise self._not_saving()
        return answer[0]

    def _not_saving(self) -> ProfileError:
        return ProfileError(self.tr("Players cannot be changed while games are not being saved."))

    def _take_names(self) -> None:
        """The store may have come from another computer, without the preferences."""
        for profile, name in (self._store.query(profiles.names) or {}).items():
            renamed = ("name", profile) in self._store.file.unwritten
            if name and not renamed and name != self._settings.of(profile).name.strip():
                if profile == self._known.id:
                    self._known = Profile(profile, name)
                self._settings.change_for(profile, name=name)

    def _follow(self) -> None:
        known, now = self._known, self.current
        if now != known:
            self._known = now
            if now.name or now.id == known.id:  # Only its owner takes a name away.
                self._store.keep(("name", now.id), lambda db: profiles.write(db, *now))
            self.changed.emit()
