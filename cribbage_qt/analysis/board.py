"""Board position: who goes out first on ordinary cards, and whether to press or to hold back.

The note at the table, the guide and every reason take it from here, so they cannot disagree.
Importing this loads no NumPy. Its functions do, and belong on a worker.
"""

from collections.abc import Iterator
from enum import Enum, auto
from functools import cache
from itertools import count
from typing import NamedTuple

from cribbage_qt.engine.rules import Rules
from cribbage_qt.engine.scoring import show_points
from cribbage_qt.engine.view import View

_TELLING = 4 / 3  # How much more one side's points must be worth than the other's.


class Stance(Enum):
    PRESS = auto()  # A point pegged is worth more than a point given away.
    EVEN = auto()
    HOLD_BACK = auto()


class Count(Enum):
    PEGGING = auto()
    HAND = auto()
    HAND_AND_CRIB = auto()


class Ordinary(NamedTuple):
    """What an ordinary deal brings, in whole holes."""

    pegs: tuple[int, ...]  # By side, from the dealer's left.
    shows: tuple[int, ...]  # By turn. The dealer's has the crib in it.
    crib: int


class Finish(NamedTuple):
    """How the game ends if every card from here on is ordinary."""

    side: int  # That goes out. The viewer's is 0.
    deals: int  # After this one.
    on: Count
    spare: int  # Holes past the game hole.
    short: int  # What the viewer's side then lacks or, if it is out, its nearest rival.


class BoardPosition(NamedTuple):
    finish: Finish
    stance: Stance


def has_board_play(rules: Rules) -> bool:
    return not rules.out_loses


def board_position(view: View) -> BoardPosition:
    """Once the starter is turned, the viewer's own hand counts for what it is."""
    from cribbage_qt.ai.judge import evaluate
    from cribbage_qt.ai.judge.features import A_POINT

    own, *rivals = evaluate.point_values(view)
    theirs, finish = -sum(rivals), _finish(view)
    if finish.side and not finish.deals and theirs > own:  # The last chance is to stop them.
        return BoardPosition(finish, Stance.HOLD_BACK)
    # As it is to the judge, a point is worth a little even when the game is decided.
    own, theirs = own + A_POINT, theirs + A_POINT
    if own > _TELLING * theirs:
        return BoardPosition(finish, Stance.PRESS)
    return BoardPosition(finish, Stance.HOLD_BACK if theirs > _TELLING * own else Stance.EVEN)


@cache
def ordinary(rules: Rules) -> Ordinary:
    """Each side's total for a deal is rounded as a whole, so that no error builds up."""
    from cribbage_qt.ai.judge import evaluate

    pegs, hands, crib = evaluate.ordinary_points(rules)
    means = [*hands[:-1], hands[-1] + crib]
    shows = tuple(map(round, means))
    slack = [
        sum(means[turn] - shows[turn] for turn in rules.seats_of(side))
        for side in range(rules.sides)
    ]
    whole = tuple(round(mean + more) for mean, more in zip(pegs, slack, strict=True))
    return Ordinary(whole, shows, round(crib))


@cache
def par_holes(dealer: bool, rules: Rules) -> tuple[int, ...]:
    """With two players: from where ordinary cards go out exactly, on pone's count."""
    usual = ordinary(rules)
    as_pone, as_dealer = map(sum, zip(usual.pegs, usual.shows, strict=True))
    last = rules.game_hole - as_pone - dealer * as_dealer
    return tuple(range(last, 0, -as_pone - as_dealer))[::-1]


def _finish(view: View) -> Finish:
    needs = [view.rules.game_hole - score for score in view.scores]
    for deals, kind, gains in _ordinary_counts(view):
        if out := [side for side, gain in gains.items() if gain >= needs[side]]:
            # In the play, the side that needs the smaller share of its pegs gets there first.
            side = min(out, key=lambda side: needs[side] / max(gains[side], 1))
            left = [max(need - gains.get(n, 0), 1) for n, need in enumerate(needs)]
            short = left[0] if side else min(left[1:])
            return Finish(side, deals, kind, gains[side] - needs[side], short)
        needs = [need - gains.get(side, 0) for side, need in enumerate(needs)]
    raise AssertionError("ordinary cards always score")


def _ordinary_counts(view: View) -> Iterator[tuple[int, Count, dict[int, int]]]:
    """Each chance to score from now on: after how many deals, of what kind, and who gets what."""
    rules, usual = view.rules, ordinary(view.rules)
    for deals in count():
        order = rules.round_from(rules.left_of(view.dealer_at, deals))
        begun = not deals and view.starter
        to_play = 1 - len(view.plays) / (rules.seats * rules.kept) if begun else 1
        pegs = zip(order, usual.pegs, strict=False)
        yield deals, Count.PEGGING, {rules.side_of(at): round(n * to_play) for at, n in pegs}
        for place, points in zip(order, usual.shows, strict=True):
            dealer = place == order[-1]
            if begun and not place:
                points = show_points((*view.hand, *view.laid), begun) + dealer * usual.crib
            kind = Count.HAND_AND_CRIB if dealer else Count.HAND
            yield deals, kind, {rules.side_of(place): points}
