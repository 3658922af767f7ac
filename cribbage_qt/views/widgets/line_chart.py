"""Lines through time, each named at its end."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from cribbage_qt.views.widgets.chart import Align, Chart, draw_scale, round_steps, widest, write
from cribbage_qt.views.widgets.style import ChartColours, blend, sized

_ROOM_FOR_A_MARK = 14  # Pixels between points, below which the line goes unmarked.


class Line(NamedTuple):
    """The player's is solid with round marks, and the computer's dashed with square ones."""

    name: str
    values: Sequence[float]
    own: bool


class Plot(NamedTuple):
    times: Sequence[str]
    lines: Sequence[Line]
    figure: Callable[[float], str]
    finest: float  # The least step that `figure` tells apart.
    band: Sequence[float] = ()  # Shaded this far on both sides of zero.


class LineChart(Chart):
    def __init__(self, title: str) -> None:
        super().__init__(title)
        self.plot: Plot | None = None

    def show_plot(
        self, summary: str, plot: Plot | None = None, readings: Sequence[str] = ()
    ) -> None:
        self.plot = plot
        self.describe(summary, readings)

    def draw(self, painter: QPainter, area: QRectF, ink: ChartColours) -> None:
        if (plot := self.plot) is None:
            return
        tall = painter.fontMetrics().height()
        box = area.adjusted(0, tall / 2, 0, -tall - 6)
        values = [0, *plot.band, *(-reach for reach in plot.band)]
        values += [value for line in plot.lines for value in line.values]
        steps = round_steps(min(values), max(values), int(box.height() / tall / 1.2), plot.finest)
        marks = {step: plot.figure(step) for step in steps}
        names = widest(painter, (line.name for line in plot.lines))
        box.adjust(widest(painter, marks.values()) + 8, 0, -names * 1.15 - 10, 0)
        count = len(plot.times)
        slot = box.width() / count
        self.places = [box.left() + slot * (n + 0.5) for n in range(count)]
        height_of = draw_scale(painter, box, marks, values, ink)

        def points(values: Sequence[float]) -> list[QPointF]:
            return [QPointF(x, height_of(v)) for x, v in zip(self.places, values, strict=True)]

        if plot.band:
            self._draw_band(painter, points(plot.band), points([-v for v in plot.band]), ink)
        self._draw_times(painter, box, plot.times, ink)
        if self.pointed is not None:
            x = self.places[self.pointed]
            painter.setPen(QPen(ink.quiet, 1))
            painter.drawLine(QPointF(x, box.top()), QPointF(x, box.bottom()))
        for line in sorted(plot.lines, key=lambda line: line.own):
            self._draw_line(painter, points(line.values), line.own, slot >= _ROOM_FOR_A_MARK, ink)
        painter.setFont(sized(self.font(), bold=True))
        y = box.bottom() + tall
        for line in sorted(plot.lines, key=lambda line: line.values[-1]):
            y = min(height_of(line.values[-1]), y - tall)
            at = QPointF(box.right() + 6, y)
            write(painter, at, Align.AlignLeft, line.name, _colour(line.own, ink))

    def _draw_band(
        self, painter: QPainter, upper: list[QPointF], lower: list[QPointF], ink: ChartColours
    ) -> None:
        shade = QColor(ink.plain)
        shade.setAlphaF(0.13)
        painter.setPen(QPen(blend(ink.paper, ink.plain, 0.55), 1))
        painter.setBrush(shade)
        painter.drawPolygon(upper + lower[::-1])

    def _draw_times(
        self, painter: QPainter, box: QRectF, times: Sequence[str], ink: ChartColours
    ) -> None:
        """As many as fit, none twice."""
        free, last = 0.0, ""
        for x, time in zip(self.places, times, strict=True):
            half = painter.fontMetrics().horizontalAdvance(time) / 2
            if time != last and free <= x - half and x + half <= self.width() - 4:
                write(painter, QPointF(x, box.bottom() + 6), Align.AlignTop, time, ink.quiet)
                painter.drawLine(QPointF(x, box.bottom() + 1), QPointF(x, box.bottom() + 5))
                free, last = x + half * 2.4, time

    def _draw_line(
        self, painter: QPainter, points: list[QPointF], own: bool, marked: bool, ink: ChartColours
    ) -> None:
        pen = QPen(_colour(own, ink), 2.5 if own else 2, j=Qt.PenJoinStyle.RoundJoin)
        pen.setStyle(Qt.PenStyle.SolidLine if own else Qt.PenStyle.DashLine)
        painter.setPen(pen)
        painter.drawPolyline(points)
        painter.setPen(QPen(ink.paper, 1))
        painter.setBrush(_colour(own, ink))
        for n, point in enumerate(points):
            if marked or n == self.pointed:
                reach = 6 if n == self.pointed else 4.2
                mark = QRectF(point.x() - reach, point.y() - reach, 2 * reach, 2 * reach)
                (painter.drawEllipse if own else painter.drawRect)(mark)


def _colour(own: bool, ink: ChartColours) -> QColor:
    return ink.own if own else ink.theirs
