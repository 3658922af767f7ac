"""Takes the hopefulness out of the search's chances.

The search makes the best of a model opponent, who plays for points to the last hole and is a
little loose with its throws. So it expects to win more often than it does against Hard, most of
all near the end. Its odds are marked down. The order of the moves is unchanged, and so is a
certainty.
"""

import numpy as np

from cribbage_qt.ai.evaluation.ranks import Floats
from cribbage_qt.engine.view import View

# [seat, leader's score]: so that the best throws of all hands average the chance before the deal.
# Any excess would pass for the luck of the deal. `benchmarks/tempering.py` measures these.
_LEADER = (15, 72, 90, 100, 108, 113, 116, 119)
_LOG_ODDS_LOST = (
    (0.02, 0.04, 0.05, 0.125, 0.145, 0.3, 0.49, 0.64),
    (0.0, 0.0, 0.02, 0.02, 0.075, 0.175, 0.37, 0.85),
)
# The rest are fitted to Hard's endgames against itself.
_IN_THE_PLAY = 1.25
# [cards in hand]: how much the log odds shrink too, where all rests on reading the play.
_SHRINKAGE = {4: 0.05, 3: 0.2, 2: 0.45, 1: 0.2, 0: 0.2}
_SHRINKS_BETWEEN = (113, 119)


def temper(wins: Floats, view: View) -> Floats:
    leader = max(view.scores)
    lost = float(np.interp(leader, _LEADER, _LOG_ODDS_LOST[view.dealer]))
    if view.starter is None:
        return _marked_down(wins, lost)
    shrinkage = np.interp(leader, _SHRINKS_BETWEEN, (0, _SHRINKAGE[len(view.hand)]))
    return _marked_down(wins, _IN_THE_PLAY * lost, float(1 - shrinkage))


def with_mean(wins: Floats, mean: float) -> Floats:
    """These chances with their odds all marked down alike, to come to `mean`."""
    least, most = -30.0, 30.0
    for _ in range(32):
        lost = (least + most) / 2
        least, most = (lost, most) if _marked_down(wins, lost).mean() > mean else (least, lost)
    return _marked_down(wins, lost)


def _marked_down(wins: Floats, log_odds: float, power: float = 1) -> Floats:
    winning = wins**power * np.exp(-log_odds)
    chances: Floats = winning / (winning + (1 - wins) ** power)
    return chances
