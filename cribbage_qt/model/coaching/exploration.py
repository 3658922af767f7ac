"""The discard explorer's figures: every throw from a hand, with its hand for every starter."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QObject, Signal

from cribbage_qt.ai.judge.options import ThrowOption
from cribbage_qt.engine.view import View
from cribbage_qt.model.worker import Job, Worker


def before_the_throw(view: View) -> View:
    """The cards of a seat at any point in a deal, as a position to throw from."""
    hand = tuple(sorted(view.hand + view.thrown + view.laid))
    return view._replace(hand=hand, laid=(), thrown=(), starter=None, plays=(), pile=(), places=())


def explore(view: View) -> list[ThrowOption]:
    """Every throw, best first. For a worker's thread only, since it loads NumPy."""
    from cribbage_qt.ai.judge import evaluate

    return evaluate.throws(view)


class Exploration(QObject):
    """Holds the answer for the position last asked about. An answer to any other is dropped."""

    answered = Signal()

    def __init__(self, analyst: Worker, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._job = Job(analyst)
        self.view: View | None = None
        self.options: Sequence[ThrowOption] = ()

    @property
    def busy(self) -> bool:
        return self._job.running

    def ask(self, view: View) -> None:
        """With too few cards there is nothing to show, and that is answered at once."""
        self.stop()
        if len(view.hand) == view.rules.dealt:
            self._job.start(partial(explore, view), partial(self._answer, view))
        else:
            self._answer(None, ())

    def stop(self) -> None:
        self._job.cancel()

    def _answer(self, view: View | None, options: Sequence[ThrowOption]) -> None:
        self.view, self.options = view, options
        self.answered.emit()
