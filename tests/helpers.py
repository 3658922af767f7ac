"""What the tests of the engine and the commands share."""

import json
import re
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest

from cribbage_qt.cli import main
from cribbage_qt.engine import events, parse_cards
from cribbage_qt.engine.game import Phase, start
from cribbage_qt.engine.moves import Claim, Play, Throw
from cribbage_qt.engine.record import Counting, Deal, Record
from cribbage_qt.engine.replay import replay

ROOT = Path(__file__).resolve().parent.parent
SAMPLES = ROOT / "tests" / "samples"
PROGRAM = [sys.executable, "-m", "cribbage_qt"]


def cards(text):
    return tuple(parse_cards(text))


def card(text):
    (only,) = cards(text)
    return only


def shared_data(name):
    """A file of other people's figures, kept beside the checkout. Skips the test without it."""
    path = ROOT.parent / "shared" / "data" / name
    if not path.exists():
        pytest.skip(f"../shared/data/{name} is absent")
    return json.loads(path.read_text(encoding="utf-8"))


def one_deal(pone, dealer, starter, plays="", claims=(), **record):
    """The game and events of a deal by player 1. Each throws the last two of their six cards."""
    hands = cards(pone), cards(dealer)
    deal = Deal(hands, card(starter), (hands[0][4:], hands[1][4:]), cards(plays), claims)
    return replay(Record(first_dealer=1, deals=(deal,), **record))


def only(kind, story):
    return [event for event in story if isinstance(event, kind)]


def jumps(story):
    return [(jump.seat, jump.source, jump.points) for jump in only(events.Scored, story)]


def random_game(seed):
    """Each (game, events) of a game of random moves. Its kind and start vary with `seed`."""
    dice = Random(seed)
    scores = (dice.randrange(121), dice.randrange(121)) if seed % 2 else (0, 0)
    counting = list(Counting)[seed % 3]
    game = start(Record(dice.randrange(2), scores=scores, seed=f"é{seed}", counting=counting))
    while game.phase is not Phase.OVER:
        if game.phase is Phase.DEAL:
            game, story = game.deal_next()
        elif game.phase is Phase.THROW:
            player = dice.choice(game.to_move)
            game, story = game.apply(Throw(dice.sample(game.held[player], 2)))
        elif game.phase is Phase.PLAY:
            game, story = game.apply(Play(dice.choice(game.playable(game.turn))))
        else:
            game, story = game.apply(Claim(dice.randrange(12)))
        yield game, story


def output(capsys, *arguments):
    """What a command prints when it succeeds."""
    status = main([str(argument) for argument in arguments])
    printed = capsys.readouterr()
    assert (status, printed.err) == (0, "")
    return printed.out


def json_output(capsys, *arguments):
    return json.loads(output(capsys, *arguments, "--json"))


def refusal(capsys, *arguments):
    """The one line with which a command refuses bad input."""
    status = main([str(argument) for argument in arguments])
    printed = capsys.readouterr()
    assert (status, printed.out) == (2, "")
    (line,) = printed.err.splitlines()
    return line


def run_program(*arguments, stdin=b"", **options):
    command = [*PROGRAM, *map(str, arguments)]
    return subprocess.run(command, input=stdin, capture_output=True, timeout=120, **options)


def code_blocks(page, language):
    text = page.read_text(encoding="utf-8")
    return re.findall(rf"^```{language}\n(.*?)^```", text, re.MULTILINE | re.DOTALL)
