"""A window that stays open beside the table, and remembers its size."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QCloseEvent, QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

from cribbage_qt.model.stored.settings import Settings
from cribbage_qt.views.art.theme import reading_font
from cribbage_qt.views.widgets.keys import goes_back
from cribbage_qt.views.widgets.screen_fit import SMALLEST, ScreenFit, bring_on_screen

_USUAL = QSize(1200, 800)


class ToolWindow(QWidget):
    def __init__(self, name: str, settings: Settings, parent: QWidget | None) -> None:
        super().__init__(parent, Qt.WindowType.Window)
        self._name, self._settings = name, settings
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setFont(reading_font())
        if not self.restoreGeometry(settings.layout(name)):
            self.resize(_USUAL)
        bring_on_screen(self)
        ScreenFit(self, SMALLEST)
        QShortcut(QKeySequence.StandardKey.Close, self, self.close)

    def go_back(self) -> None:
        """For an Escape that nothing in the window had a use for."""
        self.close()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if goes_back(event):
            self.go_back()
        else:
            super().keyPressEvent(event)

    def closeEvent(self, event: QCloseEvent) -> None:
        self._settings.keep_layout(self._name, self.saveGeometry())
        super().closeEvent(event)
