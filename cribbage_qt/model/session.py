"""Makes the program's long-lived objects, and joins them up. Only the main window holds it."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from cribbage_qt.model.coaching.coach import Coach
from cribbage_qt.model.coaching.reviews import Reviews
from cribbage_qt.model.game.feed import Feed
from cribbage_qt.model.game.game_model import GameModel
from cribbage_qt.model.game.games import Games
from cribbage_qt.model.game.undo import Undo
from cribbage_qt.model.stored.data_folder import data_folder
from cribbage_qt.model.stored.profiles import Profiles
from cribbage_qt.model.stored.settings import Settings
from cribbage_qt.model.stored.store import Store
from cribbage_qt.model.worker import Job, Worker

if TYPE_CHECKING:
    from cribbage_qt.model.past.history import History
    from cribbage_qt.model.past.rivals import Outcome


class Session(QObject):
    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.settings = Settings(self)
        self.store = Store(data_folder(), self)
        self.worker = Worker(self)
        self.analyst = Worker(self)  # The coach's, so that the computer never waits for it.
        self.reviews = Reviews(self.store, self.analyst, self)
        self.model = GameModel(self.store.save, self)
        self.feed = Feed(self.model)
        self.undo = Undo(self.model, self.feed)
        self.coach = Coach(self.model, self.feed, self.analyst)
        self.profiles = Profiles(self.store, self.settings, lambda: self.model.saved.profiles, self)
        self.games = Games(self.model, self.feed, self.store, self.settings, self.worker)

    def history(self) -> "History":
        """The past games, which follow the table until they are closed."""
        from cribbage_qt.model.past.backfill import Backfill
        from cribbage_qt.model.past.history import History

        backfill = Backfill(self.store, self.reviews.background, (self.worker, self.analyst))
        return History(self.store, self.profiles, self.feed, backfill)

    def outcomes(self, then: Callable[[list["Outcome"]], object]) -> Job:
        """The current player's games against the computer, newest first."""
        from cribbage_qt.model.past.rivals import request_outcomes

        return request_outcomes(self.store, self.analyst, self.settings.profile, then)

    def close(self) -> None:
        self.worker.stop()
        self.analyst.stop()
        self.reviews.close()
        self.store.close()
