"""What the subcommands share."""

import argparse
import sys
from typing import NoReturn

from cribbage_qt.engine.cards import (
    Card,
    bare_rank,
    parse_card,
    parse_cards,
    pick_suits,
    split_cards,
)

PROGRAM = "cribbage-qt"
BAD_INPUT = 2
INTERRUPTED = 130


class UsageError(Exception):
    """Bad input: `main` prints it as one line and exits with status 2."""


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UsageError(message)


def complain(message: object) -> None:
    print(f"{PROGRAM}: {' '.join(str(message).splitlines())}", file=sys.stderr)


def add_json_flag(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print one JSON object a line")


def read_cards(arguments: list[str], wanted: int) -> tuple[list[Card], bool]:
    """`wanted` cards from the command line, and whether their suits had to be picked."""
    text = " ".join(arguments)
    words = split_cards(text)
    bare = [word for word in words if bare_rank(word)]
    try:
        suited = [parse_card(word) for word in words if word not in bare]
        if bare and suited:
            raise ValueError(f"{bare[0]} has no suit but {suited[0]} has: give all suits, or none")
        if len(words) != wanted:
            raise ValueError(f"{wanted} cards are needed, not {len(words)}")
        if bare:
            return pick_suits([bare_rank(word) or 0 for word in words]), True
        return parse_cards(text), False
    except ValueError as error:
        raise UsageError(error) from None
