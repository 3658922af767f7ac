"""How good a move was, in a word."""

from bisect import bisect_right
from enum import IntEnum
from typing import NamedTuple, Protocol

from cribbage_qt.ai.judge.options import Skunks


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
# The side that is all but beaten plays for its last hope, while that is at least this. Its moves
# are marked by the share of that hope given away, and never as blunders.
LAST_HOPE = 0.001
BY_HOPE = (0.05, 0.3, 0.6)


class Grade(NamedTuple):
    loss: float  # The chance of winning given away, and at other stakes, the share of a win.
    points: float  # The mean points given away. Never negative.
    mark: Mark


class Valued(Protocol):
    @property
    def win(self) -> float: ...

    @property
    def points(self) -> float: ...

    @property
    def worth(self) -> float: ...

    @property
    def skunks(self) -> Skunks | None: ...


def is_decided(win: float) -> bool:
    return min(win, 1 - win) < DECIDED


def graded(win: float, loss: float, points: float) -> Grade:
    """`win` is the best move's chance. A move that throws away a won game is still a blunder."""
    mark = bisect_right(BY_CHANCE, loss)
    if LAST_HOPE <= win < DECIDED:
        mark = max(mark, bisect_right(BY_HOPE, loss / win))
    elif is_decided(win):
        mark = max(mark, bisect_right(BY_POINTS, points))
    return Grade(loss, points, Mark(mark))


def compare(best: Valued, chosen: Valued) -> Grade:
    points = round(max(best.points - chosen.points, 0.0), 3)
    # A game is not decided while a skunk that counts hangs in the balance.
    chances = best.win, *(best.skunks[:2] if best.skunks else ())
    most_open = min(chances, key=lambda chance: abs(chance - 0.5))
    return graded(most_open, round(best.worth - chosen.worth, 9), points)
