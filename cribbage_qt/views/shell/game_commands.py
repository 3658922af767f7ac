"""Starting, opening and saving games, with the questions and messages that go with them."""

from collections.abc import Callable
from datetime import datetime
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from cribbage_qt.ai.players.registry import NAMES, OWN_LEARNER
from cribbage_qt.engine.formats import record_file
from cribbage_qt.engine.match import Match
from cribbage_qt.engine.record import Record
from cribbage_qt.engine.replay import RecordError
from cribbage_qt.engine.rules import FORMS, STANDARD, Rules
from cribbage_qt.model.game import lineup
from cribbage_qt.model.game.lineup import Lineup
from cribbage_qt.model.game.opponents import adopt
from cribbage_qt.model.instance import Request
from cribbage_qt.model.session import Session
from cribbage_qt.model.task import Task
from cribbage_qt.views.dialogs.files import FileChooser
from cribbage_qt.views.dialogs.messages import Role, ask, inform, warn


class GameCommands(QObject):
    def __init__(self, session: Session, window: QWidget) -> None:
        super().__init__(window)
        self._session, self._window, self._files = session, window, FileChooser(window)
        self._games, self._profiles = session.games, session.profiles
        self._settings = session.settings

    def obey(self, request: Request) -> None:
        """Do what the command line asks, whether this copy's or a later one's."""
        level, saved = request.level, self._session.model.saved
        rules = FORMS.get(request.form or "", STANDARD)
        if request.document:
            self.open_file(Path(request.document))
        elif request.record:
            self.open_record(record_file.loads(request.record))
        elif request.seed is not None or level or request.form:
            if level and level.startswith(OWN_LEARNER):
                level = adopt(Path(level.removeprefix(OWN_LEARNER)))
            same = level in (None, saved.level) and rules == saved.record.rules
            if request.seed is not None or not (same and self._games.in_progress):
                self.new_game(level or self._settings.now.level, request.seed, rules)

    def choose_game_from_seed(self) -> None:
        self.choose_new_game(from_seed=True)

    def choose_new_game(self, from_seed: bool = False) -> None:
        from cribbage_qt.model.past.rivals import records
        from cribbage_qt.views.dialogs.new_game import NewGameDialog

        preferences, known = self._settings.now, [one.id for one in self._profiles.all()]
        usual = lineup.one_person(self._settings.profile, preferences.level)
        last = lineup.recalled(preferences.lineup, usual, known)
        dialog = NewGameDialog(last, usual, self._profiles, self._settings, self._window)
        dialog.offer_seed(from_seed or preferences.offer_seed)
        if from_seed:
            dialog.seed_field.setFocus()
        worker, store, show = (
            self._session.background,
            self._session.store,
            dialog.gallery.show_records,
        )
        counting = Task(worker, dialog)
        counting.advanced.connect(lambda: dialog.show_progress(counting.progress))
        counting.start(records(store, self._settings.profile, worker.checkpoint, show))
        dialog.finished.connect(counting.stop)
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
            begin()  # Whatever either player had under way waits for them.
        else:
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
        self.choose_file(self.tr("Save the Game"), self._save, name)

    def choose_file(self, title: str, then: Callable[[Path], object], save_as: str = "") -> None:
        """Ask for a record to read or, given a name to suggest, for a file to write."""
        self._files.ask(title, self.tr("Cribbage games (*.crib)"), then, save_as)

    def unless_kept(self, start: Callable[[], object]) -> None:
        """Start another game, asking first what is to become of one in progress."""
        if not self._games.in_progress:
            start()
            return
        question = self.tr("A game is in progress. It can wait for you in Game ▸ Unfinished Games.")
        if self._games.in_a_match:
            question = self.tr(
                "A match is in progress. It can wait for you in Game ▸ Unfinished Games."
            )
        ask(
            self._window,
            question,
            (self.tr("Finish it &later"), Role.AcceptRole, start),
            (self.tr("&Abandon"), Role.DestructiveRole, partial(self._games.give_up_for, start)),
            (self.tr("&Keep playing"), Role.RejectRole, None),
        )

    def _save(self, path: Path) -> None:
        if not self._games.save_as(path):
            text = self.tr(
                "{file} has the deals that are over. The deal in progress is left out, since its "
                "cards are still hidden. The whole game is kept here, move by move."
            )
            inform(self._window, text.format(file=path.name))
