"""The scores at which deals are played in training."""

import numpy as np

from cribbage_qt.ai.judge.arrays import Array, library
from cribbage_qt.ai.training.networks import Device
from cribbage_qt.engine.rules import Rules

# The shares of deals that are in running games, and in close finishes. The rest are anywhere.
_GAMES, _FINISHES = 0.5, 0.35
_FINISH = 32  # Holes. The last few are drawn the most.
_TIGHTEST = 0.2  # The least share of those holes that a finish among three is drawn from.


def first_needs(rules: Rules, games: int) -> Array:
    """[side, game]."""
    needs = np.full((rules.sides, games), rules.game_hole)
    needs[0] -= rules.for_last
    return needs


class Scores:
    def __init__(self, rules: Rules, device: Device, deals: int) -> None:
        self._rules, self._device, self._deals = rules, device, deals
        self._start = device.move(first_needs(rules, 1))
        # The first games begin at any stage, or all would reach the end together.
        self.games = self._anywhere(int(_GAMES * deals))

    def draw(self) -> Array:
        """[side, deal]: the needs, with the games first."""
        xp, finishes = library(self.games), int(_FINISHES * self._deals)
        close = self._device.random(self._rules.sides, finishes) ** 1.5 * _FINISH
        if self._rules.sides > 2:  # Left to chance, all would seldom be near home together.
            close = close * (_TIGHTEST + (1 - _TIGHTEST) * self._device.random(1, finishes) ** 1.5)
        rest = self._anywhere(self._deals - finishes - self.games.shape[1])
        needs: Array = xp.concatenate([self.games, 1 + xp.asarray(close, dtype=xp.int64), rest], 1)
        return needs

    def follow(self, needs: Array) -> None:
        """The games go on from the `needs` that their deals ended on, or begin again."""
        xp, ended = library(needs), needs[:, : self.games.shape[1]]
        self.games = xp.where((ended > 0).all(0), xp.roll(ended, -1, 0), self._start)

    def _anywhere(self, deals: int) -> Array:
        holes = self._device.random(self._rules.sides, deals) * self._rules.game_hole
        needs: Array = 1 + library(holes).asarray(holes, dtype=library(holes).int64)
        return needs
