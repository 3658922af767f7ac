"""`cribbage-qt discard`: what each throw is worth."""

import argparse
import json
from textwrap import fill

from cribbage_qt.ai.judge import evaluate
from cribbage_qt.ai.judge.options import ThrowOption
from cribbage_qt.analysis.advice import Advice
from cribbage_qt.analysis.explanations.reasons import why
from cribbage_qt.analysis.reasons import explained
from cribbage_qt.cli import common
from cribbage_qt.cli.position_options import SUITS_PICKED, add_position_options, read_position
from cribbage_qt.engine.cards import names, spell
from cribbage_qt.engine.formats.fields import Json
from cribbage_qt.engine.position import Task, view_of
from cribbage_qt.engine.view import WIN_OR_LOSE, View


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "cards",
        nargs="+",
        metavar="CARD",
        help="the cards dealt: 5H 5D 6C 7S JD KC, or bare ranks: 5 5 6 7 J K",
    )
    add_position_options(parser, "each side's, clockwise from yours, before the deal")
    add(
        "--uniform",
        action="store_true",
        help="take all the others' throws as equally likely, and rank by hand and crib alone",
    )
    common.add_json_flag(parser)


def run(args: argparse.Namespace) -> int:
    typed = read_position(args, Task.THROW)
    view = view_of(typed.position)
    options = evaluate.throws(view, args.uniform)
    note = SUITS_PICKED if typed.suits_picked else None
    # Against random throws the ranking is not the coach's, and has no reason but its figures.
    reason = None if args.uniform else why(explained(Advice(view, tuple(options))))
    if args.json:
        listed = [_as_json(option) for option in options]
        said = {"reason": reason, "note": note}
        print(json.dumps({"cards": names(view.hand), "options": listed} | said))
        return 0
    print(f"{spell(view.hand)}: {_situation(view)}\n")
    _print_table(view, options)
    print(
        "", *filter(None, [reason and fill(reason, 80), _key(view, args.uniform), note]), sep="\n"
    )
    return 0


def _as_json(option: ThrowOption) -> Json:
    figures = {key: getattr(option, key) for key in ("hand", "crib", "pegging", "points", "win")}
    if skunks := option.skunks:
        figures |= {"skunk": skunks.given, "skunked": skunks.taken, "worth": skunks.worth}
    return {"throw": names(option.throw), "keep": names(option.keep)} | figures


def _situation(view: View) -> str:
    mine, *others = view.scores
    if view.rules.seats == 2:
        whose = "your crib" if view.dealer else "the opponent's crib"
        return f"{whose}, you {mine}, the opponent {others[0]}"
    own = "your crib" if view.dealer else "your partner's crib"
    theirs = f"an opponent's crib, on your {'left' if view.dealer_at == 1 else 'right'}"
    against = " and ".join(map(str, others))
    return f"{own if view.own_crib else theirs}, you {mine}, the opponents {against}"


def _print_table(view: View, options: list[ThrowOption]) -> None:
    sign = "+" if view.own_crib else "-"
    more = "   Skunk Skunked   Worth" if options[0].skunks else ""
    print(f"Throw  Keep          Hand   Crib  Hand{sign}crib  Pegging   Total     Win{more}")
    for option in options:
        more = "{:8.1%}{:8.1%}{:8.3f}".format(*option.skunks) if option.skunks else ""
        print(
            f"{spell(option.throw):5}  {spell(option.keep):11}{option.hand:7.2f}{option.crib:7.2f}"
            f"{option.hand + option.net_crib:11.2f}{option.pegging:+9.2f}"
            f"{option.points:8.2f}{option.win:8.1%}{more}"
        )


def _key(view: View, uniform: bool) -> str:
    rules = view.rules
    if uniform:
        throws = (
            "the opponent throws any two cards" if rules.seats == 2 else "the others throw any card"
        )
        key = f"Mean points, best hand{'+' if view.own_crib else '-'}crib first, if {throws}."
    else:
        best = "chance of winning" if view.stakes == WIN_OR_LOSE else "for these stakes"
        against = "a good opponent" if rules.seats == 2 else "good opponents"
        key = f"Mean points, best {best} first, against {against}."
    if rules.out_loses:
        key += "\nIn lowball the fewest are best, so the total has its sign turned."
    if rules.sides > 2:
        key += "\nWith two rivals, the total counts each one's crib and pegging at half."
    return key
