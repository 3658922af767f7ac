"""What a game of random moves costs through `cribbage_qt.api`, in CPU time.

    python benchmarks/api.py [--form FORM] [--games N] [--profile]

It fails if the standard game is over its budget.
"""

import argparse
import cProfile
import pstats
import sys
from random import Random
from statistics import median
from time import process_time

from cribbage_qt.api import FORMS, Game

BUDGET_MS = 2.5


def play(form: str, seeds: range) -> None:
    dice = Random(1)
    for seed in seeds:
        game = Game(form, seed=seed)
        while not game.is_over:
            game.apply(dice.choice(game.legal_moves()))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--form", choices=FORMS, default="standard")
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--profile", action="store_true")
    args = parser.parse_args()
    if args.profile:
        with cProfile.Profile() as profiler:
            play(args.form, range(args.games))
        pstats.Stats(profiler).strip_dirs().sort_stats("tottime").print_stats(40)
        return
    runs = []
    for run in range(args.runs):  # Each with deals of its own.
        before = process_time()
        play(args.form, range(run * args.games, (run + 1) * args.games))
        runs.append(1000 * (process_time() - before) / args.games)
    print(f"{median(runs):.2f} ms a game ({min(runs):.2f} to {max(runs):.2f}), {args.form}")
    if args.form == "standard" and median(runs) > BUDGET_MS:
        sys.exit(f"over the budget of {BUDGET_MS} ms")


if __name__ == "__main__":
    main()
