"""Reviews on request: from the store if they are kept there, and otherwise made and kept."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from cribbage_qt.engine.record import Record
from cribbage_qt.engine.view import WIN_OR_LOSE, Stakes
from cribbage_qt.model.stored.store import Store
from cribbage_qt.model.worker import Failed, Job, Worker
from cribbage_qt.storage import review_cache
from cribbage_qt.storage.review_cache import Packed

if TYPE_CHECKING:
    from cribbage_qt.analysis.review import Review


class Reviews(QObject):
    def __init__(self, store: Store, worker: Worker, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._store, self._worker = store, worker

    def request(
        self,
        record: Record,
        then: Callable[["Review"], object],
        failed: Failed | None = None,
        stakes: Stakes = WIN_OR_LOSE,
    ) -> Job:
        """Give `then` the record's review, later and on this thread, unless it is cancelled."""
        kept = self._store.query(lambda db: review_cache.find(db, record, stakes))

        def deliver(answer: tuple["Review", Packed]) -> None:
            review, packed = answer
            if packed != kept:
                self._store.change(lambda db: review_cache.keep(db, record, stakes, packed))
            then(review)

        job = Job(self._worker)
        work = partial(review_cache.obtain, record, kept, stakes, self._worker.checkpoint)
        job.start(work, deliver, failed)
        return job
