"""Files that a person asks to have written."""

from pathlib import Path

from PySide6.QtCore import QIODevice, QSaveFile


def write_file(path: Path, text: str) -> None:
    write_bytes(path, text.encode())


def write_bytes(path: Path, data: bytes) -> None:
    """Write a file whole, or leave what was there."""
    file = QSaveFile(str(path))
    if not (file.open(QIODevice.OpenModeFlag.WriteOnly) and file.write(data) >= 0):
        raise OSError(file.errorString())
    if not file.commit():
        raise OSError(file.errorString())
