"""What the commands that read `.crib` files share."""

import argparse
from collections.abc import Callable
from pathlib import Path

from cribbage_qt.cli.common import BAD_INPUT, add_json_flag, complain
from cribbage_qt.engine.events import Won
from cribbage_qt.engine.formats import record_file
from cribbage_qt.engine.names import told_apart
from cribbage_qt.engine.record import Record
from cribbage_qt.engine.replay import RecordError
from cribbage_qt.engine.rules import STANDARD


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


class Names:
    """What a record's seats and sides are called. No two get the same name."""

    def __init__(self, record: Record) -> None:
        self._rules = rules = record.rules
        given = (_printable(name) or f"Player {n}" for n, name in enumerate(record.players, 1))
        self.seats = told_apart(list(given))
        self.sides = [" and ".join(self.seats[side :: rules.sides]) for side in range(rules.sides)]

    def heading(self, path: Path) -> str:
        form = "" if self._rules == STANDARD else f" ({self._rules.name})"
        return f"{path}: {' against '.join(self.sides)}{form}"

    def result(self, won: Won) -> str:
        """A line for each side, the winner first."""
        how = ("", ", lurched" if self._rules.one_count else ", skunked", ", double skunked")
        lines = [f"Winner: {self.sides[won.winner]}, {won.scores[won.winner]}"]
        for side, name in enumerate(self.sides):
            if side != won.winner:
                lines.append(f"Loser: {name}, {won.scores[side]}{how[won.skunks[side]]}")
        resigned = [] if won.resigned is None else [f"{self.seats[won.resigned]} resigned"]
        return "\n".join(resigned + lines)


def _printable(name: str) -> str:
    """A name from a file, without the control characters that a terminal would obey."""
    return " ".join("".join(letter if letter.isprintable() else " " for letter in name).split())
