"""The card beside the table on which lessons, tips and advice appear."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QEvent, QObject, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QLabel, QPushButton, QVBoxLayout, QWidget

from cribbage_qt.model.stored.settings import Settings
from cribbage_qt.views.art.theme import RESTYLES, reading_font
from cribbage_qt.views.text.markup import with_chips
from cribbage_qt.views.widgets.felt_panel import Paper
from cribbage_qt.views.widgets.keys import PRESSING, announce
from cribbage_qt.views.widgets.scrolling_column import ScrollingColumn
from cribbage_qt.views.widgets.style import sized, styled

_MOST_BUTTONS = 4
Choice = tuple[str, Callable[[], object]]  # A button's words, and what it does.


class Note(NamedTuple):
    title: str
    text: str
    choices: tuple[Choice, ...] = ()
    leads_on: bool = False  # Its first choice is the next step, and is gold.


class NotePanel(QWidget):
    """The card is no taller than its words, and scrolls if there is not room for them."""

    answered = Signal()
    resized = Signal()  # Its `needed` height may have changed.

    def __init__(self, settings: Settings, scale: float = 1) -> None:
        super().__init__()
        self._settings, self._scale = settings, scale
        self.note: Note | None = None
        rich = Qt.TextFormat.RichText
        self.title, self.text = (QLabel(wordWrap=True, textFormat=rich) for _ in range(2))
        self._card, self._scroll = Paper(), ScrollingColumn()
        lines = QVBoxLayout(self._card)
        lines.addWidget(self.title)
        lines.addWidget(self.text, 1)
        self.text.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._scroll.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._scroll.column.addWidget(self._card)
        self.column = QVBoxLayout(self)
        self.column.setContentsMargins(0, 0, 0, 0)
        self.column.setSpacing(5)
        self.column.addWidget(self._scroll, 1)
        self.buttons = [QPushButton(self, autoDefault=True) for _ in range(_MOST_BUTTONS)]
        for button in self.buttons:
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            button.installEventFilter(self)
            button.clicked.connect(self._choose)
            self.column.addWidget(button)
        self.column.addStretch()
        self._restyle()

    @property
    def needed(self) -> int:
        """To be read without scrolling."""
        shown = (one for one in self.children() if isinstance(one, QWidget) and not one.isHidden())
        margins, width = self.column.contentsMargins(), self.column.contentsRect().width()
        heights = [
            one.maximumHeight()
            if one is self._scroll
            else max(one.heightForWidth(width), one.minimumSizeHint().height())
            for one in shown
        ]
        around = margins.top() + margins.bottom() + self.column.spacing() * (len(heights) + 1)
        return sum(heights) + around if heights else 0

    def sizeHint(self) -> QSize:
        return QSize(256, 300)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """The key that made a move, if it is held down, must not skip what is said of it."""
        return isinstance(event, QKeyEvent) and event.isAutoRepeat() and event.key() in PRESSING

    def changeEvent(self, event: QEvent) -> None:
        if event.type() in RESTYLES:
            self._restyle()
            QTimer.singleShot(0, self, self._fit)  # Once its parts have the font too.
        super().changeEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            self._fit()

    def show_note(self, note: Note | None, aloud: bool = True) -> None:
        before, self.note = self.note, note
        title, text, choices, leads_on = note or Note("", "")
        self.title.setText(with_chips(title, self._settings.now.four_colour))
        self.text.setText(with_chips(text, self._settings.now.four_colour))
        self._scroll.setVisible(note is not None)
        for n, button in enumerate(self.buttons):
            if n < len(choices):
                styled(button, gold=leads_on and not n)
            button.setText(choices[n][0] if n < len(choices) else "")
            button.setVisible(n < len(choices))
        self._fit()
        if note and (before is None or note[:2] != before[:2]):
            self._scroll.verticalScrollBar().setValue(0)
            if aloud:
                announce(self, f"{title}. {text}")

    def _restyle(self) -> None:
        self.title.setFont(sized(reading_font(), self._scale**2, bold=True))
        self.text.setFont(sized(reading_font(), self._scale))
        self.show_note(self.note)

    def _fit(self) -> None:
        across, bar = self.column.contentsMargins(), self._scroll.verticalScrollBar().sizeHint()
        width = self.width() - across.left() - across.right() - bar.width()
        self._scroll.setMaximumHeight(max(self._card.heightForWidth(width), 0))
        self.resized.emit()

    def _choose(self) -> None:
        choices = self.note.choices if self.note else ()
        for button, (_, act) in zip(self.buttons, choices, strict=False):
            if button is self.sender():
                self.answered.emit()
                act()
                return
