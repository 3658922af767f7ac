"""Training by MaskablePPO, one rollout at a time, with evaluations and checkpoints between."""

from collections.abc import Iterator
from pathlib import Path
from time import process_time
from typing import Any, Self

import torch
from sb3_contrib import MaskablePPO
from stable_baselines3.common.logger import Logger
from stable_baselines3.common.vec_env import DummyVecEnv

from cribbage_qt.ai.players import registry
from cribbage_qt.ai.players.learner import LearnerPlayer
from cribbage_qt.rl import run_folder
from cribbage_qt.rl.evaluation import CurvePoint, evaluate
from cribbage_qt.rl.policy import LearnerPolicy
from cribbage_qt.rl.run_folder import Checkpoint, Plan
from cribbage_qt.rl.steady_reward import SteadyReward

TABLES = 64  # Played side by side, so that the network rates many positions in one call.
STEPS_AT_EACH = 64
ROLLOUT = TABLES * STEPS_AT_EACH
# Both fall in a straight line to nothing: first try many moves, and then settle on the best.
LEARNING_RATE = 2e-3
ENTROPY_BONUS = 0.06


class Training:
    def __init__(self, folder: Path, progress: Checkpoint) -> None:
        torch.set_num_threads(1)  # The network is too small to gain from more.
        torch.set_flush_denormal(True)  # Idle weights' moments decay to these, which are slow.
        self.folder, self.progress, plan = folder, progress, progress.plan
        self.weights = folder / run_folder.WEIGHTS
        self._clock = process_time() - progress.cpu_seconds
        self._opponent = registry.named(plan.opponent)
        self.model = MaskablePPO(
            LearnerPolicy,
            DummyVecEnv([lambda: SteadyReward(plan.opponent)] * TABLES),
            learning_rate=lambda _: LEARNING_RATE * self._share_left,
            n_steps=STEPS_AT_EACH,
            batch_size=512,
            n_epochs=3,
            gamma=1.0,
            gae_lambda=0.7,
            vf_coef=0.25,
            seed=(plan.seed + progress.steps) % 2**32,  # A resumed run meets new deals.
            device="cpu",
        )
        self.model.set_logger(Logger(None, []))  # The default one makes a folder at each call.
        assert isinstance(self.model.policy, LearnerPolicy)
        self.policy = self.model.policy

    @classmethod
    def fresh(cls, folder: Path, plan: Plan) -> Self:
        training = cls(folder, Checkpoint(plan))
        run_folder.make(folder)
        return training

    @classmethod
    def resumed(cls, folder: Path, changes: dict[str, Any]) -> Self:
        """The folder's run, with `changes` to its plan."""
        progress, state = run_folder.load(folder)
        plan = progress.plan._replace(**changes)
        if progress.steps >= plan.steps:
            raise ValueError(f"this run has done {progress.steps:,} steps: give --steps above that")
        training = cls(folder, progress._replace(plan=plan))
        try:
            training.policy.load_state_dict(state.policy)
            training.policy.optimizer.load_state_dict(state.optimizer)
        except (KeyError, RuntimeError, TypeError):
            raise ValueError(f"the checkpoint in {folder} is of another network") from None
        return training

    def run(self) -> Iterator[CurvePoint | None]:
        """Train to the end of the plan. After each rollout, yield its evaluation if one was due."""
        plan = self.progress.plan
        if not self.progress.results:
            yield self._evaluate()
        while (before := self.progress.steps) < plan.steps:
            self.model.ent_coef = ENTROPY_BONUS * self._share_left
            self.model.learn(ROLLOUT, reset_num_timesteps=False)
            steps = before + ROLLOUT
            self.progress = self.progress._replace(steps=steps)
            due = steps >= plan.steps or steps // plan.every > before // plan.every
            yield self._evaluate() if due else None

    def save(self) -> None:
        self.progress = self.progress._replace(cpu_seconds=process_time() - self._clock)
        run_folder.save(self.folder, self.progress, self.policy)

    @property
    def _share_left(self) -> float:
        return 1 - self.progress.steps / self.progress.plan.steps

    def _evaluate(self) -> CurvePoint:
        plan, steps, _, results = self.progress
        wins, margin = evaluate(LearnerPlayer(self.policy.export()), self._opponent, plan.games)
        result = CurvePoint(steps, round(process_time() - self._clock, 1), plan.games, wins, margin)
        self.progress = self.progress._replace(results=(*results, result))
        self.save()
        return result
