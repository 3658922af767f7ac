"""Turns a `View` into the rows of numbers that the judge works on."""

from collections.abc import Iterable
from itertools import takewhile

import numpy as np

from cribbage_qt.ai import ranks
from cribbage_qt.ai.judge import piles
from cribbage_qt.ai.judge.arrays import Array
from cribbage_qt.ai.judge.playouts import Seen
from cribbage_qt.ai.judge.tables import passes_up
from cribbage_qt.ai.turn_order import turn_of, wanted
from cribbage_qt.engine.cards import SUITS, Card, Cards
from cribbage_qt.engine.scoring import MAX_COUNT, show_points
from cribbage_qt.engine.view import View


def numbers_of(cards: Iterable[Card]) -> Array:
    return np.array([4 * (card.rank - 1) + SUITS.index(card.suit) for card in cards], int)


def turn_in(view: View) -> int:
    return turn_of(0, view.dealer_at, view.rules)


def needs_in(view: View) -> Array:
    """[side from the viewer's, 1]."""
    return np.array([[max(view.rules.game_hole - score, 0)] for score in view.scores])


def laid_from(place: int, view: View) -> Cards:
    return tuple([card for card, by in zip(view.plays, view.laid_by, strict=True) if by == place])


def pile_of(cards: Cards) -> int:
    pile, after = piles.EMPTY, piles.stored().after
    for card in cards:
        pile = int(after[pile, card.rank - 1])
    return pile


def seen_in(view: View, mover: int | None = 0) -> Seen:
    """One row. `mover` is the place that is to lay a card, or None once the play is over."""
    return retraced(view, mover)[-1]


def retraced(view: View, mover: int | None) -> list[Seen]:
    """As the viewer saw things before each card was laid, and last, as it sees them now.

    Its own holding is that of now throughout.
    """
    if view.starter is None:
        raise ValueError("the play begins once the starter is turned")
    rules, machine = view.rules, piles.stored()
    laid, too_low, passed_up = ([0] * rules.seats for _ in range(3))
    pegged, better = [0] * rules.sides, passes_up(wanted(rules), np.asarray)
    pile, last, moments = piles.EMPTY, view.dealer_at, []

    def pass_over(until: int | None) -> None:
        """Those after the last to lay could not play. With no `until`, nobody could."""
        nonlocal pile
        if pile == piles.EMPTY:
            return
        room = MAX_COUNT - int(machine.counts[pile])
        for place in takewhile(lambda place: place != until, rules.round_from(last)):
            too_low[place] = max(too_low[place], room)
        if until is None:
            pegged[rules.side_of(last)] += room > 0
            pile = piles.EMPTY

    for card, place in zip(view.plays, view.laid_by, strict=True):
        pass_over(place if machine.counts[pile] + card.value <= MAX_COUNT else None)
        moments.append([pile, place, *laid, *too_low, *passed_up, *pegged])
        pegged[rules.side_of(place)] += int(machine.points[pile, card.rank - 1])
        passed_up[place] |= int(better[pile, card.rank - 1])
        laid[place] = int(ranks.WITH[laid[place], card.rank - 1])
        pile, last = int(machine.after[pile, card.rank - 1]), place
    pass_over(mover if view.pile else None)
    moments.append([pile_of(view.pile), mover or 0, *laid, *too_low, *passed_up, *pegged])

    count = show_points((*view.hand, *view.laid), view.starter)
    held, thrown = ranks.holding(view.hand), ranks.holding(view.thrown)
    own = np.array([turn_in(view), held, thrown, count, view.starter.rank - 1])[:, None]
    table = np.array(moments)[..., None]  # [moment, figure, 1]
    since = table[-1, -rules.sides :] - table[:, -rules.sides :]
    # The scores of a position that was typed may leave out what its cards have pegged.
    table[:, -rules.sides :] = np.minimum(needs_in(view) + since, rules.game_hole)
    by_place = [slice(2 + n * rules.seats, 2 + (n + 1) * rules.seats) for n in range(3)]
    return [
        Seen._make([*own, *then[:2], *[then[some] for some in by_place], then[-rules.sides :]])
        for then in table
    ]
