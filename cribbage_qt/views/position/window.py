"""Any position: set it up, see every move valued, and play on from it."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QStackedLayout, QWidget

from cribbage_qt.engine.position import Position
from cribbage_qt.model.game.side_game import SideGame
from cribbage_qt.model.stored.settings import Settings
from cribbage_qt.model.worker import Worker
from cribbage_qt.views.position.set_up_page import SetUpPage
from cribbage_qt.views.table.table_page import TablePage
from cribbage_qt.views.text.names import level_name
from cribbage_qt.views.widgets.note_panel import Note
from cribbage_qt.views.widgets.tool_window import ToolWindow


class PositionWindow(ToolWindow):
    review_wanted = Signal(object)  # The `Record` of a game that has been played out.

    def __init__(self, settings: Settings, analyst: Worker, parent: QWidget | None) -> None:
        super().__init__("position", settings, parent)
        self.setWindowTitle(self.tr("Any Position"))
        self.game = SideGame(analyst, self)
        self.set_up, self.playing = SetUpPage(settings, analyst), TablePage(settings)
        self.playing.back.setText(self.tr("&Back to the Position"))
        self._pages = QStackedLayout(self)
        self._pages.addWidget(self.set_up)
        self._pages.addWidget(self.playing)
        self._following = False

        self.set_up.play_wanted.connect(self._play_on)
        self.playing.left.connect(self._go_back)
        self.game.begun.connect(self._show_game)
        self.game.feed.finished_with.connect(self._play_on)
        self.playing.table.review.clicked.connect(self._review)
        self.set_up.entry.setFocus()

    def show_position(self, position: Position) -> None:
        self._go_back()
        self.set_up.show_position(position)
        self.set_up.options.setFocus()

    def closeEvent(self, event: QCloseEvent) -> None:
        self.set_up.stop()
        self.game.stop()
        super().closeEvent(event)

    def _play_on(self) -> None:
        level = self.set_up.level.currentData()
        self.game.begin(self.set_up.position, self._settings.now.name, level)

    def _show_game(self) -> None:
        table, level = self.playing.table, level_name(self.game.feed.saved.level)
        if not self._following:
            self._following = True
            table.follow(self.game.feed)
        self.playing.title.setText(self.tr("Playing on against {level}").format(level=level))
        text = self.tr(
            "The cards that you cannot see have been dealt afresh, to fit the play so far.\n\n"
            "This game is not saved, and does not count in your statistics."
        )
        again = self.tr("&Start It Again"), self._play_on
        self.playing.notes.show_note(
            Note(self.tr("What happens next?"), text, (again,)), aloud=False
        )
        self._pages.setCurrentWidget(self.playing)
        table.setFocus()

    def _go_back(self) -> None:
        self.game.stop()
        self._pages.setCurrentWidget(self.set_up)
        self.set_up.play.setFocus()

    def _review(self) -> None:
        self.review_wanted.emit(self.game.feed.saved.record)
