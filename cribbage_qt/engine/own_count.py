"""Counting by hand: the combinations that a player picks out, against the true ones."""

from itertools import combinations, groupby, product
from typing import NamedTuple

from cribbage_qt.engine.cards import Cards
from cribbage_qt.engine.combos import Combo, Kind
from cribbage_qt.engine.scoring import BEST_HAND, HandCount

OwnCount = tuple[Combo, ...]

KINDS = (Kind.FIFTEEN, Kind.PAIR, Kind.RUN, Kind.FLUSH, Kind.NOBS)


def could_be(kind: Kind, cards: int, kept: int) -> bool:
    """Whether so many cards could be meant as this kind, in a form whose hands are of `kept`."""
    least, most = {
        Kind.FIFTEEN: (2, 5),
        Kind.PAIR: (2, 4),
        Kind.RUN: (3, 5),
        Kind.FLUSH: (kept, 5),
        Kind.NOBS: (1, 1),
    }[kind]
    return least <= cards <= most


class Correction(NamedTuple):
    missed: OwnCount
    wrong: OwnCount
    certain: bool  # A bare total does not say which combinations the player saw.


def claimed(tally: OwnCount) -> int:
    return min(sum(combo.points for combo in tally), BEST_HAND)


def with_pick(tally: OwnCount, kind: Kind, cards: Cards) -> OwnCount:
    """The tally with these cards called `kind`, rightly or not. Nothing is counted twice."""
    return tuple(dict.fromkeys((*tally, *_meant(kind, tuple(sorted(cards))))))


def _meant(kind: Kind, cards: Cards) -> list[Combo]:
    """Three of a kind is three pairs, and a double run two runs and a pair."""
    alike = [tuple(group) for _, group in groupby(cards, key=lambda card: card.rank)]
    pairs = [Combo(Kind.PAIR, pair, 2) for group in alike for pair in combinations(group, 2)]
    if kind is Kind.PAIR and len(alike) * 2 <= len(cards) and min(map(len, alike)) > 1:
        return pairs
    if kind is Kind.RUN and len(alike) > 2 and cards[-1].rank - cards[0].rank < len(alike):
        return [Combo(kind, run, len(run)) for run in product(*alike)] + pairs
    return [Combo(kind, cards, 2 if kind in (Kind.FIFTEEN, Kind.PAIR) else len(cards))]


def correct(count: HandCount, claim: int, tally: OwnCount) -> Correction:
    """What a claim missed or made up. `tally` is used only if the claim is its total."""
    if tally and claimed(tally) == claim:
        missed = tuple(combo for combo in count.combos if combo not in tally)
        return Correction(missed, tuple(c for c in tally if c not in count.combos), True)
    short = count.points - claim
    if short <= 0:
        return Correction((), (), True)
    if not claim:
        return Correction(count.combos, (), True)
    # The fewest combinations that make up the difference, from the end of the count back.
    backwards = count.combos[::-1]
    for size in range(1, len(backwards)):
        for some in combinations(backwards, size):
            if sum(combo.points for combo in some) == short:
                return Correction(some[::-1], (), False)
    return Correction(count.combos[-1:], (), False)
