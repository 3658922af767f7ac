"""What every player is, and the dice that they share."""

from random import Random
from typing import Protocol

from cribbage_qt.engine.cards import Card, Cards
from cribbage_qt.engine.view import View


class Player(Protocol):
    def throw(self, view: View) -> Cards:
        """Two cards of `view.hand` for the crib."""

    def play(self, view: View) -> Card:
        """One of `view.playable`."""


def dice(name: str, view: View) -> Random:
    """Randomness that is the same whenever this player meets this position."""
    return Random(f"{name}:{view}")
