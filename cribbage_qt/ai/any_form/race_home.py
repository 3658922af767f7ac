"""The chance of winning from any scores, as a race between the sides.

How soon a side reaches the game hole follows from what it scores in a deal, step by step. Sides
are taken to run apart, though in truth they share each starter and each count.
"""

from functools import reduce

import numpy as np

from cribbage_qt.ai.evaluation.ranks import Floats, Ints
from cribbage_qt.engine.rules import Rules

_AS_GOOD_AS_OVER = 1e-6


class RaceHome:
    """`spreads` [side, step, points]: the chance of so many in a deal, up to that step."""

    def __init__(self, rules: Rules, spreads: Floats) -> None:
        self._rules = rules
        short = _short_of_home(spreads, rules)  # [side, score, step]
        arrives, still_short = -np.diff(short), (short[..., 1:] + short[..., :-1]) / 2
        # [side, each side's score]: that it is the first out.
        self._first = np.stack([_first(side, arrives, still_short) for side in range(rules.sides)])

    def before_deal(self, scores: Ints) -> Floats:
        """[side, row]: the chance of winning from `scores` [side, row], all short of the end."""
        first = self._first[:, *scores].astype(float)
        return self._wins(first / first.sum(axis=0))

    def after(self, scores: tuple[int, ...], pegs: Ints) -> Floats:
        """[side, row]: the chance once `pegs` [step, side, row] have ended this deal."""
        hole, sides = self._rules.game_hole, np.arange(self._rules.sides)[:, None]
        totals = pegs.cumsum(axis=0, dtype=np.int16) + np.array(scores, np.int16)[:, None]
        out_at = (totals < hole).sum(axis=0)  # [side, row]
        # The deal passes left, so the first side's turn becomes the last.
        next_deal = self.before_deal(np.roll(np.minimum(totals[-1], hole - 1), -1, axis=0))
        ended = self._wins(1.0 * (out_at.argmin(axis=0) == sides))
        return np.where(out_at.min(axis=0) < len(pegs), ended, np.roll(next_deal, 1, axis=0))

    def _wins(self, first_out: Floats) -> Floats:
        return 1 - first_out if self._rules.out_loses else first_out


def _short_of_home(spreads: Floats, rules: Rules) -> Floats:
    """[side, score, step]: that it is not out after so many steps, over all the deals to come."""
    holes = np.arange(rules.game_hole)
    gaps = holes - holes[:, None]  # [points so far, points after]
    padded = np.pad(spreads, [(0, 0), (0, 0), (0, 2 * len(holes))])  # A gap below 0 finds a 0.
    scoring = padded[..., gaps]  # [side, step, points so far, points after]
    so_far = np.tile(1.0 * (holes == 0), (rules.sides, 1))  # [side, points]
    deals = [so_far[:, None]]  # Each [side, step, points]
    while so_far.sum(axis=1).max() > _AS_GOOD_AS_OVER:
        turns = (np.arange(rules.sides) - len(deals) + 1) % rules.sides
        deals.append(np.stack([so_far[side] @ scoring[turn] for side, turn in enumerate(turns)]))
        so_far = deals[-1][:, -1]
    return np.concatenate(deals, axis=1).cumsum(axis=2)[..., ::-1].swapaxes(1, 2)


def _first(side: int, arrives: Floats, still_short: Floats) -> Floats:
    factors = [(arrives if n == side else still_short)[n] for n in range(len(arrives))]
    # Chances too small to matter are dropped, since their products would underflow, and be slow.
    *others, last = (np.where(some > 1e-12, some, 0).astype(np.float32) for some in factors)
    first: Floats = reduce(lambda some, more: some[..., None, :] * more, others) @ last.T
    return first
