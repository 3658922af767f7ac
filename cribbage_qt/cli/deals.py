"""`cribbage-qt deals`: a seed's fingerprint and its deals."""

import argparse
import json

from cribbage_qt.cli.common import UsageError, add_json_flag
from cribbage_qt.engine.cards import names, spell
from cribbage_qt.engine.deals import fingerprint, shuffled
from cribbage_qt.engine.formats.fields import check_text

_MOST_DEALS = 100_000


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("seed", metavar="SEED", help="the seed shown at a game's end, or any text")
    parser.add_argument(
        "--count", type=int, default=12, metavar="N", help="how many deals (default: %(default)s)"
    )
    add_json_flag(parser)


def run(args: argparse.Namespace) -> int:
    try:
        if not check_text(args.seed, "the seed"):
            raise ValueError("the seed is empty")
    except ValueError as error:
        raise UsageError(error) from None
    if not 1 <= args.count <= _MOST_DEALS:
        raise UsageError(f"--count must be from 1 to {_MOST_DEALS}, not {args.count}")
    mark = fingerprint(args.seed)
    deals = [shuffled(args.seed, number)[:13] for number in range(1, args.count + 1)]
    if args.json:
        print(json.dumps({"seed": args.seed, "fingerprint": mark, "deals": [*map(names, deals)]}))
        return 0
    print(f"Fingerprint: {mark}\n\nDeal  {'Pone':19}{'Dealer':19}Starter")
    for number, cards in enumerate(deals, 1):
        print(f"{number:4}  {spell(cards[:6])}  {spell(cards[6:12])}  {cards[12]}")
    return 0
