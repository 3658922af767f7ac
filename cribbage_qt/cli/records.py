"""What the commands that read `.crib` files share."""

import argparse
from collections.abc import Callable
from pathlib import Path

from cribbage_qt.cli.common import BAD_INPUT, add_json_flag, complain
from cribbage_qt.engine.formats import record_file
from cribbage_qt.engine.record import Record
from cribbage_qt.engine.replay import RecordError


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE", help="a .crib record")
    add_json_flag(parser)


def for_each(args: argparse.Namespace, tell: Callable[[Path, Record, bool], None]) -> int:
    """Call `tell` with each good file and whether JSON is wanted, and give the exit status."""
    status = 0
    for path in args.files:
        try:
            tell(path, record_file.read(path), args.json)
        except RecordError as error:
            complain(f"{path}: {error}")
            status = BAD_INPUT
    return status


def printable(name: str) -> str:
    """A name from a file, without the control characters that a terminal would obey."""
    return "".join(letter if letter.isprintable() else " " for letter in name)
