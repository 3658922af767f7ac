"""A page with a table of its own and a note beside it, so that the game is never disturbed."""

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout

from cribbage_qt.model.stored.settings import Settings
from cribbage_qt.views.table.widget import TableWidget
from cribbage_qt.views.widgets.note_panel import NotePanel
from cribbage_qt.views.widgets.page import Page
from cribbage_qt.views.widgets.style import label

_LEAST_TABLE, _LEAST_SIDE = QSize(580, 340), 250


class TablePage(Page):
    def __init__(self, settings: Settings) -> None:
        super().__init__(settings)
        self.table, self.notes = TableWidget(settings), NotePanel(settings, scale=1.08)
        self.title, self.heading = label(scale=1.25, bold=True), QVBoxLayout()
        self.table.setMinimumSize(_LEAST_TABLE)
        self.notes.setMinimumWidth(_LEAST_SIDE)
        side, line = QVBoxLayout(), QHBoxLayout()
        self.heading.addWidget(self.title)
        side.setContentsMargins(4, 10, 10, 10)
        side.addLayout(self.heading)
        side.addWidget(self.notes, 1)
        line.addWidget(self.table, 3)
        line.addLayout(side, 1)
        self.column.setContentsMargins(0, 0, 0, 0)
        self.column.addLayout(line)

    def enter(self) -> None:
        self.table.playback.hold(False)
        self.table.setFocus()

    def leave(self) -> None:
        self.table.playback.hold(True)
