"""How good a move was, in a word."""

from bisect import bisect_right
from enum import IntEnum
from typing import NamedTuple, Protocol


class Mark(IntEnum):
    BEST = 0
    GOOD = 1
    DOUBTFUL = 2
    MISTAKE = 3
    BLUNDER = 4


# The least that is given away by a good move, a doubtful one, a mistake and a blunder.
BY_CHANCE = (0.0005, 0.01, 0.025, 0.06)
BY_POINTS = (0.05, 0.5, 1.25, 3.0)
# A game is all but decided when the best move leaves either side less chance than this.
DECIDED = 0.03


class Grade(NamedTuple):
    loss: float  # The chance of winning given away.
    points: float  # The mean points given away. Never negative.
    mark: Mark


class Valued(Protocol):
    @property
    def win(self) -> float: ...

    @property
    def points(self) -> float: ...


def is_decided(win: float) -> bool:
    return min(win, 1 - win) < DECIDED


def graded(win: float, loss: float, points: float) -> Grade:
    """`win` is the best move's chance. A move that throws away a won game is still a blunder."""
    mark = bisect_right(BY_CHANCE, loss)
    if is_decided(win):
        mark = max(mark, bisect_right(BY_POINTS, points))
    return Grade(loss, points, Mark(mark))


def compare(best: Valued, chosen: Valued) -> Grade:
    points = round(max(best.points - chosen.points, 0.0), 3)
    return graded(best.win, round(best.win - chosen.win, 9), points)
