"""Starting, opening and saving games, with the questions and messages that go with them."""

from collections.abc import Callable
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QStandardPaths, Qt
from PySide6.QtWidgets import QFileDialog, QWidget

from cribbage_qt.ai.players.registry import NAMES
from cribbage_qt.engine.formats import record_file
from cribbage_qt.engine.match import Match
from cribbage_qt.engine.record import Record
from cribbage_qt.engine.replay import RecordError
from cribbage_qt.engine.rules import STANDARD, Rules
from cribbage_qt.model.game import lineup
from cribbage_qt.model.game.games import Games
from cribbage_qt.model.game.lineup import Lineup
from cribbage_qt.model.stored.profiles import Profiles
from cribbage_qt.model.stored.settings import Settings
from cribbage_qt.model.worker import Job
from cribbage_qt.views.dialogs.messages import confirm, warn

if TYPE_CHECKING:
    from cribbage_qt.model.past.rivals import Outcome


class GameCommands(QObject):
    def __init__(
        self,
        games: Games,
        profiles: Profiles,
        settings: Settings,
        outcomes: Callable[[Callable[[list["Outcome"]], object]], Job],
        window: QWidget,
    ) -> None:
        super().__init__(window)
        self._games, self._profiles, self._settings = games, profiles, settings
        self._outcomes, self._window = outcomes, window
        documents = QStandardPaths.StandardLocation.DocumentsLocation
        self._folder = QStandardPaths.writableLocation(documents)

    def choose_game_from_seed(self) -> None:
        self.choose_new_game(from_seed=True)

    def choose_new_game(self, from_seed: bool = False) -> None:
        from cribbage_qt.views.dialogs.new_game import NewGameDialog

        preferences, known = self._settings.now, [one.id for one in self._profiles.all()]
        usual = lineup.one_person(self._settings.profile, preferences.level)
        last = lineup.recalled(preferences.lineup, usual, known)
        dialog = NewGameDialog(last, usual, self._profiles, self._settings, self._window)
        dialog.offer_seed(from_seed or preferences.offer_seed)
        if from_seed:
            dialog.seed_field.setFocus()
        job = self._outcomes(dialog.gallery.show_records)
        dialog.finished.connect(lambda: job.cancel())
        dialog.accepted.connect(
            lambda: self.start(dialog.lineup, dialog.seed, dialog.match, dialog.swapped.isChecked())
        )
        dialog.open()

    def new_game(self, level: str, seed: str | None = None, rules: Rules = STANDARD) -> None:
        self.start(lineup.one_person(self._settings.profile, level, rules), seed)

    def start(
        self, chosen: Lineup, seed: str | None, match: Match | None = None, swapped: bool = False
    ) -> None:
        def begin() -> None:
            self._games.start(chosen, seed, match, swapped)
            self._settings.change(lineup=lineup.spelled(chosen))
            if chosen.is_usual and (level := chosen.participants[-1].level) in NAMES:
                self._settings.change(level=level)

        # A game resumes for those who sit in it, so one of them must be the current player.
        seated = [one.profile for one in chosen.participants if one.profile is not None]
        if seated and self._settings.profile not in seated:
            self._profiles.switch(seated[0])
        self.unless_kept(begin)

    def swap_sides(self) -> None:
        self.unless_kept(self._games.swap_sides)

    def choose_to_open(self) -> None:
        self.choose_file(self.tr("Open a Game"), self.open_file)

    def open_file(self, path: Path) -> None:
        if record := self.read(path):
            self.open_record(record)

    def open_record(self, record: Record) -> None:
        self.unless_kept(lambda: self._games.open_record(record))

    def read(self, path: Path) -> Record | None:
        try:
            return record_file.read(path)
        except RecordError as error:
            text = self.tr("{file} cannot be opened: {reason}.")
            warn(self._window, text.format(file=path.name, reason=error))
            return None

    def choose_to_save(self) -> None:
        name = f"cribbage {datetime.now():%Y-%m-%d %H.%M}.crib"
        self.choose_file(self.tr("Save the Game"), self._games.save_as, name)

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
        if not self._games.in_progress:
            start()
            return
        question = self.tr("Abandon the game in progress?")
        if self._games.in_a_match:
            question = self.tr("Abandon the match in progress?")
        confirm(self._window, question, self.tr("&Abandon"), self.tr("&Keep playing"), start)

    def _use_file(self, path: Path, then: Callable[[Path], object]) -> None:
        self._folder = str(path.parent)
        try:
            then(path)
        except OSError as error:
            text = self.tr("{file} cannot be saved: {reason}.")
            warn(self._window, text.format(file=path.name, reason=error))
