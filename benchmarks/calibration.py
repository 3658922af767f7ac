"""Checks the review against many games: its chances, its luck and its losses.

    python benchmarks/calibration.py --checkpoint calibration.jsonl

Each game's figures are added to the checkpoint, so a run can be stopped and carried on, or made
longer with --scale. Games from another seed, or reviewed by another version, are ignored.
"""

import argparse
import json
import os
import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext
from functools import cache
from math import sqrt
from pathlib import Path
from typing import Any
from unittest.mock import patch

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

from tqdm import tqdm

from cribbage_qt.ai.evaluation import evaluate
from cribbage_qt.ai.players import registry
from cribbage_qt.analysis.review import review, version
from cribbage_qt.analysis.review.findings import Luck
from cribbage_qt.arena.intervals import Z
from cribbage_qt.arena.referee import play_game
from cribbage_qt.engine.cards import Cards
from cribbage_qt.engine.record import Record
from cribbage_qt.engine.view import View

Row = dict[str, Any]
Pairing = tuple[str, str]

# Games, with the player whose luck is measured first. Chances assume best play, so only the
# first pairing can test them. The others test luck and loss, with weak players in one seat or both.
EVEN = ("hard", "hard")
GAMES = {
    EVEN: 2000,
    ("normal", "hard"): 2000,
    ("easy", "hard"): 1000,
    ("random", "hard"): 400,
    ("normal", "easy"): 1000,
    ("easy", "random"): 400,
}
DECILES = 10
TIMED = 20  # One game in this many is reviewed afresh, and timed.


@contextmanager
def shared_searches() -> Iterator[None]:
    """Let the review reuse the searches that Hard made in playing, which give the same answers."""
    every_card = cache(evaluate.plays)

    def plays(view: View, only: Cards | None = None) -> list[evaluate.PlayOption]:
        return [option for option in every_card(view) if only is None or option.card in only]

    with patch.multiple(evaluate, plays=plays, throws=cache(evaluate.throws)):
        yield


def from_the_other_seat(record: Record) -> Record:
    deals = (
        deal._replace(hands=deal.hands[::-1], thrown=deal.thrown[::-1]) for deal in record.deals
    )
    return Record(1 - record.first_dealer, tuple(deals))


def measure(seed: str, pairing: Pairing, number: int) -> Row:
    """Unlike players have each seed twice, with the cards swapped. The seed is the sample."""
    sample = number if pairing[0] == pairing[1] else number // 2
    record = Record(number % 2, players=pairing, seed=f"{seed}:{':'.join(pairing)}:{sample}")
    timed = number % TIMED == 0
    with nullcontext() if timed else shared_searches():
        game, _ = play_game([registry.named(name) for name in pairing], record)
        began = time.process_time()
        found = review(game.record)
        seconds = time.process_time() - began if timed else None
        seats = [found, review(from_the_other_seat(game.record))] if pairing == EVEN else []
    return {
        "version": version(),
        "seed": seed,
        "pairing": pairing,
        "number": number,
        "sample": sample,
        "won": game.winner == 0,
        "seconds": seconds,
        "luck": found.luck,
        "split": found.split,
        "loss": found.loss,
        "decisions": sum(decision.player == 0 for decision in found.decisions),
        "graph": by_decile(
            [(m.chance, seat.end == 1) for seat in seats for m in seat.moments[:-1]]
        ),
        "moves": by_decile([(d.win, d.player == game.winner) for d in found.decisions]),
    }


def by_decile(forecasts: Sequence[tuple[float, bool]]) -> list[list[float]]:
    """[decile]: how many forecasts, their sum, and how many came true."""
    sums = [[0.0, 0.0, 0.0] for _ in range(DECILES)]
    for chance, won in forecasts:
        row = sums[min(int(chance * DECILES), DECILES - 1)]
        row[:] = row[0] + 1, round(row[1] + chance, 5), row[2] + won
    return sums


