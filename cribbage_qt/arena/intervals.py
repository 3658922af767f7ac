"""Means with 95% intervals, over games that come in rounds: pairs, or threes for three players.

A round's games share their cards, so they are not independent. The round is the sample.
"""

from collections import Counter
from collections.abc import Mapping
from math import sqrt
from typing import NamedTuple

Z = 1.959964
FEWEST_ROUNDS = 5  # For a mean's interval. Fewer say too little about the spread.

# How many rounds gave each (amount, occasions), such as (1 win, 2 games) or (57 points, 7 deals).
Sample = Counter[tuple[int, int]]


class Estimate(NamedTuple):
    value: float | None  # None with no occasions at all.
    margin: float | None  # Half of the 95% interval, or None if there is too little to tell.


def share(sample: Sample, size: int = 2) -> Estimate:
    """The share of games in which something happened, in rounds of `size` games.

    As in Agresti and Coull's interval, about four imagined rounds join the real ones, half all
    hits and half with none. So a clean sweep or a short match is never taken for certainty.
    """
    if not sample:
        return Estimate(None, None)
    padded: dict[tuple[int, int], float] = dict(sample)
    for imagined in (0, size), (size, size):
        padded[imagined] = sample[imagined] + Z**2 / 2
    seen, centre, reach = _ratio(sample), _ratio(padded), Z * _standard_error(padded)
    margin = max(seen - max(centre - reach, 0), min(centre + reach, 1) - seen)
    # Even a result that this many rounds never gave may be this common. It matters for one or two.
    unseen = 1 - 0.025 ** (1 / sample.total())
    return Estimate(seen, max(margin, unseen * max(seen, 1 - seen)))


def mean(sample: Sample) -> Estimate:
    """The mean amount an occasion, with Student's interval."""
    if not sample:
        return Estimate(None, None)
    rounds = sample.total()
    if rounds < FEWEST_ROUNDS:
        return Estimate(_ratio(sample), None)
    error = _standard_error(sample) * sqrt(rounds / (rounds - 1))
    return Estimate(_ratio(sample), _student(rounds - 1) * error)


def _ratio(sample: Mapping[tuple[int, int], float]) -> float:
    return sum(amount * rounds for (amount, _), rounds in sample.items()) / _occasions(sample)


def _occasions(sample: Mapping[tuple[int, int], float]) -> float:
    return sum(occasions * rounds for (_, occasions), rounds in sample.items())


def _standard_error(sample: Mapping[tuple[int, int], float]) -> float:
    ratio = _ratio(sample)
    squares = sum(rounds * (amount - ratio * n) ** 2 for (amount, n), rounds in sample.items())
    return sqrt(squares) / _occasions(sample)


def _student(freedom: int) -> float:
    """Student's t at 97.5%, by its series in 1 / `freedom`: within 0.3% from 4 up."""
    return Z + 2.3723 / freedom + 2.8225 / freedom**2 + 2.5558 / freedom**3
