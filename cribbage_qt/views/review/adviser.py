"""Advice on one position at a time, from the coach's thread."""

from collections.abc import Callable
from functools import partial

from cribbage_qt.analysis.advice import Advice, advise
from cribbage_qt.engine.view import View
from cribbage_qt.model.worker import Worker


class Adviser:
    def __init__(self, worker: Worker) -> None:
        self._worker = worker
        self._known: dict[View, Advice] = {}
        self._ticket: int | None = None

    def ask(self, view: View, then: Callable[[Advice], object]) -> None:
        """Answers at once if it can. Any earlier question goes unanswered."""
        self.cancel()
        if view in self._known:
            then(self._known[view])
        else:
            self._ticket = self._worker.ask(partial(advise, view), partial(self._learn, then))

    def cancel(self) -> None:
        self._worker.cancel(self._ticket)

    def _learn(self, then: Callable[[Advice], object], advice: Advice) -> None:
        self._known[advice.view] = advice
        then(advice)
