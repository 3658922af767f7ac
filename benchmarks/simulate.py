"""What a game of `cribbage-qt simulate` costs on one core.

    python benchmarks/simulate.py [A B] [--games N] [--against COMMAND] [--profile]

The time is CPU time, start-up and workers included, so a busy machine changes it little.
Windows does not report it. `--against` times another referee too, giving it `--games N`.
"""

import argparse
import cProfile
import os
import pstats
import shlex
import subprocess
import sys
from statistics import median

from cribbage_qt.ai.players import registry
from cribbage_qt.arena.match_plan import MatchPlan
from cribbage_qt.arena.play import play_game


def cpu_seconds(command: list[str]) -> float:
    before = os.times()
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    after = os.times()
    return (
        after.children_user + after.children_system - before.children_user - before.children_system
    )


def profile(match: MatchPlan) -> None:
    seats = [registry.named(name) for name in match.names]
    with cProfile.Profile() as profiler:
        for game in range(1, match.games + 1):
            play_game(seats, match.blank_record(game))
    pstats.Stats(profiler).strip_dirs().sort_stats("cumulative").print_stats(30)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("first", nargs="?", default="normal")
    parser.add_argument("second", nargs="?", default="random")
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--against", metavar="COMMAND")
    parser.add_argument("--profile", action="store_true")
    args = parser.parse_args()
    if args.profile:
        profile(MatchPlan((args.first, args.second), args.games, "1"))
        return
    ours = ["simulate", args.first, args.second, "--jobs", "1", "--seed", "1"]
    commands = {" ".join(ours): [sys.executable, "-m", "cribbage_qt", *ours]}
    if args.against:
        commands[args.against] = shlex.split(args.against)
    times: dict[str, list[float]] = {label: [] for label in commands}
    for _ in range(args.runs):  # Taking turns, so that both meet the same load.
        for label, command in commands.items():
            seconds = cpu_seconds([*command, "--games", str(args.games)])
            times[label].append(1000 * seconds / args.games)
    for label, runs in times.items():
        print(f"{median(runs):6.2f} ms a game ({min(runs):.2f} to {max(runs):.2f})  {label}")


if __name__ == "__main__":
    main()
