"""Taking moves back, and making them again."""

from dataclasses import replace

from cribbage_qt.engine.game import Phase
from cribbage_qt.engine.match import result_of
from cribbage_qt.engine.record import Record
from cribbage_qt.engine.recount import recounted
from cribbage_qt.engine.replay import replay, taken_back
from cribbage_qt.model.game.feed import Feed
from cribbage_qt.model.game.game_model import GameModel
from cribbage_qt.model.game.prompt import Waiting
from cribbage_qt.storage.saved_game import Assist, now


class Undo:
    def __init__(self, model: GameModel, feed: Feed) -> None:
        self._model, self._feed = model, feed
        # For each undo that can be redone: the record that it left, and what there was before it.
        self._undone: list[tuple[Record, Record, int]] = []

    @property
    def can_undo(self) -> bool:
        return self._taken_back() is not None

    @property
    def can_redo(self) -> bool:
        return bool(self._undone) and self._undone[-1][0] == self._model.game.record

    def undo(self) -> None:
        """Take back the last move of a person here, and all that followed it."""
        model = self._model
        if (record := self._taken_back()) is None:
            return
        if self._feed.waiting is Waiting.OVER and Assist.AFTER_THE_END not in model.saved.assisted:
            self._let_the_result_stand()
        game, _ = replay(record)
        record = recounted(record, record.counting, record.claimers, game.counted)
        kept = self._undone if self.can_redo else []
        self._undone = [*kept, (record, model.game.record, model.saved.watched)]
        model.saved.watched = game.counted + 1 if game.phase is Phase.CLAIM else 0
        model.saved.assisted.add(Assist.UNDO)
        model.rewrite(record)

    def redo(self) -> None:
        if self.can_redo:
            _, record, self._model.saved.watched = self._undone.pop()
            self._model.rewrite(record)

    def _taken_back(self) -> Record | None:
        return taken_back(self._model.game.record, self._feed.seating.people)

    def _let_the_result_stand(self) -> None:
        """A result that has been seen stays in the history and the match. A copy plays on."""
        model, game = self._model, self._model.game
        assisted = model.saved.assisted | {Assist.AFTER_THE_END}
        model.saved = replace(model.saved, id=None, began=now(), ended=None, assisted=assisted)
        if game.winner is not None:
            model.earlier = [*model.earlier, result_of(game)]
