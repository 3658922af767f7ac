"""Any legal move."""

from hashlib import sha256
from itertools import combinations

from cribbage_qt.engine.cards import Card, Cards
from cribbage_qt.engine.view import View


class RandomPlayer:
    def throw(self, view: View) -> Cards:
        throws = list(combinations(view.hand, view.rules.thrown))
        return throws[_roll(view) % len(throws)]

    def play(self, view: View) -> Card:
        choices = view.playable
        return choices[_roll(view) % len(choices)]


def _roll(view: View) -> int:
    """One number for each position. Seeding `dice` for it would slow a match by a tenth."""
    cards = (*view.hand, *view.thrown, *view.plays, view.starter or (0, ""))
    spelled = "".join([f"{rank}{suit}" for rank, suit in cards])
    return int.from_bytes(sha256(f"random:{view.dealer}{view.scores}{spelled}".encode()).digest())
