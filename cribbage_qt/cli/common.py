"""What the subcommands share."""

import argparse
import re
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import NoReturn, TypeVar

from cribbage_qt.engine.formats import typed_cards
from cribbage_qt.engine.formats.typed_cards import Reading
from cribbage_qt.engine.rules import FORMS, STANDARD, Rules, form_named

T = TypeVar("T")

PROGRAM = "cribbage-qt"
BAD_INPUT = 2
INTERRUPTED = 130

_BETWEEN_SCORES = r"\s*(?:[-–—,:/]|to)\s*|\s+"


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


def add_game_option(parser: argparse.ArgumentParser) -> None:
    help_text = f"the form of cribbage: {', '.join(FORMS)} (default: {STANDARD.name})"
    form = argument_type(form_named)
    parser.add_argument("--game", type=form, default=STANDARD, metavar="FORM", help=help_text)


def argument_type(read: Callable[[str], T]) -> Callable[[str], T]:
    """For `type=`. argparse would put words of its own in place of a `ValueError`'s."""

    def checked(text: str) -> T:
        try:
            return read(text)
        except ValueError as error:
            raise argparse.ArgumentTypeError(error) from None

    return checked


def add_scores_option(parser: argparse.ArgumentParser, help_text: str) -> None:
    """`--scores 115 119` or `--scores 115-119`, once `join_scores` has seen the arguments."""
    parser.add_argument("--scores", type=_scores, metavar="ME THEM", help=help_text)


def join_scores(arguments: list[str]) -> list[str]:
    """Make one argument of `--scores` and its values, which argparse cannot tell from cards."""
    form = Parser(add_help=False, allow_abbrev=False)
    add_game_option(form)
    wanted = form.parse_known_args(arguments)[0].game.sides
    joined: list[str] = []
    for argument in arguments:
        option, _, given = joined[-1].partition("=") if joined else ("", "", "")
        so_far = [score for score in re.split(_BETWEEN_SCORES, given) if score]
        if option == "--scores" and len(so_far) < wanted and not argument.startswith("--"):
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


def _scores(text: str) -> tuple[int, ...]:
    scores = re.split(_BETWEEN_SCORES, text.strip(" ,"))
    if not all(re.fullmatch(r"\d{1,9}", score) for score in scores):
        raise argparse.ArgumentTypeError(f"{text!r} is not scores, such as 115 119 or 115-119")
    return tuple(map(int, scores))


def read_scores(given: tuple[int, ...] | None, rules: Rules) -> tuple[int, ...]:
    scores = given or (0,) * rules.sides
    if len(scores) != rules.sides:
        raise UsageError(f"--scores needs {rules.sides} scores, yours first, not {len(scores)}")
    if max(scores) >= rules.game_hole:
        raise UsageError(f"--scores must be from 0 to {rules.game_hole - 1}, not {max(scores)}")
    return scores


def read_cards(arguments: list[str], wanted: int | None, starter: bool = False) -> Reading:
    """`wanted` cards from the command line. With `starter`, one may be marked, and comes last."""
    try:
        reading = typed_cards.read(" ".join(arguments)).checked()
    except ValueError as error:
        raise UsageError(error) from None
    if reading.starter_marked and not starter:
        marked = reading.written[-1]
        raise UsageError(f"{marked} is marked as the starter, which is not one of these cards")
    if wanted not in (None, len(reading.written)):
        raise UsageError(f"{wanted} cards are needed, not {len(reading.written)}")
    return reading
