"""The learner's network in torch, as a policy for MaskablePPO."""

from collections.abc import Callable

import torch
from sb3_contrib.common.maskable.policies import MaskableActorCriticPolicy
from torch import Tensor, nn

from cribbage_qt.ai.learner.actions import PLAYS, THROWS
from cribbage_qt.ai.learner.network import Network, Scorer
from cribbage_qt.ai.learner.observation import (
    EACH_PLAY,
    EACH_THROW,
    MASK,
    PLAY_SIZE,
    TABLE,
    TABLE_SIZE,
    THROW_SIZE,
)

NEVER = -1e8  # The rating of an illegal action.


class TorchScorer(nn.Module):
    """A `Scorer` with a second output, for training only: the reward to come after each move."""

    def __init__(self, facts: int, first: int, second: int) -> None:
        super().__init__()
        self.table = nn.Linear(TABLE_SIZE, first)
        self.move = nn.Linear(facts, first, bias=False)
        self.second = nn.Linear(first, second)
        self.rating = nn.Linear(second, 1, bias=False)
        self.worth = nn.Linear(second, 1)

    def forward(self, table: Tensor, moves: Tensor, legal: Tensor) -> Tensor:
        """[position, move, (rating, worth)]. Only legal moves are worked out: most are not."""
        position, move = legal.nonzero(as_tuple=True)  # [legal move]
        facts = moves.view(*legal.shape, -1)[position, move]
        first = self.move(facts) + self.table(table).index_select(0, position)
        second = self.second(first.relu_()).relu_()  # [legal move, second layer]
        outputs = torch.cat([self.rating(second), self.worth(second)], dim=1)
        return outputs.new_zeros(*legal.shape, 2).index_put((position, move), outputs)

    def export(self) -> Scorer:
        parts = (
            self.table.weight,
            self.move.weight,
            self.table.bias,
            self.second.weight,
            self.second.bias,
            self.rating.weight[0],
        )
        return Scorer(*[part.detach().double().numpy() for part in parts])


class TorchNetwork(nn.Module):
    """Stands in for Stable Baselines' `MlpExtractor`, and has its methods."""

    def __init__(self) -> None:
        super().__init__()
        self.throw = TorchScorer(THROW_SIZE, 128, 64)
        self.play = TorchScorer(PLAY_SIZE, 192, 96)

    def forward(self, observations: Tensor) -> tuple[Tensor, Tensor]:
        """Ratings [position, action], and values [position, 1]: the worth of a likely move."""
        table, legal = observations[:, TABLE], observations[:, MASK].bool()
        throws = self.throw(table, observations[:, EACH_THROW], legal[:, THROWS])
        plays = self.play(table, observations[:, EACH_PLAY], legal[:, PLAYS])
        ratings, worths = torch.cat([throws, plays], dim=1).unbind(dim=2)
        ratings = ratings.masked_fill(~legal, NEVER)
        return ratings, (ratings.detach().softmax(dim=1) * worths).sum(dim=1, keepdim=True)

    def forward_actor(self, observations: Tensor) -> Tensor:
        return self.forward(observations)[0]

    def forward_critic(self, observations: Tensor) -> Tensor:
        return self.forward(observations)[1]

    def export(self) -> Network:
        return Network(self.throw.export(), self.play.export())


class LearnerPolicy(MaskableActorCriticPolicy):
    def _build(self, lr_schedule: Callable[[float], float]) -> None:
        # The network gives logits and values itself, so the usual last layers have no work.
        self.add_module("mlp_extractor", TorchNetwork())
        self.add_module("action_net", nn.Identity())
        self.add_module("value_net", nn.Identity())
        self.optimizer = torch.optim.Adam(self.parameters(), lr_schedule(1), eps=1e-5, fused=True)

    def export(self) -> Network:
        network = self.get_submodule("mlp_extractor")
        assert isinstance(network, TorchNetwork)
        return network.export()
