"""A process of the pool, which plays the rounds that it is asked for.

It is dismissed when its lifeline ends, as it also does if the main process is killed. It then
ends its bots, even in the middle of a game.
"""

import gc
import os
import signal
import sys
from collections.abc import Sequence
from contextlib import ExitStack, suppress
from functools import cached_property
from multiprocessing import parent_process
from multiprocessing.connection import Connection, wait
from multiprocessing.queues import SimpleQueue
from threading import Thread

from cribbage_qt.ai.players.outside_bot import BotError
from cribbage_qt.ai.players.player import Player
from cribbage_qt.arena.game_figures import GameFigures, summarise
from cribbage_qt.arena.match_plan import MatchError, MatchPlan
from cribbage_qt.arena.play import entrant, play_game
from cribbage_qt.engine.cards import Card, Cards
from cribbage_qt.engine.formats import record_file
from cribbage_qt.engine.view import View

Outcomes = list[list[GameFigures] | MatchError]  # By round.
# The workers already fill the cores, so a linear algebra library's own threads would only queue.
_THREAD_LIMITS = (
    "OMP_NUM_THREADS",
    "OPENBLAS_NUM_THREADS",
    "MKL_NUM_THREADS",
    "VECLIB_MAXIMUM_THREADS",
)


class _Worker:
    def __init__(self, match: MatchPlan) -> None:
        self.dismissed = False
        self._match = match
        self._bots = ExitStack()

    @cached_property
    def _line_ups(self) -> list[list[Player]]:
        """One for each game of a round, so that no bot meets cards twice or sees two hands."""
        match = self._match
        return [
            [
                _UntilDismissed(self._bots.enter_context(entrant(name, match)), self)
                for name in match.by_seat(match.names)
            ]
            for _ in range(match.rules.sides)
        ]

    def play_round(self, number: int) -> list[GameFigures]:
        games = zip(self._match.games_of(number), self._line_ups, strict=False)
        return [self._play(game, players) for game, players in games]

    def _play(self, number: int, players: Sequence[Player]) -> GameFigures:
        try:
            game, story = play_game(players, self._match.blank_record(number))
        except BotError as error:
            raise MatchError(f"game {number}: {error}") from None
        figures = summarise(number, game, story)
        if self._match.keep_records:
            return figures._replace(record_text=record_file.dumps(game.record))
        return figures

    def await_dismissal(self, lifeline: Connection) -> None:
        wait([lifeline])
        self.dismissed = True
        self._bots.close()


class _UntilDismissed:
    """A pool can only wait for work that has begun, and a round can take many seconds."""

    def __init__(self, player: Player, worker: _Worker) -> None:
        self._player, self._worker = player, worker

    def throw(self, view: View) -> Cards:
        return self._wanted().throw(view)

    def play(self, view: View) -> Card:
        return self._wanted().play(view)

    def _wanted(self) -> Player:
        if self._worker.dismissed:
            raise MatchError("the match was stopped")
        return self._player


_this_worker: _Worker


def start(match: MatchPlan, lifeline: Connection, started: "SimpleQueue[int]") -> None:
    global _this_worker
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.setsid()  # A process group for this worker and its bots, out of the reach of Ctrl+C.
    started.put(os.getpid())
    os.environ.update(dict.fromkeys(_THREAD_LIMITS, "1"))
    gc.set_threshold(100_000)  # Games make many small objects, and no cycles.
    _this_worker = _Worker(match)
    dismissal = Thread(target=_this_worker.await_dismissal, args=(lifeline,))
    dismissal.start()
    Thread(target=_leave_if_orphaned, args=(dismissal,), daemon=True).start()


def play_rounds(numbers: range) -> Outcomes:
    """As far as any that fails, since the games before it still count."""
    outcomes: Outcomes = []
    try:
        for number in numbers:
            outcomes.append(_this_worker.play_round(number))
    except MatchError as error:
        outcomes.append(error)
    return outcomes


def _leave_if_orphaned(dismissal: Thread) -> None:
    """The pool's workers would wait for ever for a main process that was killed."""
    parent = parent_process()
    assert parent
    parent.join()
    dismissal.join()
    end_group(os.getpid())
    os._exit(1)


def end_group(worker: int) -> None:
    """Kill whatever is left of a worker's processes, such as a bot's own children."""
    if sys.platform != "win32":
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(worker, signal.SIGKILL)
