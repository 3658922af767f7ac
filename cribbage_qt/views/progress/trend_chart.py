"""What a theme has cost through time."""

from collections.abc import Sequence
from statistics import fmean

from cribbage_qt.analysis.insights.habits import Habit, Trend
from cribbage_qt.analysis.statistics.past_game import PastGame
from cribbage_qt.views.text.dates import day
from cribbage_qt.views.text.numbers import number
from cribbage_qt.views.widgets.bar_chart import Bar, BarChart

_MOST_BARS, _FEWEST_IN_A_BAR = 6, 5


class TrendChart(BarChart):
    def __init__(self) -> None:
        super().__init__(self.tr("Points that it cost you a game"))

    def show_habit(self, habit: Habit, games: Sequence[PastGame]) -> None:
        """`games` are oldest first."""
        self.setHidden(habit.trend is Trend.UNKNOWN)
        if habit.trend is Trend.UNKNOWN:
            return
        count, bars = min(_MOST_BARS, len(games) // _FEWEST_IN_A_BAR), []
        for n in range(count):
            first, last = n * len(games) // count, (n + 1) * len(games) // count
            cost = fmean(habit.costs[first:last])
            name = self.tr("Latest") if n == count - 1 else "" if n else self.tr("Earliest")
            said = self.tr("%Ln game(s) up to {day}: {points} points a game.", "", last - first)
            said = said.format(day=day(games[last - 1].ended), points=number(cost, 1))
            bars.append(Bar(name, cost, number(cost, 1), said))
        summary = {
            Trend.BETTER: self.tr("It costs you less than it did."),
            Trend.STEADY: self.tr("Any change so far could be chance."),
            Trend.WORSE: self.tr("It costs you more than it did."),
        }[habit.trend]
        self.show_bars(summary, bars)
