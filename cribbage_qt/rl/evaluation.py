"""How well a network plays, in whole games."""

from collections import Counter
from typing import NamedTuple

from cribbage_qt.ai.players.player import Player
from cribbage_qt.arena import intervals
from cribbage_qt.arena.match_plan import MatchPlan
from cribbage_qt.arena.play import play_game

SEED = "evaluation"  # The same deals every time, so that the curve shows learning and not luck.


class CurvePoint(NamedTuple):
    """One point of the learning curve. Each margin is half of a 95% interval."""

    steps: int
    cpu_seconds: float
    games: int
    wins: float
    wins_margin: float


def evaluate(learner: Player, opponent: Player, games: int) -> tuple[float, float]:
    """The learner's share of the wins and its margin, as `simulate` would give them."""
    match = MatchPlan(("learner", "opponent"), games, SEED)
    sample: intervals.Sample = Counter()
    for pair in range(1, match.rounds + 1):
        records = map(match.blank_record, match.games_of(pair))
        winners = [play_game((learner, opponent), record)[0].winner for record in records]
        sample[winners.count(0), len(winners)] += 1
    wins, margin = intervals.share(sample)
    assert wins is not None and margin is not None
    return wins, margin
