"""The coach at a table of friends, who is silent unless everyone there allows it."""

from cribbage_qt.engine.view import View
from cribbage_qt.model.coaching.counsel import Counsel
from cribbage_qt.model.friends.connection import Connection
from cribbage_qt.model.friends.feed import FriendsFeed
from cribbage_qt.model.worker import Worker


class FriendsCounsel(Counsel):
    def __init__(self, connection: Connection, feed: FriendsFeed, analyst: Worker) -> None:
        super().__init__(feed, connection.keeper.mark, analyst)
        self._friends = feed

    @property
    def allowed(self) -> bool:
        return self._friends.begun and self._friends.report.help_allowed

    @property
    def position(self) -> View | None:
        return super().position if self.allowed else None
