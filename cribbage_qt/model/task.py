"""Long work on the window's thread, a short step at a time, with its heavy parts on a worker."""

from collections.abc import Callable
from typing import Any, TypeVar

from PySide6.QtCore import QObject, QTimer, Signal

from cribbage_qt.model.worker import Failed, Job, Worker
from cribbage_qt.storage.steps import Progress, Steps

T = TypeVar("T")

_GIVE_WAY_MS = 30


class Task(QObject):
    """One piece of work at a time. No step is taken while anything that is waited for runs."""

    advanced = Signal()  # After each step, and after the last.

    def __init__(self, worker: Worker, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.progress: Progress | None = None  # None when there is nothing left to do.
        self._worker, self._job = worker, Job(worker)
        self._steps: Steps[Any] | None = None
        self._answer: object = None
        self._error: Exception | None = None
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._when_free)

    def start(
        self,
        steps: Steps[T],
        then: Callable[[T], object] = lambda _answer: None,
        failed: Failed | None = None,
    ) -> None:
        """The first step is taken at once, so that a little work is done on return."""
        self.stop()
        self._steps, self._then, self._failed = steps, then, failed
        self.progress = Progress(0, 0)
        self._step()

    def stop(self) -> None:
        steps, self._steps = self._steps, None
        self.progress = self._answer = self._error = None
        self._timer.stop()
        self._job.cancel()
        if steps and not steps.gi_running:  # type: ignore[attr-defined]
            steps.close()

    def _when_free(self) -> None:
        if self._worker.stopped:
            self.stop()
        elif self._worker.must_give_way:
            self._timer.start(_GIVE_WAY_MS)
        else:
            self._step()

    def _step(self) -> None:
        steps, answer, error = self._steps, self._answer, self._error
        assert steps
        self._answer = self._error = None
        try:
            step = steps.throw(error) if error else steps.send(answer)
        except Exception as end:
            if steps is self._steps:
                self._end(end)
            elif not isinstance(end, StopIteration):
                raise
            return
        if steps is not self._steps:  # The step itself led to this work being stopped.
            steps.close()
        elif isinstance(step, Progress):
            self.progress = step
            self._timer.start(0)
            self.advanced.emit()
        else:
            self._job.start(step, self._answered, self._went_wrong)

    def _end(self, end: Exception) -> None:
        self.stop()
        if isinstance(end, StopIteration):
            self._then(end.value)
        elif self._failed:
            self._failed(end)
        else:
            raise end
        self.advanced.emit()

    def _answered(self, answer: object) -> None:
        self._answer = answer
        self._timer.start(0)

    def _went_wrong(self, error: Exception) -> None:
        self._error = error
        self._timer.start(0)
