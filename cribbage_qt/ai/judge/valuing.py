"""Every move from one position: its chances of each result, and its points."""

from typing import NamedTuple

import numpy as np

from cribbage_qt.ai.judge import endings, play_features, views
from cribbage_qt.ai.judge.arrays import Array, take
from cribbage_qt.ai.judge.beliefs import Beliefs
from cribbage_qt.ai.judge.core import Cards, Judge
from cribbage_qt.ai.judge.features import A_POINT, MARKS, WIDTHS, tails_of
from cribbage_qt.ai.judge.playouts import Seen, choices, with_card_laid
from cribbage_qt.ai.judge.race import PAST, RESULTS, SKUNK, SKUNKED, WIN
from cribbage_qt.ai.judge.throw_features import Throws
from cribbage_qt.ai.turn_order import shares, wanted
from cribbage_qt.engine.rules import Rules
from cribbage_qt.engine.view import View

_MOST_FOR_A_CARD = 14  # Points.
# Units. Further behind the best than this, the network is seldom wrong.
_CLOSE, _CLOSE_NEAR_HOME = 0.5, 1.5
_MOST_HELD = 3  # Far from home. To play out four cards takes longer than all the rest together.
_TRUST = 0.7  # The weight of what is played out, beside what the network says.
_TAPER = 0.15  # Of the best move's chance.
_LIKING_PLACES = 7  # So that moves which differ only in their suits tie, on any machine.


class ValuedThrows:
    """Arrays are by throw, in the order of `combinations`."""

    def __init__(self, judge: Judge, view: View) -> None:
        if len(view.hand) != view.rules.dealt:
            raise ValueError(f"a throw is made from {view.rules.dealt} cards, not {len(view.hand)}")
        self._judge, self._turn, self._needs = judge, views.turn_in(view), views.needs_in(view)
        self.hand = views.numbers_of(view.hand)[None]
        self.throws = Throws(judge.tables, self.hand, np.array([self._turn]), self._needs)
        outputs = judge.networks.throw(self.throws.moves.features)
        self._tails = outputs[: len(judge.tables.usual_tails)]  # Beyond the usual.
        self.liking = _rounded(self.throws.moves.worth(outputs))

    def chances(self, skunks: bool) -> Array:
        """[result, throw]. Without `skunks`, only those of winning tell one throw from another."""
        best = np.array([self.liking.argmax()])
        level = self._judge.chances(self._judge.networks.thrown, self.throws.positions(best))
        gaps = np.zeros((len(RESULTS), len(self.liking)))
        gaps[WIN] = _in_earnest(self.liking, self.throws.moves.unit)
        for result in (SKUNK, SKUNKED) if skunks else ():
            by_tail = self.throws.slopes(result) * self._tails
            gaps[result] = self.throws.estimate(result).chance + by_tail.sum(axis=0)
        return _possible(self._judge.tables.rules, self._needs, _placed(level, gaps, best[0]))

    def pegs(self) -> Array:
        """[side, throw]: the mean points in the play, without his heels."""
        return _means(self._tails + self._judge.tables.usual_tails[:, self._turn, None])


class ValuedCards(NamedTuple):
    """Arrays are by the ranks that can be laid, lowest first. Sides run from the viewer's."""

    ranks: Array
    liking: Array  # The chance of winning but for a part that all share, with a trace of points.
    chances: Array  # [result, rank]
    pegs: Array  # [side, rank]: the means, with this card's own
    out: Array  # [side, rank]: the chance of pegging out
    home: Array  # The chance that the viewer's pegs and hand together are enough.


def best_rank(judge: Judge, view: View) -> int:
    """The rank of `cards` with the most liking, without the cost of its chances."""
    seen = views.seen_in(view)
    if endings.in_reach(view.rules, seen) or seen.needs[0, 0] <= _MOST_FOR_A_CARD:
        valued = cards(judge, view, skunks=False)
        return int(valued.ranks[valued.liking.argmax()])
    options = judge.cards(seen)
    return int(options.ranks[_looked_ahead(judge, view, seen, options)[0].argmax()])


def cards(judge: Judge, view: View, skunks: bool) -> ValuedCards:
    seen = views.seen_in(view)
    if endings.in_reach(view.rules, seen):
        return _worked_out(judge, Beliefs(judge, view, 0))
    return _by_the_networks(judge, view, seen, skunks)


def waiting(judge: Judge, view: View, mover: int) -> Array:
    """[result]: in the play, while the seat so far to the viewer's left is to lay a card."""
    seen = views.seen_in(view, mover)
    if endings.in_reach(view.rules, seen):
        return endings.of_the_play(judge, Beliefs(judge, view, mover)).chances[:, 0]
    return _possible(judge.tables.rules, seen.needs, judge.playing(seen))[:, 0]


def _worked_out(judge: Judge, beliefs: Beliefs) -> ValuedCards:
    rules, now = judge.tables.rules, beliefs.now
    held, is_choice = choices(judge.tables.cards, now.held, now.pile)
    chances, pegged, weights = endings.of_the_play(judge, beliefs, held[is_choice])
    out = pegged >= now.needs[..., None]  # [side, rank, guess]
    home = (pegged[0] + now.counts >= now.needs[0]) & ~out[1:].any(axis=0)
    pegs = pegged @ weights
    liking = _with_points(rules, chances[WIN], pegs)
    # A win in hand is taken at once, however sure it would be later.
    liking += wanted(rules) * (
        judge.tables.cards.pile_points[now.pile, held[is_choice]] >= now.needs[0]
    )
    return ValuedCards(
        held[is_choice], _rounded(liking), chances, pegs, out @ weights, home @ weights
    )


