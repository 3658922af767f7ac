"""`cribbage-qt count`: what a hand or crib is worth."""

import argparse
import json

from cribbage_qt.cli.common import UsageError, add_game_option, add_json_flag
from cribbage_qt.engine.calls import hand_parts
from cribbage_qt.engine.cards import names, spell
from cribbage_qt.engine.combos import Kind
from cribbage_qt.engine.formats import position_line
from cribbage_qt.engine.position import Task, check, count_of
from cribbage_qt.engine.scoring import is_suited


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "cards",
        nargs="+",
        metavar="CARD",
        help="the hand, then the starter: 5H 5D 5C JS 5S, or bare ranks: 5 5 6 7 J",
    )
    parser.add_argument("--crib", action="store_true", help="count it as a crib")
    add_game_option(parser, default=None)
    add_json_flag(parser)


def _position(args: argparse.Namespace) -> position_line.Typed:
    parts = [" ".join(args.cards), *["crib"] * args.crib]
    parts += [f"game {args.game.name}"] if args.game else []
    try:
        typed = position_line.read_for(Task.COUNT, ", ".join(parts))
        position = typed.position
        given = len(position.cards) + bool(position.starter)
        if given != position.size + 1 and not position.thrown:
            raise ValueError(f"{position.size + 1} cards are needed, not {given}")
        check(position)
    except ValueError as error:
        raise UsageError(error) from None
    return typed


def run(args: argparse.Namespace) -> int:
    typed = _position(args)
    position = typed.position
    hand, starter, count = typed.cards, position.starter, count_of(position)
    assert starter
    note = None
    if typed.suits_picked:
        nobs = any(combo.kind is Kind.NOBS for combo in count.combos)
        avoided = "no flush; nobs cannot be avoided" if nobs else "no flush and no nobs"
        note = f"No suits were given, so these were picked to make {avoided}."
    elif position.crib and is_suited(hand) and starter.suit != hand[0].suit:
        note = "No flush: in a crib the starter must be of the same suit too."
    if args.json:
        result = {"points": count.points, "call": count.call, "hand": names(hand)}
        print(json.dumps(result | {"starter": str(starter), "note": note}))
        return 0
    print(f"{spell(hand)}, starter {starter}: {count.points}")
    for part in hand_parts(count.combos):
        print(f"  {part.points:2}  {part.name:21}{spell(part.cards)}")
    print(count.call)
    if note:
        print(note)
    return 0
