"""Where each side's points came from in a game."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from cribbage_qt.engine.events import Counted, Event, Scored, Source


class Totals(NamedTuple):
    """In holes, so that they add up to the score: a last jump stops at the game hole."""

    pegging: int  # With his heels, and three for last.
    hands: int
    cribs: int
    muggins: int


def totals(story: Sequence[Event], side: int) -> Totals:
    holes: Counter[Source] = Counter()
    for event in story:
        if isinstance(event, Scored) and event.side == side:
            holes[event.source] += event.after - event.before
    shown = holes[Source.HAND], holes[Source.CRIB], holes[Source.MUGGINS]
    return Totals(holes.total() - sum(shown), *shown)


def best_hand(story: Sequence[Event]) -> Counted | None:
    """The first of the highest hands or cribs that were counted."""
    counts = (event for event in story if isinstance(event, Counted))
    return max(counts, key=lambda counted: counted.count.points, default=None)
