"""The learner's network in NumPy. `rl.policy` is the same one in torch, for training."""

from typing import NamedTuple

import numpy as np

from cribbage_qt.ai.learner.actions import ACTIONS, PLAYS, THROWS
from cribbage_qt.ai.learner.observation import EACH_PLAY, EACH_THROW, MASK, TABLE, Numbers
from cribbage_qt.ai.ranks import Floats


class Scorer(NamedTuple):
    """Two hidden layers that rate one move at a time, from the table and that move's facts."""

    table: Floats  # [first layer, fact of the table]
    move: Floats  # [first layer, fact of the move]
    first_bias: Floats  # [first layer]
    second: Floats  # [second layer, first layer]
    second_bias: Floats  # [second layer]
    rating: Floats  # [second layer]

    def rate(self, table: Floats, moves: Floats) -> Floats:
        """[move], from `table` [fact] and `moves` [move × fact]."""
        facts = moves.reshape(-1, self.move.shape[1])  # [move, fact]
        first = np.maximum(facts @ self.move.T + self.table @ table + self.first_bias, 0)
        ratings: Floats = np.maximum(first @ self.second.T + self.second_bias, 0) @ self.rating
        return ratings


class Network(NamedTuple):
    throw: Scorer
    play: Scorer

    def ratings(self, observation: Numbers) -> Floats:
        """[action]: the policy's logits, and minus infinity for an action that is not legal."""
        numbers = observation.astype(float)  # So that machines differ only far past the point.
        ratings = np.zeros(ACTIONS)
        if numbers[MASK][THROWS].any():
            ratings[THROWS] = self.throw.rate(numbers[TABLE], numbers[EACH_THROW])
        else:
            ratings[PLAYS] = self.play.rate(numbers[TABLE], numbers[EACH_PLAY])
        return np.where(numbers[MASK], ratings, -np.inf)
