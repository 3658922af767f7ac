"""One seat's networks for the endgame, and how deals teach them."""

from typing import NamedTuple

import numpy as np

from cribbage_qt.ai.evaluation.endgame import KEEP_FACTS, KeepEdges, keep_facts, with_edge
from cribbage_qt.ai.evaluation.endgame_play import CARD_FACTS, CLOSE, MEASURES, PileFacts
from cribbage_qt.ai.evaluation.fitted import Fitted
from cribbage_qt.ai.evaluation.opponent_model import PlayModel
from cribbage_qt.ai.evaluation.ranks import JACK, Floats
from cribbage_qt.ai.evaluation.reading import READING_FACTS, READINGS
from cribbage_qt.ai.training import endgame_pegging, traits
from cribbage_qt.ai.training.checkpoints import Arrays
from cribbage_qt.ai.training.endgame_pegging import Starts, Table
from cribbage_qt.ai.training.fitting import Network, Rows, Traced, Weights

_READER, _JUDGE = (64, 48, READINGS), (160, 64, 1)
_CALLS = 64, 64, 24  # The last is the ways in which one keep can suit the scores better.
_PEGGED_AT_ONCE, _KEPT_AT_ONCE = 768, 8192
_PEG_RATE, _KEEP_RATE = 3e-3, 3e-3  # The largest steps.
_LOOSEST = 2  # The first deals mix cards that are this many times as far apart as the last do.
_CARELESS = 0.08  # The share of deals against one who ignores the scores, to learn odd positions.


class Setting(NamedTuple):
    """What stays the same through a solve."""

    book: PlayModel
    facts: PileFacts
    pegs: Floats  # These two are those of `Pegging`, as chances.
    first: Floats


class Learner:
    def __init__(self, seat: int, luck: np.random.Generator) -> None:
        self.seat = seat
        self._reader = Network(traits.of(READING_FACTS), _READER, luck)
        self._judge = Network([*traits.of(CARD_FACTS), 2 * np.eye(MEASURES)], _JUDGE, luck)
        self._calls = Network(traits.of(KEEP_FACTS), _CALLS, luck)
        self._offers = Rows([traits.of_keeps()], _CALLS[-1], 0.1, luck)

    @property
    def networks(self) -> tuple[Fitted, Fitted]:
        """The reader and the judge."""
        return self._reader.fitted, self._judge.fitted

    @property
    def edges(self) -> KeepEdges:
        return KeepEdges(self._calls.fitted, self._offers.values)

    def learn(
        self,
        setting: Setting,
        other: tuple[Fitted, Fitted],
        starts: Starts,
        shown: Floats,
        done: float,
        luck: np.random.Generator,
    ) -> None:
        """Play against the `other` seat's networks, with this share of the solve `done`."""
        networks = [other, self.networks] if self.seat else [self.networks, other]
        close = CLOSE * _LOOSEST ** max(1 - 1.5 * done, 0)
        table = Table(setting.book, setting.facts, networks, shown, close)
        careless, wins = luck.random(len(starts.needs)) < _CARELESS, []
        for some in _batches(len(careless), _PEGGED_AT_ONCE):
            played = table.play(starts.take(some), self.seat, careless[some], luck)
            wins.append(played.wins)
            for network, lessons in zip((self._reader, self._judge), played[1:], strict=True):
                for lesson in lessons:
                    network.backward(*lesson)
                for part in network.parts:
                    part.step(_PEG_RATE * _easing(done))
        # Taking away the luck of the other hand leaves the mean as it was, and far less noise.
        dealt = endgame_pegging.for_points(starts, setting.pegs, setting.first, shown)
        targets = (np.concatenate(wins) - dealt + starts.chances)[~careless]
        starts = starts.take(np.flatnonzero(~careless))
        for some in _batches(len(targets), _KEPT_AT_ONCE):
            self._teach_keeps(starts.take(some), targets[some])
            for part in (self._offers, *self._calls.parts):
                part.step(_KEEP_RATE * _easing(done))

    def _teach_keeps(self, starts: Starts, targets: Floats) -> None:
        seat, traced = self.seat, Traced(self._calls.fitted)
        needs, keeps, hands, starters, _, chances = starts
        facts = keep_facts(needs[:, seat], needs[:, 1 - seat], hands[:, seat], starters == JACK)
        calls, keeps = traced.each(facts.astype(int)), keeps[:, seat].astype(int)
        offers = self._offers.values.take(keeps, axis=0)
        edges = np.vecdot(calls, offers)
        # A slight pull to nothing, for where the chance is too sure for any edge to show.
        slopes = (with_edge(chances, edges) - targets + 1e-4 * edges).astype(np.float32)[:, None]
        self._calls.backward(traced.last, slopes * offers)
        self._offers.blame(keeps[None], slopes * calls)

    def _parts(self) -> list[Rows | Weights]:
        return [self._offers, *self._calls.parts, *self._reader.parts, *self._judge.parts]

    def state(self) -> Arrays:
        """Everything that changes, as the arrays themselves."""
        weights = [part.weights if isinstance(part, Rows) else part for part in self._parts()]
        return {f"weights{self.seat}-{n}": some.state for n, some in enumerate(weights)}

    def restore(self, saved: Arrays) -> None:
        for name, array in self.state().items():
            array[:] = saved[name]
        for part in self._parts():
            if isinstance(part, Rows):
                part.refresh()


def _batches(count: int, size: int) -> list[slice]:
    """As many equal parts as come nearest to this size."""
    ends = np.linspace(0, count, max(round(count / size), 1) + 1).astype(int).tolist()
    return list(map(slice, ends, ends[1:]))


def _easing(done: float) -> float:
    """A step's share of its full size: soon all of it, then less and less."""
    return min(0.2 + 200 * done, 1.005 - done)
