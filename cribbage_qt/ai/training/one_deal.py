"""Solves one deal for points: the play and the throws in turn, each answering the other."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import numpy as np

from cribbage_qt.ai.evaluation.opponent_model import ThrowModel
from cribbage_qt.ai.evaluation.piles import Piles
from cribbage_qt.ai.evaluation.ranks import Floats
from cribbage_qt.ai.training import checkpoints, throw_solver
from cribbage_qt.ai.training.position_tree import Tree
from cribbage_qt.ai.training.regrets import Solver

ROUNDS = 60
_THROWS_CHANGE_BEFORE = (1, 4, 7, 11, 16, 22, 30, 40)
_ROUNDS_A_CHECKPOINT = 10


class Solution(NamedTuple):
    model: ThrowModel
    pegging: Floats  # [seat, keep]: mean net points
    played: Floats  # The solver's summed strategies.


def solve(
    piles: Piles,
    tree: Tree,
    deals: throw_solver.Deals,
    checkpoint: Path,
    advance: Callable[[int], object],
    rounds: int = ROUNDS,
) -> Solution:
    """`advance` is told of the rounds as they are done, or found done in the `checkpoint`."""
    solver, model, done = Solver(piles, tree), throw_solver.at_random(), 0
    pegging: Floats = np.zeros(model.plain.shape)
    if saved := checkpoints.load(checkpoint):
        solver.regrets[:], solver.played[:] = saved.pop("regrets"), saved.pop("played")
        done, pegging = int(saved.pop("done")), saved.pop("pegging")
        model = ThrowModel(**saved)
        advance(done)
    for number in range(done + 1, rounds + 1):
        if number in _THROWS_CHANGE_BEFORE:
            model = deals.reply(model, pegging)
        latest = solver.improve(number, throw_solver.by_rank(model))
        # A running mean in which, as in the strategies, a round weighs its number squared.
        pegging = pegging + (latest - pegging) * number**2 / sum(n**2 for n in range(number + 1))
        if number % _ROUNDS_A_CHECKPOINT == 0 or number == rounds:
            state = {"regrets": solver.regrets, "played": solver.played, "pegging": pegging}
            checkpoints.save(checkpoint, state | model._asdict() | {"done": np.array(number)})
        advance(1)
    return Solution(model, pegging, solver.played)
