"""Skill and luck through time."""

from collections.abc import Sequence

from cribbage_qt.analysis.statistics.past_game import PastGame
from cribbage_qt.analysis.statistics.trends import Period, periods
from cribbage_qt.views.text import dates
from cribbage_qt.views.text.numbers import number, percent
from cribbage_qt.views.widgets.line_chart import Line, LineChart, Plot
from cribbage_qt.views.widgets.scrolling_column import ScrollingColumn

_MOST_ERROR_POINTS, _MOST_LUCK_POINTS = 30, 200


class ChartsTab(ScrollingColumn):
    def __init__(self) -> None:
        super().__init__()
        self.errors = LineChart(self.tr("How much each choice gave away"))
        self.luck = LineChart(self.tr("Your luck against your opponent’s, added up"))
        self.column.addWidget(self.errors)
        self.column.addWidget(self.luck)

    def show_games(self, games: Sequence[PastGame]) -> None:
        if whole := periods(games, 1):
            self._show_errors(periods(games, _MOST_ERROR_POINTS), *whole)
            self._show_luck(periods(games, _MOST_LUCK_POINTS), *whole)
        elif any(game.counts for game in games):
            for chart in (self.errors, self.luck):
                chart.show_plot(self.tr("This fills in as your games are reviewed."))
        else:
            self.errors.show_plot(self.tr("Finish a game to see how well you decide."))
            self.luck.show_plot(self.tr("Finish a game to see who has had the better cards."))

    def _show_errors(self, spans: list[Period], whole: Period) -> None:
        def filled(text: str, span: Period) -> str:
            own, theirs = percent(span.own_error, 2), percent(span.their_error, 2)
            return text.format(when=self._when(span), own=own, theirs=theirs)

        summary = self.tr(
            "The chance of winning given away, so lower is better. "
            "Over all: you {own}, your opponent {theirs}."
        )
        reading = self.tr("{when}: you gave away {own} a choice, and your opponent {theirs}.")
        lines = self._lines([s.own_error for s in spans], [s.their_error for s in spans])
        plot = Plot(_days(spans), lines, lambda share: percent(share, 1), finest=0.001)
        self.errors.show_plot(filled(summary, whole), plot, [filled(reading, s) for s in spans])

    def _show_luck(self, spans: list[Period], whole: Period) -> None:
        def filled(text: str, span: Period) -> str:
            own, theirs = (number(luck, 1, signed=True) for luck in (span.luck, -span.luck))
            reach, day = number(span.fair_reach, 1), dates.day(span.last.ended)
            return text.format(day=day, own=own, theirs=theirs, reach=reach)

        summary = self.tr(
            "The cards have been worth {own} games to you, and {theirs} to your opponent. "
            "Fair cards seldom leave the shaded band."
        )
        reading = self.tr(
            "Up to {day}: {own} games to you, {theirs} to your opponent. "
            "Fair cards are usually within {reach} either way."
        )
        lines = self._lines([span.luck for span in spans], [-span.luck for span in spans])
        band = [span.fair_reach for span in spans]
        places = int(whole.fair_reach < 5)
        plot = Plot(_days(spans), lines, lambda n: number(n, places, True), 0.1**places, band)
        self.luck.show_plot(filled(summary, whole), plot, [filled(reading, s) for s in spans])

    def _lines(self, own: list[float], theirs: list[float]) -> list[Line]:
        return [Line(self.tr("You"), own, True), Line(self.tr("Opponent"), theirs, False)]

    def _when(self, span: Period) -> str:
        if span.games == 1:
            return dates.day_and_time(span.last.ended)
        first, last = dates.day(span.first.ended), dates.day(span.last.ended)
        text = self.tr("%Ln game(s), {first} to {last}", "", span.games)
        if first == last:
            text = self.tr("%Ln game(s) on {last}", "", span.games)
        return text.format(first=first, last=last)


def _days(spans: list[Period]) -> list[str]:
    return [dates.day(span.last.ended) for span in spans]
