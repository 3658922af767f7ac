"""A game played on from a position. It is never stored, and leaves the game in progress alone."""

from functools import partial
from random import Random

from PySide6.QtCore import QObject, Signal

from cribbage_qt.analysis.hidden_cards import dealt_around
from cribbage_qt.engine.deals import new_seed
from cribbage_qt.engine.game import Game
from cribbage_qt.engine.position import Position
from cribbage_qt.engine.view import Stakes
from cribbage_qt.model.game.controllers import Computer, Controller
from cribbage_qt.model.game.feed import Feed
from cribbage_qt.model.game.game_model import GameModel
from cribbage_qt.model.game.lineup import one_person
from cribbage_qt.model.worker import Job, Worker
from cribbage_qt.storage.saved_game import FIRST_PROFILE, SavedGame


class SideGame(QObject):
    begun = Signal()

    def __init__(self, worker: Worker, parent: QObject) -> None:
        super().__init__(parent)
        self._worker, self._dealing = worker, Job(worker)
        self.model = GameModel(lambda _saved: None, self)
        self.feed = Feed(self.model)

    def begin(self, position: Position, name: str, level: str) -> None:
        """The others' cards are dealt afresh each time."""
        work = partial(dealt_around, position, Random())
        self._dealing.start(work, partial(self._seat, position.stakes, name, level))

    def stop(self) -> None:
        self._dealing.cancel()
        for controller in self.model.controllers:
            controller.forget()

    def _seat(self, stakes: Stakes, name: str, level: str, game: Game) -> None:
        rules, others = game.rules, range(1, game.rules.seats)
        record = game.record._replace(players=(name, *(level for _ in others)), seed=new_seed())
        computers = (
            Computer(level, self._worker, stakes.of_the_rivals if rules.side_of(seat) else stakes)
            for seat in others
        )
        seated = one_person(FIRST_PROFILE, level, rules).participants
        self.model.load(SavedGame(record, seated, source=record), (Controller(), *computers))
        self.begun.emit()
