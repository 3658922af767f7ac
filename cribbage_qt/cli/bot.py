"""`cribbage-qt bot`: one of the players, behind the bot protocol."""

import argparse
import json
import sys

from cribbage_qt.ai.players import registry
from cribbage_qt.ai.players.player import Player
from cribbage_qt.cli.common import UsageError
from cribbage_qt.engine.cards import names
from cribbage_qt.engine.formats.fields import Json, parse_object
from cribbage_qt.engine.formats.protocol import from_request


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("player", help=f"who answers: {registry.CHOICES}")


def run(args: argparse.Namespace) -> int:
    try:
        player = registry.named(args.player)
    except ValueError as error:
        raise UsageError(error) from None
    for line in sys.stdin.buffer:
        if line.strip():
            print(json.dumps(_answer(player, line)), flush=True)
    return 0


def _answer(player: Player, line: bytes) -> Json:
    try:
        view = from_request(parse_object(line))
    except ValueError as error:
        return {"error": str(error)}
    if view.must_throw:
        return {"throw": names(player.throw(view))}
    return {"play": str(player.play(view))}
