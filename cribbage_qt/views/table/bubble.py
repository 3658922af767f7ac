"""Words in a bubble, beside the thing that they come from or speak of."""

from collections.abc import Sequence
from html import escape

from PySide6.QtCore import QLineF, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainterPath, QPen, QPolygonF
from PySide6.QtWidgets import QGraphicsScene

from cribbage_qt.views.art.canvas import grown
from cribbage_qt.views.table.caption import INK, Caption, system_scale, table_font

_PAPER, _EDGE = QColor("#fffaf0"), QColor("#7a5410")
_OVER_THE_TAGS = 210
_WIDTHS = (6.5, 10, 14, 20)  # In heights of the type.
_LEAST_PIXELS = 12


Obstacle = tuple[QRectF, float]  # And how much it matters to cover it.


class Bubble:
    def __init__(self, scene: QGraphicsScene) -> None:
        self._scene = scene
        self._shape = scene.addPath(QPainterPath(), QPen(_EDGE, 1.5), _PAPER)
        self._shape.setZValue(_OVER_THE_TAGS)
        self.caption = Caption(scene, INK, z=_OVER_THE_TAGS)
        self.box, self.target = QRectF(), QRectF()

    def hide(self) -> None:
        self.box, self.target = QRectF(), QRectF()
        self._shape.setPath(QPainterPath())
        self.caption.show("", self.box, 1)

    def show(self, text: str, target: QRectF, others: Sequence[Obstacle], unit: float) -> None:
        """On whichever side of `target`, and in whichever shape, it hides least."""
        pixels = max(17 * unit, _LEAST_PIXELS)
        font = table_font(pixels * min(system_scale(), 1.25))
        metrics, pad, room = QFontMetricsF(font), 0.55 * pixels, grown(self._scene.sceneRect(), -3)
        places = []
        for width in _WIDTHS:
            limit = QRectF(0, 0, width * font.pixelSize(), 0)
            size = metrics.boundingRect(limit, Qt.TextFlag.TextWordWrap, text).size()
            size += QSizeF(2 * pad + 4, 1.4 * pad + 2)
            places += [_within(box, room) for box in _around(target, size, pixels)]
        others = [*others, (grown(target, pixels / 2), 20)]
        self.target = target

        def fault(box: QRectF) -> float:
            return _hidden(box, others) + pixels * (2 * _gap(box, target) + box.height())

        self.box = min(places, key=fault)
        self._shape.setPath(_outline(self.box, target, pixels))
        inside = self.box.adjusted(pad, 0.5 * pad, -pad, -0.5 * pad)
        self.caption.show_html(escape(text), inside, font.pixelSize() / system_scale())


def _around(target: QRectF, size: QSizeF, gap: float) -> list[QRectF]:
    wide, tall, centre = size.width(), size.height(), target.center()
    lefts = (centre.x() - wide / 2, centre.x() - 2 * gap, centre.x() + 2 * gap - wide)
    tops = (centre.y() - tall / 2, target.top(), target.bottom() - tall)
    corners = [(x, y) for x in (target.right() + gap, target.left() - gap - wide) for y in tops]
    for reach in (gap, 4 * gap, 8 * gap):
        corners += [
            (x, y) for y in (target.bottom() + reach, target.top() - reach - tall) for x in lefts
        ]
    return [QRectF(x, y, wide, tall) for x, y in corners]


def _within(box: QRectF, room: QRectF) -> QRectF:
    return QRectF(
        _nearest(box.topLeft(), room.adjusted(0, 0, -box.width(), -box.height())), box.size()
    )


def _nearest(point: QPointF, box: QRectF) -> QPointF:
    return QPointF(
        max(box.left(), min(point.x(), box.right())), max(box.top(), min(point.y(), box.bottom()))
    )


def _gap(box: QRectF, target: QRectF) -> float:
    start = _nearest(target.center(), box)
    return QLineF(start, _nearest(start, target)).length()


def _hidden(box: QRectF, others: Sequence[Obstacle]) -> float:
    overlaps = ((box & other, weight) for other, weight in others)
    return sum(part.width() * part.height() * weight for part, weight in overlaps)


def _outline(box: QRectF, target: QRectF, pixels: float) -> QPainterPath:
    root = _nearest(target.center(), grown(box, -0.8 * pixels))
    tip = _nearest(root, target)
    across = QLineF(root, tip).normalVector()
    across.setLength(0.6 * pixels)
    body, tail = QPainterPath(), QPainterPath()
    body.addRoundedRect(box, 0.6 * pixels, 0.6 * pixels)
    tail.addPolygon(QPolygonF([across.p2(), tip, root - (across.p2() - root), across.p2()]))
    return body.united(tail)
