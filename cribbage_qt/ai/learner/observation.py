"""A `View` as numbers for a network: the cards seen, and what each move scores at once.

Nothing here looks ahead to a starter or a reply. The layout is public, in
docs/reference/learning.md, and every file of weights depends on it.
"""

from bisect import bisect_right
from functools import cache
from itertools import chain, combinations

import numpy as np
from numpy.typing import NDArray

from cribbage_qt.ai.learner.actions import ACTIONS, PLAYS, THROWS, legal
from cribbage_qt.ai.ranks import RANKS
from cribbage_qt.engine.cards import SUITS, Card, Cards, total
from cribbage_qt.engine.combos import Kind
from cribbage_qt.engine.rules import GAME_HOLE
from cribbage_qt.engine.scoring import MAX_COUNT, count_hand, score_play
from cribbage_qt.engine.view import View

Numbers = NDArray[np.float32]

HIGHEST = 4  # No number is above this, or below 0.
POINTS_IN_ONE = 4
PILE_DEPTH = 4  # How many of the count's latest cards are given in order.
GAPS = 3  # A card is flagged if it is 0, 1 or 2 ranks from the last one laid.


def _end_to_end(*sizes: int) -> list[slice]:
    return [slice(sum(sizes[:n]), sum(sizes[: n + 1])) for n in range(len(sizes))]


# The table. Groups of cards are counted by rank.
_DEALER, _COUNT, _THEIR_GO, _THEY_HOLD, _HAND, _LAID, _THEY_LAID, _ASIDE, _PILE = _end_to_end(
    1, 1, 1, 5, RANKS, RANKS, RANKS, RANKS, PILE_DEPTH * RANKS
)
# What each fact is divided by, to bring it near 1: for a throw, and for a card to lay.
_THROW_UNITS = [1] * RANKS + [POINTS_IN_ONE] * 3 + [1] * RANKS + [POINTS_IN_ONE, 1, 1]
_PLAY_FLAGS = RANKS + MAX_COUNT + GAPS
_PLAY_UNITS = [1] * _PLAY_FLAGS + [POINTS_IN_ONE, MAX_COUNT, 1, 1, 1]

TABLE_SIZE, THROW_SIZE, PLAY_SIZE = _PILE.stop, len(_THROW_UNITS), len(_PLAY_UNITS)
SCORES, MASK, TABLE, EACH_THROW, EACH_PLAY = _end_to_end(
    2, ACTIONS, TABLE_SIZE, THROWS.stop * THROW_SIZE, (PLAYS.stop - PLAYS.start) * PLAY_SIZE
)
SIZE = EACH_PLAY.stop

_UNITS = np.ones(SIZE, np.float32)  # [fact]
_UNITS[SCORES] = GAME_HOLE
_UNITS[TABLE][_COUNT] = MAX_COUNT
_UNITS[EACH_THROW].reshape(-1, THROW_SIZE)[:] = _THROW_UNITS
_UNITS[EACH_PLAY].reshape(-1, PLAY_SIZE)[:] = _PLAY_UNITS


def observe(view: View) -> Numbers:
    """[SIZE]. An action that is not legal has only zeros.

    Each fact is first a byte, since bytes are far quicker than an array to fill one at a time.
    """
    facts = bytearray(view.scores) + legal(view) + _table(view)
    if view.must_throw:
        facts += _throws(view.hand)
    else:
        facts = facts.ljust(EACH_PLAY.start, b"\0") + _plays(view)
    numbers = np.frombuffer(facts.ljust(SIZE, b"\0"), np.uint8).astype(np.float32)
    numbers /= _UNITS
    return numbers


def _table(view: View) -> bytearray:
    table = bytearray(TABLE_SIZE)
    theirs = [card for card in view.plays if card not in view.laid]
    aside = (*view.thrown, view.starter) if view.starter else view.thrown
    groups = (_HAND, view.hand), (_LAID, view.laid), (_THEY_LAID, theirs), (_ASIDE, aside)
    for group, cards in groups:
        for card in cards:
            table[group.start + card.rank - 1] += 1
    for depth, card in enumerate(view.pile[::-1][:PILE_DEPTH]):
        table[_PILE.start + depth * RANKS + card.rank - 1] = 1
    table[_DEALER.start] = view.dealer
    table[_COUNT.start] = total(view.pile)
    table[_THEIR_GO.start] = bool(view.pile) and view.pile[-1] in view.laid
    table[_THEY_HOLD.start + 4 - len(theirs)] = 1
    return table


def _throws(hand: Cards) -> bytes:
    """For each throw: the four kept, the two thrown, and whether each group is of one suit."""
    ranks, suits = zip(*hand, strict=True)
    # The fours, taken backwards, are what the twos leave.
    kept = [_kept(four) for four in combinations(ranks, 4)][::-1]
    thrown = [_thrown(two) for two in combinations(ranks, 2)]
    return b"".join(chain.from_iterable(zip(kept, thrown, _suited(suits), strict=True)))


@cache
def _kept(ranks: tuple[int, ...]) -> bytes:
    """Four cards by rank, and their fifteens, pairs and runs."""
    # The rules count five cards, so lend a starter that joins no run, and leave out its fifteens.
    apart = next(r for r in range(1, RANKS + 1) if all(abs(r - rank) > 1 for rank in ranks))
    starter = Card(apart, SUITS[0])
    combos = count_hand(map(Card, ranks, SUITS), starter).combos
    return _by_rank(ranks) + bytes(
        sum(combo.points for combo in combos if combo.kind is kind and starter not in combo.cards)
        for kind in (Kind.FIFTEEN, Kind.PAIR, Kind.RUN)
    )


@cache
def _thrown(ranks: tuple[int, ...]) -> bytes:
    """Two cards by rank, and their fifteen or pair, which score in the play as in the show."""
    return _by_rank(ranks) + bytes([score_play(map(Card, ranks, SUITS)).points])


def _by_rank(ranks: tuple[int, ...]) -> bytes:
    return bytes(map(ranks.count, range(1, RANKS + 1)))


@cache
def _suited(suits: tuple[str, ...]) -> list[bytes]:
    fours = [a == b == c == d for a, b, c, d in combinations(suits, 4)][::-1]
    twos = [a == b for a, b in combinations(suits, 2)]
    return [bytes(both) for both in zip(fours, twos, strict=True)]


def _plays(view: View) -> bytearray:
    """For each card that fits: flags for its rank, the new count and its gap, then five amounts."""
    rows, pile, before = bytearray(), view.pile, total(view.pile)
    held, values = [card.rank for card in view.hand], [card.value for card in view.hand]
    seen = [card.rank for card in (*view.thrown, *view.plays, view.starter) if card]
    for card, value in zip(view.playable, values, strict=False):
        rank, count = card.rank, before + value
        flags = bytearray(_PLAY_FLAGS)
        flags[rank - 1] = flags[RANKS + count - 1] = 1
        if pile and (gap := abs(rank - pile[-1].rank)) < GAPS:
            flags[RANKS + MAX_COUNT + gap] = 1
        room = MAX_COUNT - count
        others_that_fit = bisect_right(values, room) - (value <= room)
        points = score_play((*pile, card)).points
        rows += flags
        rows.extend((points, count, held.count(rank) - 1, seen.count(rank), others_that_fit))
    return rows
