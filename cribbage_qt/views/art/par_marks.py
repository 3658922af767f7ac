"""The par holes, as a picture to lay over the board."""

from collections.abc import Sequence

from PySide6.QtCore import QLineF, QPointF, Qt
from PySide6.QtGui import QColor, QPen, QPixmap

from cribbage_qt.views.art.board import BoardStyle
from cribbage_qt.views.art.canvas import blank, painting

_GOLD, _RIM = QColor("#ffe14d"), QColor("#2a1c05")


def par_marks(style: BoardStyle, holes: Sequence[Sequence[int]], width: int, dpr: float) -> QPixmap:
    """A gold ring round each of `holes`, which are by track. A peg in one leaves it showing."""
    pixmap = blank(width, style.height(width), dpr)
    radius = 0.44 * QLineF(style.hole(0, 1, width), style.hole(0, 2, width)).length()
    centres: list[QPointF] = [
        style.hole(track, hole, width) for track, some in enumerate(holes) for hole in some
    ]
    with painting(pixmap) as painter:
        painter.setBrush(Qt.BrushStyle.NoBrush)
        for colour, thickness in ((_RIM, 0.75), (_GOLD, 0.45)):
            painter.setPen(QPen(colour, thickness * radius))
            for centre in centres:
                painter.drawEllipse(centre, radius, radius)
    return pixmap
