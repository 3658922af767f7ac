"""Answers at a glance: a peg on a short track, and a row of ticks and crosses."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from cribbage_qt.analysis.practice.daily import PLAN
from cribbage_qt.analysis.practice.drills import LEVELS
from cribbage_qt.analysis.practice.progress import STEPS_A_LEVEL, TOP, Attainment
from cribbage_qt.views.art.board import PEG_COLOURS
from cribbage_qt.views.art.canvas import draw_tick

_WOOD, _EDGE, _HOLE = QColor("#e3c183"), QColor("#8a6428"), QColor("#5a3d14")
_RIGHT, _WRONG, _TO_COME = QColor("#1d7448"), QColor("#b0231a"), QColor("#8d8468")


class _Meter(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)


class PegTrack(_Meter):
    """A group of holes for each level."""

    steps = 0

    def show_standing(self, standing: Attainment) -> None:
        self.steps = standing.steps
        text = self.tr("Level {level} of {levels}")
        self.setAccessibleName(text.format(level=standing.level, levels=LEVELS))
        self.update()

    def sizeHint(self) -> QSize:
        line = self.fontMetrics().height()
        return QSize(round(6.4 * line), round(0.8 * line))

    def paintEvent(self, event: QPaintEvent) -> None:
        box = QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5)
        pitch, reached = box.width() / (TOP + LEVELS * 0.7 + 0.9), min(self.steps, TOP - 1)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(_EDGE)
            painter.setBrush(_WOOD)
            painter.drawRoundedRect(box, 3, 3)
            for hole in (*range(TOP), reached):
                x = pitch * (1.3 + hole + 0.7 * (hole // STEPS_A_LEVEL))
                painter.setPen(QPen(QColor("white"), 1) if hole == reached else Qt.PenStyle.NoPen)
                painter.setBrush(PEG_COLOURS["red"] if hole <= reached else _HOLE)
                radius = box.height() * (0.38 if hole == reached else 0.13)
                painter.drawEllipse(QPointF(x, box.center().y()), radius, radius)


class FiveMarks(_Meter):
    results: Sequence[bool] = ()

    def show_results(self, results: Sequence[bool]) -> None:
        self.results = results
        text = self.tr("{done} of the five done, and {right} right")
        self.setAccessibleName(text.format(done=len(results), right=sum(results)))
        self.update()

    def sizeHint(self) -> QSize:
        size = round(1.4 * self.fontMetrics().height())
        return QSize(round(size * 1.2 * len(PLAN)), size)

    def paintEvent(self, event: QPaintEvent) -> None:
        radius = self.height() / 2 - 1.5
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for n in range(len(PLAN)):
                centre = QPointF(self.height() * (0.5 + 1.2 * n), self.height() / 2)
                if n >= len(self.results):
                    painter.setPen(QPen(_TO_COME, 2))
                    painter.setBrush(Qt.BrushStyle.NoBrush)
                    painter.drawEllipse(centre, radius, radius)
                    continue
                right = self.results[n]
                draw_tick(
                    painter, centre, radius + 1, _RIGHT if right else _WRONG, crossed=not right
                )
