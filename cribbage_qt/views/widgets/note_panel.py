"""The card beside the table on which lessons, tips and advice appear."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QEvent, QObject, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame, QLabel, QPushButton, QScrollArea, QVBoxLayout, QWidget

from cribbage_qt.model.stored.settings import Settings
from cribbage_qt.views.art.theme import RESTYLES, is_dark, reading_font
from cribbage_qt.views.text.markup import with_chips
from cribbage_qt.views.widgets.keys import PRESSING, announce

_MOST_BUTTONS = 3
_CARD = """
#note { background: %s; border: 1px solid #c9a44a; border-radius: 8px; }
#note QLabel { color: %s; background: transparent; }
"""
PAPER_AND_INK = (("#fff6d8", "#2a1c05"), ("#38321f", "#fff6d8"))  # Light, then dark.


class Note(NamedTuple):
    title: str
    text: str
    choices: tuple[tuple[str, Callable[[], object]], ...] = ()


class NotePanel(QWidget):
    answered = Signal()
    outgrown = Signal(int)  # By how many pixels the note is too long to read without scrolling.

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self._settings = settings
        self.note: Note | None = None
        rich = Qt.TextFormat.RichText
        self.title, self.text = (QLabel(wordWrap=True, textFormat=rich) for _ in range(2))
        self._card = card = QFrame()
        card.setObjectName("note")
        lines = QVBoxLayout(card)
        lines.addWidget(self.title)
        lines.addWidget(self.text)
        lines.addStretch()
        self._scroll = QScrollArea(widgetResizable=True)
        self._scroll.setFrameShape(QFrame.Shape.NoFrame)
        self._scroll.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._scroll.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._scroll.setWidget(card)
        self._scroll.verticalScrollBar().rangeChanged.connect(
            self._on_range, Qt.ConnectionType.QueuedConnection
        )
        self.column = QVBoxLayout(self)
        self.column.setContentsMargins(4, 4, 6, 4)
        self.column.setSpacing(4)
        self.column.addWidget(self._scroll, 1)
        self.buttons = [QPushButton(self) for _ in range(_MOST_BUTTONS)]
        for button in self.buttons:
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            button.setAutoDefault(True)  # So that Enter presses it.
            button.installEventFilter(self)
            button.clicked.connect(self._choose)
            self.column.addWidget(button)
        self._restyle()

    def sizeHint(self) -> QSize:
        return QSize(250, 300)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """The key that made a move, if it is held down, must not skip what is said of it."""
        return isinstance(event, QKeyEvent) and event.isAutoRepeat() and event.key() in PRESSING

    def changeEvent(self, event: QEvent) -> None:
        if event.type() in RESTYLES:
            self._restyle()
        super().changeEvent(event)

    def _restyle(self) -> None:
        self._card.setStyleSheet(_CARD % PAPER_AND_INK[is_dark()])
        self.title.setFont(reading_font(bold=True))
        self.text.setFont(reading_font())
        if self.note:
            self.show_note(self.note)

    def show_note(self, note: Note, aloud: bool = True) -> None:
        fresh = self.note is None or note[:2] != self.note[:2]
        self.note = note
        self.title.setText(with_chips(note.title, self._settings.now.four_colour))
        self.text.setText(with_chips(note.text, self._settings.now.four_colour))
        for n, button in enumerate(self.buttons):
            button.setText(note.choices[n][0] if n < len(note.choices) else "")
            button.setVisible(n < len(note.choices))
        if fresh:
            self._scroll.verticalScrollBar().setValue(0)
            if aloud:
                announce(self, f"{note.title}. {note.text}")

    def _on_range(self) -> None:
        if lacking := self._scroll.verticalScrollBar().maximum():
            self.outgrown.emit(lacking)

    def _choose(self) -> None:
        for button, (_, act) in zip(
            self.buttons, self.note.choices if self.note else (), strict=False
        ):
            if button is self.sender():
                self.answered.emit()
                act()
                return
