"""The counsel for a game at home, which has the whole game to go by."""

from collections.abc import Callable
from functools import partial

from cribbage_qt.engine.record import turned_to
from cribbage_qt.engine.replay import replay
from cribbage_qt.engine.view import View
from cribbage_qt.model.coaching.counsel import Counsel
from cribbage_qt.model.game.feed import Feed
from cribbage_qt.model.game.game_model import GameModel
from cribbage_qt.model.game.prompt import Waiting
from cribbage_qt.model.game.table_state import state_after
from cribbage_qt.model.worker import Worker


class Coach(Counsel):
    def __init__(self, model: GameModel, feed: Feed, analyst: Worker) -> None:
        super().__init__(feed, model.mark, analyst)
        self._model, self._feed = model, feed

    def hand_to_explore(self) -> View | None:
        """The viewer's cards as they were dealt."""
        feed, game = self._feed, self._model.game
        if self._model.cut or not game.record.deals or feed.viewer is None:
            return None
        before, _ = replay(game.record._replace(deals=game.record.deals[:-1]))
        return before.deal_next(game.deal)[0].view(feed.viewer, feed.view.stakes)

    def ask_chance(self, then: Callable[[float | None], object]) -> None:
        """The viewer's chance of winning, from what they have been shown, if it can be told."""
        self._reckoning.cancel()
        feed, game = self._feed, self._model.game
        seat, waiting, view = feed.viewer, feed.waiting, self.position
        if self._model.cut or seat is None:
            then(None)
        elif view:
            super().ask_chance(then)
        elif waiting is Waiting.OVER:
            then(float(game.winner == game.rules.side_of(seat)))
        elif waiting not in (Waiting.OTHER, Waiting.STARTER):
            table, side = state_after(feed.seating, feed.story), game.rules.side_of(seat)
            record, scores = turned_to(seat, game.record), table.scores[side:] + table.scores[:side]
            from cribbage_qt.analysis.review.chances import chance_between_moves

            work = partial(chance_between_moves, record, scores, len(table.counts))
            self._reckoning.start(work, then)
