"""What the judge says of a position in any form: the one verdict of Hard, hints and reviews.

Every function sees only a `View`, keeps no state, and gives the same answer each time from any
thread. A chance is that of the viewer's side if everybody plays on as the judge does. Best is what
gets the most at the view's stakes. `points` are to the viewer's good: in lowball, the fewer that it
scores, the more they are.
"""

from collections.abc import Sequence
from itertools import combinations

import numpy as np

from cribbage_qt.ai.judge import core, endings, playouts, valuing, views
from cribbage_qt.ai.judge.arrays import Array
from cribbage_qt.ai.judge.beliefs import Beliefs
from cribbage_qt.ai.judge.features import A_POINT
from cribbage_qt.ai.judge.habits import SPREAD, zone_of
from cribbage_qt.ai.judge.options import (
    WIN_PLACES,
    Guess,
    Laid,
    Outlook,
    PlayOption,
    Playout,
    Skunks,
    ThrowOption,
)
from cribbage_qt.ai.judge.race import RESULTS, WIN, Stage
from cribbage_qt.ai.judge.show_means import show_means
from cribbage_qt.ai.judge.tables import throw_tables
from cribbage_qt.ai.judge.weights import judge_of
from cribbage_qt.ai.ranks import HOLDINGS
from cribbage_qt.ai.turn_order import shares, turn_of, wanted
from cribbage_qt.engine.cards import DECK, Card, Cards
from cribbage_qt.engine.record import Deal
from cribbage_qt.engine.rules import Rules
from cribbage_qt.engine.scoring import show_points
from cribbage_qt.engine.view import View

_DRAWS = {2: 480, 3: 160, 4: 120}  # By seats: hidden hands, to find the lines that matter.
_RULED_OUT = 1e-20
_SPAN = 2  # A point's value is averaged over this many holes each way.


def best_throw(view: View) -> Cards:
    """The first of `throws`, sooner."""
    if _skunks_count(view):
        return throws(view)[0].throw
    liking = valuing.ValuedThrows(judge_of(view.rules), view).liking
    return list(combinations(view.hand, view.rules.thrown))[liking.argmax()]


def best_card(view: View) -> Card:
    """The first of `plays`, sooner."""
    if len({card.rank for card in view.playable}) == 1:
        return view.playable[0]
    if _skunks_count(view):
        return plays(view)[0].card
    rank = valuing.best_rank(judge_of(view.rules), view) + 1
    return next(card for card in view.playable if card.rank == rank)


def throws(view: View, uniform: bool = False) -> list[ThrowOption]:
    """Best first. With `uniform`, the others throw at random, and only the show ranks them."""
    rules, judge, turn = view.rules, judge_of(view.rules), views.turn_in(view)
    valued = valuing.ValuedThrows(judge, view)
    wins, skunks, order = _reported(view, valued.chances(_skunks_count(view)), valued.liking)
    zone = zone_of(np.roll(views.needs_in(view), turn, axis=0))
    habits = () if uniform else judge.tables.habits.of_the_crib(zone, turn)
    means = show_means(throw_tables(rules, np.asarray, exact=True), valued.hand, *habits)
    hands, cribs = means.hand[0], means.crib[0]
    show = wanted(rules) * (hands + cribs * (1 if view.own_crib else shares(0, rules)[1]))
    if uniform:
        order.sort(key=lambda throw: -round(show[throw], 9))

    pegging = shares(0, rules) @ valued.pegs()
    figures = np.column_stack([hands, cribs, pegging, show + wanted(rules) * pegging]).tolist()
    starters = tuple([card for card in DECK if card not in view.hand])
    counts = means.counts[0][:, views.numbers_of(starters)].tolist()
    thrown = list(combinations(view.hand, rules.thrown))
    kept = list(combinations(view.hand, rules.kept))[::-1]
    return [
        ThrowOption._make(
            (
                thrown[n],
                kept[n],
                *figures[n],
                wins[n],
                view.own_crib,
                starters,
                (*counts[n],),
                place,
                skunks[n],
            )
        )
        for place, n in enumerate(order, 1)
    ]


