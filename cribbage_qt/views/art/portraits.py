"""The portraits of the animals, and of people, each on a disc in a gilt ring."""

from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QLinearGradient, QPainter, QPen, QPixmap, QRadialGradient

from cribbage_qt.views.art.canvas import blank, grown, painting
from cribbage_qt.views.art.svg import drawing

# Each coat is a backdrop, the fur, its shade and what is worn. The drawing has the first.
COATS: dict[str, tuple[tuple[str, ...], ...]] = {
    "rabbit": (
        ("#a9d88b", "#c79a6b", "#a2764b", "#e4572e"),
        ("#5f9fd8", "#ffffff", "#dcdfe8", "#2d56a8"),
        ("#f6c453", "#66646e", "#484650", "#2f8f5b"),
    ),
    "dog": (
        ("#8fcdec", "#e0a955", "#a96a2c", "#d6352f"),
        ("#f7c98b", "#7a4a2e", "#4d2b19", "#2a9d8f"),
        ("#e5736b", "#f4f4f4", "#2e2c36", "#2d56a8"),
    ),
    "fox": (
        ("#f7e2a0", "#e5722a", "#5b2c17", "#2f6b4f"),
        ("#4f86c6", "#e9eff7", "#8797ad", "#28345c"),
        ("#b7dba0", "#5f626d", "#23242b", "#8c2440"),
    ),
    "owl": (
        ("#3c4f94", "#9a6a3c", "#6b4425", "#8c2440"),
        ("#3f9c9a", "#ffffff", "#b9c2cf", "#28345c"),
        ("#e79a4b", "#666b78", "#3b3f4a", "#2f6b4f"),
    ),
    "cat": (
        ("#f3b9c6", "#8d96a3", "#59616e", "#7b4fc4"),
        ("#7cc7bd", "#ee9a3f", "#bf6420", "#28345c"),
        ("#f6d36b", "#3a3842", "#24222a", "#d6352f"),
    ),
    "frog": (
        ("#c9b3ee", "#6dbb45", "#458a2c", "#e23d7a"),
        ("#58a6c9", "#f5cf3a", "#c4941a", "#2f6b4f"),
        ("#f8c291", "#4d8fe6", "#244f9c", "#d6352f"),
    ),
    "skunk": (("#b9e08f",),),
}
# Likewise a backdrop, the skin, the hair and what is worn.
_AS_DRAWN = ("#f6d36b", "#f3c9a5", "#5a3a22", "#2d56a8")
_PEOPLE = {
    "bun": (
        ("#c9b3ee", "#f8d9c0", "#e4e4ea", "#2f8f5b"),
        ("#8fcdec", "#a66b44", "#8b8d96", "#d6352f"),
    ),
    "cap": (
        ("#a9d88b", "#f8d9c0", "#eeeef2", "#8a6a3c"),
        ("#f7c98b", "#94603c", "#35302f", "#2f6b4f"),
    ),
    "long": (
        ("#7cc7bd", "#f8d9c0", "#d9822f", "#7b4fc4"),
        ("#f3b9c6", "#c98f62", "#2c2429", "#2a9d8f"),
    ),
    "short": (
        ("#5f9fd8", "#f3c9a5", "#c9ccd4", "#8c2440"),
        ("#e5736b", "#b57a50", "#26211f", "#f2c14e"),
    ),
}
COATS |= {name: (_AS_DRAWN, *coats) for name, coats in _PEOPLE.items()}
PEOPLE = {f"{name} {coat + 1}": (name, coat) for coat in range(3) for name in _PEOPLE}  # As kept.
_WHOLE = QRectF(0, 0, 100, 100)
_RING = 4


@lru_cache(maxsize=32)
def portrait(subject: str, coat: int, size: int, dpr: float) -> QPixmap:
    drawn, colours = COATS[subject][0], COATS[subject][coat]
    pixmap = blank(size, size, dpr)
    with painting(pixmap, _WHOLE) as painter:
        light = QRadialGradient(QPointF(50, 40), 62)
        light.setColorAt(0, QColor(colours[0]).lighter(122))
        light.setColorAt(1, QColor(colours[0]).darker(112))
        painter.fillRect(_WHOLE, light)
        recolouring = tuple(zip(drawn[1:], colours[1:], strict=True))
        folder = "people" if subject in _PEOPLE else "animals"
        drawing(f"{folder}/{subject}", recolouring).render(painter, _WHOLE)
        _frame(painter)
    return pixmap


def gilt() -> QBrush:
    """For a picture that is 100 across."""
    gold = QLinearGradient(20, 0, 80, 100)
    for place, colour in ((0, "#fff1bd"), (0.45, "#e6b13d"), (1, "#9a6a14")):
        gold.setColorAt(place, QColor(colour))
    return QBrush(gold)


def _frame(painter: QPainter) -> None:
    """The corners are rubbed out, since a clip would have a jagged edge."""
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_DestinationOut)
    painter.setPen(QPen(QColor("black"), 30))
    painter.drawEllipse(grown(_WHOLE, 15 - _RING / 2))
    painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceOver)
    painter.setPen(QPen(gilt(), _RING))
    painter.drawEllipse(grown(_WHOLE, -_RING / 2 - 0.5))
