"""Looking ahead: the rest of the play, against the hands that the others may hold.

Near home every crib is counted, and once few cards are hidden every hand is played out. What
remains of the networks is the choice of any later card, and the chances before the next deal.
Until then some hands are drawn, and far from home the race says what each ending is worth.
"""

from collections.abc import Sequence
from math import prod
from typing import NamedTuple

import numpy as np

from cribbage_qt.ai.judge import core
from cribbage_qt.ai.judge.arrays import Array, joined, take
from cribbage_qt.ai.judge.beliefs import Beliefs, Guesses
from cribbage_qt.ai.judge.core import Judge
from cribbage_qt.ai.judge.playouts import Playouts, Seen, after_show, lay, split
from cribbage_qt.ai.judge.race import RESULTS, WIN, Stage
from cribbage_qt.ai.ranks import SIZES
from cribbage_qt.engine.rules import Rules

_MOST_HIDDEN = 2  # Cards.
_NEAR_HOME = 16  # Holes.
_DRAWS, _DRAWS_NEAR_HOME = 128, 384


class Endings(NamedTuple):
    """Sides run from the viewer's own."""

    chances: Array  # [result, first card]
    pegged: Array  # [side, first card, guess]
    weights: Array  # [guess]


def near_home(rules: Rules, seen: Seen) -> bool:
    """With only one hand hidden. Against more, the care that this calls for would take too long."""
    return bool(np.count_nonzero(_hidden(rules, seen)) <= 1 and seen.needs.min() <= _NEAR_HOME)


def in_reach(rules: Rules, seen: Seen) -> bool:
    """Whether the rest of the play is worth working out in full."""
    return near_home(rules, seen) and bool(_hidden(rules, seen).sum() <= _MOST_HIDDEN)


def _hidden(rules: Rules, seen: Seen) -> Array:
    return np.asarray(rules.kept - SIZES[seen.laid[1:, 0]])


def of_the_play(judge: Judge, beliefs: Beliefs, first: Array | None = None) -> Endings:
    """With the viewer laying each of the `first` ranks, or with none, from whoever is to lay."""
    at, weights = _in_full(judge, beliefs, range(1, judge.tables.rules.seats))
    ends = _played_out(judge, at, first)
    return _endings(beliefs, ends, _after_show(judge, beliefs, ends.needs, ends.counts), weights)


def of_drawn_hands(judge: Judge, beliefs: Beliefs, first: Array) -> Endings:
    """The chances are good only for how the cards differ, and only those of winning."""
    now, near = beliefs.now, near_home(judge.tables.rules, beliefs.now)
    hands = beliefs.drawn(_DRAWS_NEAR_HOME if near else _DRAWS)
    ends = _played_out(judge, _tables(judge, beliefs, hands), first)
    if near:
        chances = _after_show(judge, beliefs, ends.needs, ends.counts)
    else:
        chances = _in_the_race(judge, now, ends)[None]
    return _endings(beliefs, ends, chances, hands[0].chances)


def card_by_card(
    judge: Judge, beliefs: Beliefs, first: Array, draws: int
) -> tuple[list[Guesses], Array, Array]:
    """Drawn hands, and a row for each of the `first` ranks against each of them.

    With them come the cards laid, as [row, card, place or rank or points] with ranks from 1 and
    zeros past the end, and the chances that follow, as [result, row].
    """
    rules, now, hands = judge.tables.rules, beliefs.now, beliefs.drawn(draws)
    at, ranks = _for_each_card(_tables(judge, beliefs, hands), first)
    laid, ends = np.zeros((len(ranks), rules.seats * rules.kept, 3), int), []
    for step in laid.swapaxes(0, 1):
        after = lay(judge.tables, at, ranks)
        places, points = (at.turn - now.turn) % rules.seats, (after.pegged - at.pegged).sum(axis=0)
        step[at.number] = np.column_stack([places, ranks + 1, points])
        at, ended = split(after)
        ends.append(ended)
        if not len(at.turn):
            break
        ranks = core.next_ranks(judge.tables, at, judge.best_cards)
    end = take(every := joined(ends), every.number.argsort())
    if now.needs.min() <= _NEAR_HOME:
        return hands, laid, _after_show(judge, beliefs, end.needs, end.counts)
    return hands, laid, np.array([_in_the_race(judge, now, end, result) for result in RESULTS])


def _in_the_race(judge: Judge, now: Seen, ends: Playouts, result: int = WIN) -> Array:
    needs = np.roll(ends.needs, -int(now.turn[0]), axis=0)
    return judge.tables.race.chance(Stage.PLAYED, now.turn, now.counts, needs, result)


def _for_each_card(at: Playouts, first: Array) -> tuple[Playouts, Array]:
    """Every table once for each of the `first` ranks, and the rank that each is to lay."""
    guesses = len(at.turn)
    rows = np.arange(len(first) * guesses)
    return take(at, rows % guesses)._replace(number=rows), first.repeat(guesses)


def _played_out(judge: Judge, at: Playouts, first: Array | None) -> Playouts:
    if first is not None:
        at = lay(judge.tables, *_for_each_card(at, first))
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
