"""A row of bars, each with its figure above it."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPen

from cribbage_qt.views.widgets.chart import Align, Chart, widest, write
from cribbage_qt.views.widgets.style import ChartColours, blend, sized

_FILL = 0.72  # Of each bar's share of the width.
_WIDEST_BAR = 56


class Bar(NamedTuple):
    name: str
    value: float
    figure: str  # The value as it is written.
    reading: str
    reach: float = 0  # A greater value that it sometimes has, drawn in outline.


class BarChart(Chart):
    def __init__(self, title: str) -> None:
        super().__init__(title)
        self.bars: Sequence[Bar] = ()

    def show_bars(self, summary: str, bars: Sequence[Bar] = ()) -> None:
        self.bars = bars
        self.describe(summary, [bar.reading for bar in bars])

    def draw(self, painter: QPainter, area: QRectF, ink: ChartColours) -> None:
        line, slot = painter.fontMetrics().height(), area.width() / len(self.bars)
        floor = round(area.bottom() - line - 1)
        tallest = max(max(bar.value, bar.reach) for bar in self.bars) or 1
        unit = max(floor - area.top() - line, 1) / tallest
        width = round(min(slot * _FILL, _WIDEST_BAR))
        self.places = [area.left() + slot * (n + 0.5) for n in range(len(self.bars))]
        crowded = widest(painter, (bar.figure for bar in self.bars)) + 5 > slot
        painter.setFont(sized(self.font(), bold=True))
        every = math.ceil((widest(painter, (bar.name for bar in self.bars)) + 4) / slot)
        if self.pointed is not None:
            left = self.places[self.pointed] - slot / 2
            painter.fillRect(QRectF(left, area.top(), slot, area.height()), ink.wash)
        for n, (bar, x) in enumerate(zip(self.bars, self.places, strict=True)):
            left, top = round(x - width / 2), floor - math.ceil(max(bar.value, bar.reach) * unit)
            if bar.reach > bar.value:
                painter.setPen(QPen(ink.plain, 1))
                painter.setBrush(blend(ink.paper, ink.plain, 0.18))
                painter.drawRect(QRectF(left + 0.5, top + 0.5, width - 1, floor - top - 1))
            painter.fillRect(QRectF(left, floor, width, -math.ceil(bar.value * unit)), ink.plain)
            painter.setFont(sized(self.font(), 0.85 if crowded else 1))
            write(painter, QPointF(x, top), Align.AlignBottom, bar.figure, ink.text)
            painter.setFont(sized(self.font(), bold=True))
            if n % every == 0:
                write(painter, QPointF(x, floor + 2), Align.AlignTop, bar.name, ink.text)
        painter.setPen(QPen(ink.quiet, 1, c=Qt.PenCapStyle.FlatCap))
        painter.drawLine(QPointF(area.left(), floor + 0.5), QPointF(area.right(), floor + 0.5))
