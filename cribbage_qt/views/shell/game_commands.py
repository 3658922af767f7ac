"""Starting, opening and saving games, with the questions and messages that go with them."""

from collections.abc import Callable
from datetime import datetime
from pathlib import Path

from PySide6.QtCore import QObject, QStandardPaths, Qt
from PySide6.QtWidgets import QFileDialog, QWidget

from cribbage_qt.ai.players.registry import NAMES
from cribbage_qt.engine.formats import record_file
from cribbage_qt.engine.match import Match
from cribbage_qt.engine.record import Record
from cribbage_qt.engine.replay import RecordError
from cribbage_qt.model.session import Session
from cribbage_qt.views.coach import lessons
from cribbage_qt.views.dialogs.messages import confirm, warn


class GameCommands(QObject):
    def __init__(self, session: Session, window: QWidget) -> None:
        super().__init__(window)
        self._session, self._window = session, window
        documents = QStandardPaths.StandardLocation.DocumentsLocation
        self._folder = QStandardPaths.writableLocation(documents)

    def choose_new_game(self) -> None:
        from cribbage_qt.views.dialogs.new_game import NewGameDialog

        dialog = NewGameDialog(self._session.settings.now.level, self._window)
        dialog.accepted.connect(
            lambda: self.new_game(
                dialog.level, dialog.seed, dialog.match, dialog.swapped.isChecked()
            )
        )
        dialog.open()

    def new_game(
        self, level: str, seed: str | None = None, match: Match | None = None, swapped: bool = False
    ) -> None:
        def start() -> None:
            self._session.new_game(level, seed, match, swapped)
            if level in NAMES:
                self._session.settings.change(level=level)

        self.unless_kept(start)

    def swap_sides(self) -> None:
        self.unless_kept(self._session.swap_sides)

    def guided_game(self) -> None:
        self.new_game("easy", lessons.SEED)

    def choose_to_open(self) -> None:
        self.choose_file(self.tr("Open a Game"), self.open_file)

    def open_file(self, path: Path) -> None:
        if record := self.read(path):
            self.open_record(record)

    def open_record(self, record: Record) -> None:
        self.unless_kept(lambda: self._session.open_record(record))

    def read(self, path: Path) -> Record | None:
        try:
            return record_file.read(path)
        except RecordError as error:
            text = self.tr("{file} cannot be opened: {reason}.")
            warn(self._window, text.format(file=path.name, reason=error))
            return None

    def choose_to_save(self) -> None:
        name = f"cribbage {datetime.now():%Y-%m-%d %H.%M}.crib"
        self.choose_file(self.tr("Save the Game"), self._session.save_as, name)

    def choose_file(self, title: str, then: Callable[[Path], object], save_as: str = "") -> None:
        """Ask for a record to read or, given a name to suggest, for a file to write."""
        dialog = QFileDialog(self._window, title, self._folder)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.setNameFilters([self.tr("Cribbage games (*.crib)"), self.tr("All files (*)")])
        if save_as:
            dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
            dialog.setDefaultSuffix(Path(save_as).suffix)
            dialog.selectFile(save_as)
        else:
            dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        dialog.fileSelected.connect(lambda name: self._use_file(Path(name), then))
        dialog.open()

    def unless_kept(self, start: Callable[[], object]) -> None:
        """Start another game, asking first if that would abandon one."""
        if not self._session.in_progress:
            start()
            return
        question = self.tr("Abandon the game in progress?")
        if self._session.model.saved.match:
            question = self.tr("Abandon the match in progress?")
        confirm(self._window, question, self.tr("&Abandon"), self.tr("&Keep playing"), start)

    def _use_file(self, path: Path, then: Callable[[Path], object]) -> None:
        self._folder = str(path.parent)
        try:
            then(path)
        except OSError as error:
            text = self.tr("{file} cannot be saved: {reason}.")
            warn(self._window, text.format(file=path.name, reason=error))