def ratio(rows: Sequence[Row], amounts: Sequence[float], occasions: Sequence[float] = ()) -> str:
    """A mean in hundredths with its 95% interval, for rows that are alike within a sample."""
    samples: dict[tuple[object, ...], list[float]] = defaultdict(lambda: [0.0, 0.0])
    for row, amount, count in zip(rows, amounts, occasions or [1] * len(rows), strict=True):
        sums = samples[(*row["pairing"], row["sample"])]
        sums[:] = sums[0] + amount, sums[1] + count
    whole = sum(count for _, count in samples.values()) or 1
    mean = sum(amounts) / whole
    error = sqrt(sum((amount - mean * count) ** 2 for amount, count in samples.values())) / whole
    return f"{100 * mean:+.2f} ± {100 * Z * error:.2f}"


def calibration(rows: Sequence[Row], key: str) -> Iterator[str]:
    yield "| Decile | Forecasts | Predicted | Won | Won less predicted |\n|---|---|---|---|---|"
    for decile in range(DECILES):
        counts, chances, wins = zip(*(row[key][decile] for row in rows), strict=True)
        if whole := sum(counts):
            gap = ratio(rows, [w - c for w, c in zip(wins, chances, strict=True)], counts)
            yield (
                f"| {10 * decile}–{10 * decile + 10} | {whole:,.0f} | "
                f"{100 * sum(chances) / whole:.1f} | {100 * sum(wins) / whole:.1f} | {gap} |"
            )


def report(games: dict[Pairing, list[Row]]) -> Iterator[str]:
    for key, title in (("moves", "Both players' decisions"), ("graph", "Both players' graphs")):
        yield f"\n{title}, in {len(games[EVEN]):,} games of Hard against Hard\n"
        yield from calibration(games[EVEN], key)
    yield f"\n| Player | Opponent | Games | Luck | {' | '.join(Luck._fields)} |\n|{'---|' * 8}"
    against_hard = [row for (_, other), rows in games.items() if other == "hard" for row in rows]
    for pairing, rows in {("all four", "hard"): against_hard, **games}.items():
        columns = zip(*([row["luck"], *row["split"]] for row in rows), strict=True)
        means = " | ".join(ratio(rows, column) for column in columns)
        yield f"| {' | '.join(pairing)} | {len(rows):,} | {means} |"
    yield f"\n| Against Hard | Games | Won | Loss a game | Loss a decision |\n|{'---|' * 5}"
    for name in ("random", *registry.LEVELS):
        rows = games[name, "hard"]
        won, lost = [row["won"] for row in rows], [row["loss"][0] for row in rows]
        each = ratio(rows, lost, [row["decisions"] for row in rows])
        line = f"| {name} | {len(rows):,} | {ratio(rows, won)} | {ratio(rows, lost)} | {each} |"
        yield line.replace("+", "")
    times = sorted(row["seconds"] for rows in games.values() for row in rows[::TIMED])
    yield (
        f"\nProcessor time for a review, over {len(times):,} games: "
        f"median {times[len(times) // 2]:.2f} s, longest {times[-1]:.2f} s. Version {version()}."
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--checkpoint", type=Path, required=True, help="a file of JSON lines")
    parser.add_argument("--scale", type=float, default=1, help="of the usual numbers of games")
    parser.add_argument("--seed", default="coach")
    args = parser.parse_args()
    done: dict[tuple[Pairing, int], Row] = {}
    with args.checkpoint.open("a+", encoding="utf-8") as file:
        file.seek(0)
        for line in file:
            row = json.loads(line)
            if (row["version"], row.get("seed")) == (version(), args.seed):
                done[tuple(row["pairing"]), row["number"]] = row
        sizes = {pairing: 2 * max(round(n * args.scale / 2), 1) for pairing, n in GAMES.items()}
        wanted = [(pairing, number) for pairing, size in sizes.items() for number in range(size)]
        wanted.sort(key=lambda game: game[1] / sizes[game[0]])  # So a short run has some of each.
        for game in tqdm([game for game in wanted if game not in done], unit="game", disable=None):
            done[game] = measure(args.seed, *game)
            print(json.dumps(done[game]), file=file, flush=True)
    print(*report({p: [done[p, n] for n in range(size)] for p, size in sizes.items()}), sep="\n")


if __name__ == "__main__":
    main()
