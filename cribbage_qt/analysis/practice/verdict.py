"""Whether an answer to a drill is right. `verdict` loads NumPy, and belongs on a worker."""

from typing import NamedTuple

from cribbage_qt.analysis.advice import Advice
from cribbage_qt.analysis.marks import Mark
from cribbage_qt.analysis.reasons import explain
from cribbage_qt.engine.moves import Claim, Move
from cribbage_qt.engine.position import Position, Task, count_of, view_of
from cribbage_qt.engine.scoring import HandCount


class Verdict(NamedTuple):
    move: Move
    right: bool
    truth: Advice | HandCount


def verdict(position: Position, move: Move) -> Verdict:
    """A good move is right. In the bank's drills, only the best is good."""
    if isinstance(move, Claim):
        count = count_of(position)
        return Verdict(move, move.points == count.points, count)
    advice = explain(view_of(position))
    return Verdict(move, advice.grade(move.cards).mark <= Mark.GOOD, advice)


def the_answer(position: Position) -> Verdict:
    """The verdict on the best move."""
    if position.task is Task.COUNT:
        return verdict(position, Claim(count_of(position).points))
    advice = explain(view_of(position))
    return verdict(position, advice.view.move_of(advice.best))
