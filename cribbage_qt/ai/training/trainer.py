"""One form's judge in training: it plays a round of deals, learns from them, and goes on."""

from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Any

import torch

from cribbage_qt.ai.judge import weights
from cribbage_qt.ai.judge.arrays import Array, floats, library, take
from cribbage_qt.ai.judge.core import Judge, Networks
from cribbage_qt.ai.judge.features import MARKS
from cribbage_qt.ai.judge.habits import Habits
from cribbage_qt.ai.judge.race import RESULTS
from cribbage_qt.ai.judge.tables import Tables
from cribbage_qt.ai.training import losses
from cribbage_qt.ai.training.counting import Counts
from cribbage_qt.ai.training.deals import Deals, Seating
from cribbage_qt.ai.training.examples import ChanceExamples, Examples, MoveExamples, Round
from cribbage_qt.ai.training.networks import Device, Network, on_host
from cribbage_qt.ai.training.optimiser import Optimiser
from cribbage_qt.ai.training.scores import Scores
from cribbage_qt.ai.training.shapes import input_shapes
from cribbage_qt.engine.rules import Rules

_WILD = 0.04  # The share of deals with a seat that plays wildly, so that odd play gets an answer.
_FIRST_HEAT, _LAST_HEAT = 0.12, 0.02
_FURTHER_RATE, _RESPONSE_RATE = 8e-4, 5e-4
_WARM_UP = 20  # Rounds.
_HABITS_UNTIL = 0.7  # From this far on the habits stand, and the networks settle to them.
_STEPS = 4  # In a round, for the play and for the chances as they settle. The rest take one.
_SETTLING = 0.5  # The share of the first rate at which the chances begin to settle.
# After so many rounds, the chances learn from one in so many until the last.
_EARLY, _SELDOM = 200, 3


@dataclass(frozen=True)
class Plan:
    deals: int  # In which moves are tried. A quarter as many more then settle the chances.
    width: int = 192
    at_once: int = 1024
    rate: float = 3e-3
    seed: int = 1


