"""Checks the standard game's drills against `rollout.py`, which needs Numba, and their levels.

python benchmarks/drills.py [--drills 1000] [--seed 1]
"""

import argparse
from collections import Counter
from random import Random

import numpy as np
import rollout
from tqdm import tqdm

from cribbage_qt.ai.players.player import move_by
from cribbage_qt.ai.players.registry import named
from cribbage_qt.analysis.advice import advise
from cribbage_qt.analysis.insights.themes import Skill
from cribbage_qt.analysis.practice import drills
from cribbage_qt.analysis.practice.verdict import verdict
from cribbage_qt.engine.cards import SUITS, spell
from cribbage_qt.engine.formats import position_line
from cribbage_qt.engine.position import Task, view_of
from cribbage_qt.engine.rules import STANDARD

SOLVERS = ("easy", "casual", "normal")  # The share of drills that each gets right is printed.
ROUNDS = (400, 2_000, 10_000)  # Deals for each move that is still in the running.
OUT_OF_THE_RUNNING = 3  # Standard errors behind the leader.


def numbers(cards):
    return np.array([4 * (card.rank - 1) + SUITS.index(card.suit) for card in cards], np.int64)


def played_out(position, moves, to_the_end, deals, seed, known):
    """The results, and for cards, the logs."""
    dealer, scores = int(not position.dealer), np.array(position.scores)
    rest = numbers(position.unseen), dealer, scores, to_the_end, deals, seed, known
    if position.task is Task.THROW:
        sixes = [numbers(sorted(position.cards, key=move.__contains__)) for move in moves]
        return rollout.throws(np.array(sixes), *rest), None
    six, (starter,) = numbers(position.cards + position.thrown), numbers([position.starter])
    return rollout.cards(numbers(sum(moves, ())), six, starter, numbers(position.plays), *rest)


def rollouts_choice(drill, known):
    moves = [move.cards for move in view_of(drill.position).moves]
    for seed, deals in enumerate(ROUNDS):
        to_the_end = drill.theme.skill is Skill.ENDGAME
        results, _ = played_out(drill.position, moves, to_the_end, deals, seed, known)
        leader = results.mean(axis=1).argmax()
        best, behind = moves[leader], results[leader] - results
        close = behind.mean(axis=1) <= OUT_OF_THE_RUNNING * behind.std(axis=1) / deals**0.5
        moves = [move for move, kept in zip(moves, close, strict=True) if kept]
        if len({tuple(card.rank for card in move) for move in moves}) == 1:
            break
    return best


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--drills", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    every = {
        position_line.dumps(drill.position): drill
        for theme in drills.themes_of(STANDARD)
        if theme.skill is not Skill.COUNTING
        for drill in drills.bank(theme)
    }
    known, tried, stood, solved = rollout.tables(), Counter(), Counter(), Counter()
    for line in tqdm(Random(args.seed).sample(sorted(every), args.drills), disable=None):
        drill, view = every[line], view_of(every[line].position)
        choice = rollouts_choice(drill, known)
        stands = verdict(drill.position, view.move_of(choice)).right
        if not stands:
            tqdm.write(f"{line}: {spell(advise(view).best)}, but the rollout has {spell(choice)}")
        for heading in ("all", drill.theme.skill, f"level {drill.level}"):
            tried[heading] += 1
            stood[heading] += stands
            for level in SOLVERS:
                solved[heading, level] += verdict(drill.position, move_by(named(level), view)).right
    print(f"{'':10}{'Drills':>8}{'Stand':>8}", *(f"{level:>7}" for level in SOLVERS))
    for heading, count in sorted(tried.items()):
        shares = (f"{solved[heading, level] / count:7.0%}" for level in SOLVERS)
        print(f"{heading:10}{count:8}{stood[heading]:8}", *shares)


if __name__ == "__main__":
    main()