def _looked_ahead(judge: Judge, view: View, seen: Seen, options: Cards) -> tuple[Array, Array]:
    """[rank]: the liking, and [tail, rank]. Cards that the network finds close are played out."""
    rules, worths = view.rules, options.worths[0, options.slots]
    figures = np.vstack([worths, options.outputs[: rules.sides * len(MARKS)]])
    near = endings.near_home(rules, seen)
    close = worths > worths.max() - (_CLOSE_NEAR_HOME if near else _CLOSE) * options.units[0]
    if close.sum() > 1 and (near or len(view.hand) <= _MOST_HELD):
        beliefs, first = Beliefs(judge, view, 0), options.ranks[close]
        chances, pegged, weights = endings.of_drawn_hands(judge, beliefs, first)
        liking = _with_points(rules, chances[WIN], pegged @ weights)
        pegged[0] -= judge.tables.cards.pile_points[beliefs.now.pile, first, None]
        gaps = np.vstack([liking, tails_of(pegged) @ weights]) - figures[:, close]
        figures[:, close] += _TRUST * (gaps - gaps.mean(axis=1, keepdims=True))
    return _rounded(figures[0]), figures[1:]


def _with_points(rules: Rules, wins: Array, pegs: Array) -> Array:
    return np.asarray(wins + A_POINT * wanted(rules) * (shares(0, rules) @ pegs))


def _by_the_networks(judge: Judge, view: View, seen: Seen, skunks: bool) -> ValuedCards:
    tables, rules, options = judge.tables, judge.tables.rules, judge.cards(seen)
    after, points = with_card_laid(tables.cards, take(seen, options.seats), options.ranks)
    ends_it = after.needs[0] == 0
    liking, tails = _looked_ahead(judge, view, seen, options)
    tails *= ~ends_it

    gaps = np.zeros((len(RESULTS), len(liking)))
    gaps[WIN] = _in_earnest(liking, options.moves.unit)
    for result in (SKUNK, SKUNKED) if skunks else ():
        chance, slopes = play_features.slopes(tables, after, result)
        gaps[result] = chance + (slopes * tails).sum(axis=0)
    if ends_it.any():  # That card's chances are known, and the others' follow from them.
        known, level = ends_it.argmax(), judge.before_deal(after.needs)[:, 0]
        level = level[:, known, None]
    if not ends_it.any() or rules.out_loses:
        known, level = liking.argmax(), judge.playing(seen)
    chances = _possible(rules, after.needs, _placed(level, gaps, known))
    if ends_it.any():
        chances[:, ends_it] = judge.before_deal(after.needs)[:, 0, ends_it]

    pegs = _means(tails)
    pegs[0] += points
    by_side = tails.reshape(rules.sides, len(MARKS), -1)
    out = np.array([_at_least(*each) for each in zip(by_side, after.needs, strict=True)])
    home = np.minimum(_at_least(by_side[0], after.needs[0] - after.counts), 1 - out[1:].sum(axis=0))
    liking = liking + wanted(rules) * ends_it
    return ValuedCards(options.ranks, liking, chances, pegs, out, home.clip(0))


def _placed(level: Array, gaps: Array, known: int | np.intp) -> Array:
    """[result, move]: each by its distance from the move whose chances are the `level`.

    A very poor move's chance of winning tapers, as it would pass 0 on a straight line.
    """
    chances = level + gaps - gaps[:, known, None]
    if (knee := _TAPER * float(level[WIN, 0])) > 0:
        wins = chances[WIN]
        chances[WIN] = np.where(wins < knee, knee / (2 - np.minimum(wins / knee, 1)), wins)
    return np.asarray(chances)


def _in_earnest(liking: Array, units: Array) -> Array:
    """Without the trace of points, which is all that is left of a unit when the game is decided."""
    return np.asarray(liking * max(1 - A_POINT / float(units.max()), 0))


def _means(tails: Array) -> Array:
    """[side, move]: the points that these `tails` [tail, move] come to."""
    return np.asarray(WIDTHS @ tails.reshape(-1, len(MARKS), tails.shape[1])).clip(0)


def _at_least(tails: Array, points: Array) -> Array:
    """[move]: the chance of pegging so many, from one side's `tails` [mark, move]."""
    marks = [0, *MARKS[:-1], PAST + 1]
    each = [
        np.interp(n, marks, [1, *some[:-1], 0]) for n, some in zip(points, tails.T, strict=True)
    ]
    return np.array(each).clip(0, 1)


def _possible(rules: Rules, needs: Array, chances: Array) -> Array:
    """The `chances` [result, move], within what the rules allow at these `needs` [side, move]."""
    line = rules.skunk_lines[0] if rules.skunk_lines else -1
    in_danger, win = rules.game_hole - needs <= line, chances[WIN].clip(0, 1)
    skunk = chances[SKUNK].clip(0, win) * in_danger[1:].any(axis=0)
    return np.array([win, skunk, chances[SKUNKED].clip(0, 1 - win) * in_danger[0]])


def _rounded(liking: Array) -> Array:
    return np.asarray(liking, float).round(_LIKING_PLACES)
