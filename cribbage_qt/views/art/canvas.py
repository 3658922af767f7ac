"""Pixmaps to paint on, and the paints that several pictures share."""

import math
import random
from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPen, QPixmap, qRgba


def blank(width: float, height: float, dpr: float) -> QPixmap:
    """A transparent pixmap of this logical size."""
    pixmap = QPixmap(max(1, round(width * dpr)), max(1, round(height * dpr)))
    pixmap.fill(Qt.GlobalColor.transparent)
    pixmap.setDevicePixelRatio(dpr)
    return pixmap


@contextmanager
def painting(pixmap: QPixmap, view: QRectF | None = None) -> Iterator[QPainter]:
    """A smooth painter with no pen. Its coordinates are `view` if given, or else logical pixels."""
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.setPen(Qt.PenStyle.NoPen)
        if view is not None:
            size = pixmap.deviceIndependentSize()
            painter.scale(size.width() / view.width(), size.height() / view.height())
            painter.translate(-view.topLeft())
        yield painter


@contextmanager
def placed(painter: QPainter, origin: QPointF, scale: float = 1, turn: float = 0) -> Iterator[None]:
    """Move the origin, scale and turn by some degrees, and put everything back afterwards."""
    painter.save()
    painter.translate(origin)
    painter.rotate(turn)
    painter.scale(scale, scale)
    yield
    painter.restore()


def faded(colour: QColor | str, opacity: float) -> QColor:
    result = QColor(colour)
    result.setAlphaF(opacity)
    return result


def grown(rect: QRectF, by: float) -> QRectF:
    return rect.adjusted(-by, -by, by, by)


def glow(painter: QPainter, rect: QRectF, radius: float, reach: float, colour: QColor) -> None:
    """A rounded rectangle whose edge fades out between `reach` inside it and `reach` outside."""
    steps = max(3, min(10, math.ceil(reach * painter.deviceTransform().m11() * 1.5)))
    covered = 0.0
    for step in range(steps):
        depth = (step + 1) / steps
        wanted = colour.alphaF() * depth * depth * (3 - 2 * depth)
        painter.setBrush(faded(colour, (wanted - covered) / (1 - covered)))
        covered = wanted
        spread = reach * (1 - 2 * step / steps)
        corner = max(0.0, radius + spread)
        painter.drawRoundedRect(grown(rect, spread), corner, corner)


def noise(width: int, height: int, palette: list[int], seed: int) -> QImage:
    """Pixels drawn evenly from a palette of 256 colours, the same for the same seed."""
    data = random.Random(seed).randbytes(width * height)
    image = QImage(data, width, height, width, QImage.Format.Format_Indexed8)
    image.setColorTable(palette)
    return image.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied)


def tints(colour: str, opacity: float, rarity: float = 1) -> list[int]:
    """A palette for `noise`, from clear up to `opacity`. With more rarity, more of it is clear."""
    ink = QColor(colour)
    red, green, blue = ink.red(), ink.green(), ink.blue()
    return [qRgba(red, green, blue, round(255 * opacity * (i / 255) ** rarity)) for i in range(256)]


def draw_tick(
    painter: QPainter, centre: QPointF, radius: float, colour: QColor, crossed: bool = False
) -> None:
    """White, on a disc of that colour."""
    painter.setPen(QPen(QColor("white"), 1))
    painter.setBrush(colour)
    painter.drawEllipse(centre, radius, radius)
    painter.setPen(QPen(QColor("white"), radius / 3.5, c=Qt.PenCapStyle.RoundCap))
    tick = [((-0.48, 0.02), (-0.12, 0.4), (0.48, -0.36))]
    for stroke in [((-0.36, y), (0.36, -y)) for y in (-0.36, 0.36)] if crossed else tick:
        painter.drawPolyline([centre + QPointF(*end) * radius for end in stroke])
