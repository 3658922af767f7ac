"""How the current player has fared against each level, in games for two."""

import sqlite3
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from cribbage_qt.ai.players.registry import LEVELS
from cribbage_qt.analysis.statistics.summaries import GameSummary
from cribbage_qt.engine.rules import FORMS
from cribbage_qt.model.past.backfill import summaries_of
from cribbage_qt.model.stored.store import Store
from cribbage_qt.model.worker import Job, Worker
from cribbage_qt.storage import past_games

RUN = 4  # Wins, or losses, one after another.


class Outcome(NamedTuple):
    level: str
    won: bool


def request_outcomes(
    store: Store, worker: Worker, profile: int, then: Callable[[list[Outcome]], object]
) -> Job:
    """Give `then` the games that count, newest first. New ones are read on the worker."""
    stored = store.query(lambda db: past_games.read_all(db, profile)) or {}
    games = [g for g in stored.values() if g.counts and g.level and FORMS[g.form].seats == 2]
    seats = {game.id: game.seat for game in games if game.summary is None}
    texts = store.query(lambda db: past_games.record_texts(db, seats)) or {}

    def deliver(made: dict[int, GameSummary]) -> None:
        def keep(db: sqlite3.Connection) -> None:
            for game, summary in made.items():
                past_games.keep(db, game, seats[game], texts[game], summary)

        if made:
            store.change(keep)
        found = ((game.level, game.summary or made.get(game.id)) for game in games)
        then([Outcome(level, summary.won) for level, summary in found if summary])

    job = Job(worker)
    if texts:
        job.start(partial(summaries_of, texts, seats), deliver)
    else:
        deliver({})
    return job


def next_rival(outcomes: Sequence[Outcome]) -> str | None:
    """The level above after a run of wins against one, or the level below after losses."""
    run = outcomes[:RUN]
    if len(run) < RUN or len(set(run)) > 1 or run[0].level not in LEVELS:
        return None
    place = LEVELS.index(run[0].level) + (1 if run[0].won else -1)
    return LEVELS[place] if 0 <= place < len(LEVELS) else None
