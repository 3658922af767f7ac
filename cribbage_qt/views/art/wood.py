"""The bare board: a plank set in a bevelled frame."""

import random
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QGradient,
    QImage,
    QLinearGradient,
    QPainter,
    QPen,
    QRadialGradient,
    QTransform,
)

from cribbage_qt.views.art.canvas import faded, grown, noise, tints
from cribbage_qt.views.art.track import FRAME


class Timber(NamedTuple):
    ground: str
    grain: str
    inlay: str  # A fine line within the frame.


MAPLE = Timber("#f0d19a", "#a5662a", "#fff3d6")
WALNUT = Timber("#74431f", "#1e0c02", "#d8ac58")
CORNER = 12

# The grain is drawn this many times too narrow and then stretched, which also softens it.
_STRETCH = 6


def draw_plank(painter: QPainter, rect: QRectF, timber: Timber) -> None:
    """Fill `rect`, but for its rounded corners. The painter must hold nothing else yet."""
    painter.setBrush(QColor(timber.ground))
    painter.drawRoundedRect(grown(rect, -FRAME / 2), CORNER, CORNER)
    rows = round(painter.deviceTransform().mapRect(rect).height())
    painter.save()
    painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceAtop)
    painter.drawImage(rect, _grain(rect, max(1, rows), timber))
    painter.restore()
    _draw_frame(painter, rect, timber.inlay)


def draw_plain_plank(painter: QPainter, rect: QRectF) -> None:
    painter.setBrush(Qt.GlobalColor.white)
    painter.drawRoundedRect(rect, CORNER, CORNER)
    _draw_ring(painter, rect, 1.5, 1.5, QColor("black"))


def _grain(rect: QRectF, rows: int, timber: Timber) -> QImage:
    columns = max(1, round(rows * rect.width() / rect.height() / _STRETCH))
    image = QImage(columns, rows, QImage.Format.Format_RGB32)
    image.fill(QColor(timber.ground))
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.scale(columns / rect.width(), rows / rect.height())
        painter.fillRect(rect, _rings(rect, timber.grain))
        painter.drawImage(rect, noise(8, 24, tints(timber.grain, 0.18), seed=3))
        painter.drawImage(rect, noise(64, 220, tints(timber.grain, 0.26, rarity=4), seed=4))
    return image


def _rings(rect: QRectF, grain: str) -> QBrush:
    """Growth rings, sawn through at a shallow angle so that they show as long arches."""
    chance = random.Random(3)
    rings = QRadialGradient(QPointF(), rect.height() * 0.6)
    rings.setSpread(QGradient.Spread.RepeatSpread)
    radius = 0.0
    while (step := chance.uniform(0.04, 0.11)) < 1 - radius:
        rings.setColorAt(radius, faded(grain, 0))
        rings.setColorAt(radius + step * 0.85, faded(grain, chance.uniform(0.12, 0.3)))
        radius += step
    rings.setColorAt(radius, faded(grain, 0))
    brush = QBrush(rings)
    heart = QTransform().translate(rect.width() * 0.3, rect.height() * 0.55)
    brush.setTransform(heart.rotate(0.6).scale(16, 1))
    return brush


def _draw_frame(painter: QPainter, rect: QRectF, inlay: str) -> None:
    _draw_ring(painter, rect, 0, FRAME, _lit_from_above(rect, "#8f5528", "#6b3818", "#4a240e"))
    _draw_ring(painter, rect, 0.8, 1, _lit_from_above(rect, "#d49a5c", "#96592a", "#5e3014"))
    _draw_ring(painter, rect, 0, 0.6, QColor("#2c1406"))
    _draw_ring(painter, rect, FRAME - 0.8, 0.8, QColor("#24100a"))
    _draw_ring(painter, rect, FRAME, 0.8, QColor(inlay))


def _lit_from_above(rect: QRectF, *colours: str) -> QLinearGradient:
    gradient = QLinearGradient(rect.topLeft(), rect.bottomLeft())
    for index, colour in enumerate(colours):
        gradient.setColorAt(index / (len(colours) - 1), QColor(colour))
    return gradient


def _draw_ring(
    painter: QPainter, rect: QRectF, inset: float, thickness: float, paint: QColor | QGradient
) -> None:
    """A band that follows the board's edge, beginning `inset` within it."""
    middle = inset + thickness / 2
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.setPen(QPen(QBrush(paint), thickness))
    painter.drawRoundedRect(grown(rect, -middle), CORNER - middle, CORNER - middle)
    painter.setPen(Qt.PenStyle.NoPen)
