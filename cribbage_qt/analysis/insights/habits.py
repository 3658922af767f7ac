"""What a run of games shows of each theme: its cost, how often it comes up, and its trend."""

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence
from enum import Enum, auto
from statistics import NormalDist, fmean
from typing import NamedTuple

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
    cost: float  # Their mean.
    trend: Trend


def habits(games: Sequence[int], slips: Iterable[tuple[str, int, float]]) -> list[Habit]:
    """Costliest first. `games` are oldest first, and each slip is a theme, a game and a cost."""
    places = {game: place for place, game in enumerate(games)}
    costs: dict[str, list[float]] = defaultdict(lambda: [0.0] * len(games))
    times: dict[str, int] = defaultdict(int)
    for theme, game, cost in slips:
        if game in places:
            costs[theme][places[game]] += cost
            times[theme] += 1
    found = [
        Habit(theme, times[theme], costs[theme], fmean(costs[theme]), trend(costs[theme]))
        for theme in Theme
        if theme in costs
    ]
    return sorted(found, key=lambda habit: -habit.cost)


def trend(costs: Sequence[float]) -> Trend:
    """The later half of the games against the earlier, if they differ by more than chance."""
    if len(costs) < FEWEST_FOR_A_TREND:
        return Trend.UNKNOWN
    earlier, later = costs[: len(costs) // 2], costs[len(costs) // 2 :]
    change = fmean(later) - fmean(earlier)
    if abs(change) <= _Z * math.sqrt(_doubt(earlier) + _doubt(later)):
        return Trend.STEADY
    return Trend.WORSE if change > 0 else Trend.BETTER


def _doubt(costs: Sequence[float]) -> float:
    """The variance of their mean. The standard library's is exact, and slow for many games."""
    mean = fmean(costs)
    return sum((cost - mean) ** 2 for cost in costs) / (len(costs) - 1) / len(costs)