class Trainer:
    """With a `rival`, it learns to beat that judge, which never changes, and not itself."""

    def __init__(
        self, rules: Rules, plan: Plan, device: Device, rival: Judge | None = None
    ) -> None:
        self.rules, self.plan, self.device, self.rival = rules, plan, device, rival
        self.dealt = 0
        self._from_nothing = True  # Otherwise its habits stand, and its chances wait to the last.
        torch.manual_seed(plan.seed)
        self._counts, self._scores = Counts(rules), Scores(rules, device, plan.at_once)
        self._tables = Tables(rules, self._counts.habits(), device.move)
        self.networks = _networks(rules, plan.width)
        self._optimisers = {name: Optimiser(net) for name, net in self.networks.items()}

    @property
    def judge(self) -> Judge:
        return Judge(self._tables, Networks._make(net.judge for net in self.networks.values()))

    @property
    def all_deals(self) -> int:
        return self.plan.deals + (0 if self.rival else self.plan.deals // 4)

    def step(self) -> None:
        plan, rounds = self.plan, 1 + self.dealt // self.plan.at_once
        torch.manual_seed(plan.seed << 32 | rounds)  # So that a stop changes nothing.
        along = min(self.dealt / plan.deals, 1)
        warmth = self._from_nothing * (1 - along) ** 2
        played = self._play(_LAST_HEAT + (_FIRST_HEAT - _LAST_HEAT) * warmth)
        left = self.all_deals - self.dealt
        rate = plan.rate * min(1, rounds / _WARM_UP)
        if along < 1:
            examples = played.move_examples()
            self._learn({"play": examples.pop("play")}, rate * (1 - along), _STEPS)
            self._learn(examples, rate * (1 - along))
        else:
            rate *= _SETTLING * left / (self.all_deals - plan.deals)
            self._learn(played.chance_examples(), rate, _STEPS)
        if along < 1 and self._from_nothing:
            if rounds < _EARLY or rounds % _SELDOM == 0:
                self._learn(played.chance_examples(), rate * (left / self.all_deals) ** 2)
            self._follow_habits(played, rounds, along)
        self._scores.follow(played.needs)
        self.dealt += plan.at_once

    def _play(self, heat: float) -> Round:
        needs, seats = self._scores.draw(), self.rules.seats
        xp, dice = library(needs), self.device.random(seats, self.plan.at_once)
        tame = xp.full(dice.shape, heat, dtype=xp.float32)
        if self.rival:
            sides = (xp.arange(seats)[:, None] + xp.arange(self.plan.at_once)) % self.rules.sides
            tame = floats(sides == 0) * heat
            judges, seating = [self.judge, self.rival], Seating(sides.clip(0, 1), tame)
        else:
            heats = xp.where(dice < _WILD / seats, xp.ones_like(tame), tame)
            judges, seating = [self.judge], Seating(xp.zeros(dice.shape, dtype=xp.int64), heats)
        return Round(Deals(judges, self.device, needs, seating), self.device, tame)

    def _learn(self, examples: Examples, rate: float, steps: int = 1) -> None:
        for name, whole in examples.items():
            network, optimiser = self.networks[name], self._optimisers[name]
            loss = losses.moves_loss if isinstance(whole, MoveExamples) else losses.chances_loss
            for some in _batches(whole, steps):
                optimiser.step(loss(network(some.traits, some.figures), some), rate)

    def _follow_habits(self, played: Round, rounds: int, along: float) -> None:
        """They are counted all along, and taken up each time that the rounds have doubled."""
        if along < _HABITS_UNTIL:
            self._counts.add(played)
            last = (self.dealt + self.plan.at_once) / self.plan.deals >= _HABITS_UNTIL
            if last or rounds.bit_count() == 1:
                self._tables = Tables(self.rules, self._counts.habits(), self.device.move)
                self._counts.fade(0.5)

    def begin_as(self, habits: Habits, arrays: dict[str, Array]) -> None:
        self.networks.load_state_dict({name: torch.tensor(x) for name, x in arrays.items()})
        self._tables, self._from_nothing = Tables(self.rules, habits, self.device.move), False

    def export(self, path: Path) -> None:
        arrays = {name: on_host(array) for name, array in self.networks.state_dict().items()}
        weights.write(path, self._tables.habits, arrays)

    def state(self) -> dict[str, Any]:
        """All that is needed to go on as if there had been no stop."""
        return {
            "form": self.rules.name,
            "plan": asdict(self.plan),
            "dealt": self.dealt,
            "networks": self.networks.state_dict(),
            "optimisers": {name: each.state() for name, each in self._optimisers.items()},
            "counts": [torch.tensor(totals) for totals in self._counts.totals],
            "habits": [torch.tensor(habit) for habit in self._tables.habits],
            "games": torch.as_tensor(self._scores.games),
        }

    def resume(self, state: dict[str, Any]) -> None:
        self.dealt = state["dealt"]
        self.networks.load_state_dict(state["networks"])
        for name, each in self._optimisers.items():
            each.resume(state["optimisers"][name])
        self._counts.totals = Habits._make(map(on_host, state["counts"]))
        self._tables = Tables(
            self.rules, Habits._make(map(on_host, state["habits"])), self.device.move
        )
        self._scores.games = self.device.move(on_host(state["games"]))


def further(
    path: Path, rules: Rules, plan: Plan, device: Device, rival: Judge | None = None
) -> Trainer:
    """One that begins as the judge in this file, and learns more gently."""
    habits, arrays = weights.arrays_in(path)
    width, rate = arrays["play.traits.weight"].shape[1], _RESPONSE_RATE if rival else _FURTHER_RATE
    trainer = Trainer(rules, replace(plan, width=width, rate=rate), device, rival)
    trainer.begin_as(habits, arrays)
    return trainer


def responder(path: Path, rules: Rules, plan: Plan, device: Device) -> Trainer:
    """One that begins as the judge in this file, and learns to beat it."""
    return further(path, rules, plan, device, further(path, rules, plan, device).judge)


def _networks(rules: Rules, width: int) -> Any:
    tails, odds = rules.sides * len(MARKS), 2 * len(RESULTS)
    layers = {
        "throw": (width // 2, width // 4, tails + 2),
        "play": (width, width // 3, width // 3, tails + 1),
        "undealt": (width // 2, width // 4, odds),
        "thrown": (width // 2, width // 4, odds),
        "playing": (width // 2, width // 4, odds),
    }
    shapes = input_shapes(rules)
    return torch.nn.ModuleDict(
        {
            name: Network(shapes[name][0], (shapes[name][1], *layers[name]))
            for name in Networks._fields
        }
    )


def _batches(examples: MoveExamples | ChanceExamples, parts: int) -> list[Any]:
    """As tensors. A choice's moves stay together, and each batch has choices of every stage."""
    batches, xp = [examples], library(examples.traits)
    if parts > 1:
        rows = xp.arange(examples.traits.shape[1])
        part = (examples.first.cumsum(0) if isinstance(examples, MoveExamples) else rows) % parts
        batches = [take(examples, rows[part == n]) for n in range(parts)]
    return [type(some)._make(map(torch.as_tensor, some)) for some in batches]
