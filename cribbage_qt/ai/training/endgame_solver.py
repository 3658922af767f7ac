"""Solves the endgame for wins: the throws and the play in turn, each answering the other.

A round first works back from 121 through the solved pairs of scores. At each it finds both
seats' throws, the chance of winning that the earlier pairs then rest on, and some deals. Those
deals teach both seats to peg, and then what each keep is worth when they peg so.
"""

from collections.abc import Callable, Iterator
from pathlib import Path

import numpy as np

from cribbage_qt.ai.evaluation import ranks, spreads
from cribbage_qt.ai.evaluation.endgame import (
    FAR,
    KEEP_FACTS,
    SOLVED,
    KeepEdges,
    keep_facts,
    with_edge,
)
from cribbage_qt.ai.evaluation.endgame_play import PLAY_FACTS
from cribbage_qt.ai.evaluation.fitted import Fitted
from cribbage_qt.ai.evaluation.opponent_model import (
    DEALER,
    PONE,
    SEATS,
    Misfits,
    PlayModel,
    ThrowModel,
)
from cribbage_qt.ai.evaluation.ranks import JACK, RANKS, Floats
from cribbage_qt.ai.evaluation.tables import Pegging
from cribbage_qt.ai.training import checkpoints, endgame_pegging, endgame_throws, traits
from cribbage_qt.ai.training.checkpoints import Arrays
from cribbage_qt.ai.training.endgame_pegging import Starts, Table
from cribbage_qt.ai.training.endgame_throws import ThrowSolver
from cribbage_qt.ai.training.fitting import Network, Rows, Weights
from cribbage_qt.ai.training.throw_solver import AT_RANDOM, Deals
from cribbage_qt.engine.rules import GAME_HOLE

ROUNDS = 11
DEALS_A_ROUND = 1_600_000
_VISITS = 250  # The pairs of scores that a round comes to, the more telling ones more often.
_TO_PEG = 0.8  # The share of them that teach the play. All teach the keeps.
_PEGGED_AT_ONCE, _KEPT_AT_ONCE = 768, 8192
# From the first deal to the last: the steps' sizes, and the reward for mixing.
_PEG_RATE, _KEEP_RATE, _MIXING = 3e-3, 3e-3, (0.03, 0.003)
# A throw that wins this much less often is made 1/e as often: by the swing, and at the least.
_CLOSE, _CLOSEST = 0.008, 0.002
_FIRST_MERITS = (1.5, 0.5, 0.5, 0.3, 0.5)
_OFFERS = 16  # The ways in which one keep can suit the scores better than another.
_PATTERNS = 96  # What is kept at any scores is stored as a sum of this many.


