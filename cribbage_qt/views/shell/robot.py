"""A player that uses the real window by mouse, for the self-test, screenshots and benchmarks."""

from collections.abc import Callable
from random import Random

from PySide6.QtCore import QEventLoop, QPoint, QPointF, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QWidget

from cribbage_qt.engine.cards import Card
from cribbage_qt.engine.scoring import peg_points
from cribbage_qt.model.game.prompt import Waiting
from cribbage_qt.views.shell.main_window import MainWindow
from cribbage_qt.views.table.snapshot import Key
from cribbage_qt.views.table.widget import TableWidget

_LEFT, _PLAIN = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
_PATIENCE_MS = 60_000
_LOOK_MS = 10
_MOST_STEPS = 1000
_NOT_YET = (None, Waiting.OTHER, Waiting.NOTHING)


class Stuck(Exception):
    """The window did not answer as a game of cribbage should."""


def wait_until(done: Callable[[], object]) -> bool:
    """Unlike `QTest.qWait`, it lets Python's other threads run."""
    loop, look, patience = QEventLoop(), QTimer(), QTimer(singleShot=True)
    look.timeout.connect(loop.quit)
    look.start(_LOOK_MS)
    patience.start(_PATIENCE_MS)
    while not done() and patience.isActive():
        loop.exec()
    return bool(done())


class TableRobot:
    """It goes by what is on the table, as a person does."""

    def __init__(
        self, window: QWidget, table: TableWidget, seed: int = 0, drags: float = 0.5
    ) -> None:
        self.window, self.table = window, table
        self.rng, self.drags = Random(seed), drags

    def wait(self) -> Waiting:
        """Until it is the player's move."""
        playback = self.table.playback
        loop, patience = QEventLoop(), QTimer(singleShot=True)
        playback.settled.connect(loop.quit)
        patience.timeout.connect(loop.quit)
        patience.start(_PATIENCE_MS)
        loop.processEvents()
        while playback.waiting in _NOT_YET and patience.isActive():
            loop.exec()
        playback.settled.disconnect(loop.quit)
        if playback.waiting is None or playback.waiting in _NOT_YET:
            raise Stuck("the table never came back to the player")
        return playback.waiting

    def step(self) -> None:
        """Make whichever move is due."""
        waiting = self.wait()
        state = self.table.playback.state
        if waiting is Waiting.CUT:
            self.click_card(self.rng.choice(self.table.picker.pickable()))
        elif waiting is Waiting.THROW:
            self.throw(self.rng.sample(sorted(state.held(state.bottom)), state.rules.thrown))
        elif waiting is Waiting.PEG and (points := peg_points(state.pile)):
            self.click_widget(self.table.keypad.key(points))
        elif waiting is Waiting.PLAY:
            self.play(self.rng.choice(sorted(state.playable)))
        else:
            if waiting is Waiting.CLAIM and self.table.claims.points is None:
                self.click_widget(self.table.claims.more)
            self.click_widget(self.table.button)

    def play_until(self, done: Callable[[], object]) -> None:
        for _ in range(_MOST_STEPS):
            self.wait()
            if done():
                return
            self.step()
        raise Stuck("the game did not get there")

    def reach(self, waiting: Waiting) -> None:
        self.play_until(lambda: self.table.playback.waiting is waiting)

    def throw(self, cards: list[Card]) -> None:
        state = self.table.playback.state
        crib = state.place(state.dealer or 0)
        dragging = self.rng.random() < self.drags
        for card in cards:
            if dragging:
                self.drag(card, self.table.cloth.geometry.cribs[crib].center())
            else:
                self.click_card(card)
        if not dragging:
            self.click_widget(self.table.button)

    def play(self, card: Card) -> None:
        if self.rng.random() < self.drags:
            self.drag(card, self.table.cloth.geometry.middle.center())
        else:
            self.click_card(card)

    def spot(self, key: Key) -> QPointF:
        """A point on the strip of a card that its neighbours leave showing."""
        rect = self.table.cloth.poses[key].rect
        return QPointF(
            rect.left() + (6 if isinstance(key, int) else rect.width() / 5), rect.center().y()
        )

    def at(self, point: QPointF) -> QPoint:
        """A point of the table, in the window."""
        return self.table.mapTo(self.window, point.toPoint())

    def click_card(self, key: Key) -> None:
        self.click(self.at(self.spot(key)))

    def click_widget(self, widget: QWidget) -> None:
        self.click(widget.mapTo(self.window, widget.rect().center()))

    def click(self, point: QPoint) -> None:
        QTest.mouseClick(self.window.windowHandle(), _LEFT, _PLAIN, point)

    def drag(self, key: Key, target: QPointF) -> None:
        handle, start, end = self.window.windowHandle(), self.at(self.spot(key)), self.at(target)
        QTest.mousePress(handle, _LEFT, _PLAIN, start)
        for share in (0.3, 0.7, 1.0):
            QTest.mouseMove(handle, start + (end - start) * share)
        QTest.mouseRelease(handle, _LEFT, _PLAIN, end)


class Robot(TableRobot):
    """In the main window."""

    window: MainWindow

    def __init__(self, window: MainWindow, seed: int = 0, drags: float = 0.5) -> None:
        super().__init__(window, window.table, seed, drags)
        self.feed = window.feed
