"""`cribbage-qt simulate`: a match between two players, and its figures."""

import argparse
import json
import secrets
import signal
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from tqdm import tqdm

from cribbage_qt.ai.players import registry
from cribbage_qt.arena import pool, report
from cribbage_qt.arena.match_figures import MatchFigures
from cribbage_qt.arena.match_plan import MatchError, MatchPlan
from cribbage_qt.cli.common import INTERRUPTED, UsageError, add_game_option, add_json_flag
from cribbage_qt.engine.formats.fields import check_text

LONGEST_TIMEOUT = 86_400


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    who = f"{', '.join(registry.NAMES)}, or a bot's command in quotes, such as 'python3 bot.py'"
    add("first", metavar="A", help=who)
    add("second", metavar="B", help="the opponent, likewise")
    add("--games", type=_positive, default=1000, metavar="N", help="how many (default: 1000)")
    add("--seed", metavar="S", help="any text: it fixes every deal (default: a fresh one)")
    add("--jobs", type=_positive, metavar="J", help="processes to use (default: one a core)")
    add("--throws", action="store_true", help="also give each side's most common throws")
    add("--throws-csv", type=Path, metavar="FILE", help="write all the throws to a new CSV file")
    add("--save", type=Path, metavar="FOLDER", help="save each game there as a .crib record")
    add(
        "--timeout",
        type=_seconds,
        default=MatchPlan._field_defaults["timeout"],
        metavar="SECONDS",
        help="how long a bot may take over a reply (default: %(default)g)",
    )
    add("--bot-stderr", action="store_true", help="show what bots write to standard error")
    add_game_option(parser)
    add_json_flag(parser)


def _positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number of 1 or more")
    return int(text)


def _seconds(text: str) -> float:
    if not text.replace(".", "", 1).isdecimal() or not 0 < float(text) <= LONGEST_TIMEOUT:
        raise argparse.ArgumentTypeError(f"{text!r} is not seconds, above 0 and up to a day")
    return float(text)


def run(args: argparse.Namespace) -> int:
    match, tally = _match(args), MatchFigures(args.game)
    with _file_errors():
        _check_outputs(args.save, args.throws_csv)
    with _deferred_interrupt() as interrupted:
        try:
            _play(match, tally, args, interrupted)
        except MatchError as error:
            raise UsageError(error) from None
        finally:
            # However a long match ends, the games that it did play are not thrown away.
            if tally.games or interrupted():
                _report(match, tally, args)
    return 0 if tally.games == match.games else INTERRUPTED


def _match(args: argparse.Namespace) -> MatchPlan:
    try:
        seed = check_text(secrets.token_hex(4) if args.seed is None else args.seed, "the seed")
        names = check_text(args.first, "A"), check_text(args.second, "B")
    except ValueError as error:
        raise UsageError(error) from None
    keep = args.save is not None
    return MatchPlan(names, args.games, seed, args.timeout, args.bot_stderr, keep, args.game)


def _check_outputs(folder: Path | None, table: Path | None) -> None:
    """Refuse now what could not be written after the games."""
    if folder and (taken := min(folder.glob("game-*.crib"), default=None)):
        raise UsageError(f"{taken} already exists: save this match in another folder")
    if folder:
        folder.mkdir(parents=True, exist_ok=True)
    if table:
        table.touch(exist_ok=False)
        table.unlink()


def _play(
    match: MatchPlan, tally: MatchFigures, args: argparse.Namespace, interrupted: Callable[[], bool]
) -> None:
    with (
        closing(pool.play_match(match, args.jobs or pool.cores(), interrupted)) as rounds,
        tqdm(total=match.games, unit=" games", leave=False, disable=None) as bar,
    ):
        for games in rounds:
            for game in games:
                if game.record_text:
                    name = f"game-{game.number:0{len(str(match.games))}}.crib"
                    with _file_errors(), (args.save / name).open("x", encoding="utf-8") as file:
                        file.write(game.record_text)
            tally.add(games)
            bar.update(len(games))


def _report(match: MatchPlan, tally: MatchFigures, args: argparse.Namespace) -> None:
    if args.json:
        print(json.dumps(report.as_json(match, tally, args.throws)))
    else:
        print(report.as_text(match, tally, args.throws))
    if args.throws_csv:
        with _file_errors(), args.throws_csv.open("x", encoding="utf-8", newline="") as file:
            report.write_throws(file, match, tally)


@contextmanager
def _file_errors() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise UsageError(f"cannot write {error.filename or 'a file'}: {error.strerror}") from None


@contextmanager
def _deferred_interrupt() -> Iterator[Callable[[], bool]]:
    """Note Ctrl+C without raising it, so that no figure or file is left half made."""
    presses: list[int] = []
    usual = signal.signal(signal.SIGINT, lambda number, _: presses.append(number))
    try:
        yield lambda: bool(presses)
    finally:
        signal.signal(signal.SIGINT, usual)
