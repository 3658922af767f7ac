"""Asking for a file to read or to write, or for a printer."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QStandardPaths, Qt
from PySide6.QtGui import QPagedPaintDevice
from PySide6.QtWidgets import QFileDialog, QWidget

from cribbage_qt.views.dialogs.messages import warn

translate = QCoreApplication.translate
Place = QStandardPaths.StandardLocation


class FileChooser:
    """It opens on the folder that was last chosen."""

    def __init__(self, window: QWidget, first: Place = Place.DocumentsLocation) -> None:
        self._window, self._folder = window, QStandardPaths.writableLocation(first)

    def ask(self, title: str, kind: str, then: Callable[[Path], object], save_as: str = "") -> None:
        """For a file to read or, given a name to suggest, for one to write."""
        dialog = QFileDialog(self._window, title, self._folder)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.setNameFilters([kind, translate("Files", "All files (*)")])
        if save_as:
            dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
            dialog.setDefaultSuffix(Path(save_as).suffix)
            dialog.selectFile(save_as)
        else:
            dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        dialog.fileSelected.connect(lambda name: self._use(Path(name), then))
        dialog.open()

    def not_saved(self, path: Path, error: Exception) -> None:
        text = translate("Files", "{file} cannot be saved: {reason}.")
        reason = getattr(error, "strerror", None) or error
        warn(self._window, text.format(file=path.name, reason=reason))

    def _use(self, path: Path, then: Callable[[Path], object]) -> None:
        self._folder = str(path.parent)
        try:
            then(path)
        except OSError as error:
            self.not_saved(path, error)


def ask_for_printer(window: QWidget, then: Callable[[QPagedPaintDevice], object]) -> None:
    from PySide6.QtPrintSupport import QPrintDialog, QPrinter

    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    dialog = QPrintDialog(printer, window)
    if dialog.exec():
        then(printer)
    dialog.deleteLater()
