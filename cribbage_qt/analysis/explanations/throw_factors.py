"""The one thing that most separates two throws."""

from cribbage_qt.ai.judge.options import ThrowOption
from cribbage_qt.analysis.advice import Advice
from cribbage_qt.analysis.explanations import lowball
from cribbage_qt.analysis.explanations.factors import Factor
from cribbage_qt.analysis.explanations.holdings import points_of
from cribbage_qt.engine.combos import Kind
from cribbage_qt.engine.scoring import count_kept

_SLIGHT = 0.02  # Points.
_NOTICEABLE = 0.15
_PEGGING_RANGE = 8  # From this near the game hole, the play alone may decide it.
_SHOW_RANGE = 30  # And from this near, the order of the show may.
_SOME_STARTERS = 0.04
_LOW = 4  # The highest card that no single card makes fifteen from.


def between(advice: Advice, better: ThrowOption, worse: ThrowOption) -> Factor:
    if advice.view.rules.out_loses:
        return lowball.between_throws(advice, better, worse)
    hand, crib, pegging = advice.shortfalls(better, worse)
    if at_the_end := _at_the_end(advice, better, worse):
        return at_the_end
    if hand + crib + pegging < _SLIGHT and better.win > worse.win:
        return _by_the_board(advice, better, worse)
    if max(hand, crib, pegging) < _SLIGHT:
        return Factor.UNCLEAR
    if crib >= max(hand, pegging):
        return Factor.STARVES if advice.view.own_crib else Factor.FEEDS
    if pegging > hand:
        return Factor.LOW_PEGGERS if keeps_lower(better, worse) else Factor.PEGGERS
    return _in_the_hand(better, worse)


def keeps_lower(better: ThrowOption, worse: ThrowOption) -> bool:
    low, fewer = (sum(card.rank <= _LOW for card in throw.keep) for throw in (better, worse))
    return low > fewer


def _at_the_end(advice: Advice, better: ThrowOption, worse: ThrowOption) -> Factor | None:
    need, their_need = advice.needs
    pegs_better = better.pegging > worse.pegging + _SLIGHT
    if advice.rests_on_the_play:
        return Factor.PEGGERS_AT_END if pegs_better else Factor.UNCLEAR
    in_time = advice.counts_first or their_need > _PEGGING_RANGE
    if in_time and advice.enough(better) > advice.enough(worse) + _SOME_STARTERS:
        return Factor.REACHES
    if advice.is_sure(better) and advice.is_sure(worse):
        return Factor.PEGGERS_AT_END if pegs_better else Factor.UNCLEAR
    if min(need, their_need) <= _PEGGING_RANGE and pegs_better and better.points < worse.points:
        return Factor.PEGGERS_AT_END
    return None


def _by_the_board(advice: Advice, better: ThrowOption, worse: ThrowOption) -> Factor:
    """For a throw that wins more often with no more points."""
    hand, crib, pegging = advice.shortfalls(better, worse)
    if not advice.view.own_crib and crib > _NOTICEABLE:
        return Factor.SAFE_CRIB
    if hand > _NOTICEABLE and advice.needs[0] <= _SHOW_RANGE and advice.counts_first:
        return Factor.HAND_FIRST
    if better.most > worse.most and better.win < 0.5:
        return Factor.BIG_HAND
    if better.least > worse.least and better.win > 0.5:
        return Factor.SURE_POINTS
    if pegging > _NOTICEABLE and min(advice.needs) <= _SHOW_RANGE:
        return Factor.PEGGERS_AT_END
    return Factor.UNCLEAR


def _in_the_hand(better: ThrowOption, worse: ThrowOption) -> Factor:
    if better.hand <= worse.hand:
        return Factor.UNCLEAR
    run, flush = (
        points_of(kind, better.keep) - points_of(kind, worse.keep)
        for kind in (Kind.RUN, Kind.FLUSH)
    )
    # A run of four that is cut to three is not broken up.
    if run >= max(flush, 2):
        return Factor.KEEPS_RUN
    if flush > 0:
        return Factor.KEEPS_FLUSH
    richer = count_kept(better.keep).points > count_kept(worse.keep).points
    return Factor.KEEPS_POINTS if richer else Factor.STARTERS
