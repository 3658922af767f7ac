"""What Hard makes of the viewer's position, worked out off the window's thread.

Whatever it tells a person that could help them marks the game as assisted.
"""

from collections.abc import Callable
from functools import partial

from cribbage_qt.analysis.advice import Advice, Mark, advise
from cribbage_qt.analysis.review.chances import chance_between_moves
from cribbage_qt.engine.cards import Cards
from cribbage_qt.engine.record import turned_to
from cribbage_qt.engine.replay import replay
from cribbage_qt.engine.view import View
from cribbage_qt.model.feed import Feed
from cribbage_qt.model.game_model import GameModel
from cribbage_qt.model.prompt import Waiting
from cribbage_qt.model.table_state import state_after
from cribbage_qt.model.worker import Job, Worker
from cribbage_qt.storage.saved_game import Assist


class Coach:
    """An answer is dropped if the position has changed by the time that it is ready."""

    def __init__(self, model: GameModel, feed: Feed, analyst: Worker) -> None:
        self._model, self._feed = model, feed
        self._hinting, self._vetting, self._reckoning = (Job(analyst) for _ in range(3))

    @property
    def position(self) -> View | None:
        """The viewer's, when they have a throw or a card to choose."""
        return self._feed.view if self._feed.waiting in (Waiting.THROW, Waiting.PLAY) else None

    def hint(self, then: Callable[[Advice], object]) -> None:
        self._advise(self._hinting, Assist.HINT, then)

    def vet(self, cards: Cards, least: Mark, then: Callable[[Advice | None], object]) -> None:
        """The tutor's view of a move: the advice if it is marked `least` or worse, or else None."""
        if (view := self.position) is None:
            return
        if not view.must_throw and len({card.rank for card in view.playable}) < 2:
            then(None)
            return

        def judge(advice: Advice) -> None:
            then(advice if advice.grade(cards).mark >= least else None)

        # Even its silence tells the player something.
        self._advise(self._vetting, Assist.TUTOR, judge, failed=lambda: then(None))

    def hand_to_explore(self) -> View | None:
        """The viewer's cards as they were dealt. Before the throw, that gives the answer."""
        feed, game = self._feed, self._model.game
        if self._model.cut or not game.record.deals or feed.viewer is None:
            return None
        if feed.waiting is Waiting.THROW:
            self._model.mark(Assist.HINT)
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
            self._reckoning.start(lambda: advise(view).win, then)
        elif waiting is Waiting.OVER:
            then(float(game.winner == game.rules.side_of(seat)))
        elif waiting not in (Waiting.OTHER, Waiting.STARTER):
            table, side = state_after(feed.seating, feed.story), game.rules.side_of(seat)
            record, scores = turned_to(seat, game.record), table.scores[side:] + table.scores[:side]
            work = partial(chance_between_moves, record, scores, len(table.counts))
            self._reckoning.start(work, then)

    def _advise(
        self,
        job: Job,
        assist: Assist,
        then: Callable[[Advice], object],
        failed: Callable[[], object] | None = None,
    ) -> None:
        if (view := self.position) is None:
            return

        def answered(advice: Advice) -> None:
            if view == self.position:
                self._model.mark(assist)
                then(advice)

        def went_wrong(error: Exception) -> None:
            if failed and view == self.position:
                failed()  # A fault of the coach's must not hold up the move.
            raise error

        job.start(partial(advise, view), answered, went_wrong)
