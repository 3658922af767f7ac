"""A function fitted where a table would be too large: a small network over numbered facts.

Each fact about a position, such as the count or the holes to go, picks one row of `rows`. Any
*measures* weigh the last few rows. Their sum goes through two rectified layers. So facts that many
positions share are summed only once.
"""

from collections.abc import Callable
from itertools import accumulate
from typing import NamedTuple, Protocol

import numpy as np

from cribbage_qt.ai.evaluation.ranks import Floats, Ints

_AT_ONCE = 1024  # Cases worked together, few enough to stay in the processor's cache.

Measure = Callable[[slice], Floats]  # [case, measure], for some of the cases


class Function(Protocol):
    """A network, whether it is fitted or still learning."""

    def each(self, facts: Ints) -> Floats:
        """[case, output], from `facts` [kind, case]."""

    def outputs(self, shared: Ints, at: Ints, own: Ints, measure: Measure) -> Floats:
        """[case, output], from facts `shared` [kind, group], each case's group, and its `own`."""


class Fitted(NamedTuple):
    rows: Floats  # [fact, width]
    hidden: Floats  # [width, unit]
    hidden_bias: Floats  # [unit]
    out: Floats  # [unit, output]
    out_bias: Floats  # [output]

    def each(self, facts: Ints) -> Floats:
        return self._finish(self._summed(facts))

    def outputs(self, shared: Ints, at: Ints, own: Ints, measure: Measure) -> Floats:
        groups = self._summed(shared)
        outputs = np.empty((len(at), len(self.out_bias)), np.float32)
        for start in range(0, len(at), _AT_ONCE):
            some = slice(start, start + _AT_ONCE)
            summed, measures = self._summed(own[:, some]), measure(some)
            summed += groups.take(at[some], axis=0)
            summed += measures @ self.rows[-measures.shape[1] :]
            outputs[some] = self._finish(summed)
        return outputs

    def _summed(self, facts: Ints) -> Floats:
        total: Floats = self.rows.take(facts[0], axis=0)
        for kind in facts[1:]:
            total += self.rows.take(kind, axis=0)
        return total

    def _finish(self, summed: Floats) -> Floats:
        units = _rectified(summed) @ self.hidden
        units += self.hidden_bias
        outputs: Floats = _rectified(units) @ self.out + self.out_bias
        return outputs


def _rectified(values: Floats) -> Floats:
    np.maximum(values, np.zeros_like(values), out=values)  # Three times as fast as against a 0.
    return values


def numbered(kinds: dict[str, int], **facts: Ints | int) -> Ints:
    """[kind, case]: `facts` as rows, where `kinds` says how many values each kind can take."""
    starts = dict(zip(kinds, accumulate(kinds.values(), initial=0), strict=False))
    return np.stack(np.broadcast_arrays(*(fact + starts[kind] for kind, fact in facts.items())))
