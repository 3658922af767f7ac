"""Widgets one above another, which scroll in a short window and are not squashed."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QFrame, QScrollArea, QVBoxLayout, QWidget


class ScrollingColumn(QScrollArea):
    def __init__(self, margin: int = 0) -> None:
        super().__init__(widgetResizable=True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setWidget(page := QWidget())
        page.setAutoFillBackground(False)
        self.viewport().setAutoFillBackground(False)
        self.column = QVBoxLayout(page)
        self.column.setContentsMargins(margin, margin, margin, margin)

    def minimumSizeHint(self) -> QSize:
        width = self.column.minimumSize().width() + self.verticalScrollBar().sizeHint().width()
        return QSize(width, super().minimumSizeHint().height())
