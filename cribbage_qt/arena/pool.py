"""A match shared out among worker processes, with its results put back in order."""

import os
import signal
import sys
from collections import deque
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from contextlib import closing, contextmanager, suppress
from itertools import islice
from multiprocessing import get_context

from cribbage_qt.arena import worker
from cribbage_qt.arena.game_figures import GameFigures
from cribbage_qt.arena.match_plan import MatchError, MatchPlan

ORDERS_IN_HAND = 4  # For each worker, so that none waits for its next.
# Passing an order costs time, so a long match sends several rounds in each, while it keeps
# enough orders for each worker that they all finish together.
LARGEST_ORDER, FEWEST_ORDERS = 10, 50
POLL_SECONDS = 0.1
MOST_WORKERS_ON_WINDOWS = 60  # It cannot wait on many more pipes at once.


def cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def play_match(
    match: MatchPlan, jobs: int, stopped: Callable[[], bool]
) -> Generator[list[GameFigures], None, None]:
    """Each round's games, in order, until the last or until `stopped()`.

    A `MatchError` comes in its turn too, so nothing depends on `jobs`. Close the generator to
    end the workers and their bots.
    """
    jobs = min(jobs, match.rounds, MOST_WORKERS_ON_WINDOWS if sys.platform == "win32" else jobs)
    try:
        with _pool(match, jobs) as pool:
            orders = (pool.submit(worker.play_rounds, some) for some in _orders(match, jobs))
            # The workers start now and inherit this, so they cannot be interrupted meanwhile.
            with _interrupts_ignored():
                waiting = deque(islice(orders, jobs * ORDERS_IN_HAND))
            while waiting and (outcomes := _result(waiting.popleft(), stopped)):
                waiting.extend(islice(orders, 1))
                for outcome in outcomes:
                    if isinstance(outcome, MatchError):
                        raise outcome
                    yield outcome
    except BrokenExecutor:
        raise MatchError("a worker process stopped unexpectedly") from None
    except OSError as error:
        raise MatchError(f"cannot start a worker ({error.strerror}): try fewer --jobs") from None


def _orders(match: MatchPlan, jobs: int) -> Iterator[range]:
    rounds = range(1, match.rounds + 1)
    size = max(1, min(match.rounds // (jobs * FEWEST_ORDERS), LARGEST_ORDER))
    return (rounds[at : at + size] for at in range(0, match.rounds, size))


def _result(order: Future[worker.Outcomes], stopped: Callable[[], bool]) -> worker.Outcomes:
    while not stopped():
        with suppress(TimeoutError):
            return order.result(POLL_SECONDS)
    return []


@contextmanager
def _pool(match: MatchPlan, jobs: int) -> Iterator[ProcessPoolExecutor]:
    """On leaving, the workers give up their games at once, and nothing of theirs runs on."""
    context = get_context("spawn")  # The one way that every system has.
    their_lifeline, lifeline = context.Pipe(duplex=False)
    with their_lifeline, closing(context.SimpleQueue()) as started:
        setting = match, their_lifeline, started
        try:
            with ProcessPoolExecutor(jobs, context, worker.start, setting) as pool, lifeline:
                yield pool
        finally:
            while not started.empty():
                worker.end_group(started.get())


@contextmanager
def _interrupts_ignored() -> Iterator[None]:
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)
