"""The scores at which the game is solved for wins, and what the solution says about throws.

A player's *need* is the holes to go, and what they are *short* is that need less their hand.
"""

from typing import NamedTuple

import numpy as np

from cribbage_qt.ai.evaluation.fitted import Fitted, numbered
from cribbage_qt.ai.evaluation.ranks import Floats, Ints

# A deal is solved if it begins with one player within NEAR holes and the other within FAR.
# Earlier, the scores hardly change the play. Further apart, the game is all but decided.
NEAR, FAR = 21, 40
CLOSEST = 8  # Needs below this are also told apart in pairs.

NEEDS = {"need": FAR + 1, "their_need": FAR + 1, "both": CLOSEST**2}
NEEDS_AND_HAND = NEEDS | {"short": FAR + 1}
KEEP_FACTS = NEEDS_AND_HAND | {"heels": 2}


def is_solved(needs: tuple[int, int]) -> bool:
    return min(needs) <= NEAR and max(needs) <= FAR


# The dealer's need and pone's, from the end backwards. Each deal leads to an earlier pair.
SOLVED = sorted(
    (needs for d, p in np.ndindex(FAR, FAR) if is_solved(needs := (d + 1, p + 1))), key=sum
)


def need_facts(need: Ints, their_need: Ints) -> dict[str, Ints]:
    both = (need.clip(max=CLOSEST) - 1) * CLOSEST + their_need.clip(max=CLOSEST) - 1
    return {"need": need, "their_need": their_need, "both": both}


def keep_facts(need: Ints, their_need: Ints, hand: Ints, heels: Ints) -> Ints:
    """[kind, case], once the starter is turned."""
    short = (need - hand).clip(min=0)
    return numbered(KEEP_FACTS, **need_facts(need, their_need), short=short, heels=heels)


class KeepEdges(NamedTuple):
    """What a seat's four cards gain, in log odds of winning, when both peg to win and not to score.

    It is the product of what the scores call for and what the four cards offer.
    """

    calls: Fitted
    offers: Floats  # [keep, output]

    def by_hand(self, needs: tuple[int, int], heels: bool, keeps: Ints, hands: int) -> Floats:
        """[keep, points in the hand, up to `hands`], at the `needs` after any heels."""
        need, their_need = np.array(needs)
        facts = keep_facts(need, their_need, np.arange(hands), np.array(int(heels)))
        edges: Floats = self.offers[keeps] @ self.calls.each(facts).T
        return edges


def swing(wins: Floats) -> Floats:
    """The standard deviation of a result."""
    deviation: Floats = np.sqrt(wins * (1 - wins))
    return deviation


def with_edge(wins: Floats, edges: Floats) -> Floats:
    wins = wins.clip(0, 1)
    raised = wins * np.exp(edges)
    chances: Floats = raised / (raised + (1 - wins))
    return chances
