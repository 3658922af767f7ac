"""Backing up and restoring a data folder, for the window and the commands alike."""

import re
import sqlite3
from base64 import b64decode, b64encode
from contextlib import closing, suppress
from functools import partial
from pathlib import Path

from cribbage_qt.model.stored.data_folder import write_bytes
from cribbage_qt.model.stored.settings import Settings
from cribbage_qt.model.stored.store import Store
from cribbage_qt.storage import backup, database, profiles, rescue, restore
from cribbage_qt.storage.backup import Belongings, Unsaved
from cribbage_qt.storage.restore import Restored
from cribbage_qt.storage.steps import Steps
from cribbage_qt.storage.store_file import StoreFile

_LEARNER = re.compile(r"learner-[0-9a-f]+\.npz")
_PATIENCE = 2  # Seconds, for a window that is saving a move.


def back_up(
    store: Path,
    settings: Settings,
    path: Path,
    unsaved: Unsaved | None = None,
    overwrite: bool = True,
) -> Steps[int]:
    """Give the number of games. It only reads the data folder."""
    opening = partial(rescue.reader, store, _PATIENCE) if store.exists() else database.in_memory
    with closing((yield opening)) as source:
        belongings = _belongings(source, settings, store.parent)
        return (yield from backup.write(source, path, belongings, unsaved, overwrite))


def save_elsewhere(store: Store, settings: Settings, path: Path) -> Steps[int]:
    """A backup of only what has not reached the store, with the rest of any match."""
    with closing(database.in_memory()) as source:
        with source:
            for profile, name in (store.query(profiles.names) or {}).items():
                profiles.write(source, profile, name)
            for match in {game.match for game in store.file.unsaved if game.match}:
                for game in store.games_of(match):
                    if game.id is not None:
                        database.write(source, game)
        belongings = _belongings(source, settings, store.path.parent)
        return (yield from backup.write(source, path, belongings, store.file.write_unsaved))


def restore_from(path: Path, store: StoreFile, settings: Settings) -> Steps[Restored]:
    def settle(belongings: Belongings, whose: dict[int, int], unused: bool) -> None:
        _put_back_files(belongings, store.path.parent)
        names = store.query(profiles.names) or {}
        for there, here in whose.items():
            wanted = belongings.preferences.get(str(there))
            wanted = dict(wanted) if isinstance(wanted, dict) else {}
            if any(old != new for old, new in whose.items()):
                wanted.pop("lineup", None)  # It names players by their ids.
            settings.add_missing(here, wanted)
            settings.change_for(here, name=names.get(here, ""))
        if unused and belongings.current in whose:
            settings.switch(whose[belongings.current])

    return restore.restore(path, store, settle)


def _belongings(db: sqlite3.Connection, settings: Settings, folder: Path) -> Belongings:
    everybody = {*profiles.names(db), settings.profile}
    learners = (path for path in folder.glob("learner-*") if _LEARNER.fullmatch(path.name))
    return Belongings(
        settings.profile,
        {str(profile): settings.chosen_by(profile) for profile in everybody},
        {path.name: b64encode(path.read_bytes()).decode() for path in learners},
    )


def _put_back_files(belongings: Belongings, folder: Path) -> None:
    for name, data in belongings.files.items():
        if _LEARNER.fullmatch(name) and not (folder / name).exists():
            with suppress(ValueError, TypeError):  # Garbled. The learner that we ship stands in.
                write_bytes(folder / name, b64decode(data))
