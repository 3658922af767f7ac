"""What Hard makes of the viewer's position, worked out off the window's thread.

Whatever it tells a person that could help them marks the game as assisted.
"""

from collections.abc import Callable
from functools import partial
from typing import Protocol

from cribbage_qt.analysis.advice import Advice, Mark, advise
from cribbage_qt.engine.cards import Cards
from cribbage_qt.engine.view import View
from cribbage_qt.model.game.prompt import Waiting
from cribbage_qt.model.worker import Job, Worker
from cribbage_qt.storage.saved_game import Assist


class Viewer(Protocol):
    @property
    def waiting(self) -> Waiting: ...
    @property
    def view(self) -> View: ...


class Counsel:
    """It needs no more than a seat can see. An answer is dropped if the position has changed."""

    def __init__(self, viewer: Viewer, mark: Callable[[Assist], object], analyst: Worker) -> None:
        self._viewer, self._mark = viewer, mark
        self._hinting, self._vetting, self._reckoning = (Job(analyst) for _ in range(3))

    @property
    def position(self) -> View | None:
        """The viewer's, when they have a throw or a card to choose."""
        return self._viewer.view if self._viewer.waiting in (Waiting.THROW, Waiting.PLAY) else None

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

    def ask_chance(self, then: Callable[[float | None], object]) -> None:
        """The viewer's chance of winning, when they have a throw or a card to choose."""
        self._reckoning.cancel()
        if view := self.position:
            self._reckoning.start(lambda: advise(view).win, then)
        elif self._viewer.waiting in (Waiting.CUT, Waiting.OVER):
            then(None)

    def cancel(self) -> None:
        for job in (self._hinting, self._vetting, self._reckoning):
            job.cancel()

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
                self._mark(assist)
                then(advice)

        def went_wrong(error: Exception) -> None:
            if failed and view == self.position:
                failed()  # A fault of the coach's must not hold up the move.
            raise error

        job.start(partial(advise, view), answered, went_wrong)
