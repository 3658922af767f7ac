"""How a game can end, and what the chances of each end are worth at given stakes."""

from enum import Enum

import numpy as np

from cribbage_qt.ai.evaluation.ranks import Flags, Floats, Ints
from cribbage_qt.engine.rules import STANDARD
from cribbage_qt.engine.view import WIN_OR_LOSE, Stakes

SKUNK_LINE = STANDARD.skunk_lines[0]


class Result(Enum):
    WIN = "win"  # With a skunk or without.
    SKUNK = "skunk"
    SKUNKED = "skunked"

    def comes(self, won: bool, loser: Ints) -> Flags:
        """Whether this is my result when I have `won`, or lost, with the `loser` on each score."""
        if self is Result.WIN:
            return np.full(np.shape(loser), won)
        return (loser <= SKUNK_LINE) & (won == (self is Result.SKUNK))


def that_matter(stakes: Stakes) -> list[Result]:
    return [Result.WIN] if stakes == WIN_OR_LOSE else list(Result)


def worth(stakes: Stakes, chances: Floats) -> Floats:
    """From the `chances` [result, ...] `that_matter`, on a scale where a loss is 0 and a win 1."""
    if stakes == WIN_OR_LOSE:
        return chances[0, ...]
    skunk_for, win, loss, skunk_against = stakes
    unit = abs(win - loss) or (max(stakes) - min(stakes)) or 1
    gains = np.array([win - loss, skunk_for - win, skunk_against - loss]) / unit
    total: Floats = np.tensordot(gains, chances, 1)
    return total
