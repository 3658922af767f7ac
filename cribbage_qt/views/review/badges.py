"""Each grade's badge, told by its colour and by its shape: in a cell, on the graph, in the key."""

import math
from collections.abc import Callable

from PySide6.QtCore import QPointF, QRect, QSize, Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QPaintEvent, QPen, QPixmap, QPolygonF
from PySide6.QtWidgets import QStyleOptionViewItem, QWidget

from cribbage_qt.analysis.marks import Mark
from cribbage_qt.views.text.advice import VOICE
from cribbage_qt.views.widgets.cells import Cells
from cribbage_qt.views.widgets.chart import Align, write
from cribbage_qt.views.widgets.columns import Index
from cribbage_qt.views.widgets.felt_panel import draw_paper

COLOURS = {
    Mark.BEST: QColor("#2eaa5c"),
    Mark.GOOD: QColor("#4f9be8"),
    Mark.DOUBTFUL: QColor("#f4cf2e"),
    Mark.MISTAKE: QColor("#f2861b"),
    Mark.BLUNDER: QColor("#d92525"),
}
# A star, a circle, a triangle, a diamond and a cross: each corner's turn, and how far out it is.
_CORNERS = {
    Mark.BEST: [(n / 10, 0.52 if n % 2 else 1.12) for n in range(10)],
    Mark.GOOD: [(n / 32, 0.78) for n in range(32)],
    Mark.DOUBTFUL: [(0, 0.95), (0.355, 1.2), (0.645, 1.2)],
    Mark.MISTAKE: [(n / 4, 1.05) for n in range(4)],
    Mark.BLUNDER: [
        (n / 4 + turn, reach)
        for n in range(4)
        for turn, reach in ((0, 0.46), (0.078, 1.1), (0.172, 1.1))
    ],
}
RADIUS = 0.42  # In lines.
_PAD = 3


def draw_badge(
    painter: QPainter, at: QPointF, radius: float, mark: Mark, hollow: QColor | None = None
) -> None:
    """Another player's is filled with the colour `hollow`."""
    corners = [
        at + QPointF(math.sin(turn * math.tau), -math.cos(turn * math.tau)) * reach * radius
        for turn, reach in _CORNERS[mark]
    ]
    on_dark = hollow is not None and hollow.lightnessF() < 0.5
    painter.setPen(
        QPen(COLOURS[mark].darker(100 if on_dark else 150), 1.3, j=Qt.PenJoinStyle.RoundJoin)
    )
    painter.setBrush(hollow or COLOURS[mark])
    painter.drawPolygon(QPolygonF(corners))


class GradeCells(Cells):
    """The badge, before the grade's name."""

    def __init__(self, mark_in: Callable[[int], Mark], parent: QWidget) -> None:
        super().__init__(parent)
        self._mark_in, self._table = mark_in, parent

    def initStyleOption(self, option: QStyleOptionViewItem, index: Index) -> None:
        super().initStyleOption(option, index)
        side, ratio = option.fontMetrics.height() + 2, self._table.devicePixelRatioF()
        pixmap = QPixmap(QSize(side, side) * ratio)
        pixmap.setDevicePixelRatio(ratio)
        pixmap.fill(Qt.GlobalColor.transparent)
        with QPainter(pixmap) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            draw_badge(painter, QPointF(side, side) / 2, RADIUS * side, self._mark_in(index.row()))
        option.icon, option.decorationSize = QIcon(pixmap), QSize(side, side)
        option.features |= QStyleOptionViewItem.ViewItemFeature.HasDecoration


class GradeKey(QWidget):
    """Every badge with its name, on as many lines as that takes."""

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(self.tr("The grades, from best to worst"))
        self.setAccessibleDescription(", ".join(map(VOICE.mark, Mark)))

    def wrap_to(self, width: int) -> None:
        self.setFixedHeight(self._places(width)[-1].bottom() + _PAD)

    def paintEvent(self, event: QPaintEvent) -> None:
        line = self.fontMetrics().height()
        draw_paper(self)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for mark, place in zip(Mark, self._places(self.width()), strict=True):
                at = QPointF(place.left() + 0.55 * line, place.top() + place.height() / 2)
                draw_badge(painter, at, RADIUS * line, mark)
                ink = self.palette().text().color()
                write(painter, at + QPointF(0.6 * line, 0), Align.AlignLeft, VOICE.mark(mark), ink)

    def _places(self, width: int) -> list[QRect]:
        metrics, places = self.fontMetrics(), list[QRect]()
        line, left, top = metrics.height(), _PAD, _PAD
        for mark in Mark:
            needed = round(1.25 * line) + metrics.horizontalAdvance(VOICE.mark(mark))
            if places and left + needed > width:
                left, top = _PAD, top + line + 2
            places.append(QRect(left, top, needed, line + 2))
            left += needed + line // 2
        return places
