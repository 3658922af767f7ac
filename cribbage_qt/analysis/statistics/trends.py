"""Error and luck through time, from the games that have been reviewed."""

import math
from collections.abc import Sequence
from statistics import NormalDist
from typing import NamedTuple

from cribbage_qt.analysis.statistics.past_game import PastGame

_Z = NormalDist().inv_cdf(0.975)


class Period(NamedTuple):
    """Some games in a row."""

    first: PastGame
    last: PastGame
    games: int
    own_error: float  # The chance of winning given away, for each decision.
    their_error: float
    luck: float  # The player's, in games, from the very first game to this period's last.
    fair_reach: float  # Fair cards keep `luck` this near zero 19 times in 20.


def periods(games: Sequence[PastGame], most: int) -> list[Period]:
    """Up to `most`, oldest first, from games newest first. Their sizes differ by one at most."""
    graded = [(game, game.grade) for game in reversed(games) if game.grade and game.counts]
    count = min(most, len(graded))
    found = []
    luck = squares = 0.0
    for n in range(count):
        some = graded[n * len(graded) // count : (n + 1) * len(graded) // count]
        grades = [grade for _, grade in some]
        # Fair cards give each game's luck a mean of zero, so its square measures the spread.
        luck += sum(grade.luck for grade in grades)
        squares += sum(grade.luck**2 for grade in grades)
        own = sum(g.own_loss for g in grades) / (sum(g.own_decisions for g in grades) or 1)
        theirs = sum(g.their_loss for g in grades) / (sum(g.their_decisions for g in grades) or 1)
        reach = _Z * math.sqrt(squares)
        found.append(Period(some[0][0], some[-1][0], len(some), own, theirs, luck, reach))
    return found
