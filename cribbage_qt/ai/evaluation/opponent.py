"""The opponent that the evaluation reckons with in one deal."""

from functools import lru_cache
from typing import NamedTuple

from cribbage_qt.ai.evaluation import endgame, tables
from cribbage_qt.ai.evaluation.endgame_play import EndgamePlay
from cribbage_qt.ai.evaluation.opponent_model import DEALER, PlayModel, ThrowModel

# The share of opponents taken to play the endgame for points, as if the scores did not matter.
HEEDLESS = 0.15


class Opponent(NamedTuple):
    seat: int
    throws: ThrowModel
    book: PlayModel  # The play for points.
    # In the endgame: the play for wins, and the part of `throws` that comes from those who make it.
    endgame: tuple[EndgamePlay, ThrowModel] | None = None


@lru_cache(maxsize=16)
def at(seat: int, needs: tuple[int, int]) -> Opponent:
    """For a deal that began with me, and the opponent in `seat`, lacking these points."""
    for_points, book = tables.throw_model(), tables.play_model()
    if not endgame.is_solved(needs):
        return Opponent(seat, for_points, book)
    solved = tables.endgame_throws(needs[::-1] if seat == DEALER else needs)
    heedful = ThrowModel(*((1 - HEEDLESS) * weights for weights in solved))
    throws = ThrowModel(*(a + HEEDLESS * b for a, b in zip(heedful, for_points, strict=True)))
    return Opponent(seat, throws, book, (tables.endgame_play(seat), heedful))
