"""Opening the coach's own windows. Each is imported when first wanted, to keep start-up short."""

from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from cribbage_qt.engine.record import Record, turned_to
from cribbage_qt.engine.view import View
from cribbage_qt.model.game.prompt import Waiting
from cribbage_qt.model.session import Session
from cribbage_qt.views.dialogs.messages import Role
from cribbage_qt.views.shell.game_commands import GameCommands

if TYPE_CHECKING:
    from cribbage_qt.analysis.insights.examples import Example
    from cribbage_qt.views.shell.practice_commands import PracticeCommands


class CoachCommands(QObject):
    told = Signal(object)  # Each `Event` of a game that is played on from a position.

    def __init__(self, session: Session, games: GameCommands, window: QWidget) -> None:
        super().__init__(window)
        self._session, self._games, self._window = session, games, window

    @cached_property
    def practice(self) -> "PracticeCommands":
        from cribbage_qt.views.shell.practice_commands import PracticeCommands

        commands = PracticeCommands(self._session, self._games, self._window)
        commands.review_wanted.connect(self.review)
        commands.told.connect(self.told)
        return commands

    def explore(self) -> None:
        """On the viewer's own cards, which before the throw gives the answer."""
        session = self._session
        own = partial(self._explore, session.coach.hand_to_explore())
        if session.feed.waiting is Waiting.THROW:
            why = self.tr("The explorer will show the best throw from the cards in your hand.")
            blank = self.tr("Try &Other Cards"), Role.ActionRole, partial(self._explore, None)
            self._games.as_a_hint(why, own, blank)
        else:
            own()

    def take_up_restored(self) -> None:
        if "practice" in vars(self):
            self.practice.reload()

    def review(self, record: Record, seat: int = 0, example: "Example | None" = None) -> None:
        from cribbage_qt.views.review.window import ReviewWindow

        session, turned = self._session, turned_to(seat, record)
        stakes = session.games.stakes_in(record, seat)
        reviews, analyst = session.reviews, session.analyst
        window = ReviewWindow(reviews, analyst, session.settings, turned, self._window, stakes)
        if example:
            window.open_on(example)
        window.position_wanted.connect(lambda position: self.practice.position(position))
        _bring_up(window)

    def review_this_game(self) -> None:
        """From the current player's seat."""
        saved, profile = self._session.feed.saved, self._session.settings.profile
        seats = (n for n, one in enumerate(saved.participants) if one.profile == profile)
        self.review(saved.record, next(seats, self._session.feed.seating.people[0]))

    def choose_to_review(self) -> None:
        self._games.choose_file(self.tr("Review a Game"), self._review_file)

    def history(self) -> None:
        from cribbage_qt.views.history.window import HistoryWindow

        history = self._window.findChild(HistoryWindow)
        if not (history and history.isVisible()):
            history = HistoryWindow(self._session.history(), self._session.settings, self._window)
            history.review_wanted.connect(self.review)
        _bring_up(history)

    def insights(self) -> None:
        from cribbage_qt.model.past.insights import Insights
        from cribbage_qt.views.insights.window import InsightsWindow

        session, window = self._session, self._window.findChild(InsightsWindow)
        if not (window and window.isVisible()):
            insights = Insights(session.history(), session.store)
            window = InsightsWindow(insights, session.analyst, session.settings, self._window)
            window.review_wanted.connect(self.review)
            window.guide_wanted.connect(lambda theme: self.practice.guide(theme))
            window.drill_wanted.connect(lambda *drill: self.practice.practise(*drill))
        _bring_up(window)

    def _explore(self, view: View | None) -> None:
        from cribbage_qt.views.explorer.window import ExplorerWindow

        session, explorer = self._session, self._window.findChild(ExplorerWindow)
        if explorer and explorer.isVisible():
            explorer.show_view(view)
        else:
            explorer = ExplorerWindow(session.analyst, session.settings, view, self._window)
            session.feed.hand_hidden.connect(explorer.close)
        _bring_up(explorer)

    def _review_file(self, path: Path) -> None:
        if record := self._games.read(path):
            self.review(record)


def _bring_up(window: QWidget) -> None:
    window.show()
    window.raise_()
    window.activateWindow()
