"""A line of chat, with a few ready phrases."""

from functools import partial

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QFont, QTextBlockFormat, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QLineEdit, QMenu, QTextBrowser, QToolButton, QVBoxLayout, QWidget

from cribbage_qt.remote.messages import LONGEST_TEXT
from cribbage_qt.views.art.theme import reading_font, with_placeholder
from cribbage_qt.views.widgets.keys import announce
from cribbage_qt.views.widgets.page import row

_MOST_LINES = 500


class ChatPanel(QWidget):
    said = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.lines = QTextBrowser()
        self.lines.setAccessibleName(self.tr("Chat"))
        self.lines.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # A click leaves the table its keys.
        self.lines.setFont(reading_font())
        self.lines.document().setMaximumBlockCount(_MOST_LINES)
        self.lines.document().setDocumentMargin(8)
        self.lines.verticalScrollBar().rangeChanged.connect(self._follow)
        self.field = with_placeholder(QLineEdit(maxLength=LONGEST_TEXT), self.tr("Say something"))
        self.field.setAccessibleName(self.tr("Say something"))
        self.field.setToolTip(self.tr("Press Escape to go back to the table"))
        self.field.returnPressed.connect(self._send)
        self.phrases = QToolButton()
        self.phrases.setText(self.tr("Phrases"))
        self.phrases.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
        self.phrases.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.phrases.setMenu(menu := QMenu(self.phrases))
        for phrase in self._phrases():
            menu.addAction(phrase, partial(self.said.emit, phrase))
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 4, 4)
        column.setSpacing(4)
        column.addWidget(self.lines)
        column.addLayout(row(self.field, self.phrases, grows=self.field))

    def sizeHint(self) -> QSize:
        return QSize(250, 280)

    def add(self, name: str, text: str) -> None:
        """With no name, it is the table that speaks. Nothing is taken for markup."""
        cursor, block = QTextCursor(self.lines.document()), QTextBlockFormat()
        block.setTopMargin(5)
        cursor.movePosition(QTextCursor.MoveOperation.End)
        if not self.lines.document().isEmpty():
            cursor.insertBlock(block)
        bold, plain = QTextCharFormat(), QTextCharFormat()
        bold.setFontWeight(QFont.Weight.Bold)
        plain.setFontItalic(not name)
        cursor.insertText(name and f"{name}: ", bold)
        cursor.insertText(text, plain)
        announce(self, f"{name}: {text}" if name else text)

    def allow_sending(self, allowed: bool) -> None:
        """The field is never disabled, since the rest of a line would then go to the table."""
        self.phrases.setEnabled(allowed)
        self.field.setPlaceholderText(
            self.tr("Say something") if allowed else self.tr("Nobody is connected")
        )

    def _phrases(self) -> tuple[str, ...]:
        return (
            self.tr("Hello!"),
            self.tr("Good luck!"),
            self.tr("Nice hand!"),
            self.tr("Well played."),
            self.tr("Nineteen!"),
            self.tr("Back in a minute."),
            self.tr("I have to go. Shall we finish later?"),
            self.tr("Thanks for the game."),
        )

    def _send(self) -> None:
        if self.phrases.isEnabled():
            self.said.emit(self.field.text())
            self.field.clear()
        else:
            self.add("", self.tr("Nobody is connected, so that was not sent."))

    def _follow(self) -> None:
        bar = self.lines.verticalScrollBar()
        bar.setValue(bar.maximum())
