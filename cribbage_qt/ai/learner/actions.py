"""Throws and plays as numbered actions.

Actions 0 to 14 throw two of the six cards, and 15 to 18 lay one of up to four. They name places
in `View.hand`, which is sorted.
"""

from itertools import combinations

from cribbage_qt.engine.cards import Cards
from cribbage_qt.engine.view import View

PLACES = (*combinations(range(6), 2), *combinations(range(4), 1))
ACTIONS = len(PLACES)
THROWS, PLAYS = slice(0, 15), slice(15, ACTIONS)


def legal(view: View) -> bytes:
    """For each action, 1 if the rules allow it. The cards that fit the count are the lowest."""
    first, many = (0, THROWS.stop) if view.must_throw else (PLAYS.start, len(view.playable))
    return (bytes(first) + b"\1" * many).ljust(ACTIONS, b"\0")


def cards_of(action: int, view: View) -> Cards:
    """The two cards that a legal action throws, or the one that it lays."""
    return tuple([view.hand[place] for place in PLACES[action]])
