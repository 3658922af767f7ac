"""Fits a `Fitted` network by gradient descent."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from cribbage_qt.ai.evaluation.fitted import Fitted, Measure
from cribbage_qt.ai.evaluation.ranks import Floats, Ints
from cribbage_qt.ai.training.compiling import vectorised


class Weights:
    """An array that learns, by Adam (Kingma and Ba, 2015)."""

    def __init__(self, start: Floats) -> None:
        # The values, and running means of the slope and of its square.
        self.state = np.zeros((3, *start.shape), np.float32)
        self.state[0] = start
        self.slope = np.zeros_like(self.values)

    @property
    def values(self) -> Floats:
        values: Floats = self.state[0]
        return values

    def step(self, rate: float) -> None:
        _adam(self.state.reshape(3, -1), self.slope.reshape(-1), np.float32(rate))


class Rows:
    """A row for each fact, summed from rows for its traits, so that like facts learn together.

    Each kind of fact has a matrix [fact, trait] of how much of each trait it has.
    """

    def __init__(
        self, traits: Sequence[Floats], width: int, size: float, luck: np.random.Generator
    ) -> None:
        starts = np.cumsum([(0, 0), *(kind.shape for kind in traits)], axis=0)
        cells = [np.argwhere(kind) + start for kind, start in zip(traits, starts, strict=False)]
        self._facts, self._traits = np.concatenate(cells).T.copy()
        self._amounts = np.concatenate([kind[kind != 0] for kind in traits]).astype(np.float32)
        self.weights = Weights(luck.normal(0, size, (starts[-1, 1], width)))
        self.values, self.slope = np.zeros((2, starts[-1, 0], width), np.float32)
        self.refresh()

    def refresh(self) -> None:
        self.values[:] = 0
        _add_rows(self.values, self._facts, self.weights.values, self._traits, self._amounts)

    def blame(self, facts: Ints, slopes: Floats) -> None:
        """Share out `slopes` [case, width] among each case's `facts` [kind, case]."""
        _scatter(self.slope, facts, slopes)

    def step(self, rate: float) -> None:
        _add_rows(self.weights.slope, self._traits, self.slope, self._facts, self._amounts)
        self.slope[:] = 0
        self.weights.step(rate)
        self.refresh()


class Pass(NamedTuple):
    """What a network worked out for some cases. All but `facts` go by case."""

    facts: Ints  # [kind, case]
    measures: Floats
    summed: Floats
    units: Floats
    outputs: Floats

    def only(self, cases: Ints) -> "Pass":
        return Pass(self.facts.take(cases, axis=1), *(a.take(cases, axis=0) for a in self[1:]))


class Network:
    def __init__(
        self, traits: Sequence[Floats], sizes: tuple[int, int, int], luck: np.random.Generator
    ) -> None:
        """`sizes` are those of the rows, the hidden layer and the output."""
        width, units, outputs = sizes
        self._rows = Rows(traits, width, 0.05, luck)
        self._layers = [
            Weights(luck.normal(0, (2 / width) ** 0.5, (width, units))),
            Weights(np.zeros(units)),
            Weights(luck.normal(0, 0.02, (units, outputs))),
            Weights(np.zeros(outputs)),
        ]

    @property
    def fitted(self) -> Fitted:
        return Fitted(self._rows.values, *(layer.values for layer in self._layers))

    @property
    def parts(self) -> list[Rows | Weights]:
        return [self._rows, *self._layers]

    def backward(self, done: Pass, slopes: Floats) -> None:
        """Add up the slope of the loss, given its `slopes` [case, output]."""
        hidden, hidden_bias, out, out_bias = self._layers
        ones = np.ones(len(slopes), np.float32)
        out.slope += done.units.T @ slopes
        out_bias.slope += ones @ slopes
        slopes = _where_live(np.dot(slopes, out.values.T), done.units)
        hidden.slope += done.summed.T @ slopes
        hidden_bias.slope += ones @ slopes
        slopes = _where_live(slopes @ hidden.values.T, done.summed)
        self._rows.blame(done.facts, slopes)
        if count := done.measures.shape[1]:
            self._rows.slope[-count:] += done.measures.T @ slopes


class Traced:
    """A `Fitted` network in compiled code, which keeps its `last` pass to learn from."""

    last: Pass

    def __init__(self, fitted: Fitted) -> None:
        self._fitted = fitted

    def each(self, facts: Ints) -> Floats:
        return self._forward(facts, np.zeros((facts.shape[1], 0), np.float32))

    def outputs(self, shared: Ints, at: Ints, own: Ints, measure: Measure) -> Floats:
        if not len(at):
            return self.each(own)
        return self._forward(np.vstack([shared.take(at, axis=1), own]), measure(slice(None)))

    def _forward(self, facts: Ints, measures: Floats) -> Floats:
        net = self._fitted
        summed = measures @ net.rows[len(net.rows) - measures.shape[1] :]
        _gather(summed, net.rows, facts)
        units = summed @ net.hidden
        _rectify(units, net.hidden_bias)
        self.last = Pass(facts, measures, summed, units, units @ net.out + net.out_bias)
        return self.last.outputs


@vectorised
def _adam(state: Floats, slope: Floats, rate: np.float32) -> None:
    values, means, squares = state[0], state[1], state[2]
    for n in range(len(slope)):
        # The small amounts keep an idle weight's means from decaying into slow subnormal numbers.
        means[n] += np.float32(0.1) * (slope[n] - means[n]) + np.float32(1e-20)
        squares[n] += np.float32(0.005) * (slope[n] * slope[n] - squares[n]) + np.float32(1e-12)
        values[n] -= rate * means[n] / np.sqrt(squares[n])
        slope[n] = 0


@vectorised
def _add_rows(target: Floats, to: Ints, source: Floats, of: Ints, amounts: Floats) -> None:
    for n in range(len(to)):
        row, added, amount = target[to[n]], source[of[n]], amounts[n]
        for place in range(len(row)):
            row[place] += amount * added[place]


@vectorised
def _gather(summed: Floats, rows: Floats, facts: Ints) -> None:
    for case in range(len(summed)):
        total = summed[case]
        for kind in range(len(facts)):
            row = rows[facts[kind, case]]
            for place in range(len(total)):
                total[place] += row[place]
        for place in range(len(total)):
            total[place] = max(total[place], np.float32(0))


@vectorised
def _scatter(rows: Floats, facts: Ints, slopes: Floats) -> None:
    for case in range(len(slopes)):
        slope = slopes[case]
        for kind in range(len(facts)):
            row = rows[facts[kind, case]]
            for place in range(len(slope)):
                row[place] += slope[place]


@vectorised
def _rectify(units: Floats, bias: Floats) -> None:
    for case in range(len(units)):
        for unit in range(len(bias)):
            units[case, unit] = max(units[case, unit] + bias[unit], np.float32(0))


@vectorised
def _where_live(slopes: Floats, rectified: Floats) -> Floats:
    flat, live = slopes.reshape(-1), rectified.reshape(-1)
    for n in range(len(flat)):
        flat[n] = flat[n] if live[n] > 0 else np.float32(0)
    return slopes
