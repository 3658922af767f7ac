"""Measure the players: speed, memory, and Hard's averages in self-play.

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

from cribbage_qt.ai.evaluation import evaluate, tables
from cribbage_qt.ai.evaluation.throw_means import Throws
from cribbage_qt.ai.players import registry
from cribbage_qt.engine.cards import DECK
from cribbage_qt.engine.events import Scored, Source
from cribbage_qt.engine.game import Outcome, Phase, start
from cribbage_qt.engine.moves import Play, Throw
from cribbage_qt.engine.record import Record
from cribbage_qt.engine.view import View

PARTS = {Source.HAND: "hand", Source.CRIB: "crib"}


def milliseconds(action: Callable[..., object], *arguments: object) -> float:
    began = time.process_time()
    action(*arguments)
    return 1000 * (time.process_time() - began)


def load_tables() -> None:
    for load in (tables.throw_model, tables.play_model, tables.pegging, tables.openings):
        load()
    for dealer in (False, True):
        evaluate.win_chance((0, 0), dealer)
        tables.endgame_play(int(dealer))
        tables.keep_edges(int(dealer))
    tables.misfits()
    tables.endgame_throws((1, 1))


def report_tables() -> None:
    tracemalloc.start()
    took = milliseconds(load_tables)
    held, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    disk = sum(path.stat().st_size for path in tables.FOLDER.glob("*.npz"))
    print(
        f"Tables: {disk / 1e6:.1f} MB on disk, {held / 1e6:.0f} MB in memory, "
        f"{peak / 1e6:.0f} MB at the peak of loading, which takes {took:.0f} ms"
    )


def report_throws(seed: str) -> None:
    dice = Random(seed)
    views = [View(n % 2 == 0, (0, 0), tuple(sorted(dice.sample(DECK, 6)))) for n in range(500)]
    evaluate.throws(views[0])
    means = np.mean([milliseconds(Throws, view.hand) for view in views])
    whole = np.mean([milliseconds(evaluate.throws, view, True) for view in views])
    print(f"15 throws: exact means {means:.2f} ms, with pegging and chances too {whole:.2f} ms")


def played(name: str, seed: str) -> Iterator[tuple[Outcome, float | None]]:
    """Each step of a game of self-play, and the milliseconds that it took to decide."""
    player, game = registry.named(name), start(Record(first_dealer=0, seed=seed))
    while game.phase is not Phase.OVER:
        took = None
        if game.phase is Phase.DEAL:
            outcome = game.deal_next()
        else:
            seat = game.to_move[0]
            view, began = game.view(seat), time.process_time()
            throw, card = (player.throw(view), None) if view.must_throw else ((), player.play(view))
            took = 1000 * (time.process_time() - began)
            outcome = game.apply(Play(card)) if card else game.apply(Throw(throw))
        yield outcome, took
        game = outcome[0]


def report_speed(name: str, seed: str, games: int = 40) -> None:
    times = [t for n in range(games) for _, t in played(name, f"{seed}/{n}") if t is not None]
    print(
        f"{name}: {sum(times) / games / 2:.1f} ms a game, "
        f"{np.percentile(times, 99):.1f} ms a decision at the 99th percentile"
    )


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
    for name in registry.LEVELS:
        report_speed(name, args.seed)
    if args.games > 0:
        self_play = SelfPlay()
        for number in trange(args.games, unit="game", disable=None):
            self_play.add(f"{args.seed}/{number}")
        self_play.report()


if __name__ == "__main__":
    main()
