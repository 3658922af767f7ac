"""A strip of the table's cloth, with white lettering."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QBrush, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from cribbage_qt.model.stored.settings import Settings
from cribbage_qt.views.art.felt import felt

_CORNER = 8


class FeltPanel(QWidget):
    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self._settings = settings
        self._cloth = QBrush()
        self._woven_for: object = None
        self.setStyleSheet("QLabel { color: white; }")
        settings.changed.connect(self._redraw)

    def paintEvent(self, event: QPaintEvent) -> None:
        wanted = self.size(), self.devicePixelRatioF(), self._settings.now.felt
        if wanted != self._woven_for:
            self._cloth, self._woven_for = QBrush(felt(*wanted)), wanted
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(self._cloth)
            painter.drawRoundedRect(self.rect(), _CORNER, _CORNER)

    def _redraw(self) -> None:
        self.update()
