"""The chosen cloth, board and cards, since the preferences hide the table itself."""

from PySide6.QtCore import QPoint
from PySide6.QtGui import QPainter, QPaintEvent

from cribbage_qt.engine.cards import Card
from cribbage_qt.model.stored.settings import Settings
from cribbage_qt.views.art import cards
from cribbage_qt.views.art.board import BoardStyle
from cribbage_qt.views.widgets.felt_panel import FeltPanel

_CARD, _PAD = 88, 10
_FACE = Card(11, "D")


class TableSample(FeltPanel):
    def __init__(self, settings: Settings) -> None:
        super().__init__(settings)
        self.setMinimumSize(440, _CARD + 2 * _PAD)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        now, dpr, step = self._settings.now, self.devicePixelRatioF(), cards.card_width(_CARD) + 6
        style = BoardStyle(now.board, high_contrast=now.felt == "contrast")
        corner = QPoint(_PAD, (self.height() - _CARD) // 2)
        left = 2 * (_PAD + step)
        width = min(self.width() - left - _PAD, round(_CARD * style.aspect))
        with QPainter(self) as painter:
            painter.drawPixmap(corner, cards.back(_CARD, dpr, now.back))
            face = cards.face(_FACE, _CARD, dpr, now.deck, now.four_colour)
            painter.drawPixmap(corner + QPoint(step, 0), face)
            top = (self.height() - style.height(width)) // 2
            painter.drawPixmap(left, top, style.pixmap(width, dpr))
