"""Keeping a window large enough for its text, and small enough for its screen."""

from PySide6.QtCore import QEvent, QMargins, QObject, QRect, QSize, Qt
from PySide6.QtWidgets import QDialogButtonBox, QFrame, QLayout, QScrollArea, QVBoxLayout, QWidget

# What 1920×1080 at 175% leaves for a window, less the task bar and the frame, is 1081×530.
SMALLEST = QSize(900, 520)
# A frame cannot be measured until its window is shown. This is the thickest, Windows's.
_FRAME = QMargins(8, 31, 8, 8)


def room_for(window: QWidget) -> QRect:
    """Where the inside of a window may lie, for its frame to be clear of the task bar."""
    handle = window.windowHandle()
    frame = _FRAME | handle.frameMargins() if handle else _FRAME
    return window.screen().availableGeometry().marginsRemoved(frame)


def bring_on_screen(window: QWidget) -> None:
    """Shrink it and move it as little as will do. One with no place yet goes in the middle."""
    if window.isMaximized() or window.isFullScreen():
        return
    room, parent = room_for(window), window.parentWidget()
    box = QRect(window.geometry().topLeft(), window.size().boundedTo(room.size()))
    if not window.testAttribute(Qt.WidgetAttribute.WA_Moved):
        box.moveCenter((parent.window().geometry() if parent else room).center())
    box.moveLeft(max(min(box.left(), room.right() + 1 - box.width()), room.left()))
    box.moveTop(max(min(box.top(), room.bottom() + 1 - box.height()), room.top()))
    window.setGeometry(box)


class ScreenFit(QObject):
    """Grows a window with its text, which Qt does not do for text that wraps.

    If the screen is too small for that, the window's contents scroll.
    """

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._scroll: QScrollArea | None = None
        window.setMinimumSize(1, 1)  # With none, its layout would set one, whatever the screen.
        window.installEventFilter(self)

    def eventFilter(self, window: QObject, event: QEvent) -> bool:
        kind = event.type()
        opening = kind is QEvent.Type.Show and not event.spontaneous()
        changed = kind in (QEvent.Type.LayoutRequest, QEvent.Type.Resize)
        if isinstance(window, QWidget) and (opening or (changed and window.isVisible())):
            if opening:  # Only now has Qt given it a size.
                window.resize(window.size().boundedTo(room_for(window).size()))
            before = window.size()
            if layout := window.layout():
                self._set_least_size(window, layout)
            if opening or window.size() != before:
                bring_on_screen(window)
        return False

    def _set_least_size(self, window: QWidget, layout: QLayout) -> None:
        room = room_for(window).size().expandedTo(window.size())  # It may span two screens.
        least = self._needed(layout, window.width())
        if least.height() > room.height():  # Wider, its text takes fewer lines.
            least = self._needed(layout, room.width()).expandedTo(QSize(room.width(), 0))
        if least != least.boundedTo(room) and not self._scroll:
            self._scroll = _scroll_contents(window, layout)
        window.setMinimumSize(least.boundedTo(room))

    def _needed(self, layout: QLayout, width: int) -> QSize:
        page = self._scroll.widget() if self._scroll else None
        inner = (page.layout() if page else None) or layout
        least = inner.totalMinimumSize()
        height = max(least.height(), inner.totalMinimumHeightForWidth(max(width, least.width())))
        if self._scroll:
            around = layout.totalMinimumSize() - self._scroll.minimumSizeHint()
            height += around.height()
            least += QSize(self._scroll.verticalScrollBar().sizeHint().width(), 0)
        return QSize(least.width(), height)


def _scroll_contents(window: QWidget, layout: QLayout) -> QScrollArea:
    """A dialog's buttons stay in sight, below the rest."""
    focus = window.focusWidget()
    buttons = window.findChild(QDialogButtonBox, options=Qt.FindChildOption.FindDirectChildrenOnly)
    page, scroll = QWidget(window), QScrollArea(window, widgetResizable=True)
    scroll.setFrameShape(QFrame.Shape.NoFrame)
    scroll.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    scroll.setWidget(page)
    if buttons:
        layout.removeWidget(buttons)
        buttons.setContentsMargins(layout.contentsMargins())
    page.setLayout(layout)
    column = QVBoxLayout(window)
    column.setContentsMargins(0, 0, 0, 0)
    column.setSpacing(0)
    column.addWidget(scroll)
    if buttons:
        column.addWidget(buttons)
    scroll.show()
    if focus:
        focus.setFocus()
    return scroll
