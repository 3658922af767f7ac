"""One seat at the table, as a Gymnasium environment. docs/reference/learning.md is its manual."""

import operator
from collections.abc import Collection
from typing import Any, SupportsIndex

import gymnasium
import numpy as np
from gymnasium.error import ResetNeeded

from cribbage_qt.ai.learner.actions import ACTIONS, cards_of
from cribbage_qt.ai.learner.observation import HIGHEST, MASK, SIZE, Numbers, observe
from cribbage_qt.ai.players import registry
from cribbage_qt.ai.players.player import move_by
from cribbage_qt.ai.ranks import Flags
from cribbage_qt.engine.cards import DECK, spell, total
from cribbage_qt.engine.events import Event
from cribbage_qt.engine.game import Game, Outcome, Phase, start
from cribbage_qt.engine.loop import play_on
from cribbage_qt.engine.moves import Move, Play
from cribbage_qt.engine.record import Deal, Record
from cribbage_qt.engine.view import View

AGENT, OPPONENT = 0, 1
ENDINGS = {"game": (Phase.OVER,), "deal": (Phase.OVER, Phase.DEAL)}
Info = dict[str, Any]
Transition = tuple[Numbers, float, bool, bool, Info]


class CribbageEnv(gymnasium.Env[Numbers, Any]):
    """Each step is a choice of the agent's, and all that follows until it has another."""

    metadata = {"render_modes": ["ansi", "human"], "render_fps": 1}  # noqa: RUF012

    def __init__(
        self,
        opponent: str = "normal",
        episode: str = "game",
        reward: str = "win",
        render_mode: str | None = None,
    ) -> None:
        _require("episode", episode, tuple(ENDINGS))
        _require("reward", reward, ("win", "points"))
        _require("render_mode", render_mode, (None, *self.metadata["render_modes"]))
        self._opponent = registry.named(opponent)
        self._endings, self._by_points = ENDINGS[episode], reward == "points"
        self.render_mode = render_mode
        self.action_space = gymnasium.spaces.Discrete(ACTIONS)
        self.observation_space = gymnasium.spaces.Box(0, HIGHEST, (SIZE,), np.float32)
        self.game: Game = start(Record(first_dealer=AGENT))
        self.story: list[Event] = []  # What happened in the latest step.
        self._mask: Flags = np.zeros(ACTIONS, bool)  # [action]: none, outside an episode
        self._ended = True

    def reset(
        self, *, seed: int | None = None, options: Info | None = None
    ) -> tuple[Numbers, Info]:
        super().reset(seed=seed)
        game = start(Record(first_dealer=int(self.np_random.integers(2))))
        self.game, self._ended = self._deal(game)[0], False
        return self._look(), {"scores": self.game.scores}

    def step(self, action: SupportsIndex) -> Transition:
        if self._ended:
            raise ResetNeeded("no episode is in progress: call reset()")
        action, lead = operator.index(action), self._lead  # `Discrete.contains` is slow.
        if not 0 <= action < ACTIONS:
            raise ValueError(f"{action} is not an action: they run from 0 to {ACTIONS - 1}")
        illegal = not self._mask[action]
        cards = cards_of(int(self._mask.argmax()) if illegal else action, self._view)
        self.story = []
        self._apply(self.game.apply(self._view.move_of(cards)))
        for outcome in play_on(self.game, self._move_without_agent, self._next_deal):
            self._apply(outcome)
        info = {"scores": self.game.scores, "illegal_action": illegal}
        return self._look(), self._reward(lead), self._ended, False, info

    def action_masks(self) -> Flags:
        """[action]: whether it is legal now."""
        return self._mask.copy()

    def render(self) -> Any:
        if not self.game.record.deals:
            raise ResetNeeded("there is nothing to render yet: call reset()")
        if self.render_mode is None:
            return None
        text = describe(self._view, self._mask)
        if self.render_mode == "ansi":
            return text
        print(text, end="\n\n")
        return None

    @property
    def _lead(self) -> int:
        return self.game.scores[AGENT] - self.game.scores[OPPONENT]

    def _reward(self, lead_before: int) -> float:
        if self._by_points:
            return float(self._lead - lead_before)
        return float(np.sign(self._lead)) if self._ended else 0.0

    def _deal(self, game: Game) -> Outcome:
        *cards, starter = [DECK[n] for n in self.np_random.permutation(len(DECK))[:13].tolist()]
        return game.deal_next(Deal((tuple(cards[:6]), tuple(cards[6:])), starter))

    def _apply(self, outcome: Outcome) -> None:
        self.game, events = outcome
        self.story += events
        self._ended = self.game.phase in self._endings

    def _next_deal(self, game: Game) -> Outcome | None:
        return None if self._ended else self._deal(game)

    def _move_without_agent(self, game: Game, seat: int) -> Move | None:
        """The opponent's move or a forced card. None if the agent must choose."""
        if game.phase is Phase.PLAY and len(choices := game.playable(seat)) == 1:
            return Play(choices[0])
        return None if AGENT in game.to_move else move_by(self._opponent, game.view(seat))

    def _look(self) -> Numbers:
        """Take in the position that the agent now faces, and give its observation."""
        self._view = self.game.view(AGENT)
        observation = observe(self._view)
        if self._ended:
            observation[MASK] = 0
        self._mask = observation[MASK].astype(bool)
        if self.render_mode == "human":
            self.render()
        return observation


def _require(option: str, value: object, choices: Collection[object]) -> None:
    if value not in choices:
        raise ValueError(f"{option} must be {' or '.join(map(repr, choices))}, not {value!r}")


def describe(view: View, mask: Flags) -> str:
    mine, theirs = view.scores
    lines = [f"You {mine}, opponent {theirs}. You are {'the dealer' if view.dealer else 'pone'}."]
    if not view.must_throw:
        lines.append(f"Thrown: {spell(view.thrown)}. Starter: {view.starter}.")
    if view.plays:
        lines.append(f"Played: {spell(view.plays)}. Count: {total(view.pile)}.")
    if view.hand:
        lines.append(f"Hand: {spell(view.hand)}")
    choices = [f"{action}={spell(cards_of(action, view))}" for action in mask.nonzero()[0].tolist()]
    verb = "Throw" if view.must_throw else "Lay"
    lines.append(f"{verb}: {', '.join(choices)}" if choices else "The episode is over.")
    return "\n".join(lines)