def plays(view: View) -> list[PlayOption]:
    """Every playable card, best first. It must be the viewer's turn."""
    if not view.playable:
        raise ValueError("there is no card to play")
    rules, valued = view.rules, valuing.cards(judge_of(view.rules), view, _skunks_count(view))
    wins, skunks, order = _reported(view, valued.chances, valued.liking)
    points = (wanted(rules) * (shares(0, rules) @ valued.pegs)).tolist()
    theirs, beaten = valued.pegs[1:].mean(axis=0), valued.out[1:].sum(axis=0).clip(0, 1)
    outlooks = np.column_stack(
        [valued.pegs[0], theirs, valued.out[0], beaten, valued.home]
    ).tolist()
    return [
        PlayOption(card, points[n], wins[n], Outlook(*outlooks[n]), skunks[n])
        for n in order
        for card in view.playable
        if card.rank - 1 == valued.ranks[n]
    ]


def guesses(view: View) -> list[Guess]:
    """Each playable rank played out against the hands that the others are likely to hold."""
    rules, first = view.rules, sorted({card.rank for card in view.playable})
    hands, laid, chances = endings.card_by_card(
        judge_of(rules), beliefs(view), np.array(first) - 1, _DRAWS[rules.seats]
    )
    by_place = wanted(rules) * np.resize(shares(0, rules), rules.seats)
    points = (by_place[laid[..., 0]] * laid[..., 2]).sum(axis=1)
    worths = (_gains(view) @ chances + A_POINT * points).tolist()
    each = [
        Playout(tuple([Laid._make(card) for card in cards if card[1]]), worth)
        for cards, worth in zip(laid.tolist(), worths, strict=True)
    ]
    count = len(each) // len(first)
    return [
        Guess(
            chance,
            tuple(tuple(rank + 1 for rank in HOLDINGS[hand.held[n]]) for hand in hands),
            dict(zip(first, each[n::count], strict=True)),
        )
        for n, chance in enumerate(hands[0].chances.tolist())
        if chance > _RULED_OUT
    ]


def point_values(view: View) -> list[float]:
    """[side]: what one more point for it does to the viewer's prospects, as the race has them.

    Once the starter is turned, this goes by the viewer's own hand and what is left of the play.
    """
    rules, race, turn = view.rules, judge_of(view.rules).tables.race, views.turn_in(view)
    # [side, side that is moved, back or on]
    moved = np.eye(rules.sides, dtype=int)[..., None] * [_SPAN, -_SPAN]
    needs = (views.needs_in(view)[..., None] + moved).clip(0, rules.game_hole)

    def chances(result: int) -> Array:
        if view.starter is None:
            return race.before_deal(np.array(turn), needs, result)
        count = np.array(show_points((*view.hand, *view.laid), view.starter))
        whole, none = (
            race.chance(stage, np.array(turn), count, needs, result)
            for stage in (Stage.THROWN, Stage.PLAYED)
        )
        return np.asarray(whole + (none - whole) * len(view.plays) / (rules.seats * rules.kept))

    back, on = np.tensordot(_gains(view), [chances(result) for result in RESULTS], 1).T
    return list((on - back) / (2 * _SPAN))


def ordinary_points(rules: Rules) -> tuple[list[float], list[float], float]:
    """The judge's means in a deal: [side] in the play, [turn] in the hand, and in the crib."""
    habits, points = judge_of(rules).tables.habits, np.arange(SPREAD)
    return list(habits.pegs @ points), list(habits.hands @ points), float(habits.crib @ points)


def before_deal(scores: Sequence[int], dealer_at: int, rules: Rules) -> float:
    """`scores` run clockwise from my side's, and the dealer is so many places to my left."""
    return _rounded(wins_before_deal(np.array(scores)[:, None], dealer_at, rules)[0])


def wins_before_deal(scores: Array, dealer_at: int, rules: Rules) -> Array:
    """[row]: `before_deal` for many `scores` [side, row]."""
    side = rules.side_of(turn_of(0, dealer_at, rules))
    needs = np.roll(np.maximum(rules.game_hole - scores, 0), side, axis=0)
    return np.asarray(judge_of(rules).before_deal(needs)[WIN, side])


def waiting_chance(view: View, mover: int = 1) -> float:
    """In the play, while the seat so many places to my left is to lay a card."""
    return _rounded(valuing.waiting(judge_of(view.rules), view, mover)[WIN])


