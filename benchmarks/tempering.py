"""Checks that the best throws of all hands average the chance before the deal.

    python benchmarks/tempering.py [--games 3000] [--seed S]

Any excess passes for the luck of the deal. It is printed as log odds, which can be added to the
table in `cribbage_qt.ai.tempering`. The scores are those met in games of Normal against Normal.
"""

import argparse
import os
from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import numpy as np
from tqdm import trange

from cribbage_qt.ai.evaluation import evaluate
from cribbage_qt.ai.players import registry
from cribbage_qt.arena.intervals import Z
from cribbage_qt.arena.referee import play_game
from cribbage_qt.engine.record import Record
from cribbage_qt.engine.replay import decisions
from cribbage_qt.engine.rules import GAME_HOLE
from cribbage_qt.engine.view import View

STAGES = (0, 60, 85, 95, 105, 111, 115, 118, GAME_HOLE)  # By the leader's score.


def deals(seed: str) -> Iterator[View]:
    game, _ = play_game([registry.named("normal")] * 2, Record(0, seed=seed))
    return (move.view for move in decisions(game.record) if move.view.must_throw)


def excess(rows: np.ndarray, mean_points: float) -> str:
    """Of `rows` [deal, figure]. Hands richer than the mean by chance are allowed for."""
    before, win, points = rows.T
    swing = (points - mean_points) * before * (1 - before)
    gaps = win - before - swing * (swing @ (win - before)) / (swing @ swing)
    slope = np.mean(win * (1 - win))
    return f"{gaps.mean() / slope:+.3f} ± {Z * gaps.std() / len(gaps) ** 0.5 / slope:.3f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=3000)
    parser.add_argument("--seed", default="tempering")
    args = parser.parse_args()
    seats = defaultdict(list)
    for number in trange(args.games, unit="game", disable=None):
        for view in deals(f"{args.seed}:{number}"):
            options = evaluate.throws(view)
            before = evaluate.win_chance(view.scores, view.dealer)
            points = max(option.points for option in options)
            seats[view.dealer].append((max(view.scores), before, options[0].win, points))
    print("| Leader | Pone | Dealer |\n|---|---|---|")
    tables = [np.array(seats[dealer]) for dealer in (False, True)]
    for low, high in pairwise(STAGES):
        cells = (
            excess(rows[(low <= rows[:, 0]) & (rows[:, 0] < high), 1:], rows[:, 3].mean())
            for rows in tables
        )
        print(f"| {low}–{high - 1} | {' | '.join(cells)} |")


if __name__ == "__main__":
    main()
