"""Looking ahead: the rest of the play, against the hands that the others may hold.

Once few cards are hidden near home, every such hand is played out and every crib is counted. What
remains of the networks is the choice of any later card, and the chances before the next deal.
Before that, some hands are drawn, and the race says what each ending is worth.
"""

from collections.abc import Sequence
from math import prod
from typing import NamedTuple

import numpy as np

from cribbage_qt.ai.judge import core
from cribbage_qt.ai.judge.arrays import Array, take
from cribbage_qt.ai.judge.beliefs import Beliefs, Guesses
from cribbage_qt.ai.judge.core import Judge
from cribbage_qt.ai.judge.playouts import Playouts, Seen, after_show, lay
from cribbage_qt.ai.judge.race import Stage
from cribbage_qt.ai.ranks import SIZES
from cribbage_qt.engine.rules import Rules

_MOST_HIDDEN = 2  # Cards, all in one hand.
# Further from home than this, drawn hands are as good, and several times quicker.
_NEAR_HOME = 16
_DRAWS = 128


class Endings(NamedTuple):
    """Sides run from the viewer's own."""

    chances: Array  # [result, first card]
    pegged: Array  # [side, first card, guess]
    weights: Array  # [guess]


def in_reach(rules: Rules, seen: Seen) -> bool:
    """Whether the rest of the play is worth working out."""
    hidden = rules.kept - SIZES[seen.laid[1:, 0]]
    few = hidden.sum() == hidden.max() <= _MOST_HIDDEN
    return bool(few and seen.needs.min() <= _NEAR_HOME)


def of_the_play(judge: Judge, beliefs: Beliefs, first: Array | None = None) -> Endings:
    """With the viewer laying each of the `first` ranks, or with none, from whoever is to lay."""
    at, weights = _in_full(judge, beliefs, range(1, judge.tables.rules.seats))
    ends = _played_out(judge, at, first)
    return _endings(beliefs, ends, _after_show(judge, beliefs, ends.needs, ends.counts), weights)


def of_drawn_hands(judge: Judge, beliefs: Beliefs, first: Array) -> Endings:
    """The chances are only the race's, of winning. They are good for how the cards differ."""
    now, hands = beliefs.now, beliefs.drawn(_DRAWS)
    ends = _played_out(judge, _tables(judge, beliefs, hands), first)
    needs = np.roll(ends.needs, -int(now.turn[0]), axis=0)
    wins = judge.tables.race.chance(Stage.PLAYED, now.turn, now.counts, needs)
    return _endings(beliefs, ends, wins[None], hands[0].chances)


def _played_out(judge: Judge, at: Playouts, first: Array | None) -> Playouts:
    if first is not None:
        guesses = len(at.turn)
        rows = np.arange(len(first) * guesses)
        at = take(at, rows % guesses)._replace(number=rows)
        at = lay(judge.tables, at, first.repeat(guesses))
    return core.play_out(judge.tables, at, judge.best_cards)


def _endings(beliefs: Beliefs, ends: Playouts, chances: Array, weights: Array) -> Endings:
    pegged = np.roll(ends.pegged, -int(beliefs.now.turn[0]), axis=0)
    by_card = chances.reshape(len(chances), -1, len(weights)) @ weights
    return Endings(by_card, pegged.reshape(len(pegged), -1, len(weights)), weights)


def of_the_show(judge: Judge, beliefs: Beliefs, counted: int) -> Array:
    """[result]: once the play is over, with so many hands counted and in the scores."""
    rules, turn = judge.tables.rules, int(beliefs.now.turn[0])
    to_count = [place for place in range(1, rules.seats) if rules.left_of(turn, place) >= counted]
    at, weights = _in_full(judge, beliefs, to_count)
    counts = at.counts * (np.arange(rules.seats) >= counted)[:, None]
    return np.asarray(_after_show(judge, beliefs, at.needs, counts) @ weights)


def _in_full(judge: Judge, beliefs: Beliefs, places: Sequence[int]) -> tuple[Playouts, Array]:
    """A table for each guess at these places' hands, and its chance. Only one may hide a card."""
    unknown = Guesses(np.zeros(1, int), np.zeros(1, int), np.ones(1))
    others = range(1, judge.tables.rules.seats)
    hands = [beliefs.guesses(place) if place in places else unknown for place in others]
    return _tables(judge, beliefs, hands), prod((hand.chances for hand in hands), start=np.ones(1))


def _tables(judge: Judge, beliefs: Beliefs, others: Sequence[Guesses]) -> Playouts:
    rules, now, turn = judge.tables.rules, beliefs.now, int(beliefs.now.turn[0])
    held = np.array(np.broadcast_arrays(now.held, *[hand.held for hand in others]))
    counts = np.array(np.broadcast_arrays(now.counts, *[hand.counts for hand in others]))
    rows = np.zeros(held.shape[1], int)
    seen = take(now, rows)
    thrown = np.outer(np.arange(rules.seats) == 0, seen.thrown)  # The others' are not known.
    by_place = (
        held,
        seen.laid,
        seen.too_low,
        seen.passed_up,
        thrown,
        counts,
        seen.needs,
        0 * seen.needs,
    )
    return Playouts._make(
        [
            *(np.roll(array, turn, axis=0) for array in by_place),
            *(seen.starter, seen.pile, (seen.turn + seen.mover) % rules.seats),
            *(rows == 0, np.arange(len(rows))),
        ]
    )


def _after_show(judge: Judge, beliefs: Beliefs, needs: Array, counts: Array) -> Array:
    """[result, row]: the viewer's chances, over every crib."""
    rules, spread = judge.tables.rules, beliefs.crib()
    (cribs,) = spread.nonzero()
    rows = np.arange(needs.shape[1]).repeat(len(cribs))
    ends = after_show(rules, needs[:, rows], counts[:, rows], np.tile(cribs, needs.shape[1]))
    chances = judge.after_deal(ends)[:, rules.side_of(int(beliefs.now.turn[0]))]
    return np.asarray(chances.reshape(len(chances), -1, len(cribs)) @ spread[cribs])
