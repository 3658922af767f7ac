"""The one unit in which a review gives its numbers, if it gives any."""

from enum import StrEnum

from PySide6.QtCore import QCoreApplication

from cribbage_qt.views.text.numbers import number, percent

translate = QCoreApplication.translate

_A_TENTH = 0.05  # The least that is written as 0.1 points.


class Unit(StrEnum):
    """The values are those of the preference `numbers`."""

    WORDS = "words"
    POINTS = "points"
    CHANCE = "chance"

    @property
    def choice(self) -> str:
        return {
            Unit.WORDS: translate("Review", "No numbers"),
            Unit.POINTS: translate("Review", "Points"),
            Unit.CHANCE: translate("Review", "Chances"),
        }[self]

    def cost(self, loss: float, points: float) -> str:
        """For a cell."""
        if self is Unit.CHANCE:
            return percent(loss, 1)
        if self is Unit.POINTS and points < _A_TENTH:  # It cost chances, and no points.
            return translate("Review", "No points")
        return number(points, 1) if self is Unit.POINTS else ""

    def graded(self, mark: str, loss: float, points: float) -> str:
        """A grade's name, with what the move gave away."""
        if self is Unit.CHANCE:
            text = translate("Review", "{mark}: it wins {cost} less often.")
        elif self is Unit.POINTS and points >= _A_TENTH:
            text = translate("Review", "{mark}: it gives away {cost} points.")
        elif self is Unit.POINTS:
            text = translate("Review", "{mark}: it gives away no points, but wins less often.")
        else:
            text = translate("Review", "{mark}.")
        return text.format(mark=mark, cost=self.cost(loss, points))
