"""The table's cloth with white lettering, and the paper that lies on it."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QPainter, QPaintEvent, QPalette, QPen
from PySide6.QtWidgets import QWidget

from cribbage_qt.model.stored.settings import Settings
from cribbage_qt.views.art.felt import felt
from cribbage_qt.views.art.theme import EDGE, on_the_cloth


class FeltPanel(QWidget):
    corner = 8

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self._settings = settings
        self._cloth = QBrush()
        self._woven_for: object = None
        self.dress()
        settings.changed.connect(self.dress)

    def dress(self) -> None:
        """In the colours of the felt and of the system's theme, as they are now."""
        self.setPalette(on_the_cloth(self._settings.now.felt))

    def paintEvent(self, event: QPaintEvent) -> None:
        wanted = self.size(), self.devicePixelRatioF(), self._settings.now.felt
        if wanted != self._woven_for:
            self._cloth, self._woven_for = QBrush(felt(*wanted)), wanted
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(self._cloth)
            painter.drawRoundedRect(self.rect(), self.corner, self.corner)


class Paper(QWidget):
    """The labels on it take the ink of the theme."""

    def __init__(self) -> None:
        super().__init__()
        self.setBackgroundRole(QPalette.ColorRole.Base)

    def paintEvent(self, event: QPaintEvent) -> None:
        draw_paper(self)


def draw_paper(widget: QWidget, focus: bool = False, lit: bool = False) -> None:
    edge, width = ("#0f9fc0", 3) if focus else ("#ffc933", 3) if lit else (EDGE, 1)
    with QPainter(widget) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(QColor(edge), width))
        painter.setBrush(widget.palette().base())
        inset = width / 2
        painter.drawRoundedRect(QRectF(widget.rect()).adjusted(inset, inset, -inset, -inset), 8, 8)
