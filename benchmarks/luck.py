"""Checks that the luck of the cards averages nothing for every pairing of levels.

    python benchmarks/luck.py [--games 200] [--reviewed 100] [--seed S]

Unlike players have each seed twice, with the cards swapped, so that any bias stands out. Some of
each level's games against Hard are also reviewed in full, for their losses.
"""

import argparse
import os
from collections.abc import Sequence
from itertools import combinations_with_replacement
from statistics import fmean, stdev

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

from cribbage_qt.ai.players import registry
from cribbage_qt.analysis.review import review
from cribbage_qt.analysis.review.card_luck import card_luck
from cribbage_qt.arena.intervals import Z
from cribbage_qt.arena.play import play_game
from cribbage_qt.engine.record import Record

NAMES = ("random", *registry.LEVELS)


def played(seed: str, pairing: Sequence[str], games: int) -> list[Record]:
    players, alike = [registry.named(name) for name in pairing], pairing[0] == pairing[1]
    seeds = [f"{seed}:{':'.join(pairing)}:{n if alike else n // 2}" for n in range(games)]
    return [play_game(players, Record(n % 2, seed=s))[0].record for n, s in enumerate(seeds)]


def mean(figures: Sequence[float], sign: str = "") -> str:
    """In hundredths, with its 95% interval. Each two games are one sample."""
    pairs = [50 * (a + b) for a, b in zip(figures[::2], figures[1::2], strict=False)]
    return f"{fmean(pairs):{sign}.1f} ± {Z * stdev(pairs) / len(pairs) ** 0.5:.1f}"


def losses(name: str, records: Sequence[Record]) -> str:
    reviews = map(review, records)
    own, left_over = zip(*((found.loss[0], found.left_over) for found in reviews), strict=True)
    return f"| {name} | {mean(own)} | {mean(left_over, '+')} | {100 * stdev(left_over):.0f} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200, help="for each pairing")
    parser.add_argument("--reviewed", type=int, default=100, help="of each level against Hard")
    parser.add_argument("--seed", default="luck")
    args = parser.parse_args()
    every, reviewed = [], []
    print("| Player | Opponent | Luck |\n|---|---|---|")
    for pairing in combinations_with_replacement(NAMES, 2):
        records = played(args.seed, pairing, args.games)
        every += (lucks := [sum(card_luck(record)) for record in records])
        print(f"| {' | '.join(pairing)} | {mean(lucks, '+')} |", flush=True)
        if pairing[1] == "hard" and args.reviewed:
            reviewed.append(losses(pairing[0], records[: args.reviewed]))
    print(
        f"\nAll: {mean(every, '+')}. One game's is typically {100 * stdev(every):.0f} either way."
    )
    if reviewed:
        print("\n| Against Hard | Loss a game | Left over | In one game |\n|---|---|---|---|")
        print(*reviewed, sep="\n")


if __name__ == "__main__":
    main()
