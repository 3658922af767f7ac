"""Solves the endgame for wins: the throws and the play in turn, each answering the other.

A round first works back from 121 through the solved pairs of scores. At each it finds both
seats' throws, the chance of winning that the earlier pairs then rest on, and some deals. Those
deals teach both seats to peg, and what each keep is worth when they peg so.
"""

from collections.abc import Callable
from concurrent.futures import Executor
from functools import partial
from itertools import groupby
from pathlib import Path

import numpy as np

from cribbage_qt.ai.evaluation import spreads
from cribbage_qt.ai.evaluation.endgame import FAR, SOLVED, swing
from cribbage_qt.ai.evaluation.fitted import Fitted
from cribbage_qt.ai.evaluation.opponent_model import SEATS, ThrowModel
from cribbage_qt.ai.evaluation.ranks import Floats
from cribbage_qt.ai.evaluation.tables import THROW_STEP
from cribbage_qt.ai.training import checkpoints, endgame_workers, traits
from cribbage_qt.ai.training.checkpoints import Arrays
from cribbage_qt.ai.training.endgame_learner import Learner
from cribbage_qt.ai.training.endgame_pegging import Starts
from cribbage_qt.ai.training.endgame_workers import Given, Visit
from cribbage_qt.ai.training.throw_solver import AT_RANDOM
from cribbage_qt.engine.rules import GAME_HOLE

ROUNDS = 24
DEALS_A_ROUND = 1_600_000
_VISITS = 250  # The pairs of scores that a round comes to, the more telling ones more often.
_A_BOUT = 80_000  # The deals, of both seats, in which each learns against the other as it stood.


