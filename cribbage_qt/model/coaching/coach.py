"""What Hard makes of the viewer's position, worked out off the window's thread.

It is silent unless everybody at the table allows help, and what it tells a person marks their
game as assisted. An answer is dropped if the position has changed.
"""

from collections.abc import Callable
from functools import partial

from cribbage_qt.analysis.advice import Advice, Mark, advise
from cribbage_qt.engine.cards import Cards
from cribbage_qt.engine.record import turned_to
from cribbage_qt.engine.replay import replay
from cribbage_qt.engine.view import View
from cribbage_qt.model.game.feed import Feed
from cribbage_qt.model.game.prompt import Waiting
from cribbage_qt.model.game.table_state import state_after
from cribbage_qt.model.worker import Job, Worker
from cribbage_qt.storage.saved_game import Assist


class Coach:
    def __init__(self, feed: Feed, analyst: Worker) -> None:
        self._feed = feed
        self._hinting, self._vetting, self._reckoning = (Job(analyst) for _ in range(3))

    @property
    def position(self) -> View | None:
        """The viewer's, when they have a throw or a card to choose."""
        return self._feed.view if self._feed.waiting in (Waiting.THROW, Waiting.PLAY) else None

    def hand_as_dealt(self) -> View | None:
        """The viewer's view as this deal began, but with their throw if they have made it."""
        feed, record = self._feed, self._feed.live.game.record
        if not (number := state_after(feed.seating, feed.story).number) or feed.viewer is None:
            return None
        before, _ = replay(record._replace(deals=record.deals[: number - 1], resigned=None))
        deal = record.deals[number - 1]
        view = before.deal_next(deal)[0].view(feed.viewer, feed.view.stakes)
        hand, thrown = sorted(deal.hands[feed.viewer]), sorted(deal.thrown[feed.viewer])
        return view._replace(hand=tuple(hand), thrown=tuple(thrown))

    def hint(self, then: Callable[[Advice], object]) -> None:
        self._advise(self._hinting, Assist.HINT, then)

    def vet(self, cards: Cards, least: Mark, then: Callable[[Advice | None], object]) -> None:
        """The tutor's view of a move: the advice if it is marked `least` or worse, or else None."""
        if (view := self.position) is None:
            return
        forced = not view.must_throw and len({card.rank for card in view.playable}) < 2
        if forced or not self._feed.live.help_allowed:
            then(None)
            return

        def judge(advice: Advice) -> None:
            then(advice if advice.grade(cards).mark >= least else None)

        # Even its silence tells the player something.
        self._advise(self._vetting, Assist.TUTOR, judge, failed=lambda: then(None))

    def ask_chance(self, then: Callable[[float | None], object]) -> None:
        """The viewer's chance of winning, from what they have been shown, if it can be told."""
        self._reckoning.cancel()
        feed, game = self._feed, self._feed.live.game
        seat, waiting, story = feed.viewer, feed.waiting, feed.story
        if not (story and feed.live.help_allowed) or seat is None:
            then(None)
        elif view := self.position:
            self._reckoning.start(lambda: advise(view).win, then)
        elif waiting is Waiting.OVER:
            then(float(game.winner == game.rules.side_of(seat)))
        elif waiting in (Waiting.SHOW, Waiting.CLAIM, Waiting.DEAL):
            from cribbage_qt.analysis.review.chances import chance_between_moves

            table, side = state_after(feed.seating, story), game.rules.side_of(seat)
            record = turned_to(seat, game.record._replace(deals=game.record.deals[: table.number]))
            scores = table.scores[side:] + table.scores[:side]
            work = partial(chance_between_moves, record, scores, len(table.counts))
            self._reckoning.start(work, then)

    def _advise(
        self,
        job: Job,
        assist: Assist,
        then: Callable[[Advice], object],
        failed: Callable[[], object] | None = None,
    ) -> None:
        feed, view, seat = self._feed, self.position, self._feed.viewer
        if view is None or seat is None or not feed.live.help_allowed:
            return

        def answered(advice: Advice) -> None:
            if view == self.position:
                feed.live.mark(assist, seat)
                then(advice)

        def went_wrong(error: Exception) -> None:
            if failed and view == self.position:
                failed()  # A fault of the coach's must not hold up the move.
            raise error

        from cribbage_qt.analysis.reasons import explain  # Not before, to keep start-up short.

        job.start(partial(explain, view), answered, went_wrong)