def show_chance(view: View, shown: tuple[Cards, ...]) -> float:
    """Once the play is over, with the hands that are `shown` counted and in the scores."""
    judge = judge_of(view.rules)
    return _rounded(endings.of_the_show(judge, Beliefs(judge, view, None, shown), len(shown))[WIN])


def beliefs(view: View, mover: int = 0) -> Beliefs:
    """What the others may hold, while the seat so many places to my left is to lay a card."""
    return Beliefs(judge_of(view.rules), view, mover)


def starter_chances(
    deals: Sequence[tuple[Deal, int, tuple[int, ...]]], rules: Rules
) -> list[dict[Card, float]]:
    """Side 0's chance with each starter that could have been turned, once the deal is played out.

    Each deal comes with its dealer and the scores before it. This alone is for hindsight, and is
    given every card. Each seat still lays its cards from what it can see.
    """
    judge, rows, starters = judge_of(rules), [], []
    for deal, dealer, scores in deals:
        turns, dealt = rules.round_from(dealer), {*sum(deal.hands, ()), *deal.from_pack}
        starters.append([card for card in DECK if card not in dealt])
        cards = [
            [views.numbers_of(deal.kept(seat)) for seat in turns],
            [views.numbers_of(deal.thrown[seat]) for seat in turns],
            views.numbers_of(deal.from_pack),
        ]
        needs = [rules.game_hole - scores[rules.side_of(seat)] for seat in turns[: rules.sides]]
        rows.append([*cards, needs, rules.side_of(turns.index(0))])
    if not rows:
        return []
    keeps, thrown, from_pack, needs_by_row, side = (
        np.array(column).repeat(len(starters[0]), axis=0) for column in zip(*rows, strict=True)
    )
    turned = np.concatenate([views.numbers_of(some) for some in starters])
    by_turn = keeps.swapaxes(0, 1), thrown.swapaxes(0, 1)
    at, crib = playouts.begin(judge.tables, *by_turn, from_pack, turned, needs_by_row.T)
    a_deal = len(starters[0])  # Rows.
    usual = np.median(at.counts.reshape(rules.seats, -1, a_deal), axis=2).astype(int)

    def whatever_the_starter(some: playouts.Playouts) -> Array:
        """Or a toss-up between two cards, which a starter can tip, would pass for its luck."""
        deal = some.number // a_deal
        return judge.best_cards(
            some._replace(starter=at.starter[deal * a_deal], counts=usual[:, deal])
        )

    ends = core.play_out(judge.tables, at, whatever_the_starter)
    chances = judge.after_deal(playouts.after_show(rules, ends.needs, ends.counts, crib))
    wins = chances[WIN, side, np.arange(len(side))].reshape(len(deals), -1).tolist()
    return [dict(zip(*each, strict=True)) for each in zip(starters, wins, strict=True)]


def _skunks_count(view: View) -> bool:
    skunk_for, win, loss, skunk_against = view.stakes
    return bool(view.rules.skunk_lines) and (skunk_for, win, loss, skunk_against) != (1, 1, 0, 0)


def _reported(
    view: View, chances: Array, liking: Array
) -> tuple[list[float], list[Skunks | None], list[int]]:
    """Each move's `win` and `skunks` from `chances` [result, move], and the moves, best first."""
    order = (-liking).argsort(kind="stable").tolist()
    # The trace of points in the liking may prefer a move that is a hair less likely to win.
    chances[WIN, order] = np.minimum.accumulate(chances[WIN, order])
    wins, given, taken = chances.astype(float).round(WIN_PLACES).tolist()
    if not _skunks_count(view):
        return wins, [None] * len(wins), order
    worths = (_gains(view) @ chances).round(WIN_PLACES).tolist()
    order.sort(key=lambda move: -worths[move])
    return wins, list(map(Skunks, given, taken, worths)), order


def _gains(view: View) -> Array:
    """[result]: what its chance is worth, where a plain loss is 0 and a plain win 1."""
    skunk_for, win, loss, skunk_against = view.stakes
    unit = abs(win - loss) or (max(view.stakes) - min(view.stakes)) or 1
    return np.asarray(np.array([win - loss, skunk_for - win, skunk_against - loss]) / unit)


def _rounded(chance: float) -> float:
    return round(min(max(float(chance), 0.0), 1.0), WIN_PLACES)
