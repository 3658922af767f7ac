"""The lock that keeps two programs from writing one data folder."""

import os
from pathlib import Path

from PySide6.QtCore import QLockFile


class FolderLock:
    """It lets go when it is garbage-collected."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._lock = QLockFile(str(folder / "games.lock"))
        self._lock.setStaleLockTime(0)

    def take(self) -> bool:
        """False if another program has it. A folder that cannot be written needs no lock.

        Qt cannot tell that an empty lock, or one under another host name, is left over.
        Removing it is safe, since that fails while any process still holds it.
        """
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
        except OSError:
            return True
        lock = self._lock
        if lock.isLocked() or lock.tryLock(0) or (lock.removeStaleLockFile() and lock.tryLock(0)):
            return True
        held = lock.error() == QLockFile.LockError.LockFailedError
        return not (held and os.access(self._folder, os.W_OK))

    def release(self) -> None:
        self._lock.unlock()
