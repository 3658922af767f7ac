"""Threads that work while the window stays live, and the jobs that they are given."""

import time
from collections.abc import Callable, Sequence
from itertools import count
from typing import Any, TypeVar

from PySide6.QtCore import QObject, Qt, QThread, Signal

T = TypeVar("T")
Failed = Callable[[Exception], object]

_GIVE_WAY_SECONDS = 0.01


class _Runner(QObject):
    answered = Signal(int, object, object)

    def __init__(self, wanted: Callable[[int], bool]) -> None:
        super().__init__()
        self._wanted = wanted
        self.ticket: int | None = None  # Of the job that is running.

    def run(self, ticket: int, job: Callable[[], object]) -> None:
        if not self._wanted(ticket):
            return
        self.ticket = ticket
        try:
            self.answered.emit(ticket, _Box(job()), None)
        except Exception as error:
            self.answered.emit(ticket, None, error)
        self.ticket = None


class _Box:
    """Carries an answer through a signal, which would turn a bare tuple into a list."""

    def __init__(self, value: object) -> None:
        self.value = value


class Worker(QObject):
    """Runs jobs in order on one thread, and hands their answers back on this one."""

    _asked = Signal(int, object)

    def __init__(self, parent: QObject | None = None, behind: Sequence["Worker"] = ()) -> None:
        """Its jobs pause at their checkpoints while any worker that it is `behind` is busy."""
        super().__init__(parent)
        self._tickets, self._behind, self.stopped = count(1), behind, False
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

    @property
    def must_give_way(self) -> bool:
        return any(worker.busy for worker in self._behind)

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
        """For a long job to call now and then. It gives way here, and ends if it is cancelled."""
        ticket = self._runner.ticket
        while not self.stopped and (ticket is None or self.owes(ticket)):
            if not self.must_give_way:
                return
            time.sleep(_GIVE_WAY_SECONDS)
        raise InterruptedError

    def drop_everything(self) -> None:
        self.stopped = True
        self._waiting.clear()
        self._thread.quit()

    def stop(self) -> None:
        """Drop every answer and wait for the thread: one still running at exit aborts Qt."""
        self.drop_everything()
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
