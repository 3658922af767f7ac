"""The pages of the main window, one in view at a time, and the way back through them."""

from enum import StrEnum
from typing import TYPE_CHECKING

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QStackedWidget

from cribbage_qt.views.shell.play_page import PlayPage

if TYPE_CHECKING:
    from cribbage_qt.views.widgets.page import Page


class Place(StrEnum):
    PLAY = "play"
    STUDY = "study"
    PRACTICE = "practice"
    PROGRESS = "progress"
    CLUB = "club"


class Trail(QStackedWidget):
    """A page is on the trail once at most, so Back never goes round in a circle."""

    moved = Signal()

    def __init__(self, play: PlayPage) -> None:
        super().__init__()
        self._home: tuple[Place, PlayPage | Page] = Place.PLAY, play
        self._steps: list[tuple[Place, PlayPage | Page]] = [self._home]
        self.addWidget(play)
        self.setMinimumSize(1, 1)  # A page that needs more than there is scrolls.

    @property
    def place(self) -> Place:
        return self._steps[-1][0]

    @property
    def page(self) -> "PlayPage | Page":
        return self._steps[-1][1]

    @property
    def can_go_back(self) -> bool:
        return self._steps != [self._home]

    def go(self, place: Place, page: "PlayPage | Page") -> None:
        if self.indexOf(page) < 0 and not isinstance(page, PlayPage):
            self.addWidget(page)
            page.left.connect(self.back)
        self._follow([*(step for step in self._steps if step[1] is not page), (place, page)])

    def back(self) -> None:
        if not self.page.step_back():
            self._follow(self._steps[:-1])

    def forget(self, page: "Page") -> None:
        """Take it off the trail, and out of view."""
        self._follow([step for step in self._steps if step[1] is not page])

    def dress(self) -> None:
        for page in map(self.widget, range(self.count())):
            page.dress()  # type: ignore[union-attr]

    def _follow(self, steps: "list[tuple[Place, PlayPage | Page]]") -> None:
        before, self._steps = self.page, steps or [self._home]
        if self.page is not before:
            before.leave()
            self.setCurrentWidget(self.page)
        self.moved.emit()
        if self.page is not before:
            self.page.enter()
