"""Holds the judge's figures to its own games, many deals at once. Needs the `train` extra.

    python benchmarks/judge.py {sums,deciles,cribs} [FORM ...] [--size N] [--seed S]

sums     The sides' chances with their best throws, at scores from all over the board
deciles  The chance at each choice against the result, in whole games and in close finishes
cribs    The Crib column against the cribs that are then made, for every throw and seat

The networks alone lay the cards here. `calibration.py` asks Hard itself, a game at a time.
"""

import argparse
from pathlib import Path

import numpy as np
import torch
from deciles import CLOSE, by_decile

from cribbage_qt.ai import ranks
from cribbage_qt.ai.judge import core, piles, weights
from cribbage_qt.ai.judge.habits import zone_of
from cribbage_qt.ai.judge.race import WIN
from cribbage_qt.ai.judge.show_means import count_of, show_means
from cribbage_qt.ai.training.deals import Deals, Seating
from cribbage_qt.ai.training.networks import Device
from cribbage_qt.ai.training.scores import first_needs
from cribbage_qt.arena.intervals import Z
from cribbage_qt.engine.cards import RANKS
from cribbage_qt.engine.rules import TRAINED_FORMS, form_named

AT_ONCE = 1000
DEVICE = Device("cpu")


def dealt(judge, needs):
    nobody = np.zeros((judge.tables.rules.seats, needs.shape[1]), int)
    return Deals([judge], DEVICE, needs, Seating(nobody, nobody.astype(np.float32)))


def after_throws(judge, deals):
    """[turn, deal]: each seat's chance with its best throw."""
    best = np.arange(deals.thrown.size) * deals.gains.shape[1] + deals.thrown.ravel()
    chances = judge.chances(judge.networks.thrown, deals.throws.positions(best))
    return chances[WIN].reshape(deals.thrown.shape)


def sums(judge, size, dice):
    rules, hole = judge.tables.rules, judge.tables.rules.game_hole
    kinds = {"anywhere": hole, "within 15": 15, "within 4": 4}
    for name, most in kinds.items():
        gaps, noise = [], []
        for needs in dice.integers(1, most + 1, (size // (40 * AT_ONCE) * 4 + 1, rules.sides, 1)):
            each = [after_throws(judge, dealt(judge, needs.repeat(AT_ONCE, 1))) for _ in range(4)]
            totals = np.hstack(each).sum(axis=0) * rules.sides / rules.seats
            gaps.append(totals.mean() - 1)
            noise.append(totals.std() / len(totals) ** 0.5)
        print(
            f"{rules.name}, {len(gaps)} scores {name}: off by {np.abs(gaps).mean():.4f} on average"
            f" and {max(gaps, key=abs):+.4f} at most, with a standard error of {np.mean(noise):.4f}"
        )


def forecasts(judge, needs):
    """For each forecast: its game, its chance, and whether that side won."""
    rules, games, found = judge.tables.rules, np.arange(needs.shape[1]), []
    winners, passes = np.zeros(len(games), int), 0
    while len(games):
        deals = dealt(judge, needs)
        for turn, chances in enumerate(after_throws(judge, deals)):
            found.append((games, chances, 0 * games + (turn + passes) % rules.sides))

        def choose(at, games=games, passes=passes):
            chances = judge.playing(at.seen_by(at.turn))[WIN]
            found.append((games[at.number], chances, (at.turn + passes) % rules.sides))
            return judge.best_cards(at)

        at, _, crib = deals.begin(np.arange(len(games)), deals.thrown)
        needs = deals.needs_after(core.play_out(judge.tables, at, choose), crib)
        going = (needs > 0).all(axis=0)
        winners[games] = (needs.argmin(axis=0) + rules.out_loses + passes) % rules.sides
        games, needs, passes = games[going], np.roll(needs[:, going], -1, axis=0), passes + 1
    games, chances, sides = map(np.concatenate, zip(*found, strict=True))
    return games, chances, winners[games] == sides


def deciles(judge, size, dice):
    rules = judge.tables.rules
    for close, count in enumerate((size // 8, size // 2)):
        rounds = []
        for first in range(0, count, AT_ONCE):
            needs = dice.integers(*CLOSE, (rules.sides, AT_ONCE), endpoint=True)
            games, *rest = forecasts(judge, needs if close else first_needs(rules, AT_ONCE))
            rounds.append((games + first, *rest))
        print(by_decile(rules, close, *map(np.concatenate, zip(*rounds, strict=True))), flush=True)


def cribs(judge, size, dice):
    tables, rules = judge.tables, judge.tables.rules
    kinds = ranks.OF_SIZE[rules.thrown]
    totals = np.zeros((3, rules.seats, kinds.stop))  # Counts, gaps and their squares.
    for _ in range(size // AT_ONCE):
        needs = dice.integers(1, rules.game_hole + 1, (rules.sides, AT_ONCE))
        deals = dealt(judge, needs)
        _, thrown = deals.cards_of(np.arange(AT_ONCE), deals.thrown)
        for turn, hands in enumerate(np.split(deals.hands, rules.seats)):
            means = show_means(
                tables.throws, hands, *tables.habits.of_the_crib(zone_of(needs), turn)
            )
            rest = np.hstack([*np.delete(thrown, turn, axis=0), deals.from_pack])
            for throw, places in enumerate(tables.throws.thrown):
                crib = np.hstack([hands[:, places], rest])
                gaps = count_of(tables.cards, crib, deals.starter, True) - means.crib[:, throw]
                for power, sums in enumerate(totals[:, turn]):
                    sums += np.bincount(means.thrown[:, throw], gaps**power, kinds.stop)
    counts, gaps, squares = totals[..., kinds]
    gaps, errors = gaps / counts, np.sqrt(squares) / counts
    turn, throw = np.unravel_index(np.abs(gaps).argmax(), gaps.shape)
    name = "-".join(RANKS[rank] for rank in ranks.HOLDINGS[kinds][throw])
    print(
        f"{rules.name}, {size:,} deals, made less foretold: {gaps.mean():+.3f} on average, and at"
        f" most {gaps[turn, throw]:+.3f} ± {Z * errors[turn, throw]:.3f}, for {name} at turn {turn}"
    )


def main():
    trials = {"sums": sums, "deciles": deciles, "cribs": cribs}
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("trial", choices=trials)
    parser.add_argument("forms", nargs="*", type=form_named, default=TRAINED_FORMS)
    parser.add_argument("--size", type=int, default=200_000, help="about so many deals")
    parser.add_argument("--seed", type=int, default=2027)
    parser.add_argument("--weights", type=Path, default=piles.FOLDER)
    args = parser.parse_args()
    for rules in args.forms:
        torch.manual_seed(args.seed)
        judge = weights.read(args.weights / f"{rules.name}.npz", rules)
        trials[args.trial](judge, args.size, np.random.default_rng(args.seed))


if __name__ == "__main__":
    main()
