"""A match shared out among worker processes, with its results put back in order."""

import os
import signal
import sys
from collections.abc import Callable, Generator, Iterator
from contextlib import suppress
from itertools import islice
from multiprocessing import get_context
from multiprocessing.connection import wait

from cribbage_qt.arena import worker
from cribbage_qt.arena.game_figures import GameFigures
from cribbage_qt.arena.match_plan import MatchError, MatchPlan

PAIRS_IN_HAND = 3  # So that a worker never waits for its next order.
POLL_SECONDS = 0.1
MOST_WORKERS_ON_WINDOWS = 60  # It cannot wait on many more pipes at once.


def cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def play_match(
    match: MatchPlan, jobs: int, stopped: Callable[[], bool]
) -> Generator[list[GameFigures], None, None]:
    """Each pair's games, in order, until the last or until `stopped()`.

    A `MatchError` comes in its turn too, so nothing depends on `jobs`. Close the generator to
    end the workers and their bots.
    """
    if sys.platform == "win32":
        jobs = min(jobs, MOST_WORKERS_ON_WINDOWS)
    unplayed = iter(range(1, match.pairs + 1))
    workers: list[_Worker] = []
    early: dict[int, worker.PairOutcome] = {}
    try:
        while len(workers) < min(jobs, match.pairs):
            workers.append(_Worker(match))
        for each in workers * PAIRS_IN_HAND:
            each.order_next(unplayed)
        busy = {each.results: each for each in workers}
        for pair in range(1, match.pairs + 1):
            while pair not in early and not stopped():
                ready = wait(list(busy), POLL_SECONDS)
                for each in [each for pipe, each in busy.items() if pipe in ready]:
                    number, result = each.receive()
                    early[number] = result
                    if isinstance(result, MatchError):
                        del busy[each.results]
                    else:
                        each.order_next(unplayed)
            if stopped():
                return
            result = early.pop(pair)
            if isinstance(result, MatchError):
                raise result
            yield result
    finally:
        for each in workers:
            each.dismiss()
        for each in workers:
            each.join()


class _Worker:
    """The main process's end of `worker.serve`."""

    def __init__(self, match: MatchPlan) -> None:
        context = get_context("spawn")  # The one way that every system has.
        # A new process inherits this, and so cannot be interrupted while it starts.
        handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
        try:
            their_orders, self._orders = context.Pipe(duplex=False)
            self.results, their_results = context.Pipe(duplex=False)
            with their_orders, their_results:
                self._process = context.Process(
                    target=worker.serve, args=(match, their_orders, their_results)
                )
                self._process.start()
        except OSError as error:
            raise MatchError(
                f"cannot start a worker ({error.strerror}): try fewer --jobs"
            ) from None
        finally:
            signal.signal(signal.SIGINT, handler)

    def order_next(self, unplayed: Iterator[int]) -> None:
        with suppress(OSError):  # If the worker has died, `receive` says so.
            for pair in islice(unplayed, 1):
                self._orders.send(pair)

    def receive(self) -> tuple[int, worker.PairOutcome]:
        try:
            pair, result = self.results.recv()
        except (EOFError, OSError):
            raise MatchError("a worker process stopped unexpectedly") from None
        return pair, result

    def dismiss(self) -> None:
        self._orders.close()
        self.results.close()

    def join(self) -> None:
        self._process.join()
        assert self._process.pid
        worker.end_group(self._process.pid)
