"""`cribbage-qt restore`: add what a backup has and the data folder lacks."""

import argparse
import json
from contextlib import closing
from pathlib import Path

from cribbage_qt.cli.common import UsageError, add_json_flag, complain
from cribbage_qt.cli.progress_bar import with_a_bar
from cribbage_qt.model.stored.backups import restore_from
from cribbage_qt.model.stored.data_folder import FolderLock, data_folder
from cribbage_qt.model.stored.settings import Settings
from cribbage_qt.storage.database import TooNew
from cribbage_qt.storage.restore import NotSaved, Restored, Unreadable
from cribbage_qt.storage.store_file import StoreFile, Trouble


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="a backup, or a games.sqlite")
    add_json_flag(parser)


def run(args: argparse.Namespace) -> int:
    folder = data_folder()
    lock = FolderLock(folder)
    if not lock.take():
        raise UsageError("Cribbage Qt is open: close it first, or use Game > Restore there")
    try:
        found = _restore(args.file, folder)
    finally:
        lock.release()
    if found.unreadable:
        complain(f"{args.file} is damaged: {found.unreadable} of its games cannot be read")
    counts = {"games": found.added} | found._asdict()
    del counts["added"]
    if args.json:
        print(json.dumps(counts))
    else:
        print(f"Games added: {found.added}\nUnfinished games brought up to date: {found.advanced}")
        print(f"Players added: {found.players}\nPractice answers added: {found.answers}")
    return 0


def _restore(path: Path, folder: Path) -> Restored:
    with closing(StoreFile(folder)) as store:
        store.catch_up()
        while store.trouble is Trouble.REPAIRING:
            store.repair_some()
        if store.damage:
            complain(f"the saved games were damaged, and that file is kept as {store.damage.file}")
        try:
            return with_a_bar(restore_from(path, store, Settings()))
        except OSError as error:
            raise UsageError(f"{path}: {error.strerror or error}") from None
        except Unreadable:
            raise UsageError(f"{path} is not a backup of Cribbage Qt, or it is damaged") from None
        except TooNew:
            raise UsageError(f"{path} belongs to a newer version of Cribbage Qt") from None
        except NotSaved as error:
            raise UsageError(f"{store.path} cannot be written: {error}") from None
