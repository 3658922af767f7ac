"""Checks Hard's chances against the results of its games with itself.

    python benchmarks/calibration.py --checkpoint calibration.jsonl [--whole 1000] [--close 4000]

Close games start with each score drawn from 106 to 118. Each game's forecasts are added to the
checkpoint, so a run can be stopped and carried on, or made longer. Games from another seed, or
another version of the evaluation, are ignored.
"""

import argparse
import json
import os
from collections.abc import Iterator, Sequence
from pathlib import Path
from random import Random
from typing import NamedTuple

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import numpy as np
from tqdm import tqdm

from cribbage_qt.ai.evaluation import evaluate
from cribbage_qt.analysis.advice import advise
from cribbage_qt.analysis.review import version
from cribbage_qt.analysis.review.card_luck import by_deal
from cribbage_qt.arena.intervals import Z
from cribbage_qt.arena.referee import play_game
from cribbage_qt.engine.cards import Card, Cards
from cribbage_qt.engine.record import Record
from cribbage_qt.engine.replay import decisions
from cribbage_qt.engine.view import View

DECILES = 10
CLOSE = 106, 118


class Forecast(NamedTuple):
    game: int
    chance: float
    won: bool
    luck_to_come: float  # The cards', from the next deal on.


class Forecaster:
    """Hard without its shortcuts, which notes the chance that it gives itself at each choice."""

    def __init__(self) -> None:
        self.chances: dict[View, float] = {}

    def throw(self, view: View) -> Cards:
        advice = advise(view)
        self.chances[view] = advice.win
        return advice.best

    def play(self, view: View) -> Card:
        if len({card.rank for card in view.playable}) == 1:
            return view.playable[0]
        best = evaluate.plays(view)[0]
        self.chances[view] = best.win
        return best.card


def forecasts(seed: str, kind: str, number: int) -> Iterator[Forecast]:
    dice, player = Random(f"{seed}:{number}"), Forecaster()
    scores = [dice.randint(*CLOSE) if kind == "close" else 0 for _ in range(2)]
    record = Record(number % 2, scores=tuple(scores), seed=f"{seed}:{kind}:{number}")
    game, _ = play_game([player, player], record)
    luck = [sum(deal) for deal in by_deal(game.record)]
    for move in decisions(game.record):
        if (chance := player.chances.get(move.view)) is not None:
            to_come = sum(luck[len(move.before.record.deals) :]) * (-1 if move.seat else 1)
            won = game.winner == move.seat
            yield Forecast(number, chance, won, round(to_come, 5))


def mean(games: np.ndarray, misses: np.ndarray) -> str:
    """In hundredths, with its 95% interval. The forecasts of one game share its result."""
    by_game = np.bincount(games.astype(int), misses - misses.mean())
    return f"{100 * misses.mean():+.1f} ± {100 * Z * np.linalg.norm(by_game) / len(misses):.1f}"


def table(rows: Sequence[Forecast]) -> Iterator[str]:
    yield "| Decile | Forecasts | Won less predicted | Less the luck of later deals too |"
    yield "|---|---|---|---|"
    games, chances, wins, luck = np.array(rows).T
    deciles = np.minimum(DECILES * chances, DECILES - 1).astype(int)
    groups = {f"{10 * n}–{10 * n + 10}": deciles == n for n in np.unique(deciles)}
    for name, some in (groups | {"All": deciles >= 0}).items():
        gaps = (mean(games[some], gap[some]) for gap in (wins - chances, wins - chances - luck))
        yield f"| {name} | {some.sum():,} | {' | '.join(gaps)} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--checkpoint", type=Path, required=True, help="a file of JSON lines")
    parser.add_argument("--whole", type=int, default=1000, help="games from 0-0")
    parser.add_argument("--close", type=int, default=4000, help="games from close scores")
    parser.add_argument("--seed", default="chances")
    args = parser.parse_args()
    sizes, done = {"whole": args.whole, "close": args.close}, {}
    with args.checkpoint.open("a+", encoding="utf-8") as file:
        file.seek(0)
        for *made_by, kind, number, rows in map(json.loads, file):
            if made_by == [version(), args.seed]:
                done[kind, number] = list(map(Forecast._make, rows))
        wanted = [(kind, number) for kind, size in sizes.items() for number in range(size)]
        wanted.sort(key=lambda game: game[1] / sizes[game[0]])  # So a short run has some of each.
        for game in tqdm([game for game in wanted if game not in done], unit="game", disable=None):
            done[game] = list(forecasts(args.seed, *game))
            print(json.dumps([version(), args.seed, *game, done[game]]), file=file, flush=True)
    for kind, size in sizes.items():
        if rows := [row for number in range(size) for row in done[kind, number]]:
            print(f"\nBoth players' choices in {size:,} {kind} games\n", *table(rows), sep="\n")


if __name__ == "__main__":
    main()
