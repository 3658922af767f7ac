"""Where the program keeps things, the lock on that folder, and writing a file whole."""

import os
from pathlib import Path

from PySide6.QtCore import QIODevice, QLockFile, QSaveFile, QSettings, QStandardPaths

HOME_VARIABLE = "CRIBBAGE_QT_HOME"
_NAME = "cribbage-qt"


def data_folder() -> Path:
    if home := os.environ.get(HOME_VARIABLE):
        return Path(home).expanduser()
    shared = QStandardPaths.StandardLocation.GenericDataLocation
    return Path(QStandardPaths.writableLocation(shared)) / _NAME


def open_settings() -> QSettings:
    if os.environ.get(HOME_VARIABLE):
        return QSettings(str(data_folder() / "settings.ini"), QSettings.Format.IniFormat)
    return QSettings(_NAME, _NAME)


def write_file(path: Path, text: str) -> None:
    write_bytes(path, text.encode())


def write_bytes(path: Path, data: bytes) -> None:
    """Write a file whole, or leave what was there."""
    file = QSaveFile(str(path))
    if not (file.open(QIODevice.OpenModeFlag.WriteOnly) and file.write(data) >= 0):
        raise OSError(file.errorString())
    if not file.commit():
        raise OSError(file.errorString())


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
