"""The options that describe a position. With the cards they make one line, for its one parser."""

import argparse
from collections.abc import Iterable

from cribbage_qt.cli.common import UsageError, add_game_option, argument_type
from cribbage_qt.engine.formats import position_line, typed_scores
from cribbage_qt.engine.formats.position_line import NoSeat, Typed
from cribbage_qt.engine.formats.position_parts import read_worths
from cribbage_qt.engine.position import Task, check
from cribbage_qt.engine.view import WIN_OR_LOSE

SUITS_PICKED = "No suits were given, so these were picked to make no flush."
_SAY_WHO_DEALT = (
    "say who dealt, once: with either --dealer or --pone, or a star on the dealer's score. "
    "Among three or four, give one of --dealer, --pone and --dealer-at"
)


def add_position_options(parser: argparse.ArgumentParser, scores_help: str) -> None:
    """`--scores` and `--stakes` get their several values from `join_scores` and `join_stakes`."""
    add = parser.add_argument
    # Not an exclusive group, which argparse cannot always mix with the cards.
    add("--dealer", action="store_true", help="you dealt, and it is your crib")
    add("--pone", action="store_true", help="it is the opponent's crib, and you lead")
    add(
        "--dealer-at",
        type=int,
        metavar="N",
        help="with three or four players: how many places to your left the dealer sits",
    )
    add(
        "--scores",
        type=argument_type(typed_scores.read),
        action="append",
        default=[],
        metavar="ME THEM",
        help=f"{scores_help} (default: all 0). A star marks the dealer's: 94*-86",
    )
    add_game_option(parser, default=None)
    add(
        "--stakes",
        type=argument_type(read_worths),
        metavar="SKUNK WIN LOSS SKUNKED",
        help="what each finish is worth to you (default: 1 1 0 0)",
    )


def read_position(args: argparse.Namespace, task: Task, more: Iterable[str] = ()) -> Typed:
    """A whole position, from the cards, the options here, and `more` parts of a line."""
    seats = [*["dealer"] * args.dealer, *["pone"] * args.pone]
    if args.dealer_at is not None:
        if not 0 <= args.dealer_at <= (last := args.game.seats - 1 if args.game else 1):
            raise UsageError(f"--dealer-at must be from 0 to {last}, not {args.dealer_at}")
        same = {"dealer": 0, "pone": last}
        seats = [*(s for s in seats if same[s] != args.dealer_at), f"dealer at {args.dealer_at}"]
    if len(seats) > 1:
        raise UsageError(_SAY_WHO_DEALT)
    parts = [" ".join(args.cards), *(f"scores {each}" for each in args.scores)]
    parts += [f"game {args.game.name}"] if args.game else []
    parts += [f"stakes {' '.join(map(str, args.stakes))}"] if args.stakes else []
    try:
        typed = position_line.read_for(task, ", ".join([*parts, *seats, *more]))
        check(typed.position)
    except NoSeat:
        raise UsageError(_SAY_WHO_DEALT) from None
    except ValueError as error:
        raise UsageError(error) from None
    rules = typed.position.rules
    if typed.position.stakes != WIN_OR_LOSE and not rules.skunk_lines:
        raise UsageError(f"--stakes are for skunks, and {rules.name} has none")
    return typed
