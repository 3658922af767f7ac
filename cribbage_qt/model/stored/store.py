"""The store as the window has it: locked against a second copy, with signals for its troubles."""

import os
from pathlib import Path

from PySide6.QtCore import QLockFile, QObject, QTimer, Signal

from cribbage_qt.storage.store_file import Damage, StoreFile, Trouble

_RETRY_MS = 15_000


class Store(QObject):
    """Its ways to read and write are those of `StoreFile`."""

    trouble_changed = Signal()  # Or the damage.

    def __init__(self, folder: Path, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._folder = folder
        self._lock = QLockFile(str(folder / "games.lock"))
        self._lock.setStaleLockTime(0)
        self._file = file = StoreFile(folder, self._claim, self.trouble_changed.emit)
        self.path, self.query, self.change = file.path, file.query, file.change
        self.latest, self.to_resume, self.games_of = file.latest, file.to_resume, file.games_of
        self.save, self.delete = file.save, file.delete
        # A game that has ended makes no more moves, and must not wait for the next to be saved.
        self._retry = QTimer(self, interval=_RETRY_MS)
        self._retry.timeout.connect(self.catch_up)
        self.trouble_changed.connect(self._watch)
        self._watch()

    @property
    def trouble(self) -> Trouble | None:
        return self._file.trouble

    @property
    def cause(self) -> str:
        return self._file.cause

    @property
    def damage(self) -> Damage | None:
        return self._file.damage

    @property
    def closed(self) -> bool:
        return self._file.closed

    def catch_up(self) -> None:
        self._file.catch_up()

    def close(self) -> None:
        self._file.close()
        self._retry.stop()
        self._lock.unlock()

    def _watch(self) -> None:
        if self.trouble is Trouble.CANNOT_WRITE:
            self._retry.start()
        else:
            self._retry.stop()

    def _claim(self) -> bool:
        """Qt cannot tell that an empty lock, or one under another host name, is left over.

        Removing it is safe, since that fails while any process still holds it.
        """
        lock = self._lock
        if lock.isLocked() or lock.tryLock(0) or (lock.removeStaleLockFile() and lock.tryLock(0)):
            return True
        if lock.error() == QLockFile.LockError.LockFailedError and os.access(self._folder, os.W_OK):
            return False
        raise OSError(self.tr("the folder is read-only or the disk is full"))
