"""Playing on from a position, at a table of its own."""

from PySide6.QtCore import Signal

from cribbage_qt.engine.position import Position
from cribbage_qt.model.game.side_game import SideGame
from cribbage_qt.model.stored.settings import Settings
from cribbage_qt.model.worker import Worker
from cribbage_qt.views.table.table_page import TablePage
from cribbage_qt.views.widgets.note_panel import Note


class PlayingOnPage(TablePage):
    review_wanted = Signal(object)  # The `Record` of a game that has been played out.

    def __init__(self, settings: Settings, analyst: Worker) -> None:
        super().__init__(settings)
        self.game, self._following = SideGame(analyst, self), False
        self.title.setText(self.tr("Playing on from your position"))
        text = self.tr(
            "The cards that you cannot see have been dealt afresh, to fit the play so far.\n\n"
            "This game is not saved, and does not count in your statistics."
        )
        again, back = self.tr("&Start It Again"), self.tr("Go &Back")
        choices = (again, self._deal), (back, self.left.emit)
        self.notes.show_note(Note(self.tr("What happens next?"), text, choices), aloud=False)
        self.game.begun.connect(self._follow)
        self.game.feed.finished_with.connect(self._deal)
        self.table.review.clicked.connect(
            lambda: self.review_wanted.emit(self.game.feed.saved.record)
        )

    def begin(self, position: Position, level: str) -> None:
        self._position, self._level = position, level
        self._deal()

    def _deal(self) -> None:
        self.game.begin(self._position, self._settings.now.name, self._level)

    def _follow(self) -> None:
        if not self._following:
            self._following = True
            self.table.follow(self.game.feed)
        self.table.setFocus()
