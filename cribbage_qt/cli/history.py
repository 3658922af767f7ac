"""`cribbage-qt history`: the stored games, oldest first. It changes nothing."""

import argparse
import json
import sqlite3
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from cribbage_qt.cli.common import UsageError, add_json_flag, complain
from cribbage_qt.engine.formats import record_file
from cribbage_qt.engine.record import turned_to
from cribbage_qt.engine.replay import replay
from cribbage_qt.model.stored.data_folder import data_folder
from cribbage_qt.storage import database, door, rescue
from cribbage_qt.storage.database import Damaged, TooNew
from cribbage_qt.storage.history_csv import local_time
from cribbage_qt.storage.saved_game import SavedGame, Who
from cribbage_qt.storage.store_file import FILE_NAME

_PATIENCE = 2  # Seconds, for a window that is saving a move.


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--store", type=Path, metavar="FILE", help="read a backup, or a damaged store set aside"
    )
    add_json_flag(parser)


def run(args: argparse.Namespace) -> int:
    path = args.store or data_folder() / FILE_NAME
    listed = 0
    try:
        for listed, game in enumerate(_games(path, named=bool(args.store)), 1):
            if listed == 1 and not args.json:
                print(f"{'Game':>5}  {'Began':18}{'Status':11}Scores")
            print(json.dumps(_facts(game)) if args.json else _line(game))
    except TooNew:
        raise UsageError(f"{path} belongs to a newer version of Cribbage Qt") from None
    except Damaged:
        if not listed:
            raise UsageError(f"{path} is damaged, and no game in it can be read") from None
        complain(f"{path} is damaged: {listed} of its games can be read, and any others cannot")
    if not (listed or args.json):
        print("No games are stored.")
    return 0


def _games(path: Path, named: bool) -> Iterator[SavedGame]:
    """Every game that can be read, and after them `Damaged` if there may have been more."""
    try:
        path.open("rb").close()  # For the system's word on why not, which SQLite does not give.
        try:
            (db, ids), whole = _listed(rescue.reader(path, _PATIENCE)), True
        except database.ERRORS:
            (db, ids), whole = _listed(rescue.remains_of(path)), False
    except (OSError, sqlite3.Error) as error:
        if isinstance(error, FileNotFoundError) and not named:
            return
        raise UsageError(f"{path}: {getattr(error, 'strerror', error)}") from None
    with closing(db):
        for number in ids:
            try:
                if game := door.game(db, number):
                    yield game
            except database.ERRORS:
                whole = False
    if not whole:
        raise Damaged


def _listed(db: sqlite3.Connection) -> tuple[sqlite3.Connection, list[int]]:
    """With its games' ids, oldest first. It is closed if they cannot be read."""
    try:
        return db, [n for (n,) in db.execute(f"SELECT id FROM games ORDER BY {database.ENDED}, id")]
    except database.ERRORS:
        db.close()
        raise


def _facts(game: SavedGame) -> dict[str, object]:
    """A game with friends is told from the seat of the person here."""
    seat = game.seats_of(Who.PERSON)[0] if game.seats_of(Who.FRIEND) else 0
    seated = game.participants[seat:] + game.participants[:seat]
    return {
        "id": game.id,
        "began": game.began,
        "ended": game.ended,
        "status": game.status,
        "level": game.level,
        "participants": [one._asdict() for one in seated],
        "match": game.match and game.match.id,
        "assisted": sorted(game.assists()),
        "from_file": game.source is not None,
        "record": json.loads(record_file.dumps(turned_to(seat, game.record))),
    }


def _line(game: SavedGame) -> str:
    scores = replay(game.record)[0].scores
    sides = (" and ".join(game.record.players[n :: len(scores)]) for n in range(len(scores)))
    standing = ", ".join(f"{side} {score}" for side, score in zip(sides, scores, strict=True))
    printable = "".join(letter if letter.isprintable() else " " for letter in standing)
    return f"{game.id:5}  {local_time(game.began)[:16]:18}{game.status:11}{printable}"
