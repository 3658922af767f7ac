"""Long work that somebody has asked for, with a bar and a way to stop it. Play can go on."""

from collections.abc import Callable
from typing import TypeVar

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QProgressDialog, QWidget

from cribbage_qt.model.task import Task
from cribbage_qt.model.worker import Failed, Worker
from cribbage_qt.storage.steps import Steps
from cribbage_qt.views.widgets.style import label

T = TypeVar("T")

_UNSEEN_MS = 400  # Work that is over by then shows nothing.


class Waiter(QProgressDialog):
    """It shows itself once the work has gone on for a moment."""

    def __init__(self, text: str, stop: str, parent: QWidget | None) -> None:
        super().__init__("", stop, 0, 0, parent, autoReset=False, minimumDuration=_UNSEEN_MS)
        self.setWindowTitle(self.tr("Cribbage Qt"))
        self.setLabel(label(text, wrap=False))
        self.setValue(0)

    def showEvent(self, event: QShowEvent) -> None:
        self.setMinimumSize(self.sizeHint())  # It has no layout to do so.
        super().showEvent(event)


class Work(Waiter):
    def __init__(self, text: str, worker: Worker, parent: QWidget) -> None:
        super().__init__(text, "", parent)
        self.setCancelButtonText(self.tr("Stop"))
        self.task = Task(worker, self)
        self.task.advanced.connect(self._show_progress)
        self.canceled.connect(self._end)

    def run(
        self,
        steps: Steps[T],
        then: Callable[[T], object],
        failed: Failed | None = None,
        stopped: Callable[[], object] = lambda: None,
    ) -> None:
        def done(answer: T) -> None:
            self._end()
            then(answer)

        def went_wrong(error: Exception) -> None:
            self._end()
            if failed is None:
                raise error
            failed(error)

        self.canceled.connect(lambda: stopped())
        self.task.start(steps, done, went_wrong)

    def _show_progress(self) -> None:
        if progress := self.task.progress:
            self.setMaximum(progress.total)
            self.setValue(progress.done)

    def _end(self) -> None:
        self.task.stop()
        self.reset()
        self.hide()
        self.deleteLater()
