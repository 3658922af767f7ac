"""`cribbage-qt deals`: a seed's fingerprint and its deals."""

import argparse
import json

from cribbage_qt.cli.common import UsageError, add_game_option, add_json_flag
from cribbage_qt.engine.cards import Cards, names, spell
from cribbage_qt.engine.deals import fingerprint, shuffled
from cribbage_qt.engine.formats.fields import check_text
from cribbage_qt.engine.rules import Rules

_MOST_DEALS = 100_000


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("seed", metavar="SEED", help="the seed shown at a game's end, or any text")
    parser.add_argument(
        "--count", type=int, default=12, metavar="N", help="how many deals (default: %(default)s)"
    )
    add_game_option(parser)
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
    size = args.game.cards_in_a_deal
    deals = [shuffled(args.seed, number)[:size] for number in range(1, args.count + 1)]
    if args.json:
        print(json.dumps({"seed": args.seed, "fingerprint": mark, "deals": [*map(names, deals)]}))
        return 0
    print(f"Fingerprint: {mark}\n")
    _print_table(deals, args.game)
    return 0


def _print_table(deals: list[Cards], rules: Rules) -> None:
    """The seats are in the order of the deal, from the dealer's left."""
    seats = {2: ["Pone"], 3: ["Left", "Right"], 4: ["Left", "Partner", "Right"]}[rules.seats]
    headings = [*seats, "Dealer", *["Crib"] * rules.from_pack, "Starter"]
    dealt = rules.seats * rules.dealt
    rows = [["Deal", *headings]]
    for number, cards in enumerate(deals, 1):
        hands = [spell(cards[at : at + rules.dealt]) for at in range(0, dealt, rules.dealt)]
        rows.append([f"{number:4}", *hands, *names(cards[dealt:])])
    widths = [max(len(heading), len(cell)) for heading, cell in zip(*rows[:2], strict=True)]
    for row in rows:
        print("  ".join(map(str.ljust, row, widths)).rstrip())
