"""The cloth on the table."""

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QColor, QPainter, QPixmap, QRadialGradient

from cribbage_qt.views.art.canvas import blank, noise, painting, tints

FELTS = {
    "green": QColor("#17613c"),
    "blue": QColor("#1c4e7e"),
    "wine": QColor("#6e2234"),
    "slate": QColor("#404b56"),
    "teal": QColor("#0f5a5e"),
    "plum": QColor("#4f2c66"),
    "brown": QColor("#5c3d26"),
    "contrast": QColor("#0a0a0c"),
}

_TILE = 256


def felt(size: QSize, dpr: float, name: str) -> QPixmap:
    colour = FELTS[name]
    pixmap = QPixmap(max(1, round(size.width() * dpr)), max(1, round(size.height() * dpr)))
    pixmap.fill(colour)
    if name != "contrast":
        with painting(pixmap, QRectF(-1, -1, 2, 2)) as painter:
            painter.fillRect(QRectF(-1, -1, 2, 2), _lamplight(colour))
        with QPainter(pixmap) as painter:
            painter.drawTiledPixmap(pixmap.rect(), _nap(colour))
    pixmap.setDevicePixelRatio(dpr)
    return pixmap


def _lamplight(colour: QColor) -> QRadialGradient:
    light = QRadialGradient(QPointF(0, -0.05), 1.5)
    light.setColorAt(0, colour.lighter(112))
    light.setColorAt(0.3, colour.lighter(106))
    light.setColorAt(0.6, colour.darker(112))
    light.setColorAt(1, colour.darker(175))
    return light


def _nap(colour: QColor) -> QPixmap:
    """A tile of light and dark fibres, in device pixels."""
    tile = blank(_TILE, _TILE, 1)
    with painting(tile) as painter:
        painter.drawImage(tile.rect(), noise(_TILE // 2, _TILE // 2, tints("black", 0.07), 1))
        painter.drawImage(0, 0, noise(_TILE, _TILE, tints("black", 0.09, rarity=2), 2))
        fibre = colour.lighter(190).name()
        painter.drawImage(0, 0, noise(_TILE, _TILE, tints(fibre, 0.07, rarity=2), 3))
    return tile
