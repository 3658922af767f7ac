"""Threads that work while the window stays live, and the jobs that they are given."""

from collections.abc import Callable
from itertools import count
from typing import Any, TypeVar

from PySide6.QtCore import QObject, Qt, QThread, Signal

T = TypeVar("T")
Failed = Callable[[Exception], object]


class _Runner(QObject):
    answered = Signal(int, object, object)

    def __init__(self, wanted: Callable[[int], bool]) -> None:
        super().__init__()
        self._wanted = wanted

    def run(self, ticket: int, job: Callable[[], object]) -> None:
        if not self._wanted(ticket):
            return
        try:
            self.answered.emit(ticket, _Box(job()), None)
        except Exception as error:
            self.answered.emit(ticket, None, error)


class _Box:
    """Carries an answer through a signal, which would turn a bare tuple into a list."""

    def __init__(self, value: object) -> None:
        self.value = value


class Worker(QObject):
    """Runs jobs in order on one thread, and hands their answers back on this one."""

    _asked = Signal(int, object)

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._tickets, self._stopped = count(1), False
        self._waiting: dict[int, tuple[Callable[[Any], object], Failed | None]] = {}
        self._thread = QThread(self)
        self._runner = _Runner(self._waiting.__contains__)
        self._runner.moveToThread(self._thread)
        self._asked.connect(self._runner.run, Qt.ConnectionType.QueuedConnection)
        self._runner.answered.connect(self._deliver, Qt.ConnectionType.QueuedConnection)
        self._thread.start()

    @property
    def busy(self) -> bool:
        return bool(self._waiting)

    def ask(
        self, job: Callable[[], T], then: Callable[[T], object], failed: Failed | None = None
    ) -> int:
        """Run `job`, and give its answer to `then` unless the ticket is cancelled first."""
        ticket = next(self._tickets)
        self._waiting[ticket] = then, failed
        self._asked.emit(ticket, job)
        return ticket

    def owes(self, ticket: int | None) -> bool:
        return ticket in self._waiting

    def cancel(self, ticket: int | None) -> None:
        if ticket is not None:
            self._waiting.pop(ticket, None)

    def checkpoint(self) -> None:
        """For a long job to call now and then, so that quitting need not wait for its end."""
        if self._stopped:
            raise InterruptedError

    def stop(self) -> None:
        """Drop every answer and wait for the thread: one still running at exit aborts Qt."""
        self._stopped = True
        self._waiting.clear()
        self._thread.quit()
        self._thread.wait()

    def _deliver(self, ticket: int, answer: _Box, error: Exception | None) -> None:
        if ticket not in self._waiting:
            return
        then, failed = self._waiting.pop(ticket)
        if error is None:
            then(answer.value)
        elif failed:
            failed(error)
        else:
            raise error


class Job:
    """One piece of work at a time on a worker. The answer to any earlier one is dropped."""

    def __init__(self, worker: Worker) -> None:
        self._worker = worker
        self._ticket: int | None = None

    @property
    def running(self) -> bool:
        """Already false when `then` or `failed` is called."""
        return self._worker.owes(self._ticket)

    def start(
        self, work: Callable[[], T], then: Callable[[T], object], failed: Failed | None = None
    ) -> None:
        """Run `work` on the worker's thread, and give its answer to `then` on this one.

        If it raises an error, that is given to `failed`, or else raised again here.
        """
        self.cancel()
        self._ticket = self._worker.ask(work, then, failed)

    def cancel(self) -> None:
        self._worker.cancel(self._ticket)
