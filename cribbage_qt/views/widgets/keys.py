"""For those who use no mouse: what keys mean, who may take them, and the screen reader."""

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QLineEdit, QWidget

ENTER = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
PRESSING = (*ENTER, Qt.Key.Key_Space)


def goes_back(event: QKeyEvent) -> bool:
    """Escape goes back one step, however long it is held."""
    return event.matches(QKeySequence.StandardKey.Cancel) and not event.isAutoRepeat()


def offer_focus(widget: QWidget) -> None:
    """Give it the keys, unless they are in a line of text, whose letters must never be moves."""
    typing_in = widget.window().focusWidget()
    if not (isinstance(typing_in, QLineEdit) and typing_in.isVisible()):
        widget.setFocus()


def announce(source: QObject, text: str) -> None:
    QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(source, text))
