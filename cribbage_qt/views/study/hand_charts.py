"""The two charts of a kept hand: its points by starter, and how often each count comes."""

from PySide6.QtWidgets import QVBoxLayout, QWidget

from cribbage_qt.ai.judge.options import ThrowOption
from cribbage_qt.engine.cards import RANKS, Card
from cribbage_qt.views.text.names import card_signs, rank_name
from cribbage_qt.views.text.numbers import MISSING, number, percent
from cribbage_qt.views.widgets.bar_chart import Bar, BarChart


class HandCharts(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.by_starter = BarChart(self.tr("Your hand with each starter"))
        self.spread = BarChart(self.tr("How often each count comes"))
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(self.by_starter)
        column.addWidget(self.spread)

    def show_hand(self, option: ThrowOption | None) -> None:
        if option is None:
            self.by_starter.show_bars(self.tr("Which starters help, once you have all your cards."))
            self.spread.show_bars(
                self.tr("The chance of each count, once you have all your cards.")
            )
            return
        bars = [self._rank_bar(rank, option.by_starter) for rank in range(1, len(RANKS) + 1)]
        summary = self.tr("Points, by the starter’s rank.")
        if any(bar.reach > bar.value for bar in bars):
            summary = self.tr("Points. A + means more with the right suit.")
        self.by_starter.show_bars(summary, bars)
        summary = self.tr("Per cent of starters. The average count is {mean}.")
        self.spread.show_bars(
            summary.format(mean=number(option.hand, 1)),
            [self._count_bar(points, option) for points in range(option.least, option.most + 1)],
        )

    def _rank_bar(self, rank: int, by_starter: dict[Card, int]) -> Bar:
        name, spoken = RANKS[rank - 1].replace("T", "10"), rank_name(rank)
        points = {card: count for card, count in by_starter.items() if card.rank == rank}
        if not points:
            return Bar(
                name, 0, MISSING, self.tr("Any {rank}: you hold all four.").format(rank=spoken)
            )
        least, most = min(points.values()), max(points.values())
        reading = self.tr("Any {rank} ({left} left) makes {least}.")
        if most > least:
            reading = self.tr("Any {rank} ({left} left) makes {least}, and {cards} makes {most}.")
        cards = card_signs(card for card, count in points.items() if count == most)
        reading = reading.format(rank=spoken, left=len(points), least=least, cards=cards, most=most)
        return Bar(name, least, number(least) + "+" * (most > least), reading, most)

    def _count_bar(self, points: int, option: ThrowOption) -> Bar:
        spread, starters = option.spread, len(option.by_starter)
        share = spread[points] / starters
        as_good = sum(times for count, times in spread.items() if count >= points) / starters
        reading = self.tr("Exactly {points}: {share}. At least {points}: {as_good}.").format(
            points=points, share=percent(share), as_good=percent(as_good)
        )
        return Bar(number(points), share, number(100 * share) if share else "", reading)
