"""Checks the chances that Hard gives itself against the results of its games with itself.

    python benchmarks/calibration.py [FORM ...] [--whole 200] [--close 2000] [--seed S]

It asks as the coach does, a game at a time. `judge.py deciles` is a hundred times quicker, but
plays without looking ahead.
"""

import argparse
import os
from random import Random

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import numpy as np
from deciles import CLOSE, by_decile
from tqdm import trange

from cribbage_qt.ai.judge import evaluate
from cribbage_qt.arena.play import play_game
from cribbage_qt.engine.record import new_record
from cribbage_qt.engine.replay import decisions
from cribbage_qt.engine.rules import TRAINED_FORMS, form_named


class Forecaster:
    """Hard, which notes the chance that it gives itself at each choice."""

    def __init__(self):
        self.chances = {}

    def throw(self, view):
        best = evaluate.throws(view)[0]
        self.chances[view] = best.win
        return best.throw

    def play(self, view):
        if len({card.rank for card in view.playable}) == 1:
            return view.playable[0]
        best = evaluate.plays(view)[0]
        self.chances[view] = best.win
        return best.card


def forecasts(rules, close, number, seed):
    dice, player = Random(f"{seed}:{number}"), Forecaster()
    record = new_record(rules, number % rules.seats, f"{seed}:{close}:{number}")
    if close:
        scores = [rules.game_hole - dice.randint(*CLOSE) for _ in range(rules.sides)]
        record = record._replace(scores=tuple(scores), for_last=0)
    game, _ = play_game([player] * rules.seats, record)
    for move in decisions(game.record):
        if move.view in player.chances:
            yield number, player.chances[move.view], game.winner == rules.side_of(move.seat)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("forms", nargs="*", type=form_named, default=TRAINED_FORMS)
    parser.add_argument("--whole", type=int, default=200, help="games from the start")
    parser.add_argument("--close", type=int, default=2000, help="games from close scores")
    parser.add_argument("--seed", default="chances")
    args = parser.parse_args()
    for rules in args.forms:
        for close, size in enumerate((args.whole, args.close)):
            games = trange(size, unit="game", disable=None, leave=False)
            if rows := [row for n in games for row in forecasts(rules, close, n, args.seed)]:
                print(by_decile(rules, close, *map(np.array, zip(*rows, strict=True))), flush=True)


if __name__ == "__main__":
    main()
