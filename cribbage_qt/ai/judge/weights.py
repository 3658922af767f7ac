"""The trained judge of each form as a file, and its networks run on NumPy."""

import re
from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path
from threading import Lock

import numpy as np

from cribbage_qt.ai.judge.arrays import Array
from cribbage_qt.ai.judge.core import Judge, Networks
from cribbage_qt.ai.judge.features import Features
from cribbage_qt.ai.judge.habits import Habits
from cribbage_qt.ai.judge.piles import FOLDER
from cribbage_qt.ai.judge.tables import Tables
from cribbage_qt.engine.rules import Rules, trained_form

IN_CACHE = 512  # Rows. A processor is quickest with no more at a time.
_AT_ONCE = 48  # Up to this many rows, one look-up of all their traits is the quicker way.
_loading = Lock()


class Network:
    """Half of the first layer is a gate, which scales the other half. Plain layers follow."""

    def __init__(self, arrays: Mapping[str, Array], name: str) -> None:
        self._traits = arrays[f"{name}.traits.weight"]
        self._figures = arrays[f"{name}.figures.weight"].T.copy()
        own = sorted(
            key.removesuffix("bias") for key in arrays if re.match(rf"{name}\..*bias", key)
        )
        self._layers = [(arrays[f"{key}weight"].T.copy(), arrays[f"{key}bias"]) for key in own]

    def __call__(self, features: Features) -> Array:
        traits, figures = features
        parts = (slice(row, row + IN_CACHE) for row in range(0, traits.shape[1] or 1, IN_CACHE))
        return np.hstack([self._run(Features(traits[:, n], figures[:, n])) for n in parts])

    def _run(self, features: Features) -> Array:
        *hidden, last = self._layers
        x = features.figures.T @ self._figures  # [row, unit]
        if len(x) <= _AT_ONCE:
            x += self._traits.take(features.traits, axis=0).sum(axis=0)
        else:
            for traits in features.traits:
                x += self._traits.take(traits, axis=0)
        half = x.shape[1] // 2
        x = np.maximum(x[:, :half], 0) * x[:, half:]
        for weight, bias in hidden:
            x = np.maximum(x @ weight + bias, 0)
        return np.asarray((x @ last[0] + last[1]).T)


def read(path: Path, rules: Rules) -> Judge:
    habits, arrays = arrays_in(path)
    return Judge(
        Tables(rules, habits), Networks._make(Network(arrays, n) for n in Networks._fields)
    )


def arrays_in(path: Path) -> tuple[Habits, dict[str, Array]]:
    """What `write` was given."""
    with np.load(path, allow_pickle=False) as file:
        arrays = {name: array.astype(np.float32) for name, array in file.items()}
    return Habits._make(arrays.pop(f"habits.{name}") for name in Habits._fields), arrays


def write(path: Path, habits: Habits, networks: Mapping[str, Array]) -> None:
    """`networks` are named as in `play.layers.0.bias`."""
    arrays = {name: array.astype(np.float16) for name, array in networks.items()}
    arrays |= {f"habits.{name}": x.astype(np.float32) for name, x in habits._asdict().items()}
    np.savez_compressed(path, allow_pickle=False, **arrays)


def judge_of(rules: Rules) -> Judge:
    with _loading:  # Hard and the coach may both ask first.
        return _stored(trained_form(rules))


@lru_cache(maxsize=2)  # A form's tables take up to 50 MB.
def _stored(rules: Rules) -> Judge:
    return read(FOLDER / f"{rules.name}.npz", rules)
