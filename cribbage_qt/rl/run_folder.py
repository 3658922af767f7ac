"""A training run's folder: its checkpoint, its weights and its learning curve."""

import csv
import io
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, BinaryIO, NamedTuple

import torch

from cribbage_qt.ai.learner import weights
from cribbage_qt.rl import curve
from cribbage_qt.rl.evaluation import CurvePoint
from cribbage_qt.rl.policy import LearnerPolicy

CHECKPOINT, WEIGHTS, PICTURE, TABLE = "checkpoint.pt", "weights.npz", "curve.png", "curve.csv"
FORMAT = 1


class Plan(NamedTuple):
    """The options of `cribbage-qt train` that a checkpoint remembers."""

    opponent: str
    steps: int
    seed: int
    every: int
    games: int


class Checkpoint(NamedTuple):
    plan: Plan
    steps: int = 0
    cpu_seconds: float = 0.0
    results: tuple[CurvePoint, ...] = ()


class LearnerState(NamedTuple):
    policy: dict[str, Any]
    optimizer: dict[str, Any]


def save(folder: Path, progress: Checkpoint, policy: LearnerPolicy) -> None:
    checkpoint = {
        "format": FORMAT,
        "plan": progress.plan._asdict(),
        "steps": progress.steps,
        "cpu_seconds": progress.cpu_seconds,
        "results": [tuple(result) for result in progress.results],
        "policy": policy.state_dict(),
        "optimizer": policy.optimizer.state_dict(),
    }
    with _replacing(folder / WEIGHTS) as file:
        weights.save(policy.export(), file)
    with _replacing(folder / PICTURE) as file:
        curve.draw(progress.results, progress.plan.opponent, file)
    with _replacing(folder / TABLE) as file:
        text = io.StringIO()
        csv.writer(text).writerows([CurvePoint._fields, *progress.results])
        file.write(text.getvalue().encode())
    with _replacing(folder / CHECKPOINT) as file:  # Last, so that the others are never behind it.
        torch.save(checkpoint, file)


def load(folder: Path) -> tuple[Checkpoint, LearnerState]:
    """The folder's checkpoint. A `ValueError` says why there is none."""
    path = folder / CHECKPOINT
    if not path.is_file():
        raise ValueError(f"there is nothing to resume: {path} does not exist")
    try:
        saved = torch.load(path, weights_only=True)  # Tensors and plain values: no code is run.
        if saved["format"] == FORMAT:
            plan, results = Plan(**saved["plan"]), tuple(map(CurvePoint._make, saved["results"]))
            progress = Checkpoint(plan, saved["steps"], saved["cpu_seconds"], results)
            return progress, LearnerState(saved["policy"], saved["optimizer"])
    except Exception:  # Torch names no one kind for a bad file.
        raise ValueError(f"{path} is damaged, or is not a checkpoint of this command") from None
    raise ValueError(f"{path} has format {saved['format']}, and this version reads {FORMAT}")


def make(folder: Path) -> None:
    """A folder for a new run, which must not write over another's files."""
    if (folder / CHECKPOINT).exists():
        raise ValueError(f"{folder} already holds a run: add --resume, or choose another folder")
    for name in WEIGHTS, PICTURE, TABLE:
        if (folder / name).exists():
            raise ValueError(f"{folder / name} already exists: choose another folder")
    folder.mkdir(parents=True, exist_ok=True)


@contextmanager
def _replacing(path: Path) -> Iterator[BinaryIO]:
    """Write a file whole or not at all, since a run may be killed or its weights be in play."""
    content, partial = io.BytesIO(), path.with_name(f"{path.name}.part")
    yield content
    partial.write_bytes(content.getvalue())
    partial.replace(path)
