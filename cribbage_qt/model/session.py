"""Makes the program's long-lived objects, and joins them up. Only the main window holds it."""

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from cribbage_qt.model.coaching.coach import Coach
from cribbage_qt.model.coaching.reviews import Reviews
from cribbage_qt.model.game.feed import Feed
from cribbage_qt.model.game.friends import Friends
from cribbage_qt.model.game.games import Games
from cribbage_qt.model.stored.data_folder import data_folder
from cribbage_qt.model.stored.profiles import Profiles
from cribbage_qt.model.stored.settings import Settings
from cribbage_qt.model.stored.store import Store
from cribbage_qt.model.worker import Worker

if TYPE_CHECKING:
    from cribbage_qt.model.game.phones import Phones
    from cribbage_qt.model.past.history import History


class Session(QObject):
    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.settings = Settings(self)
        self.worker = Worker(self)
        self.analyst = Worker(self)  # The coach's, so that the computer never waits for it.
        self.reviewer = Worker(self, behind=(self.worker, self.analyst))  # Nor a hint for these.
        self.background = Worker(self, behind=(self.worker, self.analyst, self.reviewer))
        self.store = Store(data_folder(), self, lambda: self.busy)
        self.reviews = Reviews(self.store, self.reviewer, self)
        self.feed, self.friends = Feed(self), Friends(self.store, self.settings, self)
        self.coach = Coach(self.feed, self.analyst)
        self.profiles = Profiles(self.store, self.settings, lambda: self.feed.saved.profiles, self)
        self.games = Games(self.feed, self.friends, self.store, self.settings, self.worker)

    @property
    def busy(self) -> bool:
        """Whether anything that a person waits for is being worked out."""
        return self.background.must_give_way

    @property
    def own_seat(self) -> int:
        """The current player's at the table, or else that of the first person here."""
        seated = [one.profile for one in self.feed.saved.participants]
        here = self.settings.profile in seated
        return seated.index(self.settings.profile) if here else self.feed.seating.nearest

    def close(self) -> None:
        if "phones" in vars(self):
            self.phones.stop()
        if self.feed.saved.meeting and not self.store.closed:
            self.games.leave()
        workers = self.worker, self.analyst, self.reviewer, self.background
        for worker in workers:
            worker.drop_everything()
        for worker in workers:
            worker.stop()
        self.store.close()

    @cached_property
    def phones(self) -> "Phones":
        from cribbage_qt.model.game.phones import Phones

        return Phones(self.feed, self.games, self.profiles, self.settings)

    @cached_property
    def history(self) -> "History":
        """The past games. They follow the table while they are open."""
        from cribbage_qt.model.past.history import History

        return History(self.store, self.profiles, self.feed, self.background, self)
