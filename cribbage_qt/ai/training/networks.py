"""The judge's networks in PyTorch, and the device that they and the deals are on."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any

import numpy as np
import torch

from cribbage_qt.ai.judge.arrays import Array, Move
from cribbage_qt.ai.judge.features import Features
from cribbage_qt.ai.judge.weights import IN_CACHE

Tensor = Any


class Device:
    """On a processor the deals stay in NumPy, which is quicker. Otherwise they are tensors too."""

    def __init__(self, name: str, tensors: bool = False) -> None:
        self.name, self.tensors = name, tensors or name != "cpu"
        self.move: Move = self._tensor if self.tensors else np.asarray
        torch.set_default_device(name if name != "cpu" else None)
        torch.set_flush_denormal(True)

    def _tensor(self, array: Array) -> Array:
        tensor: Array = torch.tensor(np.ascontiguousarray(array))
        return tensor

    def random(self, *shape: int) -> Array:
        """Numbers between 0 and 1, from PyTorch's seed."""
        numbers: Array = torch.rand(shape).clamp_min(1e-9)
        return numbers if self.tensors else np.asarray(numbers)


def on_host(array: Array) -> Array:
    return np.asarray(torch.as_tensor(array).cpu())


class Network(torch.nn.Module):
    """The twin of `judge.weights.Network`. `sizes` run from the figures to the outputs."""

    def __init__(self, traits: int, sizes: Sequence[int]) -> None:
        super().__init__()
        figures, first, *rest = sizes
        self.traits = torch.nn.EmbeddingBag(traits, first, mode="sum")
        self.figures = torch.nn.Linear(figures, first, bias=False)
        # The first figure is always 1, so this opens the gates.
        self.figures.weight.data[first // 2 :, 0] = 1
        shapes = pairwise([first // 2, *rest])
        self.layers = torch.nn.ModuleList(torch.nn.Linear(*shape) for shape in shapes)
        torch.nn.init.normal_(self.traits.weight, std=0.03)
        for layer in self.layers[:-1]:
            torch.nn.init.kaiming_normal_(layer.weight)
        self.layers[-1].weight.data *= 0.05
        self.layers[-1].bias.data *= 0

    def forward(self, traits: Tensor, figures: Tensor) -> Tensor:
        """Rows are the last axis, here and in the answer."""
        *hidden, last = self.layers
        x = self.traits(traits.T.contiguous()).addmm_(figures.T, self.figures.weight.T)
        units, gates = x.chunk(2, 1)
        x = units.relu() * gates
        for layer in hidden:
            x = layer(x).relu_()
        return last(x).T

    def judge(self, features: Features) -> Array:
        """A `core.Network`, which learns nothing."""
        traits, figures = map(torch.as_tensor, features)
        size = IN_CACHE if traits.is_cpu else max(traits.shape[1], 1)
        with torch.no_grad():
            parts = zip(traits.split(size, 1), figures.split(size, 1), strict=True)
            outputs: Array = torch.cat([self.forward(*part) for part in parts], 1)
        return np.asarray(outputs) if isinstance(features.traits, np.ndarray) else outputs
