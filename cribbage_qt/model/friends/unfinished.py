"""A profile's games with friends that can be taken up again, and its running scores."""

from contextlib import suppress
from typing import NamedTuple

from cribbage_qt.engine.replay import replay
from cribbage_qt.model.stored.store import Store
from cribbage_qt.remote import sitting as sitting_file
from cribbage_qt.remote.addresses import server_url
from cribbage_qt.remote.checks import game_of
from cribbage_qt.remote.sitting import Sitting
from cribbage_qt.storage import friends
from cribbage_qt.storage.friends import Rivalry, StoredSitting


class Unfinished(NamedTuple):
    row: StoredSitting
    sitting: Sitting
    scores: tuple[int, ...]


def unfinished(store: Store, profile: int) -> list[Unfinished]:
    """The latest first. One that cannot be read is left in the store, and out of the list."""
    found = []
    for row in store.query(lambda db: friends.sittings(db, profile)) or ():
        with suppress(ValueError):
            server_url(row.server)
            sitting = sitting_file.loads(row.state)
            record = sitting.hosting and sitting.hosting.record
            game, _ = (replay(record) if record else game_of(sitting.report)) or (None, ())
            if sitting.report.goes_on(game) or (sitting.hosting and sitting.hosting.owed):
                found.append(Unfinished(row, sitting, game.scores if game else ()))
    return found


def forget(store: Store, row: StoredSitting) -> None:
    store.change(lambda db: friends.forget(db, row.id))


def rivalries(store: Store, profile: int) -> list[Rivalry]:
    return store.query(lambda db: friends.rivalries(db, profile)) or []
