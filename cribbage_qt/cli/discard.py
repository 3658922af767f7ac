"""`cribbage-qt discard`: what each of the 15 throws is worth."""

import argparse
import json

from cribbage_qt.ai.evaluation import evaluate
from cribbage_qt.ai.evaluation.options import ThrowOption
from cribbage_qt.cli.common import UsageError, add_json_flag, add_scores_option, read_cards
from cribbage_qt.engine.cards import names, spell
from cribbage_qt.engine.formats.fields import Json
from cribbage_qt.engine.rules import GAME_HOLE
from cribbage_qt.engine.view import View


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "cards",
        nargs="+",
        metavar="CARD",
        help="the six cards dealt: 5H 5D 6C 7S JD KC, or bare ranks: 5 5 6 7 J K",
    )
    # Not an exclusive group, which argparse cannot always mix with the cards.
    parser.add_argument("--dealer", action="store_true", help="it is your crib")
    parser.add_argument("--pone", action="store_true", help="it is the opponent's crib")
    add_scores_option(parser, "the scores before the deal (default: 0 0)")
    parser.add_argument(
        "--uniform",
        action="store_true",
        help="take all the opponent's throws as equally likely, and rank by hand and crib alone",
    )
    add_json_flag(parser)


def run(args: argparse.Namespace) -> int:
    reading = read_cards(args.cards, 6)
    cards, picked = reading.cards(), reading.bare
    if args.dealer == args.pone:
        raise UsageError("say whose crib it is with either --dealer or --pone")
    scores = args.scores or (0, 0)
    if len(scores) != 2:
        raise UsageError(f"--scores needs 2 scores, yours first, not {len(scores)}")
    for score in scores:
        if not 0 <= score < GAME_HOLE:
            raise UsageError(f"--scores must be from 0 to {GAME_HOLE - 1}, not {score}")
    view = View(args.dealer, (scores[0], scores[1]), tuple(sorted(cards)))
    options = evaluate.throws(view, args.uniform)
    if args.uniform:
        options.sort(key=lambda option: -round(option.points - option.pegging, 9))
    note = "No suits were given, so these were picked to make no flush." if picked else None
    if args.json:
        listed = [_as_json(option) for option in options]
        print(json.dumps({"cards": names(view.hand), "options": listed, "note": note}))
        return 0
    _print_table(view, options, args.uniform)
    if note:
        print(note)
    return 0


def _as_json(option: ThrowOption) -> Json:
    figures = {key: getattr(option, key) for key in ("hand", "crib", "pegging", "points", "win")}
    return {"throw": names(option.throw), "keep": names(option.keep)} | figures


def _print_table(view: View, options: list[ThrowOption], uniform: bool) -> None:
    whose, sign = ("your crib", "+") if view.dealer else ("the opponent's crib", "-")
    print(f"{spell(view.hand)}: {whose}, you {view.scores[0]}, the opponent {view.scores[1]}\n")
    print(f"Throw  Keep          Hand   Crib  Hand{sign}crib  Pegging   Total     Win")
    for option in options:
        print(
            f"{spell(option.throw)}  {spell(option.keep)}{option.hand:7.2f}{option.crib:7.2f}"
            f"{option.points - option.pegging:11.2f}{option.pegging:+9.2f}"
            f"{option.points:8.2f}{option.win:8.1%}"
        )
    if uniform:
        print(f"\nMean points, best hand{sign}crib first, if the opponent throws any two cards.")
    else:
        print("\nMean points, best chance of winning first, against a good opponent.")
