"""Plays the table's animations one after another, or all at once when hurried."""

from collections import deque
from collections.abc import Iterator

from PySide6.QtCore import QObject, Qt, QTimer, Signal

# Each step of a script changes the table, and yields how long to wait before the next.
Script = Iterator[int]


class ScriptQueue(QObject):
    finished = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.hurrying = self.held = False
        self._scripts: deque[Script] = deque()
        self._running = False
        self._timer = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._on_time)

    @property
    def busy(self) -> bool:
        return bool(self._scripts)

    def add(self, script: Script) -> None:
        self._scripts.append(script)
        if not self._timer.isActive():
            self._advance()

    def hurry(self) -> None:
        if self.busy:
            self._timer.stop()
            self.hurrying = True
            self._advance()

    def clear(self) -> None:
        self._timer.stop()
        self._scripts.clear()

    def _on_time(self) -> None:
        self._timer.start() if self.held else self._advance()

    def _advance(self) -> None:
        if self._running:
            return
        self._running = True
        try:
            while self._scripts:
                wait = next(self._scripts[0], None)
                if wait is None:
                    self._scripts.popleft()
                elif wait and not self.hurrying:
                    self._timer.start(wait)
                    return
        finally:
            self._running = self.hurrying = False
        self.finished.emit()
