"""A process that plays the pairs of games that it is sent.

It lives until its orders end, as they also do if the main process is killed. It then takes its
bots with it, even in the middle of a game: that is why the games have a thread of their own.
"""

import gc
import os
import signal
import sys
import traceback
from collections.abc import Sequence
from contextlib import ExitStack, suppress
from multiprocessing.connection import Connection
from queue import SimpleQueue
from threading import Thread

from cribbage_qt.ai.players.outside_bot import BotError
from cribbage_qt.ai.players.player import Player
from cribbage_qt.arena.entrants import entrant
from cribbage_qt.arena.game_figures import GameFigures, summarise
from cribbage_qt.arena.match_plan import MatchError, MatchPlan
from cribbage_qt.arena.referee import play_game
from cribbage_qt.engine.formats import record_file

PairOutcome = list[GameFigures] | MatchError
# The workers already fill the cores, so a linear algebra library's own threads would only queue.
_THREAD_LIMITS = (
    "OMP_NUM_THREADS",
    "OPENBLAS_NUM_THREADS",
    "MKL_NUM_THREADS",
    "VECLIB_MAXIMUM_THREADS",
)


def serve(match: MatchPlan, orders: Connection, results: Connection) -> None:
    """For each pair's number in `orders`, send that number and its `PairOutcome` to `results`."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.setsid()  # A process group for this worker and its bots, out of the reach of Ctrl+C.
    os.environ.update(dict.fromkeys(_THREAD_LIMITS, "1"))
    gc.set_threshold(100_000)  # Games make many small objects, and no cycles.
    pairs: SimpleQueue[int] = SimpleQueue()
    with ExitStack() as bots, suppress(EOFError, OSError):
        Thread(target=_play_pairs, args=(match, bots, pairs, results), daemon=True).start()
        while True:
            pairs.put(orders.recv())
    end_group(os.getpid())
    os._exit(0)


def end_group(worker: int) -> None:
    """Kill whatever is left of a worker's processes, such as a bot's own children."""
    if sys.platform != "win32":
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(worker, signal.SIGKILL)


def _play_pairs(
    match: MatchPlan, bots: ExitStack, pairs: SimpleQueue[int], results: Connection
) -> None:
    line_ups: list[list[Player]] = []
    with results, suppress(BrokenPipeError):
        while True:
            pair = pairs.get()
            try:
                # A line-up for each game of a pair, so that no bot meets the same cards twice.
                line_ups = line_ups or [
                    [bots.enter_context(entrant(name, match)) for name in match.names]
                    for _ in range(2)
                ]
                games = zip(match.games_of(pair), line_ups, strict=False)
                summaries = [_play(match, game, players) for game, players in games]
            except MatchError as error:
                results.send((pair, error))
                return
            except Exception:
                traceback.print_exc()  # Now, since closing `results` ends this process.
                return
            results.send((pair, summaries))


def _play(match: MatchPlan, number: int, players: Sequence[Player]) -> GameFigures:
    try:
        game, story = play_game(players, match.blank_record(number))
    except BotError as error:
        raise MatchError(f"game {number}: {error}") from None
    summary = summarise(number, game, story)
    if match.keep_records:
        return summary._replace(record_text=record_file.dumps(game.record))
    return summary
