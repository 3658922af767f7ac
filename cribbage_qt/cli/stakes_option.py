"""`--stakes`, for the commands that value a move."""

import argparse

from cribbage_qt.cli.common import argument_type
from cribbage_qt.engine.formats.position_line import read_worths
from cribbage_qt.engine.view import WIN_OR_LOSE


def add_stakes_option(parser: argparse.ArgumentParser) -> None:
    """`--stakes 2 1 0 -1` or `--stakes 2,1,0,-1`, once `join_stakes` has seen the arguments."""
    parser.add_argument(
        "--stakes",
        type=argument_type(read_worths),
        default=WIN_OR_LOSE,
        metavar="SKUNK WIN LOSS SKUNKED",
        help="what each finish is worth to you (default: 1 1 0 0)",
    )
