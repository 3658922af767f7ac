"""Builds the summaries, grades and studies that past games lack, newest first, keeping each."""

import sqlite3
from collections.abc import Callable, Sequence
from contextlib import suppress
from enum import Enum, auto
from functools import partial

from cribbage_qt.analysis.insights.study import Study, study
from cribbage_qt.analysis.statistics.past_game import PastGame
from cribbage_qt.analysis.statistics.summaries import GameSummary, ReviewTotals, grade, summarise
from cribbage_qt.engine.record import Record, turned_to
from cribbage_qt.engine.view import Stakes
from cribbage_qt.model.stored.store import Store
from cribbage_qt.storage import database, door, matches, past_games, review_cache, studies
from cribbage_qt.storage.database import Damaged, Row
from cribbage_qt.storage.review_cache import Packed
from cribbage_qt.storage.steps import Progress, Steps

Checkpoint = Callable[[], None]
_Graded = tuple[ReviewTotals, Study, Packed]

_BATCH = 50  # Summaries in one job and one transaction.


class Stage(Enum):
    READING = auto()
    SUMMING = auto()
    REVIEWING = auto()


def summarise_all(store: Store, games: dict[int, PastGame], checkpoint: Checkpoint) -> Steps[None]:
    """The values of `games` are replaced as their figures arrive."""
    lacking = [game.id for game in games.values() if not game.summary]
    for start in range(0, len(lacking), _BATCH):
        yield Progress(len(games) - len(lacking) + start, len(games), Stage.SUMMING)
        yield from _summarise(store, games, lacking[start : start + _BATCH], checkpoint)


def grade_all(store: Store, games: dict[int, PastGame], checkpoint: Checkpoint) -> Steps[None]:
    counted = [game for game in games.values() if game.is_graded]
    if not counted:
        return
    version = yield review_cache.evaluator_version
    lacking = [game for game in counted if not (game.grade and game.grade.version == version)]
    games.update((game.id, game._replace(grade=None)) for game in lacking if game.grade)
    for done, game in enumerate(lacking, len(counted) - len(lacking)):
        yield Progress(done, len(counted), Stage.REVIEWING)
        games[game.id] = game._replace(grade=(yield from _grade(store, game, checkpoint)))


def as_played(db: sqlite3.Connection, game: PastGame) -> tuple[Record, Stakes] | None:
    """A game with its player in the first seat, and what it was worth to them.

    The review window is given the same, so one review serves every use.
    """
    if (saved := door.game(db, game.id)) is None:
        return None
    return turned_to(game.seat, saved.record), matches.stakes(db, saved, game.seat)


def _summarise(
    store: Store, games: dict[int, PastGame], ids: Sequence[int], checkpoint: Checkpoint
) -> Steps[None]:
    rows = store.query(lambda db: past_games.rows_of(db, ids)) or {}
    seats = {game: games[game].seat for game in rows}
    made = yield partial(_summaries, rows, seats, checkpoint)
    store.change(lambda db: [past_games.keep(db, rows[n], seats[n], made[n]) for n in made])
    for game in rows:
        if game in made:
            games[game] = games[game]._replace(summary=made[game])
        else:  # The store must meet the unreadable record itself, to set its file aside.
            store.query(partial(door.game, number=game))


def _summaries(
    rows: dict[int, Row], seats: dict[int, int], checkpoint: Checkpoint
) -> dict[int, GameSummary]:
    made = {}
    for game, row in rows.items():
        checkpoint()
        with suppress(Damaged):
            made[game] = summarise(door.shown(database.game_of(row)).record, seats[game])
    return made


def _grade(store: Store, game: PastGame, checkpoint: Checkpoint) -> Steps[ReviewTotals | None]:
    rows = store.query(lambda db: past_games.rows_of(db, [game.id]))
    played = store.query(lambda db: as_played(db, game))
    if not (rows and played):
        return None
    kept = store.query(lambda db: review_cache.find(db, *played))
    made: _Graded = yield partial(_graded, *played, kept, checkpoint)
    figures, studied, packed = made

    def keep(db: sqlite3.Connection) -> None:
        if past_games.keep(db, rows[game.id], game.seat, figures):
            review_cache.keep(db, *played, packed, game.id)
            studies.keep(db, game.id, game.seat, studied)

    store.change(keep)
    return figures


def _graded(record: Record, stakes: Stakes, kept: Packed | None, checkpoint: Checkpoint) -> _Graded:
    review, packed = review_cache.obtain(record, kept, stakes, checkpoint)
    studied = study(record, (*review.decisions, *review.miscounts), 0, stakes, checkpoint)
    return grade(review, packed.version, record.rules), studied, packed
