"""A window's second page: a table and a note beside it, under a heading with the way back."""

from PySide6.QtCore import QSize, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QHBoxLayout, QPushButton, QVBoxLayout, QWidget

from cribbage_qt.model.stored.settings import Settings
from cribbage_qt.views.art.theme import reading_font
from cribbage_qt.views.table.widget import TableWidget
from cribbage_qt.views.widgets.keys import goes_back
from cribbage_qt.views.widgets.note_panel import NotePanel
from cribbage_qt.views.widgets.style import label, sized

_LEAST_TABLE = QSize(600, 380)


class _Notes(NotePanel):
    """It has a column to itself, and so room for larger type and buttons."""

    def _restyle(self) -> None:
        super()._restyle()
        self.title.setFont(sized(reading_font(), 1.25, bold=True))
        self.text.setFont(sized(reading_font(), 1.1))
        self.buttons[0].setFont(sized(reading_font(), 1.1, bold=True))
        self.buttons[0].setMinimumHeight(2 * self.buttons[0].fontMetrics().height())


class TablePage(QWidget):
    left = Signal()

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self.notes = _Notes(settings)
        self.back, self.title = QPushButton(autoDefault=True), label(scale=1.2, bold=True)
        self.table = TableWidget(settings)
        self.table.setMinimumSize(_LEAST_TABLE)
        self.heading, row, column = QHBoxLayout(), QHBoxLayout(), QVBoxLayout(self)
        self.heading.setContentsMargins(8, 6, 12, 6)
        self.heading.setSpacing(12)
        self.heading.addWidget(self.back)
        self.heading.addWidget(self.title, 1)
        row.setSpacing(4)
        row.addWidget(self.table, 3)
        row.addWidget(self.notes, 1)
        self.notes.setMinimumWidth(250)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        column.addLayout(self.heading)
        column.addLayout(row, 1)
        self.back.clicked.connect(self.left)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if goes_back(event):
            self.left.emit()
        else:
            super().keyPressEvent(event)
