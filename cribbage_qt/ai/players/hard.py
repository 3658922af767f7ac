"""Hard: takes whatever the judge gives the best chance of winning, or at stakes, the most."""

from cribbage_qt.ai.judge import evaluate
from cribbage_qt.engine.cards import Card, Cards
from cribbage_qt.engine.view import View


class HardPlayer:
    def throw(self, view: View) -> Cards:
        return evaluate.best_throw(view)

    def play(self, view: View) -> Card:
        return evaluate.best_card(view)
