"""What every dialog has: a title, a size that suits its text and the screen, and a way out."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QLayout, QVBoxLayout, QWidget

from cribbage_qt.views.widgets.screen_fit import ScreenFit

Button = QDialogButtonBox.StandardButton
Role = QDialogButtonBox.ButtonRole


class Dialog(QDialog):
    def __init__(self, title: str, parent: QWidget, buttons: Button = Button.Close) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.buttons, self.column = QDialogButtonBox(buttons), QVBoxLayout(self)
        self.buttons.accepted.connect(self.accept)
        self.buttons.rejected.connect(self.reject)
        ScreenFit(self)

    def stack(self, *parts: QWidget | QLayout, grows: QWidget | None = None) -> None:
        """From top to bottom, and then the buttons."""
        for part in (*parts, self.buttons):
            if isinstance(part, QWidget):
                self.column.addWidget(part, part is grows)
            else:
                self.column.addLayout(part)
