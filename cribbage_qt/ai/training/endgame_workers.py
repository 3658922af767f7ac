"""The two jobs of the endgame's solver that run side by side, one process for each seat."""

import os
from concurrent.futures import Executor, ProcessPoolExecutor
from multiprocessing import get_context
from typing import NamedTuple

import numpy as np

from cribbage_qt.ai.evaluation import ranks, spreads
from cribbage_qt.ai.evaluation.endgame import KeepEdges, swing
from cribbage_qt.ai.evaluation.fitted import Fitted
from cribbage_qt.ai.evaluation.opponent_model import (
    DEALER,
    PONE,
    SEATS,
    Misfits,
    PlayModel,
    ThrowModel,
)
from cribbage_qt.ai.evaluation.ranks import RANKS, Floats
from cribbage_qt.ai.evaluation.tables import Pegging
from cribbage_qt.ai.training import endgame_throws, traits
from cribbage_qt.ai.training.endgame_learner import Learner, Setting
from cribbage_qt.ai.training.endgame_pegging import Starts
from cribbage_qt.ai.training.endgame_throws import ThrowSolver
from cribbage_qt.ai.training.throw_solver import Deals
from cribbage_qt.engine.rules import GAME_HOLE

# A throw that wins this much less often is made 1/e as often: by the swing, and at the least.
_CLOSE, _CLOSEST = 0.012, 0.002

_throws: ThrowSolver
_setting: Setting


class Given(NamedTuple):
    """The solution for points."""

    deals: Deals
    book: PlayModel
    throws: ThrowModel
    misfits: Misfits
    pegging: Pegging

    def throw_solver(self) -> ThrowSolver:
        return ThrowSolver(self.deals, self.pegging, self.throws, self.misfits)

    def usual_crib(self) -> Floats:
        """[points]"""
        thrown = self.throws.pairs[DEALER] * ranks.ways(2, np.full(RANKS, 4))
        spread: Floats = thrown @ self.throw_solver().cribs(DEALER, self.throws).mean(axis=0)
        return spread / float(thrown.sum())


class Visit(NamedTuple):
    needs: tuple[int, int]  # The dealer's, and pone's.
    model: ThrowModel  # As it stands.
    deals: int
    luck: np.random.Generator


def pool(given: Given) -> Executor:
    os.environ["OPENBLAS_NUM_THREADS"] = "1"  # The workers' own threads would fight for the cores.
    return ProcessPoolExecutor(len(SEATS), get_context("spawn"), prepared, (given,))


def prepared(given: Given) -> None:
    """Make this process a worker."""
    global _throws, _setting
    _throws = given.throw_solver()
    _setting = Setting(given.book, traits.pile_facts(given.book.piles), _throws.pegs, _throws.first)


def visit(
    edges: list[KeepEdges], dealer_wins: Floats, wanted: Visit
) -> tuple[float, ThrowModel, Starts]:
    """The dealer's chance at one pair of scores, both seats' throws there, and deals from them."""
    (dealer, pone), model = wanted.needs, ThrowModel(*map(np.copy, wanted.model))
    close = max(_CLOSE * float(swing(dealer_wins[GAME_HOLE - dealer, GAME_HOLE - pone])), _CLOSEST)
    seats, means = [], []
    for seat, needs in ((PONE, (pone, dealer)), (DEALER, (dealer, pone))):
        shown = spreads.padded(dealer_wins, seat == DEALER)
        seats.append(_throws.worths(seat, needs, model, edges[seat], shown))
        mean, weights = _throws.best(seats[seat], close)
        means.append(mean)
        for array, new in zip(model, weights, strict=True):
            array[seat] = new
    wins = min(max((means[DEALER] + 1 - means[PONE]) / 2, 0), 1)
    return wins, model, endgame_throws.deal(wanted.deals, (pone, dealer), seats, close, wanted.luck)


def learn(
    shown: Floats,
    done: float,
    learner: Learner,
    other: tuple[Fitted, Fitted],
    starts: Starts,
    luck: np.random.Generator,
) -> Learner:
    learner.learn(_setting, other, starts, shown, done, luck)
    return learner
