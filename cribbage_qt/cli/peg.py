"""`cribbage-qt peg`: what each card that can be laid is worth."""

import argparse
import json
from textwrap import fill

from cribbage_qt.analysis.advice import Advice, Option
from cribbage_qt.analysis.explanations.reasons import why
from cribbage_qt.analysis.hidden_cards import advice_on
from cribbage_qt.cli.common import UsageError, add_json_flag
from cribbage_qt.cli.position_options import SUITS_PICKED, add_position_options, read_position
from cribbage_qt.engine.cards import names, spell, total
from cribbage_qt.engine.formats import position_line, typed_cards
from cribbage_qt.engine.formats.fields import Json
from cribbage_qt.engine.position import Position, Task
from cribbage_qt.engine.scoring import peg_points


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "cards",
        nargs="*",
        metavar="CARD",
        help="the cards that you kept, laid or not: 4H 5D 6C JS, or bare ranks: 4 5 6 J",
    )
    add_position_options(parser, "each side's, clockwise from yours, as they are now")
    several = {"nargs": "+", "action": "extend", "default": [], "metavar": "CARD"}
    for option, text in (
        ("--starter", "the starter"),
        ("--thrown", "the cards that you threw (default: any that are likely)"),
        ("--plays", "everybody's cards so far in this deal, with any counts and goes: K (10) 5"),
    ):
        parser.add_argument(option, help=text, **several)  # type: ignore[arg-type]
    parser.add_argument(
        "--laid-by",
        nargs="+",
        default=[],
        metavar="N",
        help="with three or four players, in place of goes: the place of whoever laid each card",
    )
    add_json_flag(parser)


def run(args: argparse.Namespace) -> int:
    typed = read_position(args, Task.PEG, _parts(args))
    position = typed.position
    advice = advice_on(position)
    notes = [
        SUITS_PICKED * typed.suits_picked,
        "Your throw was not given, so some likely ones were averaged." * (not position.thrown),
    ]
    note = " ".join(filter(None, notes)) or None
    if args.json:
        options = list(map(_as_json, advice.options))
        line, pile = position_line.dumps(position), names(advice.view.pile)
        said = {"reason": why(advice), "note": note}
        print(json.dumps({"position": line, "pile": pile, "options": options} | said))
        return 0
    _print_table(position, advice)
    if note:
        print(note)
    return 0


def _parts(args: argparse.Namespace) -> list[str]:
    """An option that stands before the cards takes them along with its own, as a line allows."""
    if args.cards and len(typed_cards.read(" ".join(args.starter)).written) > 1:
        raise UsageError("the starter is one card")
    given = {"starter": args.starter, "thrown": args.thrown}
    given |= {"plays": args.plays, "laid by": args.laid_by}
    return [" ".join([name, *words]) for name, words in given.items() if any(words)]


def _as_json(option: Option) -> Json:
    figures: Json = {"card": str(option.cards[0]), "win": option.win, "points": option.points}
    if skunks := option.skunks:
        figures |= {"skunk": skunks.given, "skunked": skunks.taken, "worth": skunks.worth}
    return figures


def _print_table(position: Position, advice: Advice) -> None:
    pile = advice.view.pile
    print(position_line.dumps(position))
    print(f"The count is {total(pile)}: {spell(pile)}\n" if pile else "It is your lead.\n")
    more = "   Skunk Skunked   Worth" if advice.options[0].skunks else ""
    print(f"Card  Count  Pegs  Pegging     Win{more}")
    for option in advice.options:
        after = pile + option.cards
        more = "{:8.1%}{:8.1%}{:8.3f}".format(*option.skunks) if option.skunks else ""
        print(
            f"{spell(option.cards):4}{total(after):7}{peg_points(after):6}"
            f"{option.points:+9.2f}{option.win:8.1%}{more}"
        )
    print(f"\n{fill(why(advice), 80)}")
    rivals = "the opponent's" if position.rules.seats == 2 else "the opponents'"
    print(f"Pegging is your mean points less {rivals}, from here to the end of the play.")
