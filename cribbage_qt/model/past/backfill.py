"""Builds the summaries, grades and studies that past games lack, newest first, on a worker."""

import sqlite3
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import NamedTuple, TypeVar

from PySide6.QtCore import QObject, QTimer, Signal

from cribbage_qt.analysis.insights.study import Study, study
from cribbage_qt.analysis.statistics.past_game import PastGame
from cribbage_qt.analysis.statistics.summaries import GameSummary, ReviewTotals, grade, summarise
from cribbage_qt.engine.formats import record_file
from cribbage_qt.engine.replay import RecordError
from cribbage_qt.model.stored.store import Store
from cribbage_qt.model.worker import Job, Worker
from cribbage_qt.storage import database, past_games, review_cache, studies
from cribbage_qt.storage.review_cache import Packed

T = TypeVar("T")
_Graded = tuple[ReviewTotals, Study, Packed]

_BATCH = 50  # Summaries in one job and one transaction.
_GIVE_WAY_MS = 100


class Progress(NamedTuple):
    reviewing: bool  # Otherwise it is still summarising.
    done: int
    total: int


class Backfill(QObject):
    """One job at a time, and none is begun while one of the `urgent` workers is busy."""

    advanced = Signal()

    def __init__(self, store: Store, worker: Worker, urgent: Sequence[Worker]) -> None:
        super().__init__()
        self._store, self._urgent = store, urgent
        self._games: dict[int, PastGame] = {}
        self._to_summarise: deque[int] = deque()
        self._to_grade: deque[int] = deque()
        self._counted = 0
        self._just_given = False
        self._version: str | None = None
        self._job = Job(worker)
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._step)

    @property
    def progress(self) -> Progress | None:
        """None when nothing is left to do."""
        if self._to_summarise:
            return Progress(False, len(self._games) - len(self._to_summarise), len(self._games))
        if self._to_grade:
            return Progress(True, self._counted - len(self._to_grade), self._counted)
        return None

    def fill(self, games: dict[int, PastGame]) -> None:
        """Start on `games`, whose values are replaced as their figures arrive."""
        self.stop()
        self._games = games
        self._to_summarise = deque(game.id for game in games.values() if not game.summary)
        counted = [game for game in games.values() if game.gradable]
        for game in counted:
            if game.grade and self._version and game.grade.version != self._version:
                games[game.id] = game._replace(grade=None)
        self._counted = len(counted)
        self._to_grade = deque(game.id for game in counted if not games[game.id].grade)
        self._just_given = True  # The window draws what there is first.
        self._timer.start(0)

    def stop(self) -> None:
        self._timer.stop()
        self._job.cancel()

    def _step(self) -> None:
        if self._store.closed:
            return
        if self._just_given or any(worker.busy for worker in self._urgent):
            self._just_given = False
            self._timer.start(_GIVE_WAY_MS)
        elif self._to_summarise:
            batch = [self._to_summarise[n] for n in range(min(_BATCH, len(self._to_summarise)))]
            texts = self._texts(batch)
            self._ask(
                partial(summaries_of, texts, self._seats(batch)),
                partial(self._summarised, batch, texts),
            )
        elif self._version is None and self._counted:
            self._ask(review_cache.evaluator_version, self._learn_version)
        elif self._to_grade:
            game = self._to_grade[0]
            text = self._texts([game]).get(game, "")
            kept = self._store.query(lambda db: review_cache.find(db, text))
            self._ask(
                partial(_graded, text, self._games[game].seat, kept),
                partial(self._reviewed, game, text),
            )

    def _texts(self, ids: list[int]) -> dict[int, str]:
        return self._store.query(lambda db: past_games.record_texts(db, ids)) or {}

    def _seats(self, ids: list[int]) -> dict[int, int]:
        return {game: self._games[game].seat for game in ids}

    def _ask(self, work: Callable[[], T], then: Callable[[T], None]) -> None:
        def answered(answer: T) -> None:
            then(answer)
            self._timer.start(0)
            self.advanced.emit()

        self._job.start(work, answered)

    def _learn_version(self, version: str) -> None:
        self._version = version
        self.fill(self._games)

    def _summarised(
        self, batch: list[int], texts: dict[int, str], made: dict[int, GameSummary]
    ) -> None:
        seats = self._seats(batch)
        self._store.change(
            lambda db: [past_games.keep(db, n, seats[n], texts[n], made[n]) for n in made]
        )
        for game in batch:
            self._to_summarise.popleft()
            if game in made:
                self._games[game] = self._games[game]._replace(summary=made[game])
            else:
                self._have_repaired(game)

    def _reviewed(self, game: int, text: str, answer: _Graded | None) -> None:
        self._to_grade.popleft()
        if answer is None:
            self._have_repaired(game)
            return
        figures, studied, packed = answer

        def keep(db: sqlite3.Connection) -> None:
            if past_games.keep(db, game, self._games[game].seat, text, figures):
                review_cache.keep(db, text, packed, game)
                studies.keep(db, game, self._games[game].seat, studied)

        self._store.change(keep)
        self._games[game] = self._games[game]._replace(grade=figures)

    def _have_repaired(self, game: int) -> None:
        """Let the store meet an unreadable record itself, so that it sets the file aside."""
        self._store.query(lambda db: database.select(db, "WHERE id = ?", game))


def summaries_of(texts: dict[int, str], seats: dict[int, int]) -> dict[int, GameSummary]:
    made = {}
    for game, text in texts.items():
        with suppress(RecordError):
            made[game] = summarise(record_file.loads(text), seats[game])
    return made


def _graded(text: str, seat: int, kept: Packed | None) -> _Graded | None:
    try:
        record = record_file.loads(text)
    except RecordError:
        return None
    review, packed = review_cache.obtain(record, kept)
    return grade(review, packed.version, seat), study(record, review.decisions, seat), packed
