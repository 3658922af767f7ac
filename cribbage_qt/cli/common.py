"""What the subcommands share."""

import argparse
import re
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import NoReturn, TypeVar

from cribbage_qt.engine.rules import FORMS, STANDARD, Rules, form_named

T = TypeVar("T")

PROGRAM = "cribbage-qt"
BAD_INPUT = 2
INTERRUPTED = 130


class UsageError(Exception):
    """Bad input: `main` prints it as one line and exits with status 2."""


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UsageError(message)

    def _print_message(self, message: str, file: object = None) -> None:
        print(message, end="")  # The help or the version. argparse would hide a failure to write.


def complain(message: object) -> None:
    with suppress(OSError):  # The exit status still tells.
        print(f"{PROGRAM}: {' '.join(str(message).splitlines())}", file=sys.stderr)


def add_json_flag(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print one JSON object a line")


def add_game_option(parser: argparse.ArgumentParser, default: Rules | None = STANDARD) -> None:
    help_text = f"the form of cribbage: {', '.join(FORMS)} (default: {STANDARD.name})"
    form = argument_type(form_named)
    parser.add_argument("--game", type=form, default=default, metavar="FORM", help=help_text)


def argument_type(read: Callable[[str], T]) -> Callable[[str], T]:
    """For `type=`. argparse would put words of its own in place of a `ValueError`'s."""

    def checked(text: str) -> T:
        try:
            return read(text)
        except ValueError as error:
            raise argparse.ArgumentTypeError(error) from None

    return checked


def join_scores(arguments: list[str]) -> list[str]:
    """Make one argument of `--scores` and its values, which argparse cannot tell from cards."""
    form = Parser(add_help=False, allow_abbrev=False)
    add_game_option(form)
    wanted = form.parse_known_args(arguments)[0].game.sides
    joined: list[str] = []
    for argument in arguments:
        option, _, given = joined[-1].partition("=") if joined else ("", "", "")
        short = len(re.findall(r"\d+", given)) < wanted or argument == "*"
        if option == "--scores" and short and not argument.startswith("--"):
            joined[-1] = f"--scores={f'{given} {argument}'.strip()}"
        else:
            joined.append(argument)
    return joined


def join_stakes(arguments: list[str]) -> list[str]:
    """As `join_scores`, for the four values of `--stakes`."""
    joined: list[str] = []
    for argument in arguments:
        option, _, given = joined[-1].partition("=") if joined else ("", "", "")
        wanted = option == "--stakes" and len(re.findall(r"[^\s,\[\]]+", given)) < 4
        if wanted and not argument.startswith("--"):
            joined[-1] = f"--stakes={given} {argument}"
        else:
            joined.append(argument)
    return joined
