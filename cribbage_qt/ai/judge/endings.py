"""The last of the play, and the show, worked out in full once few cards are hidden.

Every hand that the others may hold is played out, and every crib is counted. What remains of the
networks is the choice of any later card, and the chances before the next deal.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from cribbage_qt.ai.judge import core
from cribbage_qt.ai.judge.arrays import Array, take
from cribbage_qt.ai.judge.beliefs import Beliefs, Guesses
from cribbage_qt.ai.judge.core import Judge
from cribbage_qt.ai.judge.playouts import Playouts, Seen, after_show, lay
from cribbage_qt.ai.ranks import SIZES
from cribbage_qt.engine.rules import Rules

_MOST_HIDDEN = 2  # Cards, all in one hand.
# Further from home than this, the networks are as good, and several times quicker.
_NEAR_HOME = 16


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
    at, weights = _tables(judge, beliefs, range(1, judge.tables.rules.seats))
    if first is not None:
        rows = np.arange(len(first) * len(weights))
        at = take(at, rows % len(weights))._replace(number=rows)
        at = lay(judge.tables, at, first.repeat(len(weights)))
    ends = core.play_out(judge.tables, at, judge.best_cards)
    chances = _after_show(judge, beliefs, ends.needs, ends.counts)
    pegged = np.roll(ends.pegged, -int(beliefs.now.turn[0]), axis=0)
    by_card = chances.reshape(len(chances), -1, len(weights)) @ weights
    return Endings(by_card, pegged.reshape(len(pegged), -1, len(weights)), weights)


def of_the_show(judge: Judge, beliefs: Beliefs, counted: int) -> Array:
    """[result]: once the play is over, with so many hands counted and in the scores."""
    rules, turn = judge.tables.rules, int(beliefs.now.turn[0])
    to_count = [place for place in range(1, rules.seats) if rules.left_of(turn, place) >= counted]
    at, weights = _tables(judge, beliefs, to_count)
    counts = at.counts * (np.arange(rules.seats) >= counted)[:, None]
    return np.asarray(_after_show(judge, beliefs, at.needs, counts) @ weights)


def _tables(judge: Judge, beliefs: Beliefs, places: Sequence[int]) -> tuple[Playouts, Array]:
    """One for each guess at these places' hands, and its chance. Only one may have any hidden."""
    rules, now = judge.tables.rules, beliefs.now
    turn, nothing = int(now.turn[0]), np.zeros(1, int)
    hands = [Guesses(now.held, now.counts, np.ones(1))]
    for place in range(1, rules.seats):
        hands.append(
            beliefs.guesses(place) if place in places else Guesses(nothing, nothing, np.ones(1))
        )
    held, counts, chances = (
        np.array(np.broadcast_arrays(*each)) for each in zip(*hands, strict=True)
    )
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
    at = Playouts._make(
        [
            *(np.roll(array, turn, axis=0) for array in by_place),
            *(seen.starter, seen.pile, (seen.turn + seen.mover) % rules.seats),
            *(rows == 0, np.arange(len(rows))),
        ]
    )
    return at, chances.prod(axis=0)


def _after_show(judge: Judge, beliefs: Beliefs, needs: Array, counts: Array) -> Array:
    """[result, row]: the viewer's chances, over every crib."""
    rules, spread = judge.tables.rules, beliefs.crib()
    (cribs,) = spread.nonzero()
    rows = np.arange(needs.shape[1]).repeat(len(cribs))
    ends = after_show(rules, needs[:, rows], counts[:, rows], np.tile(cribs, needs.shape[1]))
    chances = judge.after_deal(ends)[:, rules.side_of(int(beliefs.now.turn[0]))]
    return np.asarray(chances.reshape(len(chances), -1, len(cribs)) @ spread[cribs])
