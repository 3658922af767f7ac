"""A run of training, from its last checkpoint to its end."""

import time
from dataclasses import asdict
from pathlib import Path

import torch
from tqdm import tqdm

from cribbage_qt.ai.training.trainer import Trainer

_CHECKPOINT_SECONDS = 60


class Mismatch(ValueError):
    """The checkpoint is of another run."""


def run(trainer: Trainer, checkpoint: Path) -> None:
    """The number of deals may differ from the checkpoint's. The schedule then stretches to it."""
    if checkpoint.exists():
        state = torch.load(checkpoint, map_location=trainer.device.name)
        for option, value in asdict(trainer.plan).items():
            if option != "deals" and state["plan"][option] != value:
                name, was = option.replace("_", "-"), state["plan"][option]
                raise Mismatch(
                    f"{checkpoint} was made with --{name} {was}: give that, or delete it"
                )
        trainer.resume(state)
    saved = time.monotonic()
    name, total = trainer.rules.name, trainer.all_deals
    with tqdm(desc=name, total=total, initial=trainer.dealt, unit="deal", unit_scale=True) as bar:
        while trainer.dealt < total:
            trainer.step()
            bar.update(trainer.plan.at_once)
            if time.monotonic() - saved > _CHECKPOINT_SECONDS or trainer.dealt >= total:
                unfinished = checkpoint.with_suffix(".part")
                torch.save(trainer.state(), unfinished)
                unfinished.replace(checkpoint)
                saved = time.monotonic()
