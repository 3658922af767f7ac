"""`cribbage-qt bot`: one of the players, behind the bot protocol."""

import argparse
import json
import sys
from collections.abc import Iterator
from typing import BinaryIO

from cribbage_qt.ai.players import registry
from cribbage_qt.ai.players.player import Player
from cribbage_qt.cli.common import UsageError
from cribbage_qt.engine.cards import names
from cribbage_qt.engine.formats.fields import LONGEST_LINE, Json, parse_object
from cribbage_qt.engine.formats.protocol import from_request


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("player", help=f"who answers: {registry.CHOICES}")


def run(args: argparse.Namespace) -> int:
    try:
        player = registry.named(args.player)
    except ValueError as error:
        raise UsageError(error) from None
    for line in _lines(sys.stdin.buffer) if sys.stdin else ():
        print(json.dumps(_answer(player, line)), flush=True)
    return 0


def _lines(stream: BinaryIO) -> Iterator[bytes]:
    """Each line that is not blank. Of one that is too long, just enough is kept to tell that."""
    while line := stream.readline(LONGEST_LINE + 1):
        if len(line) > LONGEST_LINE or line.strip():
            yield line
        while line and not line.endswith(b"\n"):
            line = stream.readline(LONGEST_LINE)


def _answer(player: Player, line: bytes) -> Json:
    if len(line) > LONGEST_LINE:
        return {"error": f"the line is over {LONGEST_LINE:,} bytes, too long for a request"}
    try:
        view = from_request(parse_object(line))
    except ValueError as error:
        return {"error": str(error)}
    if view.must_throw:
        return {"throw": names(player.throw(view))}
    return {"play": str(player.play(view))}
