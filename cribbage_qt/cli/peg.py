"""`cribbage-qt peg`: what each card that can be laid is worth."""

import argparse
import json

from cribbage_qt.analysis.advice import Advice, Option
from cribbage_qt.analysis.explanations.reasons import why
from cribbage_qt.analysis.hidden_cards import advice_on
from cribbage_qt.cli.common import UsageError, add_json_flag, add_scores_option
from cribbage_qt.cli.stakes_option import add_stakes_option
from cribbage_qt.engine.cards import names, spell, total
from cribbage_qt.engine.formats import position_line, typed_cards
from cribbage_qt.engine.formats.fields import Json
from cribbage_qt.engine.position import Position, Task, check
from cribbage_qt.engine.scoring import peg_points


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "cards",
        nargs="*",
        metavar="CARD",
        help="the four cards that you kept, laid or not: 4H 5D 6C JS, or bare ranks: 4 5 6 J",
    )
    parser.add_argument("--dealer", action="store_true", help="you dealt")
    parser.add_argument("--pone", action="store_true", help="the opponent dealt")
    several = {"nargs": "+", "action": "extend", "default": [], "metavar": "CARD"}
    for option, text in (
        ("--starter", "the starter"),
        ("--thrown", "the two cards that you threw (default: any that are likely)"),
        ("--plays", "both players' cards so far in this deal, in order"),
    ):
        parser.add_argument(option, help=text, **several)  # type: ignore[arg-type]
    add_scores_option(parser, "the scores as they are now (default: 0 0)")
    add_stakes_option(parser)
    add_json_flag(parser)


def run(args: argparse.Namespace) -> int:
    if args.dealer == args.pone:
        raise UsageError("say who dealt with either --dealer or --pone")
    try:
        position, picked = _position(args)
    except ValueError as error:
        raise UsageError(error) from None
    advice = advice_on(position)
    notes = [
        "No suits were given, so these were picked to make no flush." * picked,
        "Your throw was not given, so some likely ones were averaged." * (not position.thrown),
    ]
    note = " ".join(filter(None, notes)) or None
    if args.json:
        options = list(map(_as_json, advice.options))
        line, pile = position_line.dumps(position), names(advice.view.pile)
        print(json.dumps({"position": line, "pile": pile, "options": options, "note": note}))
        return 0
    _print_table(position, advice)
    if note:
        print(note)
    return 0


def _position(args: argparse.Namespace) -> tuple[Position, bool]:
    """And whether its suits were picked."""
    cards, starter, thrown, plays = (
        list(typed_cards.read(" ".join(words)).checked().written)
        for words in (args.cards, args.starter, args.thrown, args.plays)
    )
    blank = Position(Task.PEG, (), args.dealer, args.scores or (0, 0), stakes=args.stakes)
    # An option that stands before the four cards has taken them along with its own.
    for given, wanted in ((starter, 1), (thrown, blank.rules.thrown)):
        if not cards and len(given) > wanted:
            cards, given[wanted:] = given[wanted:], []
    if not starter and typed_cards.read(" ".join(args.cards)).starter_marked:
        starter = [cards.pop()]
    position = position_line.with_cards(blank, cards, starter, thrown, plays)
    check(position)
    return position, not cards[0].suit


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
    print(f"\n{why(advice)}")
    print("Pegging is your mean points less the opponent's, from here to the end of the play.")
