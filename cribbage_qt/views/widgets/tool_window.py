"""A window that stays open beside the table, and remembers its size."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QCloseEvent, QKeySequence, QShortcut, QShowEvent
from PySide6.QtWidgets import QWidget

from cribbage_qt.model.settings import Settings
from cribbage_qt.views.widgets.theme import reading_font

SMALLEST, _USUAL = QSize(900, 620), QSize(1200, 800)
_TALLEST_USUAL_LINE = 21  # In pixels.


class ToolWindow(QWidget):
    def __init__(self, name: str, settings: Settings, parent: QWidget | None) -> None:
        super().__init__(parent, Qt.WindowType.Window)
        self._name, self._settings = name, settings
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setFont(reading_font())
        if not self.restoreGeometry(settings.layout(name)):
            self.resize(_USUAL.boundedTo(self.screen().availableSize()))
        for keys in (QKeySequence.StandardKey.Close, QKeySequence.StandardKey.Cancel):
            QShortcut(keys, self, self.close)

    def showEvent(self, event: QShowEvent) -> None:
        """A large system font needs more than the usual least size."""
        scaled = SMALLEST * (self.fontMetrics().height() / _TALLEST_USUAL_LINE)
        needed = scaled.expandedTo(self.minimumSizeHint()).boundedTo(self.screen().availableSize())
        self.setMinimumSize(SMALLEST.expandedTo(needed))

    def closeEvent(self, event: QCloseEvent) -> None:
        self._settings.keep_layout(self._name, self.saveGeometry())
        super().closeEvent(event)
