"""What a run of games shows of each theme: its cost, how often it comes up, and its trend."""

import math
from collections.abc import Mapping, Sequence
from enum import Enum, auto
from statistics import NormalDist, fmean
from typing import NamedTuple

from cribbage_qt.analysis.insights.study import Tally
from cribbage_qt.analysis.insights.themes import Theme

FEWEST_FOR_A_TREND = 10  # Games.
_Z = NormalDist().inv_cdf(0.975)


class Trend(Enum):
    UNKNOWN = auto()
    BETTER = auto()
    STEADY = auto()  # As far as can be told.
    WORSE = auto()


class Habit(NamedTuple):
    theme: Theme
    times: int
    costs: list[float]  # In points, for each game, oldest first.

    @property
    def cost(self) -> float:
        """Points a game."""
        return fmean(self.costs)

    @property
    def trend(self) -> Trend:
        """The later half of the games against the earlier, if they differ by more than chance."""
        if len(self.costs) < FEWEST_FOR_A_TREND:
            return Trend.UNKNOWN
        half = len(self.costs) // 2
        earlier, later = self.costs[:half], self.costs[half:]
        change = fmean(later) - fmean(earlier)
        if abs(change) <= _Z * math.sqrt(_doubt(earlier) + _doubt(later)):
            return Trend.STEADY
        return Trend.WORSE if change > 0 else Trend.BETTER


def habits(games: Sequence[int], slips: Mapping[Theme, Mapping[int, Tally]]) -> list[Habit]:
    """Costliest first. `games` are oldest first, and `slips` are each theme's, by game."""
    found = []
    for theme, by_game in slips.items():
        tallies = [by_game.get(game, _NONE) for game in games]
        if times := sum(tally.decisions for tally in tallies):
            found.append(Habit(theme, times, [tally.cost for tally in tallies]))
    return sorted(found, key=lambda habit: -habit.cost)


_NONE = Tally()


def _doubt(costs: Sequence[float]) -> float:
    """The variance of their mean. The standard library's is exact, and slow for many games."""
    mean = fmean(costs)
    return sum((cost - mean) ** 2 for cost in costs) / (len(costs) - 1) / len(costs)
