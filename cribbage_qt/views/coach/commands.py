"""Opening the coach's own windows. Each is imported when first wanted, to keep start-up short."""

from pathlib import Path

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from cribbage_qt.engine.record import Record
from cribbage_qt.model.game_model import Waiting
from cribbage_qt.model.session import Session
from cribbage_qt.storage.saved_game import Assist
from cribbage_qt.views.shell.game_commands import GameCommands


class CoachCommands(QObject):
    def __init__(self, session: Session, games: GameCommands, window: QWidget) -> None:
        super().__init__(window)
        self._session, self._games, self._window = session, games, window

    def explore(self) -> None:
        from cribbage_qt.views.explorer.window import ExplorerWindow

        model = self._session.model
        if model.waiting is Waiting.THROW:
            model.mark(Assist.HINT)  # It opens on the answer.
        view = model.view_shown
        explorer = self._window.findChild(ExplorerWindow)
        if explorer and explorer.isVisible():
            explorer.show_view(view)
        else:
            explorer = ExplorerWindow(self._session, view, self._window)
        _bring_up(explorer)

    def review(self, record: Record) -> None:
        from cribbage_qt.views.review.window import ReviewWindow

        _bring_up(ReviewWindow(self._session, record, self._window))

    def review_this_game(self) -> None:
        self.review(self._session.model.game.record)

    def choose_to_review(self) -> None:
        self._games.choose_file(self.tr("Review a Game"), self._review_file)

    def history(self) -> None:
        from cribbage_qt.views.history.window import HistoryWindow

        history = self._window.findChild(HistoryWindow)
        if not (history and history.isVisible()):
            history = HistoryWindow(self._session.history(), self._session.settings, self._window)
            history.review_wanted.connect(self.review)
        _bring_up(history)

    def _review_file(self, path: Path) -> None:
        if record := self._games.read(path):
            self.review(record)


def _bring_up(window: QWidget) -> None:
    window.show()
    window.raise_()
    window.activateWindow()
