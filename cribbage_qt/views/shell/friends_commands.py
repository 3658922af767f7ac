"""Opening a table of friends. The network's library is imported only when one is opened."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, cast

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QApplication, QBoxLayout, QDialog, QWidget

from cribbage_qt.model.friends.unfinished import Unfinished
from cribbage_qt.model.session import Session
from cribbage_qt.remote.host import new_sitting
from cribbage_qt.remote.keeper import new_row
from cribbage_qt.remote.report import Terms
from cribbage_qt.storage.friends import StoredSitting
from cribbage_qt.views.audio.sound import Sounds
from cribbage_qt.views.friends.invitation import InvitationDialog
from cribbage_qt.views.friends.unfinished_panel import UnfinishedPanel

if TYPE_CHECKING:
    from cribbage_qt.model.friends.connection import Connection
    from cribbage_qt.views.history.window import HistoryWindow
    from cribbage_qt.views.shell.friends_window import FriendsWindow


class FriendsCommands(QObject):
    review_wanted = Signal(object, int)  # A game's `Record`, and the person's seat.
    stored = Signal()  # The history, or the list of unfinished games, has changed.

    def __init__(self, session: Session, sounds: Sounds, window: QWidget) -> None:
        super().__init__(window)
        self._session, self._sounds, self._window = session, sounds, window
        self._opened: dict[str, FriendsWindow] = {}

    @property
    def windows(self) -> list["FriendsWindow"]:
        return list(self._opened.values())

    def invite(self) -> None:
        dialog = InvitationDialog(self._session.settings, self._panel(self._window), self._window)
        dialog.host_wanted.connect(self._host)
        dialog.join_wanted.connect(self._join)
        dialog.open()

    def add_to(self, history: "HistoryWindow") -> None:
        """Put the unfinished games at the top of the history, and keep both up to date."""
        cast(QBoxLayout, history.layout()).insertWidget(0, self._panel(history))
        self.stored.connect(history.history.reload, Qt.ConnectionType.UniqueConnection)

    def show_unfinished(self) -> QDialog:
        """Those at this computer, and those with friends below them."""
        from cribbage_qt.views.dialogs.unfinished import UnfinishedDialog

        panel = self._panel(self._window)
        dialog = UnfinishedDialog(self._session, panel, self._window)
        panel.refresh()
        panel.rejoin_wanted.connect(dialog.accept)
        dialog.open()
        return dialog

    def _panel(self, parent: QWidget) -> UnfinishedPanel:
        panel = UnfinishedPanel(self._session.store, self._session.settings, parent)
        panel.rejoin_wanted.connect(self._rejoin)
        self.stored.connect(panel.refresh)
        return panel

    def _host(self, server: str, terms: Terms, levels: Sequence[str]) -> None:
        settings = self._session.settings
        sitting = new_sitting(settings.now.name, terms, levels)
        self._open(new_row(settings.profile, server), lambda made: made.take_up(sitting))

    def _join(self, server: str, code: str) -> None:
        row = new_row(self._session.settings.profile, server)
        self._open(row, lambda made: made.join(code), code)

    def _rejoin(self, game: Unfinished) -> None:
        self._open(game.row, lambda made: made.take_up(game.sitting))

    def _open(
        self, row: StoredSitting, begin: Callable[["Connection"], None], code: str = ""
    ) -> None:
        if row.id not in self._opened:
            QApplication.setOverrideCursor(Qt.CursorShape.WaitCursor)
            try:
                from cribbage_qt.model.friends.connection import Connection
                from cribbage_qt.views.shell.friends_window import FriendsWindow
            finally:
                QApplication.restoreOverrideCursor()
            session = self._session
            connection = Connection(session.store, session.worker, row, session.settings.now.name)
            begin(connection)
            window = FriendsWindow(
                connection,
                code,
                session.store,
                session.settings,
                session.analyst,
                session.reviews,
                self._sounds,
                self._window,
            )
            window.review_wanted.connect(self.review_wanted)
            window.stored.connect(self.stored)
            window.left.connect(self._on_left)
            self._opened[row.id] = window
        window = self._opened[row.id]
        window.show()
        window.raise_()
        window.activateWindow()

    def _on_left(self, sitting: str) -> None:
        self._opened.pop(sitting, None)
        self.stored.emit()
