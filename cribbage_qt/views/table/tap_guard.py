"""Keeps the taps that hurry the table from running on into a step that cannot be taken back."""

from PySide6.QtCore import QEvent, QObject, QPointF, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QMouseEvent

from cribbage_qt.engine.events import Event, Won
from cribbage_qt.model.game.prompt import Waiting
from cribbage_qt.views.table.playback import Playback
from cribbage_qt.views.table.timing import TAPPING_MS
from cribbage_qt.views.widgets.keys import PRESSING

# One tap too many would clear away the result, or show a hand to the wrong person.
_GUARDED = (Waiting.OVER, Waiting.HANDOVER)
_CLICKS = (QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonDblClick)
_SAME_SPOT_PIXELS = 30


class TapGuard(QObject):
    """An event filter. A tap is Space, Enter, or a click in the same spot as the last.

    It is on guard from a press that hurries the table, or from the game's end, until the taps
    have paused. Any other key, or a click somewhere else, is deliberate and ends that at once.
    """

    def __init__(self, playback: Playback) -> None:
        super().__init__(playback)
        self._playback = playback
        self._last_click: QPointF | None = None
        self._has_remarked = False
        self.timer = QTimer(self, singleShot=True, interval=TAPPING_MS)
        self.timer.timeout.connect(self._stand_down)
        playback.told.connect(self._on_told)
        playback.restarted.connect(self.timer.stop)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.type() is QEvent.Type.KeyPress:
            return self._holds_back(is_tap=event.key() in PRESSING)
        if isinstance(event, QMouseEvent) and event.type() in _CLICKS:
            return event.button() is Qt.MouseButton.LeftButton and self._holds_back_click(event)
        return False

    def _holds_back_click(self, event: QMouseEvent) -> bool:
        here, last = event.globalPosition(), self._last_click
        self._last_click = here
        near = last is not None and (here - last).manhattanLength() <= _SAME_SPOT_PIXELS
        return self._holds_back(is_tap=near)

    def _holds_back(self, is_tap: bool) -> bool:
        waiting = self._playback.waiting
        if waiting is None:
            self.timer.start()
        elif is_tap and self.timer.isActive() and waiting in _GUARDED:
            self.timer.start()
            self._has_remarked = True
            self._playback.remark(self.tr("Wait a moment, then press again to go on."))
            return True
        else:
            self._stand_down()
        return False

    def _on_told(self, event: Event) -> None:
        if isinstance(event, Won):
            self.timer.start()

    def _stand_down(self) -> None:
        self.timer.stop()
        if self._has_remarked:
            self._has_remarked = False
            self._playback.remark("")
