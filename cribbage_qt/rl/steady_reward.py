"""A deal's point difference with much of its luck taken out, so that fewer deals teach more."""

from itertools import combinations
from typing import Any

import gymnasium
import numpy as np

from cribbage_qt.ai import ranks, show_points
from cribbage_qt.ai.learner.observation import Numbers
from cribbage_qt.ai.ranks import JACK, KEEPS, PAIRS, Floats
from cribbage_qt.engine.cards import SUITS, Cards
from cribbage_qt.engine.events import Scored, Source
from cribbage_qt.engine.record import Deal
from cribbage_qt.rl.environment import AGENT, OPPONENT, CribbageEnv, Transition

PEGGING = (Source.PLAY, Source.GO, Source.LAST_CARD)
STARTERS = 40  # The cards in neither hand.


class SteadyReward(gymnasium.Wrapper[Numbers, Any, Numbers, Any]):
    """One-deal episodes that pay for the show at the throw, and for pegging as it happens.

    The show is averaged over the starters that might be turned. What the agent cannot change is
    left out: his heels, the opponent's hand, and the most that any throw could have made. So any
    two ways of playing differ in mean reward by just what they differ in mean points.
    """

    def __init__(self, opponent: str) -> None:
        self._table = CribbageEnv(opponent, episode="deal")
        super().__init__(self._table)

    def step(self, action: int) -> Transition:
        throwing = not self._table.game.deal.thrown[AGENT]
        observation, _, ended, cut_short, _ = self._table.step(action)
        game = self._table.game
        reward: float = sum(
            event.points if event.seat == AGENT else -event.points
            for event in self._table.story
            if isinstance(event, Scored) and event.source in PEGGING
        )
        if throwing:
            shows = mean_shows(game.deal, game.dealer == AGENT)
            reward += shows[game.deal.thrown[AGENT]] - max(shows.values())
        # No `info`, since Stable Baselines would make a deep copy of it at every step.
        return observation, reward, ended, cut_short, {}


def mean_shows(deal: Deal, dealer: bool) -> dict[Cards, float]:
    """For each throw: the agent's hand, plus or minus the crib, over all the starters."""
    hand, theirs = tuple(sorted(deal.hands[AGENT])), deal.thrown[OPPONENT]
    throws, keeps = list(combinations(hand, 2)), list(combinations(hand, 4))[::-1]
    unseen = ranks.unseen(hand + deal.hands[OPPONENT])  # [rank, suit]
    in_suit = dict(zip(SUITS, unseen.sum(axis=0).tolist(), strict=True))
    fours = [ranks.holding(keep) - KEEPS.start for keep in keeps]
    pairs = [ranks.holding(throw) - PAIRS.start for throw in throws]
    sign = 1 if dealer else -1
    cribs = show_points.crib_points()[pairs, ranks.holding(theirs) - PAIRS.start]
    by_rank = show_points.hand_points()[fours] + sign * cribs  # [throw, starter's rank]
    by_suit = [
        _suit_points(keep, in_suit, False) + sign * _suit_points(throw + theirs, in_suit, True)
        for throw, keep in zip(throws, keeps, strict=True)
    ]
    means: Floats = (by_rank @ unseen.sum(axis=1) + np.array(by_suit)) / STARTERS  # [throw]
    return dict(zip(throws, means.tolist(), strict=True))


def _suit_points(four: Cards, in_suit: dict[str, int], crib: bool) -> int:
    """Nobs and flushes, summed over the starters, of which `in_suit` are of each suit."""
    a, b, c, d = four
    points = sum([in_suit[card.suit] for card in four if card.rank - 1 == JACK])
    if a.suit == b.suit == c.suit == d.suit:
        points += 5 * in_suit[a.suit] if crib else 4 * STARTERS + in_suit[a.suit]
    return points
