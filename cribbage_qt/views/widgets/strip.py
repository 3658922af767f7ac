"""A yellow strip across the top of the window, for what must be read but need not be answered."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QWidget

from cribbage_qt.views.art.theme import reading_font
from cribbage_qt.views.widgets.keys import announce
from cribbage_qt.views.widgets.page import row
from cribbage_qt.views.widgets.style import label


class Strip(QFrame):
    def __init__(self, *controls: QWidget) -> None:
        super().__init__()
        self.setStyleSheet("Strip { background: #ffe9a6; } Strip > QLabel { color: #2a1c05; }")
        self.label = label()
        self.label.setFont(reading_font())
        self.label.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.setLayout(line := row(self.label, *controls, grows=self.label))
        line.setContentsMargins(12, 6, 8, 6)

    def say(self, text: str) -> None:
        """With no text, it takes no room."""
        if text and text != self.label.text():
            announce(self, text)
        self.label.setText(text)
        self.setVisible(bool(text))
