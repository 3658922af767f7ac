"""The engine counts a whole show at once. This lets a viewer have it one hand at a time."""

from collections.abc import Iterable, Sequence

from cribbage_qt.engine import events
from cribbage_qt.engine.events import Event


class Narrator:
    def __init__(self, story: Sequence[Event] = (), watched: int = 0) -> None:
        """Take up a story in whose last deal `watched` hands of the show have been asked for."""
        dealt = [n for n, event in enumerate(story) if isinstance(event, events.Dealt)]
        last_deal = max(dealt, default=0)
        self.told, self.untold = list(story[:last_deal]), list(story[last_deal:])
        self.watched, self._shown = watched, 0
        self._take_due()

    def add(self, happened: Iterable[Event]) -> list[Event]:
        """Those of the events that can be told now. A deal brings out the rest of the last show."""
        due: list[Event] = []
        for event in happened:
            if isinstance(event, events.Dealt):
                due += self.untold
                self.told += self.untold
                self.untold, self.watched = [], 0
            self.untold.append(event)
        return due + self._take_due()

    def next_count(self) -> list[Event]:
        self.watched += 1
        return self._take_due()

    def _take_due(self) -> list[Event]:
        due: list[Event] = []
        while self.untold:
            if isinstance(self.untold[0], events.Dealt):
                self._shown = 0
            elif isinstance(self.untold[0], events.Shown):
                if self._shown >= self.watched:
                    break
                self._shown += 1
            due.append(self.untold.pop(0))
        self.told += due
        return due