class EndgameSolver:
    """It starts from the solution for points, and its `dealer_wins` [dealer's score, pone's].

    The `pool` is of workers that are `endgame_workers.prepared` with what is `given`.
    """

    def __init__(
        self,
        pool: Executor,
        given: Given,
        dealer_wins: Floats,
        seed: int,
        solved: list[tuple[int, int]] = SOLVED,
    ) -> None:
        luck = np.random.default_rng(seed)
        self._pool, self._seed, self._solved = pool, seed, solved
        self._facts, self._crib = traits.pile_facts(given.book.piles), given.usual_crib()
        self._learners = [Learner(seat, luck) for seat in SEATS]
        self.dealer_wins = dealer_wins.copy()
        # Each array is [solved pair, seat, ...].
        self.models = ThrowModel(*(np.array([a] * len(solved), np.float32) for a in given.throws))

    def improve(self, number: int, rounds: int, deals: int = DEALS_A_ROUND) -> None:
        """Make round `number`, from 0."""
        luck = np.random.default_rng([self._seed, number])
        starts = self.work_back(deals, luck, _VISITS)
        shown, count = self._before_the_crib(), max(deals // _A_BOUT, 1)
        for bout, some in enumerate(np.array_split(luck.permutation(len(starts.needs)), count)):
            learn = partial(endgame_workers.learn, shown, (number + bout / count) / rounds)
            others = [learner.networks for learner in reversed(self._learners)]
            dealt = [starts.take(some[starts.learners[some] == seat]) for seat in SEATS]
            lucks = luck.spawn(len(SEATS))
            self._learners = list(self._pool.map(learn, self._learners, others, dealt, lucks))

    def work_back(self, deals: int, luck: np.random.Generator, visits: float = np.inf) -> Starts:
        """Renew the throws and chances at about `visits` pairs, and make about so many `deals`."""
        edges = [learner.edges for learner in self._learners]
        interest, dealt = self._interest(), []
        often = np.minimum(visits * interest, 1)
        counts = 2 * np.round(deals * interest / often / 2).astype(int)
        chosen = np.flatnonzero(luck.random(len(often)) < often).tolist()
        # No deal leads from one pair to another of the same sum.
        for _, level in groupby(chosen, lambda number: sum(self._solved[number])):
            numbers = list(level)
            wanted = [
                Visit(self._solved[n], ThrowModel(*(a[n] for a in self.models)), counts[n], own)
                for n, own in zip(numbers, luck.spawn(len(numbers)), strict=True)
            ]
            found = list(
                self._pool.map(partial(endgame_workers.visit, edges, self.dealer_wins), wanted)
            )
            for number, (wins, model, starts) in zip(numbers, found, strict=True):
                dealer, pone = self._solved[number]
                self.dealer_wins[GAME_HOLE - dealer, GAME_HOLE - pone] = wins
                for array, new in zip(self.models, model, strict=True):
                    array[number] = new
                dealt.append(starts)
        return Starts._make(map(np.concatenate, zip(*dealt, strict=True)))

    def _interest(self) -> Floats:
        """[solved pair]: its share of the deals, larger where the game is close and nearly over."""
        dealer, pone = np.array(self._solved).T
        doubt = swing(self.dealer_wins[GAME_HOLE - dealer, GAME_HOLE - pone]) ** 2
        interest = (doubt + 0.03) / (dealer * pone + 10) ** 0.7
        shares: Floats = interest / interest.sum()
        return shares

    def _before_the_crib(self) -> Floats:
        """[dealer's need, pone's]: the dealer's chance with both hands counted."""
        table = spreads.padded(self.dealer_wins, True)[GAME_HOLE - FAR :, GAME_HOLE - FAR :]
        adder = spreads.adder(self._crib, FAR + 1)
        return np.ascontiguousarray((adder @ table[: adder.shape[1], : FAR + 1])[::-1, ::-1])

    def state(self) -> Arrays:
        """Everything that changes, as the arrays themselves."""
        pone, dealer = (learner.state() for learner in self._learners)
        return pone | dealer | self.models._asdict() | {"dealer_wins": self.dealer_wins}

    def restore(self, saved: Arrays) -> None:
        for learner in self._learners:
            learner.restore(saved)
        self.dealer_wins = saved["dealer_wins"]
        self.models = ThrowModel(*(saved[name] for name in ThrowModel._fields))

    def tables(self) -> dict[str, Arrays]:
        """The arrays of each file, as `tables` reads them."""
        readers, judges = zip(*(learner.networks for learner in self._learners), strict=True)
        calls, offers = zip(*(learner.edges for learner in self._learners), strict=True)
        weights = np.concatenate(self.models, axis=2).clip(min=AT_RANDOM)
        steps = np.round(np.log(weights) / THROW_STEP).astype(np.int8)
        dealers = np.array(self._solved)[:, 0]
        return {
            "endgame_play": _stored(reader=readers, judge=judges) | self._facts._asdict(),
            "endgame_keeps": _stored(calls=calls) | {"offers": np.array(offers, np.float16)},
            "endgame_throws": {f"dealer_{n}": steps[dealers == n] for n in np.unique(dealers)},
        }


def solve(
    solver: EndgameSolver,
    checkpoint: Path,
    advance: Callable[[int], object],
    rounds: int = ROUNDS,
    deals: int = DEALS_A_ROUND,
) -> None:
    """`advance` is told of the rounds as they are done, or found done in the `checkpoint`."""
    done = 0
    if saved := checkpoints.load(checkpoint):
        solver.restore(saved)
        advance(done := int(saved["done"]))
    for number in range(done, rounds):
        solver.improve(number, rounds, deals)
        checkpoints.save(checkpoint, solver.state() | {"done": np.array(number + 1)})
        advance(1)
    solver.work_back(0, np.random.default_rng(0))


def _stored(**networks: tuple[Fitted, ...]) -> Arrays:
    """From each kind's networks by seat."""
    return {
        f"{kind}_{part}": np.array(arrays, np.float16)
        for kind, seats in networks.items()
        for part, arrays in zip(Fitted._fields, zip(*seats, strict=True), strict=True)
    }
