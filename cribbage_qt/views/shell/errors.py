"""An unexpected error is written to a file and shown, and the game goes on."""

import re
import sys
import traceback
from datetime import datetime
from types import TracebackType

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QApplication, QMessageBox

from cribbage_qt import __version__
from cribbage_qt.model.stored.data_folder import data_folder
from cribbage_qt.views.dialogs.messages import warn

LOG_NAME = "errors.log"
# An error's own words may name a card or a seed from the game in progress.
_HIDDEN = re.compile(r"\b(?:[A2-9TJQK][CDHS]|[0-9a-f]{32})\b")


class ErrorReporter(QObject):
    _caught = Signal(str, str)

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.count = 0
        self.box: QMessageBox | None = None
        # Queued, since the error may come from another thread or from within a paint.
        self._caught.connect(self._show, Qt.ConnectionType.QueuedConnection)

    def report(
        self, kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        """Fit for `sys.excepthook`."""
        self.count += 1
        details = _HIDDEN.sub("??", "".join(traceback.format_exception(kind, error, trace)))
        if sys.stderr:
            sys.stderr.write(details)
        path = data_folder() / LOG_NAME
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            with path.open("a", encoding="utf-8", errors="backslashreplace") as log:
                log.write(f"{datetime.now():%Y-%m-%d %H:%M:%S}, version {__version__}\n{details}\n")
            where = self.tr("The details are in {path}.").format(path=path)
        except OSError as failure:
            where = self.tr("The details could not be logged: {cause}.").format(
                cause=failure.strerror
            )
        self._caught.emit(where, details)

    def _show(self, where: str, details: str) -> None:
        if self.box is None:  # One box at a time, however often the error repeats.
            text = self.tr(
                "Something went wrong in Cribbage Qt. If the table is stuck, close the program "
                "and start it again: it resumes from the last saved move."
            )
            self.box = warn(QApplication.activeWindow(), f"{text}\n\n{where}", details)
            self.box.finished.connect(self._closed)

    def _closed(self) -> None:
        self.box = None
