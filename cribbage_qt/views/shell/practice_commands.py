"""Opens practice, any position and the strategy guide, each of which leads to the others."""

from collections.abc import Callable
from functools import cached_property, partial
from typing import TypeVar

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from cribbage_qt.analysis.insights.themes import Theme
from cribbage_qt.analysis.practice.drills import themes_of
from cribbage_qt.engine.position import Position, Task
from cribbage_qt.engine.rules import TRAINED_FORMS, Rules, trained_form
from cribbage_qt.model.coaching.practice import Practice
from cribbage_qt.model.game.positions import position_after
from cribbage_qt.model.game.prompt import Waiting
from cribbage_qt.model.past.insights import Insights
from cribbage_qt.model.session import Session
from cribbage_qt.views.position.window import PositionWindow
from cribbage_qt.views.practice.strategy_window import StrategyWindow
from cribbage_qt.views.practice.window import PracticeWindow
from cribbage_qt.views.shell.game_commands import GameCommands

W = TypeVar("W", bound=QWidget)


class PracticeCommands(QObject):
    review_wanted = Signal(object)  # A `Record`.
    told = Signal(object)  # Each `Event` on one of their tables.

    def __init__(self, session: Session, games: GameCommands, window: QWidget) -> None:
        super().__init__(window)
        self._session, self._games, self._window = session, games, window

    @cached_property
    def _practice(self) -> Practice:
        """It outlives its window, and so remembers the answers that wait for the store."""
        return Practice(self._session.store, self._session.settings, self)

    def practise(self, theme: Theme | None = None, rules: Rules | None = None) -> None:
        """In the form on the table, if none is given and the theme has drills in it."""
        forms = rules or trained_form(self._session.feed.seating.rules), *TRAINED_FORMS
        self._practice.rules = next(form for form in forms if not theme or theme in themes_of(form))
        window = self._bring_up(PracticeWindow, self._practice_window)
        window.first.refresh()
        if theme:
            window.begin(Theme(theme))

    def guide(self, page: str | None = None) -> None:
        self._bring_up(StrategyWindow, self._strategy_window).show_page(page)

    def position(self, position: Position | None = None) -> None:
        window = self._bring_up(PositionWindow, self._position_window)
        if position:
            window.show_position(position)

    def this_position(self) -> None:
        """Of the game on the table. Until that is over, it is as good as a hint."""
        feed = self._session.feed
        if feed.viewer is None:
            return
        if position := position_after(
            feed.seating, feed.live.story[: len(feed.story)], feed.viewer
        ):
            stakes = position.stakes if position.task is Task.COUNT else feed.view.stakes
            show = partial(self.position, position._replace(stakes=stakes))
            if feed.waiting is Waiting.OVER:
                show()
            else:
                why = self.tr("The coach will show what is best in this position.")
                self._games.as_a_hint(why, show)

    def reload(self) -> None:
        self._practice.reload()

    def _practice_window(self) -> PracticeWindow:
        session = self._session
        insights = Insights(session.history(), session.store)
        window = PracticeWindow(
            self._practice, insights, session.settings, session.analyst, self._window
        )
        window.guide_wanted.connect(self.guide)
        window.position_wanted.connect(self.position)
        return window

    def _strategy_window(self) -> StrategyWindow:
        window = StrategyWindow(self._session.settings, self._session.analyst, self._window)
        window.drill_wanted.connect(self.practise)
        return window

    def _position_window(self) -> PositionWindow:
        window = PositionWindow(self._session.settings, self._session.analyst, self._window)
        window.review_wanted.connect(self.review_wanted)
        window.playing.table.playback.told.connect(self.told)
        self._session.feed.hand_hidden.connect(window.close)
        return window

    def _bring_up(self, kind: type[W], make: Callable[[], W]) -> W:
        window = next((each for each in self._window.findChildren(kind) if each.isVisible()), None)
        window = window or make()
        window.show()
        window.raise_()
        window.activateWindow()
        return window
