"""A game played on from a position. It is never stored, and leaves the game in progress alone."""

from functools import partial
from random import Random

from PySide6.QtCore import QObject, Signal

from cribbage_qt.analysis.hidden_cards import dealt_around
from cribbage_qt.engine.deals import new_seed
from cribbage_qt.engine.game import Game
from cribbage_qt.engine.position import Position
from cribbage_qt.engine.view import Stakes
from cribbage_qt.model.game.computer import Computer
from cribbage_qt.model.game.feed import Feed
from cribbage_qt.model.worker import Job, Worker
from cribbage_qt.storage.saved_game import FIRST_PROFILE, SavedGame
from cribbage_qt.table.new_games import one_person
from cribbage_qt.table.referee import Referee


class _ForStakes(Referee):
    def __init__(self, saved: SavedGame, stakes: Stakes) -> None:
        super().__init__(lambda _saved: None, saved)
        self._stakes = stakes

    def stakes(self, seat: int) -> Stakes:
        return self._stakes.of_the_rivals if self.game.rules.side_of(seat) else self._stakes


class SideGame(QObject):
    begun = Signal()

    def __init__(self, worker: Worker, parent: QObject) -> None:
        super().__init__(parent)
        self._worker, self._dealing = worker, Job(worker)
        self._referee: Referee | None = None
        self.feed = Feed(self)

    def begin(self, position: Position, name: str, level: str) -> None:
        """The others' cards are dealt afresh each time."""
        work = partial(dealt_around, position, Random())
        self._dealing.start(work, partial(self._seat, position.stakes, name, level))

    def stop(self) -> None:
        self._dealing.cancel()
        if self._referee:
            self._referee.close(for_good=True)

    def _seat(self, stakes: Stakes, name: str, level: str, game: Game) -> None:
        self.stop()
        others, seated = range(1, game.rules.seats), one_person(FIRST_PROFILE, level, game.rules)
        record = game.record._replace(players=(name, *(level for _ in others)), seed=new_seed())
        referee = _ForStakes(SavedGame(record, seated.participants, source=record), stakes)
        referee.seats += (Computer(referee, seat, self._worker, lambda: None) for seat in others)
        self._referee = referee
        self.feed.follow(referee)
        referee.open()
        self.begun.emit()
