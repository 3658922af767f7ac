"""The people who play at this computer, each with their own history and preferences."""

import sqlite3
from collections.abc import Callable, Collection
from typing import NamedTuple, TypeVar

from PySide6.QtCore import QObject, Signal

from cribbage_qt.model.stored.settings import MAX_NAME, Settings
from cribbage_qt.model.stored.store import Store
from cribbage_qt.storage import profiles
from cribbage_qt.storage.store_file import Trouble

T = TypeVar("T")


class Profile(NamedTuple):
    id: int
    name: str  # Empty if they have given none.


class ProfileError(Exception):
    """Why something was not done, in words for the window."""


class Profiles(QObject):
    """A name is one of a profile's preferences. The store has it too, for others' histories."""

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
        settings.changed.connect(self._follow)

    @property
    def current(self) -> Profile:
        return Profile(self._settings.profile, self._settings.now.name.strip())

    def all(self) -> list[Profile]:
        """Oldest first."""
        names = (self._store.query(profiles.names) or {}) | dict([self.current])
        return [Profile(*one) for one in sorted(names.items())]

    def games_of(self, profile: int) -> int:
        from cribbage_qt.storage import past_games

        return len(self._store.query(lambda db: past_games.ids_of(db, profile)) or ())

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
        # The store may have come from another computer, without the preferences.
        self._settings.change_for(profile, name=dict(self.all())[profile])
        self._settings.switch(profile)

    def can_remove(self, profile: int) -> bool:
        return profile != self._settings.profile and profile not in self._at_the_table()

    def remove(self, profile: int) -> None:
        """For good, with its games, but for those in another profile's history. Ask first."""
        from cribbage_qt.storage import past_games

        def removal(db: sqlite3.Connection) -> bool:
            profiles.delete(db, profile)
            return past_games.delete(db, past_games.ids_of(db, profile), profile)

        if not self.can_remove(profile):
            raise ProfileError(self.tr("Someone who is playing now cannot be removed."))
        self._change(removal)
        self._settings.forget(profile)
        self.changed.emit()

    def _checked(self, name: str, profile: int | None) -> str:
        name = " ".join(name.split())
        if not name:
            raise ProfileError(self.tr("Please type a name."))
        if len(name) > MAX_NAME:
            raise ProfileError(self.tr("A name has at most {n} letters.").format(n=MAX_NAME))
        if any(one.name.casefold() == name.casefold() and one.id != profile for one in self.all()):
            raise ProfileError(
                self.tr("There is already a player called {name}.").format(name=name)
            )
        return name

    def _change(self, write: Callable[[sqlite3.Connection], T]) -> T:
        def both(db: sqlite3.Connection) -> T:
            profiles.write(db, *self.current)
            return write(db)

        if self._store.trouble is Trouble.CANNOT_WRITE:
            self._store.catch_up()  # Or a waiting game would arrive after its profile had gone.
        if self._store.trouble or (answer := self._store.change(both)) is None:
            raise ProfileError(
                self.tr("Players cannot be changed while games are not being saved.")
            )
        return answer

    def _follow(self) -> None:
        if self.current != self._known:
            self._known = self.current
            self._store.change(lambda db: profiles.write(db, *self.current))
            self.changed.emit()
