"""One judge against another, deal by deal on the same cards."""

from math import sqrt
from typing import NamedTuple

import numpy as np
import torch

from cribbage_qt.ai.judge.arrays import library, where_true
from cribbage_qt.ai.judge.core import Judge
from cribbage_qt.ai.judge.race import WIN
from cribbage_qt.ai.training.deals import Deals, Seating
from cribbage_qt.ai.training.networks import Device, on_host
from cribbage_qt.ai.training.scores import first_needs


class Share(NamedTuple):
    wins: float
    margin: float  # Half of the 95% interval.
    late: float  # The part of the gain over an even share that came in a game's last 21 holes.


def share_of(judge: Judge, rival: Judge, device: Device, games: int, seed: int) -> Share:
    """The share of games that one side wins with `judge`, when the others have `rival`.

    Each deal is played with the judge on each side in turn, and valued by the rival's chances at
    the scores that it ends on. The cards cancel, and what the judge gains in each deal adds up.
    """
    rules = judge.tables.rules
    needs, live = device.move(first_needs(rules, games)), np.arange(games)
    xp, gains, late = library(needs), np.zeros(games), 0.0
    while len(live):
        seed, gain = seed + 1, np.full(len(live), -1 / rules.sides)
        heats = xp.zeros((rules.seats, len(live)), dtype=xp.float32)
        for side in range(rules.sides):
            torch.manual_seed(seed)
            is_rival = (xp.arange(rules.seats)[:, None] % rules.sides != side) & (heats == 0)
            ends = Deals([judge, rival], device, needs, Seating(1 * is_rival, heats)).play()
            gain += on_host(rival.after_deal(ends)[WIN, side]) / rules.sides
        gains[live] += gain
        late += float(gain @ (on_host(needs).min(axis=0) <= 21))
        (going,) = where_true((ends > 0).all(0))
        needs, live = xp.roll(ends[:, going], -1, 0), live[on_host(going)]
    margin = 1.96 * float(gains.std()) / sqrt(games)
    return Share(1 / rules.sides + float(gains.mean()), margin, late / games)
