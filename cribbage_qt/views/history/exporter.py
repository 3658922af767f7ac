"""Asks where to put an export, and writes it there."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QObject, QStandardPaths, Qt
from PySide6.QtWidgets import QFileDialog, QWidget

from cribbage_qt.model.stored.files import write_file
from cribbage_qt.views.dialogs.messages import warn


class Exporter(QObject):
    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        place = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
        self._folder = Path(place)

    def ask(self, name: str, kind: str, text: Callable[[], str]) -> None:
        dialog = QFileDialog(self._window, self.tr("Export"), str(self._folder), kind)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(Path(name).suffix)
        dialog.selectFile(name)
        dialog.fileSelected.connect(lambda chosen: self._write(Path(chosen), text()))
        dialog.open()

    def _write(self, path: Path, text: str) -> None:
        self._folder = path.parent
        try:
            write_file(path, text)
        except OSError as error:
            problem = self.tr("{file} cannot be saved: {reason}.")
            warn(self._window, problem.format(file=path.name, reason=error))
