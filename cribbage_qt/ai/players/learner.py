"""The learner: makes the move that a network, trained by playing, rates highest."""

from cribbage_qt import resources
from cribbage_qt.ai.learner import weights
from cribbage_qt.ai.learner.actions import cards_of
from cribbage_qt.ai.learner.network import Network
from cribbage_qt.ai.learner.observation import observe
from cribbage_qt.engine.cards import Card, Cards
from cribbage_qt.engine.view import View

SHIPPED = resources.FOLDER / "learner" / "weights.npz"


class LearnerPlayer:
    def __init__(self, network: Network | None = None) -> None:
        self.network = network or weights.load(SHIPPED)

    def throw(self, view: View) -> Cards:
        return self._best(view)

    def play(self, view: View) -> Card:
        return self._best(view)[0]

    def _best(self, view: View) -> Cards:
        # Rounding lets equal moves tie, and so go the same way on every machine.
        return cards_of(int(self.network.ratings(observe(view)).round(9).argmax()), view)
