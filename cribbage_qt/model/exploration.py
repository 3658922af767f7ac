"""The discard explorer's figures: every throw from six cards, with its hand for every starter."""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QObject, Signal

from cribbage_qt.engine.cards import DECK, Card
from cribbage_qt.engine.scoring import count_hand
from cribbage_qt.engine.view import View
from cribbage_qt.model.worker import Job, Worker

if TYPE_CHECKING:
    from cribbage_qt.ai.evaluation.evaluate import ThrowOption

DEALT = 6


class Prospect(NamedTuple):
    place: int  # 1 for the best throw.
    option: "ThrowOption"
    net_crib: float  # Negative when it is the opponent's.
    by_starter: dict[Card, int]  # The hand's points with each of the 46 cards not held.

    @property
    def least(self) -> int:
        return min(self.by_starter.values())

    @property
    def most(self) -> int:
        return max(self.by_starter.values())

    @property
    def spread(self) -> Counter[int]:
        """How many starters give each number of points."""
        return Counter(self.by_starter.values())


def before_the_throw(view: View) -> View:
    """The six cards of a seat at any point in a deal, as a position to throw from."""
    return View(view.dealer, view.scores, tuple(sorted(view.hand + view.thrown + view.laid)))


def explore(view: View) -> list[Prospect]:
    """All 15 throws, best first. For a worker's thread only, since it loads NumPy."""
    from cribbage_qt.ai.evaluation import evaluate

    starters = [card for card in DECK if card not in view.hand]
    return [
        Prospect(
            place,
            option,
            option.crib if view.dealer else -option.crib,
            {card: count_hand(option.keep, card).points for card in starters},
        )
        for place, option in enumerate(evaluate.throws(view), 1)
    ]


class Exploration(QObject):
    """Holds the answer for the position last asked about. An answer to any other is dropped."""

    answered = Signal()

    def __init__(self, analyst: Worker, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._job = Job(analyst)
        self.view: View | None = None
        self.prospects: Sequence[Prospect] = ()

    @property
    def busy(self) -> bool:
        return self._job.running

    def ask(self, view: View) -> None:
        """With fewer than six cards there is nothing to show, and that is answered at once."""
        self.stop()
        if len(view.hand) == DEALT:
            self._job.start(partial(explore, view), partial(self._answer, view))
        else:
            self._answer(None, ())

    def stop(self) -> None:
        self._job.cancel()

    def _answer(self, view: View | None, prospects: Sequence[Prospect]) -> None:
        self.view, self.prospects = view, prospects
        self.answered.emit()
