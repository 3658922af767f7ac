"""How far each network is from its examples. The examples here are tensors."""

import torch

from cribbage_qt.ai.judge.features import Moves, Positions
from cribbage_qt.ai.training.examples import ChanceExamples, MoveExamples
from cribbage_qt.ai.training.networks import Tensor

_USUAL_UNIT = 0.02  # A choice in a lopsided game, where a point is worth less, counts for less.
_LEAST_WEIGHT = 0.03
# A move this many units behind the best counts e times less, down to a floor.
_CLOSE, _FLOOR = 1.0, 0.2
_TAILS = 0.5  # The weight of the tails beside the worth.


def moves_loss(outputs: Tensor, examples: MoveExamples) -> Tensor:
    """The errors of a choice's moves, in units, less their mean: only the differences count."""
    choice = torch.as_tensor(examples.first).cumsum(0)
    worth: Tensor = Moves(*examples[:5]).worth(outputs)

    def by_choice(values: Tensor, how: str) -> Tensor:
        """[move]: the sum or the largest of its choice's `values`."""
        empty = torch.zeros(len(choice) + 1)
        return empty.scatter_reduce(0, choice, values, how, include_self=False)[choice]

    unit = by_choice(examples.unit, "amax")
    behind = (by_choice(worth.detach(), "amax") - worth.detach()) / unit
    weight = _FLOOR + (-behind / _CLOSE).exp()
    errors = (worth - examples.worth) / unit
    # The gradient through a weighted mean is nothing.
    errors = errors - by_choice(weight * errors.detach(), "sum") / by_choice(weight, "sum")
    weight = weight * (unit / _USUAL_UNIT).clamp(_LEAST_WEIGHT, 1)
    tails = outputs[: len(examples.tails)] - examples.tails
    return (weight * errors.square()).mean() + _TAILS * tails.square().sum(0).mean()


def chances_loss(outputs: Tensor, examples: ChanceExamples) -> Tensor:
    odds = Positions(*examples[:3]).corrected(outputs)
    return torch.nn.functional.binary_cross_entropy_with_logits(odds, examples.chances)
