"""Buttons that lie on the cloth."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFontMetrics, QKeyEvent, QMouseEvent, QShowEvent
from PySide6.QtWidgets import QPushButton, QWidget

from cribbage_qt.views.table.caption import system_scale, table_font, text_pixels
from cribbage_qt.views.widgets.keys import ENTER
from cribbage_qt.views.widgets.style import styled


class TableButton(QPushButton):
    def __init__(self, parent: QWidget, quiet: bool = False) -> None:
        super().__init__(parent)
        styled(self, gold=not quiet)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._shown: tuple[object, ...] = ()
        self.is_key = False  # Of a keypad. Its figure may fill it.
        self.stays = False  # It is always there, so every tap on it is meant.
        self._untouched = True  # Since it appeared.
        self.hide()

    def showEvent(self, event: QShowEvent) -> None:
        self._untouched = True
        super().showEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._untouched = False
        super().mousePressEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        # A double click whose first half hurried the table must not press what then appeared.
        if self.stays or not self._untouched:
            super().mouseDoubleClickEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER:
            self.click()
        else:
            super().keyPressEvent(event)

    def show_at(self, text: str, box: QRectF) -> None:
        """With no text it is hidden. Long text is set smaller, on two lines, and then cut short."""
        self.setVisible(bool(text))
        if not text:
            return
        pixels = min(max(0.36 * box.height() * system_scale(), text_pixels()), 0.6 * box.height())
        pixels = 0.56 * box.height() if self.is_key else pixels
        if (text, box, pixels) != self._shown:
            self._shown = (text, box, pixels)
            room = round(box.width() - (0.2 * box.width() if self.is_key else 0.3 * box.height()))
            wide = QFontMetrics(table_font(pixels, bold=True)).horizontalAdvance(text)
            font = table_font(int(pixels * min(1, 0.96 * room / max(wide, 1))), bold=True)
            self.setFont(font)
            metrics, lines = QFontMetrics(font), [text]
            if metrics.horizontalAdvance(text) > room and 2 * metrics.height() < box.height():
                lines = text.rsplit(" ", 1)
            cut = (metrics.elidedText(line, Qt.TextElideMode.ElideMiddle, room) for line in lines)
            self.setText("\n".join(cut).replace("&", "&&"))
            self.setAccessibleName(text)
            self.setGeometry(box.toRect())
