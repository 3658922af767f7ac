"""Widgets one above another, which scroll in a short window and are not squashed."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QFrame, QScrollArea, QVBoxLayout, QWidget

from cribbage_qt.views.widgets.style import styled


class _Contents(QWidget):
    def heightForWidth(self, width: int) -> int:
        """The scroll area takes this for the least height, and Qt would give the ideal one."""
        layout = self.layout()
        return layout.totalMinimumHeightForWidth(width) if layout else -1


class ScrollingColumn(QScrollArea):
    def __init__(self, margin: int = 0) -> None:
        super().__init__(widgetResizable=True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        styled(self.verticalScrollBar())
        styled(self.horizontalScrollBar())
        self.setWidget(page := _Contents())
        page.setAutoFillBackground(False)
        self.viewport().setAutoFillBackground(False)
        self.column = QVBoxLayout(page)
        self.column.setContentsMargins(margin, margin, margin, margin)

    def minimumSizeHint(self) -> QSize:
        width = self.column.minimumSize().width() + self.verticalScrollBar().sizeHint().width()
        return QSize(width, super().minimumSizeHint().height())
