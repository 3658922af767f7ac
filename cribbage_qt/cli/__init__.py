"""The `cribbage-qt` command. Each subcommand's module has `configure(parser)` and `run(args)`."""

import argparse
import errno
import io
import os
import sys
from importlib import import_module

from cribbage_qt import __version__
from cribbage_qt.cli.common import (
    BAD_INPUT,
    INTERRUPTED,
    PROGRAM,
    Parser,
    UsageError,
    complain,
    join_scores,
    join_stakes,
)

# A module is imported only when it is run, so that no command waits for another's libraries.
COMMANDS = {
    "count": "count a hand or crib",
    "replay": "check game records and tell their story",
    "bot": "speak the bot protocol on standard input and output",
    "discard": "rank the throws of a hand",
    "peg": "rank the cards that can be laid in the play",
    "review": "grade the decisions in game records, and measure the luck",
    "history": "list the stored games",
    "backup": "write every player, their preferences, games and practice to one file",
    "restore": "add what a backup has and the saved games lack",
    "deals": "print a seed's fingerprint and deals",
    "simulate": "play a match between two players",
    "train": "train a learner by reinforcement learning",
}
_WRITING_FAULTS = {errno.EPIPE, errno.EINVAL, errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EIO}


def main(argv: list[str] | None = None) -> int:
    if getattr(sys, "frozen", False):
        # A frozen app's worker processes start here too, and must not open a window.
        from multiprocessing import freeze_support

        freeze_support()
    arguments = sys.argv[1:] if argv is None else argv
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        try:
            return _run(arguments)
        finally:
            if sys.stdout:
                sys.stdout.flush()
    except UsageError as error:
        complain(error)
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:
        if error.filename or error.errno not in _WRITING_FAULTS:
            raise
        return _output_failed(error)


def _output_failed(error: OSError) -> int:
    if (
        sys.stdout and sys.stdout is sys.__stdout__
    ):  # Keep Python from flushing to it again at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.__stdout__.fileno())
    # The reader has gone, as `head` does. Windows calls that an invalid argument.
    if error.errno == errno.EPIPE or (error.errno == errno.EINVAL and sys.platform == "win32"):
        return 1
    complain(f"cannot write the output: {error.strerror}")
    return BAD_INPUT


def _run(arguments: list[str]) -> int:
    if arguments and not arguments[0].startswith("-"):
        name, *arguments = arguments
        if name not in COMMANDS:
            raise UsageError(f"{name!r} is not a command: choose from {', '.join(COMMANDS)}")
        parser = Parser(f"{PROGRAM} {name}", description=COMMANDS[name], allow_abbrev=False)
    else:
        name = "window"
        listing = "".join(f"\n  {command:10}{text}" for command, text in COMMANDS.items())
        parser = Parser(
            PROGRAM,
            description="Play cribbage against the computer. With no command, opens the window.",
            epilog=f"commands (each takes --help):{listing}",
            formatter_class=argparse.RawDescriptionHelpFormatter,
            allow_abbrev=False,
        )
    parser.add_argument("--version", action="version", version=f"{PROGRAM} {__version__}")
    command = import_module(f"cribbage_qt.cli.{name}")
    command.configure(parser)
    # The intermixed parser would drop the `--` that lets a seed or a file begin with a dash.
    parse = parser.parse_args if "--" in arguments else parser.parse_intermixed_args
    status: int = command.run(parse(join_scores(join_stakes(arguments))))
    return status
