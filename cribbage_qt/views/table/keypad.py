"""Keys on the cloth, each for a number of points."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QObject, QRectF, QTimer, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from cribbage_qt.views.table.buttons import TableButton
from cribbage_qt.views.table.geometry import shared
from cribbage_qt.views.table.timing import SECOND_DIGIT_MS
from cribbage_qt.views.widgets.keys import ENTER

CARD_SCORES = (0, 2, 3, 4, 5, 6, 7, 8, 9, 12, 14)  # All that one card can make.


class Keypad(QObject):
    pressed = Signal(int)
    typing = Signal()  # A first digit waits for its second, or has ceased to.

    def __init__(self, cloth: QWidget, keys: int, tens: Sequence[int]) -> None:
        """A digit among the `tens` waits a moment, since a second may follow it."""
        super().__init__(cloth)
        self.buttons = [TableButton(cloth, quiet=True) for _ in range(keys)]
        self._tens, self._points = tens, list[int]()
        self.first_digit: int | None = None
        self._patience = QTimer(self, singleShot=True, interval=SECOND_DIGIT_MS)
        self._patience.timeout.connect(self.finish_typing)
        for n, button in enumerate(self.buttons):
            button.is_key = button.stays = True
            button.clicked.connect(partial(self._press, n))

    def key(self, points: int) -> TableButton:
        return self.buttons[self._points.index(points)]

    def lay(self, names: dict[int, str], box: QRectF, rows: int) -> None:
        """With no `names`, by their points, it is hidden."""
        self._points, apart = list(names), max(2, box.height() / rows / 12)
        across = -(-len(self.buttons) // rows)
        tall = (box.height() + apart) / rows
        for n, button in enumerate(self.buttons):
            line = QRectF(box.left(), box.top() + n // across * tall, box.width(), tall - apart)
            name = names[self._points[n]] if n < len(names) else ""
            button.show_at(name, shared(line, across, apart)[n % across])

    def takes(self, event: QKeyEvent) -> bool:
        """Whether a key was a digit, or the Enter that ends a number."""
        if event.key() in ENTER and self.first_digit is not None:
            self.finish_typing()
        elif not event.text().isdecimal():
            return False
        elif not event.isAutoRepeat():
            first, digit = self.first_digit, int(event.text())
            self.first_digit = 10 * (first or 0) + digit
            if first is None and digit in self._tens:
                self._patience.start()
                self.typing.emit()
            else:
                self.finish_typing()
        return True

    def finish_typing(self) -> None:
        points, self.first_digit = self.first_digit, None
        self._patience.stop()
        if points is not None:
            self.typing.emit()
            self.pressed.emit(points)

    def _press(self, number: int) -> None:
        self.pressed.emit(self._points[number])


class CardScores(Keypad):
    """For claiming a card's points under full muggins, or for calling another's claim."""

    def __init__(self, cloth: QWidget) -> None:
        super().__init__(cloth, len(CARD_SCORES) - 1, tens=(1,))

    def offer(self, box: QRectF | None, besides: int) -> None:
        """The table's own button stands for the score that they are `besides`."""
        scores = [points for points in CARD_SCORES if points != besides][: len(self.buttons)]
        self.lay({points: str(points) for points in scores} if box else {}, box or QRectF(), 1)
        if not box:
            self.first_digit = None
