"""`cribbage-qt count`: what a hand or crib is worth."""

import argparse
import json

from cribbage_qt.cli.common import UsageError, add_game_option, add_json_flag, read_cards
from cribbage_qt.engine.calls import hand_parts
from cribbage_qt.engine.cards import names, spell
from cribbage_qt.engine.combos import Kind
from cribbage_qt.engine.rules import CRIB_SIZE
from cribbage_qt.engine.scoring import count_cards, is_suited


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "cards",
        nargs="+",
        metavar="CARD",
        help="the hand, then the starter: 5H 5D 5C JS 5S, or bare ranks: 5 5 6 7 J",
    )
    parser.add_argument("--crib", action="store_true", help="count it as a crib")
    add_game_option(parser)
    add_json_flag(parser)


def run(args: argparse.Namespace) -> int:
    reading = read_cards(args.cards, None, starter=True)
    crib = args.crib or reading.crib
    wanted = (CRIB_SIZE if crib else args.game.kept) + 1
    if len(reading.written) != wanted:
        raise UsageError(f"{wanted} cards are needed, not {len(reading.written)}")
    *hand, starter = reading.cards()
    count = count_cards(tuple(hand), starter, crib)
    note = None
    if reading.bare:
        nobs = any(combo.kind is Kind.NOBS for combo in count.combos)
        avoided = "no flush; nobs cannot be avoided" if nobs else "no flush and no nobs"
        note = f"No suits were given, so these were picked to make {avoided}."
    elif crib and is_suited(tuple(hand)) and starter.suit != hand[0].suit:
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
