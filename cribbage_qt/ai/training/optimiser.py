"""Adam for the traits, and for the dense layers Adam in the axes of their own gradients.

The second is the method called SOAP (Vyas and others, 2024). The layers are small, so it costs
next to nothing beside the deals, of which it needs fewer.
"""

from typing import Any

import torch

from cribbage_qt.ai.training.networks import Network, Tensor

_MOMENTUM, _MEMORY = 0.9, 0.99
_DECAY = 0.02
_TRAITS, _LAYERS = 2.0, 0.7  # Their rates, as shares of the one given.
_NEW_AXES = 25  # Steps.
_LARGEST_STEP = 3


class Optimiser:
    def __init__(self, network: Network) -> None:
        self._network = network
        self._matrices = [layer.weight for layer in (network.figures, *network.layers)]
        groups = [{"params": [network.traits.weight]}, {"params": [x.bias for x in network.layers]}]
        self._adam = torch.optim.AdamW(
            groups, betas=(_MOMENTUM, _MEMORY), weight_decay=_DECAY, fused=True
        )
        self._steps = 0
        self._kept = [
            {"mean": 0 * weight.data, "square": 0 * weight.data}
            | {"rows": torch.zeros(rows, rows), "columns": torch.zeros(columns, columns)}
            for weight in self._matrices
            for rows, columns in [weight.shape]
        ]

    def step(self, loss: Tensor, rate: float) -> None:
        loss.backward()
        traits, biases = self._adam.param_groups
        traits["lr"], biases["lr"] = _TRAITS * rate, rate
        self._adam.step()
        self._steps += 1
        for weight, kept in zip(self._matrices, self._kept, strict=True):
            change = self._change(weight.grad, kept)
            weight.data.mul_(1 - rate * _DECAY).sub_(change, alpha=_LAYERS * rate)
        self._network.zero_grad()

    def _change(self, gradient: Tensor, kept: dict[str, Tensor]) -> Tensor:
        kept["mean"].lerp_(gradient, 1 - _MOMENTUM)
        kept["rows"].addmm_(gradient, gradient.T, beta=_MEMORY)
        kept["columns"].addmm_(gradient.T, gradient, beta=_MEMORY)
        if self._steps < 5 or self._steps % _NEW_AXES == 0:
            for axes, spread in ("left", "rows"), ("right", "columns"):
                kept[axes] = torch.linalg.eigh(kept[spread].double()).eigenvectors.float()
        left, right = kept["left"], kept["right"]
        kept["square"].lerp_((left.T @ gradient @ right).square(), max(0.02, 1 / self._steps))
        steps = (left.T @ kept["mean"] @ right) / (kept["square"].sqrt() + 1e-12)
        return left @ steps.clamp(-_LARGEST_STEP, _LARGEST_STEP) @ right.T

    def state(self) -> dict[str, Any]:
        return {"adam": self._adam.state_dict(), "steps": self._steps, "kept": self._kept}

    def resume(self, state: dict[str, Any]) -> None:
        self._adam.load_state_dict(state["adam"])
        self._steps, self._kept = state["steps"], state["kept"]
