"""`cribbage-qt` with no command: the window, or its self-test."""

import argparse
import gc
import os
import sys
from pathlib import Path

from cribbage_qt.ai.players import registry
from cribbage_qt.cli.common import UsageError, argument_type, complain
from cribbage_qt.engine.formats import record_file
from cribbage_qt.engine.formats.fields import check_text
from cribbage_qt.engine.record import Record
from cribbage_qt.engine.replay import RecordError
from cribbage_qt.engine.rules import FORMS, form_named


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--seed", metavar="S", help="start a new game with the deals of this seed")
    add("--level", metavar="L", type=_level, help=f"one of {registry.CHOICES}")
    add("--game", metavar="FORM", type=argument_type(form_named), help=f"one of {', '.join(FORMS)}")
    add("--open", metavar="FILE", type=Path, help="carry on from a .crib record's last move")
    add("--document", metavar="FILE", type=Path, help="as --open, but report faults in the window")
    add("--self-test", action="store_true", help="play a whole game by mouse events, and exit")
    add("--screenshot", metavar="PNG", type=Path, help="with --self-test, save the final table")
    add("--friend", metavar="URL", help="with --self-test, play a second copy through this server")
    add("--phone", action="store_true", help="with --self-test, print an address for a browser")
    add("--friend-code", help=argparse.SUPPRESS)  # What makes a copy the second.


def _level(name: str) -> str:
    if not registry.is_player(name):
        raise argparse.ArgumentTypeError(f"{name!r} is not a level: choose from {registry.CHOICES}")
    kind, colon, path = name.partition(":")
    return kind.lower() + colon + path


def run(args: argparse.Namespace) -> int:
    # Threads of NumPy's own would take the core that keeps the window smooth.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    record = _checked(args)
    # Qt would abort, with advice about plugins that does not apply.
    if sys.platform == "linux" and not any(
        map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"))
    ):
        raise UsageError("there is no display for the window; see --help for the text commands")
    gc.set_threshold(10_000)  # Start-up makes many objects and little garbage.
    if args.self_test:
        return _self_test(args)
    from cribbage_qt.model.instance import NoAnswer, Request
    from cribbage_qt.views.shell import app

    level = args.level
    if level and level.startswith(registry.OWN_LEARNER):
        weights = Path(level.removeprefix(registry.OWN_LEARNER))
        level = f"{registry.OWN_LEARNER}{weights.absolute()}"
    text = record_file.dumps(record) if record else None
    document = args.document and str(args.document.absolute())
    try:
        return app.run(Request(level, args.seed, args.game and args.game.name, text, document))
    except NoAnswer:
        raise UsageError(
            "another copy of Cribbage Qt is using the saved games, and does not answer"
        ) from None


def _checked(args: argparse.Namespace) -> Record | None:
    """Refuse bad options before any window opens, and read the record if there is one."""
    chosen = args.seed is not None or args.level or args.game
    if args.screenshot and not args.self_test:
        raise UsageError("--screenshot goes with --self-test")
    if (args.friend is not None or args.friend_code) and not args.self_test:
        raise UsageError("--friend goes with --self-test")
    if args.phone and (args.friend is not None or not args.self_test):
        raise UsageError("--phone goes with --self-test, and without --friend")
    if args.self_test and (chosen or args.open or args.document):
        raise UsageError("--self-test plays its own game, with no seed, level, form or file")
    if args.open and args.document:
        raise UsageError("give --open or --document, and not both")
    if (args.open or args.document) and chosen:
        raise UsageError(
            "a record has its own cards and opponent: leave out --seed, --level and --game"
        )
    try:
        if args.friend is not None:
            from cribbage_qt.remote.addresses import server_url

            server_url(args.friend)
        if args.seed is not None and not check_text(args.seed, "the seed"):
            raise UsageError("the seed is empty")
        if args.level and args.level.startswith(registry.OWN_LEARNER):
            registry.named(args.level)
        return record_file.read(args.open) if args.open else None
    except RecordError as error:
        raise UsageError(f"{args.open}: {error}") from None
    except ValueError as error:
        raise UsageError(error) from None


def _self_test(args: argparse.Namespace) -> int:
    from cribbage_qt.views.shell import self_test
    from cribbage_qt.views.shell.robot import Stuck

    try:
        summary = self_test.run(args.screenshot, args.friend, args.friend_code, args.phone)
        print(f"Self-test passed: {summary}")
    except Stuck as error:
        complain(f"self-test failed: {error}")
        return 1
    except OSError as error:
        raise UsageError(error) from None
    return 0
