"""Large stores for the benchmarks: a dozen real games, copied over and over in SQL."""

import os
import shutil
import sqlite3
from contextlib import closing

from cribbage_qt.ai.players import registry
from cribbage_qt.analysis.insights.study import study
from cribbage_qt.analysis.statistics.summaries import grade, summarise
from cribbage_qt.arena.play import play_game
from cribbage_qt.engine.record import Record
from cribbage_qt.engine.rules import STANDARD
from cribbage_qt.engine.view import WIN_OR_LOSE
from cribbage_qt.storage import database, past_games, review_cache, studies
from cribbage_qt.storage.migrations import MIGRATIONS
from cribbage_qt.storage.saved_game import SavedGame, Status, against
from cribbage_qt.storage.store_file import FILE_NAME

DIFFERENT_GAMES = 12
KINDS = {"old": "first format", "bare": "no figures", "full": "all reviewed"}
_CACHES = ("summaries", "grades", "tallies", "slips")
_WHEN = "strftime('%Y-%m-%dT%H:%M:%S+00:00', 'now', -(:games - n + 1) || ' hours')"
_OWN = {
    "id": "n",
    "game": "n",
    "began": _WHEN,
    "ended": _WHEN,
    "record": "replace(record, 'history', 'game ' || n)",  # Each has a seed of its own.
}


def store(folder, kind, games):
    """Its path. One that is already in `folder` is used again, if the evaluator is the same."""
    version = review_cache.evaluator_version() if kind == "full" else database.VERSION
    path = folder / f"{kind}-{games}-{version}.sqlite"
    if not path.exists():
        folder.mkdir(parents=True, exist_ok=True)
        with closing(_dozen(kind == "full")) as dozen:
            _copy(dozen, part := path.with_suffix(".part"), kind, games)
        part.rename(path)
    return path


def install(path, home):
    home.mkdir(exist_ok=True)
    shutil.copy(path, home / FILE_NAME)
    with (home / FILE_NAME).open("r+b") as file:
        os.fsync(file)  # Or the program's first save would wait for the whole copy.


def _dozen(reviewed):
    db = database.in_memory()
    for n in range(DIFFERENT_GAMES):
        level = registry.LEVELS[n % 3]
        blank = Record(n % 2, players=("You", level), seed=f"history {n}")
        record = play_game((registry.named("easy"), registry.named("normal")), blank)[0].record
        game = database.write(
            db, SavedGame(record, against(level), status=Status.FINISHED, watched=3)
        )
        if reviewed:
            row = past_games.rows_of(db, [game])[game]
            review, packed = review_cache.obtain(record, None, WIN_OR_LOSE)
            past_games.keep(db, row, 0, summarise(record, 0))
            past_games.keep(db, row, 0, grade(review, packed.version, STANDARD))
            studies.keep(db, game, 0, study(record, review.decisions, 0))
    db.commit()
    return db


def _copy(dozen, path, kind, games):
    path.unlink(missing_ok=True)
    with closing(sqlite3.connect(path)) as db:
        db.executescript(f"{MIGRATIONS[0]} PRAGMA user_version = 1;")
        if kind != "old":
            database.prepare(db)
        db.execute("ATTACH ':memory:' AS dozen")
        db.deserialize(dozen.serialize(), name="dozen")
        for table in ("games",) if kind == "old" else ("games", "participants", *_CACHES):
            columns = [column[1] for column in db.execute(f"PRAGMA main.table_info({table})")]
            values = ", ".join(_OWN.get(column, column) for column in columns)
            db.execute(
                "WITH RECURSIVE numbers(n) AS"
                " (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < :games)"
                f" INSERT INTO main.{table} SELECT {values} FROM numbers CROSS JOIN dozen.{table}"
                f" ON {columns[0]} = n % {DIFFERENT_GAMES} + 1",
                {"games": games},
            )
        db.commit()
