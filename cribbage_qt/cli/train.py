"""`cribbage-qt train`: a learner, trained by playing."""

import argparse
import json
from collections.abc import Callable
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

from tqdm import tqdm

from cribbage_qt.ai.players import registry
from cribbage_qt.cli.common import INTERRUPTED, UsageError, add_json_flag, complain

if TYPE_CHECKING:
    from cribbage_qt.rl.evaluation import CurvePoint
    from cribbage_qt.rl.training import Training

LIBRARIES = ("gymnasium", "torch", "stable_baselines3", "sb3_contrib", "matplotlib")
DEFAULTS = {"opponent": "normal", "steps": 2_000_000, "seed": 1, "every": 200_000, "games": 1000}


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "folder",
        type=Path,
        nargs="?",
        default=Path("learner"),
        metavar="FOLDER",
        help="for the weights, checkpoint and curve (default: learner)",
    )
    for name, kind, metavar, text in (
        ("opponent", str, "PLAYER", f"who to play: {registry.CHOICES}"),
        ("steps", _number_from(1), "N", "how many decisions to learn from, in all"),
        ("seed", _number_from(0), "S", "a number that fixes the deals and the first weights"),
        ("every", _number_from(1), "N", "steps from one evaluation and checkpoint to the next"),
        ("games", _number_from(1), "N", "games in each evaluation"),
    ):
        add(f"--{name}", type=kind, metavar=metavar, help=f"{text} (default: {DEFAULTS[name]})")
    add("--resume", action="store_true", help="go on from FOLDER's checkpoint, with its options")
    add_json_flag(parser)


def _number_from(lowest: int) -> Callable[[str], int]:
    def number(text: str) -> int:
        if not text.isdecimal() or not lowest <= int(text) < 2**32:
            wanted = f"a whole number from {lowest} to {2**32 - 1}"
            raise argparse.ArgumentTypeError(f"{text!r} is not {wanted}")
        return int(text)

    return number


def run(args: argparse.Namespace) -> int:
    if missing := [name for name in LIBRARIES if not find_spec(name)]:
        raise UsageError(
            f"training needs {', '.join(missing)}: "
            'in the project\'s folder, run pip install ".[train]"'
        )
    try:
        return _train(_prepare(args), args.json)
    except BrokenPipeError:
        raise
    except OSError as error:
        raise UsageError(f"cannot write {error.filename or 'a file'}: {error.strerror}") from None


def _prepare(args: argparse.Namespace) -> "Training":
    from cribbage_qt.rl.run_folder import Plan
    from cribbage_qt.rl.training import Training

    given = {name: value for name in DEFAULTS if (value := getattr(args, name)) is not None}
    try:
        if args.resume:
            return Training.resumed(args.folder, given)
        return Training.fresh(args.folder, Plan._make((DEFAULTS | given).values()))
    except ValueError as error:
        raise UsageError(error) from None


def _train(training: "Training", as_json: bool) -> int:
    plan, done = training.progress.plan, training.progress.steps
    try:
        with tqdm(
            total=plan.steps,
            initial=done,
            unit=" steps",
            unit_scale=True,
            leave=False,
            disable=None,
        ) as bar:
            for result in training.run():
                bar.update(min(training.progress.steps, plan.steps) - bar.n)
                if result:
                    with bar.external_write_mode():
                        print(_line(result, plan.opponent, as_json), flush=True)
    except KeyboardInterrupt:
        training.save()
        complain(f"stopped and saved at {training.progress.steps:,} steps: go on with --resume")
        return INTERRUPTED
    if not as_json:
        print(f"Play it as {registry.OWN_LEARNER}{training.weights}")
    return 0


def _line(result: "CurvePoint", opponent: str, as_json: bool) -> str:
    steps, cpu_seconds, games, wins, margin = result
    if as_json:
        figures = {"steps": steps, "cpu_seconds": cpu_seconds, "games": games}
        return json.dumps(figures | {"wins": [wins, margin]})
    return (
        f"{steps:>11,} steps, {cpu_seconds / 60:5.1f} CPU minutes: "
        f"won {wins:.1%} ± {margin:.1%} of {games:,} games against {opponent}"
    )
