"""The rosettes for a win, a skunk and a 29, and the confetti that goes with them."""

import math

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPen, QPixmap, QPolygonF

from cribbage_qt.views.art.canvas import blank, faded, painting, placed
from cribbage_qt.views.art.portraits import gilt, portrait
from cribbage_qt.views.art.svg import draw_letters

CONFETTI = ("#ffd23e", "#ff6b5e", "#ffffff", "#6fb7ff", "#ffe9a6", "#e6a8ff")
_WHOLE = QRectF(0, 0, 100, 124)
_CENTRE = QPointF(50, 50)
_RIBBONS = {"win": "#c62828", "skunk": "#33313b", "29": "#5b3aa8"}
_TAIL = ((-12, 0), (12, 0), (12, 73), (0, 63), (-12, 73))
_GOLD = "#ffd75e"


def rosette(kind: str, height: int, dpr: float) -> QPixmap:
    ribbon, scale = QColor(_RIBBONS[kind]), height / _WHOLE.height()
    pixmap = blank(_WHOLE.width() * scale, height, dpr)
    with painting(pixmap, _WHOLE) as painter:
        painter.setPen(QPen(QColor(_GOLD), 1.2))
        painter.setBrush(ribbon.darker(115))
        for turn in (-19, 19):
            with placed(painter, _CENTRE, turn=turn):
                painter.drawPolygon(QPolygonF([QPointF(*corner) for corner in _TAIL]))
        painter.setPen(QPen(faded("black", 0.45), 0.6))
        painter.setBrush(gilt())
        painter.drawPolygon(_star(24, 49, 43))
        painter.setBrush(ribbon)
        painter.drawEllipse(_CENTRE, 37, 37)
        if kind == "skunk":
            face = portrait("skunk", 0, round(80 * scale), dpr)
            painter.drawPixmap(QRectF(10, 10, 80, 80), face, face.rect().toRectF())
        elif kind == "29":
            draw_letters(painter, kind, _CENTRE, 36, _GOLD)
        else:
            painter.setBrush(gilt())
            painter.drawPolygon(_star(5, 31, 13))
    return pixmap


def scrap(colour: str, size: float, dpr: float) -> QPixmap:
    pixmap = blank(size, 0.55 * size, dpr)
    pixmap.fill(QColor(colour))
    return pixmap


def _star(points: int, outer: float, inner: float) -> QPolygonF:
    corners = []
    for n in range(2 * points):
        angle, reach = math.pi * n / points, inner if n % 2 else outer
        corners.append(_CENTRE + QPointF(math.sin(angle), -math.cos(angle)) * reach)
    return QPolygonF(corners)
