"""`cribbage-qt backup`: one file with every player, their preferences, games and practice."""

import argparse
import json
from pathlib import Path

from cribbage_qt.cli.common import UsageError, add_json_flag
from cribbage_qt.cli.progress_bar import with_a_bar
from cribbage_qt.model.stored.backups import back_up
from cribbage_qt.model.stored.data_folder import data_folder
from cribbage_qt.model.stored.settings import Settings
from cribbage_qt.storage import database
from cribbage_qt.storage.store_file import FILE_NAME


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="a file that does not exist yet")
    add_json_flag(parser)


def run(args: argparse.Namespace) -> int:
    store, path = data_folder() / FILE_NAME, args.file
    try:
        if path.exists() or path.is_symlink():
            raise UsageError(f"{path} already exists, and a backup overwrites nothing")
        games = with_a_bar(back_up(store, Settings(), path, overwrite=False))
    except OSError as error:
        raise UsageError(f"{path}: {error.strerror}") from None
    except database.TooNew:
        raise UsageError(f"{store} belongs to a newer version of Cribbage Qt") from None
    except database.ERRORS as error:
        if database.is_damage(error):
            raise UsageError(
                f"{store} is damaged: open History in the window to repair it"
            ) from None
        raise UsageError(f"{path} cannot be made: {error}") from None
    print(json.dumps({"games": games}) if args.json else f"Games backed up: {games}")
    return 0