class EndgameSolver:
    """It starts from the solution for points, and its `dealer_wins` [dealer's score, pone's]."""

    def __init__(
        self,
        deals: Deals,
        book: PlayModel,
        throws: ThrowModel,
        misfits: Misfits,
        pegging: Pegging,
        dealer_wins: Floats,
        seed: int,
        solved: list[tuple[int, int]] = SOLVED,
    ) -> None:
        luck = np.random.default_rng(seed)
        self._book, self._seed, self._solved = book, seed, solved
        self._facts = traits.pile_facts(book.piles)
        self._throws = ThrowSolver(deals, pegging, throws, misfits)
        thrown = throws.pairs[DEALER] * ranks.ways(2, np.full(RANKS, 4))
        self._crib = thrown @ self._throws.cribs(DEALER, throws).mean(axis=0) / thrown.sum()
        self.dealer_wins = dealer_wins.copy()
        # Each array is [solved pair, seat, ...].
        self.models = ThrowModel(*(np.array([a] * len(solved), np.float32) for a in throws))
        likings = np.concatenate([np.zeros(RANKS), _FIRST_MERITS])
        of_plays, of_scores, of_keeps = (
            traits.of(PLAY_FACTS),
            traits.of(KEEP_FACTS),
            traits.of_keeps(),
        )
        self._plays = [Network(of_plays, 128, likings, luck) for _ in SEATS]
        self._calls = [Network(of_scores, 64, np.zeros(_OFFERS), luck) for _ in SEATS]
        self._offers = [Rows([of_keeps], _OFFERS, 0.1, luck) for _ in SEATS]

    def improve(self, number: int, rounds: int, deals: int = DEALS_A_ROUND) -> None:
        """Make round `number`, from 0."""
        luck = np.random.default_rng([self._seed, number])
        starts = self.work_back(deals, luck, _VISITS)
        starts = starts.take(luck.permutation(len(starts.needs)))
        shown = self._before_the_crib()
        table = Table(self._book, self._facts, self._plays, shown)
        pegged = starts.take(slice(int(_TO_PEG * len(starts.needs))))
        for some, share in _batches(pegged, _PEGGED_AT_ONCE):
            done = (number + share) / rounds
            table.learn(some, _MIXING[0] * (_MIXING[1] / _MIXING[0]) ** done, luck)
            for part in (part for network in self._plays for part in network.parts):
                part.step(_PEG_RATE * _easing(done))
        for some, share in _batches(starts, _KEPT_AT_ONCE):
            self._teach_keeps(some, table.play(some, luck), shown)
            for part in self._keep_parts():
                # Each round ends on small steps, so that the throws rest on a settled fit.
                part.step(_KEEP_RATE * _easing((number + share) / rounds) * (1 - share))

    def work_back(self, deals: int, luck: np.random.Generator, visits: float = np.inf) -> Starts:
        """Renew the throws and chances at about `visits` pairs, and make about so many `deals`."""
        edges = [self._edges(seat) for seat in SEATS]
        interest, dealt = self._interest(), []
        often = np.minimum(visits * interest, 1)
        counts = deals * interest / often
        for number in np.flatnonzero(luck.random(len(often)) < often):
            dealer, pone = self._solved[number]
            model = ThrowModel(*(array[number] for array in self.models))
            cell = GAME_HOLE - dealer, GAME_HOLE - pone
            close = max(_CLOSE * float(_swing(self.dealer_wins[cell])), _CLOSEST)
            seats, means = [], []
            for seat, needs in ((PONE, (pone, dealer)), (DEALER, (dealer, pone))):
                shown = spreads.padded(self.dealer_wins, seat == DEALER)
                seats.append(self._throws.worths(seat, needs, model, edges[seat], shown))
                mean, weights = self._throws.best(seats[seat], close)
                means.append(mean)
                for array, new in zip(model, weights, strict=True):
                    array[seat] = new
            self.dealer_wins[cell] = np.clip((means[DEALER] + 1 - means[PONE]) / 2, 0, 1)
            count = 2 * round(counts[number] / 2)
            dealt.append(endgame_throws.deal(count, (pone, dealer), seats, close, luck))
        return Starts._make(map(np.concatenate, zip(*dealt, strict=True)))

    def _interest(self) -> Floats:
        """[solved pair]: its share of the deals, larger where the game is close and nearly over."""
        dealer, pone = np.array(self._solved).T
        doubt = _swing(self.dealer_wins[GAME_HOLE - dealer, GAME_HOLE - pone]) ** 2
        interest = (doubt + 0.03) / (dealer * pone + 10) ** 0.7
        shares: Floats = interest / interest.sum()
        return shares

    def _before_the_crib(self) -> Floats:
        """[dealer's need, pone's]: the dealer's chance with both hands counted."""
        table = spreads.padded(self.dealer_wins, True)[GAME_HOLE - FAR :, GAME_HOLE - FAR :]
        adder = spreads.adder(self._crib, FAR + 1)
        return np.ascontiguousarray((adder @ table[: adder.shape[1], : FAR + 1])[::-1, ::-1])

    def _teach_keeps(self, starts: Starts, dealer_wins: Floats, shown: Floats) -> None:
        wins = np.where(starts.learners == DEALER, dealer_wins, 1 - dealer_wins)
        # Taking away the luck of the other hand leaves the mean as it was, and far less noise.
        luck = endgame_pegging.for_points(starts, self._throws.pegs, self._throws.first, shown)
        targets = wins - luck + starts.chances
        for seat in SEATS:
            (mine,) = (starts.learners == seat).nonzero()
            needs, keeps, hands, starters, _, chances = starts.take(mine)
            facts = keep_facts(needs[:, seat], needs[:, 1 - seat], hands[:, seat], starters == JACK)
            calls, keeps = self._calls[seat].forward(facts.astype(int)), keeps[:, seat].astype(int)
            offers = self._offers[seat].values.take(keeps, axis=0)
            edges = np.vecdot(calls.outputs, offers)
            # A slight pull to nothing, for where the chance is too sure for any edge to show.
            misses = with_edge(chances, edges) - targets.take(mine) + 1e-4 * edges
            slopes = misses.astype(np.float32)[:, None]
            self._calls[seat].backward(calls, slopes * offers)
            self._offers[seat].blame(keeps[None], slopes * calls.outputs)

    def _edges(self, seat: int) -> KeepEdges:
        return KeepEdges(self._calls[seat].fitted, self._offers[seat].values)

    def _keep_parts(self) -> list[Rows | Weights]:
        return [*self._offers, *(part for network in self._calls for part in network.parts)]

    def _parts(self) -> list[Rows | Weights]:
        return [*self._keep_parts(), *(part for network in self._plays for part in network.parts)]

    def state(self) -> Arrays:
        """Everything that changes, as the arrays themselves."""
        weights = [part.weights if isinstance(part, Rows) else part for part in self._parts()]
        learned = {f"weights{number}": some.state for number, some in enumerate(weights)}
        return learned | self.models._asdict() | {"dealer_wins": self.dealer_wins}

    def restore(self, saved: Arrays) -> None:
        for name, array in self.state().items():
            array[:] = saved[name]
        for part in self._parts():
            if isinstance(part, Rows):
                part.refresh()

    def tables(self) -> dict[str, Arrays]:
        """The arrays of each file, as `tables` reads them."""
        offers = np.array([rows.values for rows in self._offers], np.float16)
        weights = np.concatenate(self.models, axis=2).swapaxes(0, 1)  # [seat, pair, weight]
        logs = np.log(np.maximum(weights, AT_RANDOM))
        left, sizes, right = np.linalg.svd(logs, full_matrices=False)
        return {
            "endgame_play": _stored(self._plays) | self._facts._asdict(),
            "endgame_keeps": _stored(self._calls) | {"offers": offers},
            "endgame_throws": {
                "amounts": (left * sizes[:, None])[:, :, :_PATTERNS].astype(np.float16),
                "patterns": right[:, :_PATTERNS].astype(np.float16),
            },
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


def _stored(networks: list[Network]) -> Arrays:
    layers = zip(*(network.fitted for network in networks), strict=True)
    return dict(zip(Fitted._fields, (np.array(seats, np.float16) for seats in layers), strict=True))


def _batches(starts: Starts, size: int) -> Iterator[tuple[Starts, float]]:
    """With the share of them that came before."""
    for start in range(0, len(starts.needs), size):
        yield starts.take(slice(start, start + size)), start / len(starts.needs)


def _easing(done: float) -> float:
    """A step's share of its full size: soon all of it, then less and less."""
    return min(0.01 + 200 * done, 1.02 - done)


def _swing(wins: Floats) -> Floats:
    """The standard deviation of a result."""
    swing: Floats = np.sqrt(wins * (1 - wins))
    return swing
