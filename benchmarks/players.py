"""Measure the players and reviews: speed, memory, and Hard's averages in self-play.

Times are processor time, so other programs disturb them little.

python benchmarks/players.py [--games 2000] [--seed S]
"""

import argparse
import time
import tracemalloc
from collections import defaultdict
from collections.abc import Callable, Iterator
from random import Random

import numpy as np
from tqdm import trange

from cribbage_qt.ai.judge import evaluate, piles, weights
from cribbage_qt.ai.players import registry
from cribbage_qt.ai.players.player import move_by
from cribbage_qt.analysis.advice import advise
from cribbage_qt.analysis.review import review
from cribbage_qt.engine.cards import DECK
from cribbage_qt.engine.events import Scored, Source
from cribbage_qt.engine.game import Outcome, Phase, start
from cribbage_qt.engine.record import new_record
from cribbage_qt.engine.rules import STANDARD, TRAINED_FORMS, Rules
from cribbage_qt.engine.view import View

PARTS = {Source.HAND: "hand", Source.CRIB: "crib"}


def milliseconds(action: Callable[..., object], *arguments: object) -> float:
    began = time.process_time()
    action(*arguments)
    return 1000 * (time.process_time() - began)


def report_tables() -> None:
    tracemalloc.start()
    took = milliseconds(weights.judge_of, STANDARD)
    held, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    disk = sum(path.stat().st_size for path in piles.FOLDER.glob("*.npz"))
    print(
        f"The judge: {disk / 1e6:.1f} MB on disk, {held / 1e6:.0f} MB in memory, "
        f"{peak / 1e6:.0f} MB at the peak of loading, which takes {took:.0f} ms"
    )


def report_throws(seed: str) -> None:
    dice = Random(seed)
    views = [View(n % 2 == 0, (0, 0), tuple(sorted(dice.sample(DECK, 6)))) for n in range(500)]
    evaluate.throws(views[0])
    whole = np.mean([milliseconds(evaluate.throws, view, True) for view in views])
    print(f"15 throws: {whole:.2f} ms, with exact means, pegging and chances")


def played(name: str, seed: str, rules: Rules = STANDARD) -> Iterator[tuple[Outcome, float | None]]:
    """Each step of a game of self-play, and the milliseconds that it took to decide."""
    player, game = registry.named(name), start(new_record(rules, seed=seed))
    while game.phase is not Phase.OVER:
        took = None
        if game.phase is Phase.DEAL:
            outcome = game.deal_next()
        else:
            seat = game.to_move[0]
            view, began = game.view(seat), time.process_time()
            move = move_by(player, view)
            took = 1000 * (time.process_time() - began)
            outcome = game.apply(move)
        yield outcome, took
        game = outcome[0]


def report_speed(name: str, seed: str, rules: Rules, games: int = 20) -> None:
    list(played(name, seed, rules))  # To load what it needs.
    steps = (step for n in range(games) for step in played(name, f"{seed}/{n}", rules))
    times = [took for _, took in steps if took is not None]
    print(
        f"{name}, {rules.name}: {sum(times) / games / rules.seats:.1f} ms a game, "
        f"{np.percentile(times, 99):.1f} ms a decision at the 99th percentile"
    )


def report_reviews(seed: str, rules: Rules, games: int = 11) -> None:
    times = []
    for n in range(games):
        *_, ((game, _), _) = played("normal", f"{seed}/{n}", rules)
        advise.cache_clear()
        times.append(milliseconds(review, game.record))
    print(f"A review, {rules.name}: median {np.median(times):.0f} ms, longest {max(times):.0f} ms")


class SelfPlay:
    """Hard against itself."""

    def __init__(self) -> None:
        self.deals: list[dict[tuple[str, str], int]] = []  # Points by (seat, part).

    def add(self, seed: str) -> None:
        steps = [outcome for outcome, _ in played("hard", seed)]
        points: dict[tuple[str, str], int] = defaultdict(int)
        for game, story in steps:
            for jump in story:
                if isinstance(jump, Scored):
                    seat = "dealer" if jump.seat == game.dealer else "pone"
                    points[seat, PARTS.get(jump.source, "pegging")] += jump.points
            if game.phase is Phase.DEAL:
                self.deals.append(points)
                points = defaultdict(int)

    def report(self) -> None:
        print(f"Mean points in {len(self.deals)} finished deals, with 95% intervals:")
        for key in sorted({key for deal in self.deals for key in deal}):
            points = np.array([deal[key] for deal in self.deals])
            margin = 1.96 * points.std() / len(points) ** 0.5
            print(f"  {' '.join(key):15}{points.mean():.2f} ± {margin:.2f}")


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure the players.")
    parser.add_argument("--games", type=int, default=2000, help="of Hard against itself")
    parser.add_argument("--seed", default="benchmark")
    args = parser.parse_args()
    report_tables()
    report_throws(args.seed)
    for name in registry.LEVELS[:-1]:
        report_speed(name, args.seed, STANDARD)
    for rules in TRAINED_FORMS:
        report_speed("hard", args.seed, rules)
        report_reviews(args.seed, rules)
    if args.games > 0:
        self_play = SelfPlay()
        for number in trange(args.games, unit="game", disable=None):
            self_play.add(f"{args.seed}/{number}")
        self_play.report()


if __name__ == "__main__":
    main()
