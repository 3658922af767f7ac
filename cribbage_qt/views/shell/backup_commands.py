"""Backing up and restoring, and the question on quitting while games are not being saved."""

from collections.abc import Callable
from datetime import date
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from cribbage_qt.model.session import Session
from cribbage_qt.model.stored import backups
from cribbage_qt.storage import database
from cribbage_qt.storage.backup import SUFFIX
from cribbage_qt.storage.restore import NotSaved, Restored, Unreadable
from cribbage_qt.storage.steps import Steps
from cribbage_qt.storage.store_file import Trouble
from cribbage_qt.views.dialogs.files import FileChooser
from cribbage_qt.views.dialogs.messages import Role, ask, inform, warn
from cribbage_qt.views.dialogs.progress import Work
from cribbage_qt.views.text.numbers import number


class BackupCommands(QObject):
    restored = Signal()  # Anything in the store may have been added to.

    def __init__(self, session: Session, window: QWidget) -> None:
        super().__init__(window)
        self._session, self._window, self._files = session, window, FileChooser(window)
        self._kind = self.tr("Cribbage backups") + f" (*{SUFFIX} *.sqlite)"

    def choose_to_back_up(self) -> None:
        name = f"cribbage {date.today()}{SUFFIX}"
        self._files.ask(self.tr("Back Up"), self._kind, self._back_up, name)

    def choose_to_restore(self) -> None:
        self._files.ask(self.tr("Restore a Backup"), self._kind, self._restore)

    def ask_before_quitting(self, leave: Callable[[], object]) -> None:
        store = self._session.store
        why = self.tr("Your latest play has not been saved: {cause}.").format(cause=store.cause)
        if store.trouble is Trouble.REPAIRING:
            why = self.tr("Your latest play cannot be saved until the repair is done.")
        elif store.trouble is Trouble.TOO_NEW:
            why = self.tr("This version of Cribbage Qt cannot save your latest play.")
        how = self.tr(
            "If you quit now, it is lost. You can save it in another place, such as a memory "
            "stick, and bring it back later with Game ▸ Restore."
        )
        ask(
            self._window,
            f"{why}\n\n{how}",
            (self.tr("&Save Elsewhere…"), Role.AcceptRole, partial(self._choose_elsewhere, leave)),
            (self.tr("&Quit and Lose It"), Role.DestructiveRole, leave),
            (self.tr("&Keep Playing"), Role.RejectRole, None),
        )

    def _choose_elsewhere(self, leave: Callable[[], object]) -> None:
        def save(path: Path) -> None:
            session = self._session
            steps = backups.save_elsewhere(session.store, session.settings, path)
            self._write(path, steps, lambda _games: leave())

        name = self.tr("unsaved cribbage") + f" {date.today()}{SUFFIX}"
        self._files.ask(self.tr("Save Elsewhere"), self._kind, save, name)

    def _back_up(self, path: Path) -> None:
        def done(games: int) -> None:
            text = self.tr(
                "Every player is backed up in {file}, with their preferences, games and practice."
                "\n\nGames: {games}"
            )
            inform(self._window, text.format(file=path.name, games=number(games)))

        store, settings = self._session.store, self._session.settings
        if store.trouble is Trouble.REPAIRING:
            warn(self._window, self.tr("Please wait until the saved games have been repaired."))
        else:
            steps = backups.back_up(store.path, settings, path, store.file.write_unsaved)
            self._write(path, steps, done)

    def _write(self, path: Path, steps: Steps[int], then: Callable[[int], object]) -> None:
        def failed(error: Exception) -> None:
            if isinstance(error, database.TooNew):
                text = self.tr("Your saved games need a newer version of Cribbage Qt.")
                warn(self._window, text)
            elif isinstance(error, (OSError, *database.ERRORS)):
                self._files.not_saved(path, error)
            else:
                raise error

        if path.resolve() == self._session.store.path.resolve():
            raise OSError(self.tr("it is the file of saved games itself"))
        work = Work(self.tr("Backing up your games…"), self._session.background, self._window)
        work.run(steps, then, failed)

    def _restore(self, path: Path) -> None:
        session = self._session
        steps = backups.restore_from(path, session.store.file, session.settings)
        work = Work(self.tr("Restoring your games…"), session.background, self._window)
        work.run(steps, self._tell_of, partial(self._not_restored, path), self._take_up)

    def _take_up(self) -> None:
        if not self._session.store.closed:
            self._session.games.reload()
            self._session.profiles.changed.emit()
            self.restored.emit()

    def _tell_of(self, found: Restored) -> None:
        self._take_up()
        lines = [
            text.format(n=number(count))
            for text, count in (
                (self.tr("Games added: {n}"), found.added),
                (self.tr("Unfinished games brought up to date: {n}"), found.advanced),
                (self.tr("Players added: {n}"), found.players),
                (self.tr("Practice answers added: {n}"), found.answers),
                (self.tr("Games that could not be read: {n}"), found.unreadable),
            )
            if count
        ]
        news = self.tr("The backup is restored.") + "\n\n" + "\n".join(lines)
        inform(self._window, news if lines else self.tr("You already have all of this backup."))

    def _not_restored(self, path: Path, error: Exception) -> None:
        self._take_up()
        if isinstance(error, Unreadable):
            text = self.tr("{file} is not a backup of Cribbage Qt, or it is damaged.")
        elif isinstance(error, database.TooNew):
            text = self.tr("{file} needs a newer version of Cribbage Qt.")
        elif isinstance(error, NotSaved):
            text = self.tr("{file} cannot be restored while games are not being saved.")
        elif isinstance(error, OSError):
            text = self.tr("{file} cannot be restored: {reason}.")
        else:
            raise error
        reason = getattr(error, "strerror", None) or error
        warn(self._window, text.format(file=path.name, reason=reason))
