"""Why one move is better than another, as a club player would put it.

A reason names the one thing that most separates the two, and that thing favours the better.
It speaks to whoever is to move, and in points: never in chances of winning.
"""

from collections.abc import Iterable

from cribbage_qt.ai.judge.options import ThrowOption
from cribbage_qt.analysis.advice import Advice, CardOption, Option
from cribbage_qt.analysis.explanations import (
    play_factors,
    play_reasons,
    stake_reasons,
    throw_factors,
    throw_reasons,
)
from cribbage_qt.analysis.explanations.factors import Factor, Reason
from cribbage_qt.analysis.explanations.voice import Voice
from cribbage_qt.analysis.marks import Mark
from cribbage_qt.engine.calls import capital
from cribbage_qt.engine.cards import Card
from cribbage_qt.engine.scoring import count_kept

_ENGLISH = Voice()
_HALF_A_POINT = 0.5


def compare(advice: Advice, cards: Iterable[Card], voice: Voice = _ENGLISH) -> str:
    """The best move and its merit, and then the fault of this one."""
    option = advice.option(cards)
    if option is advice.options[0]:
        return why(advice, voice)
    mark, reason = advice.grade(option.cards).mark, _reason(advice, option, voice)
    if mark is Mark.BEST:
        merit, rest = "", voice.translate("Advice", "{move} is as good.")
    elif is_close(advice, option.cards):
        merit, rest = "", voice.translate("Advice", "It is close: {move} is nearly as good.")
    else:
        return f"{_advised(advice, reason.merit, voice)} {reason.fault}"
    return f"{_advised(advice, merit, voice)} {capital(rest.format(move=_named(option, voice)))}"


def why(advice: Advice, voice: Voice = _ENGLISH) -> str:
    """The best move, against the one that a player would be likeliest to make instead."""
    if rival := _rival(advice):
        return (
            f"{compare(advice, rival.cards, voice)} {stake_reasons.in_sight(advice, voice)}".strip()
        )
    if len(advice.options) == 1:
        rest = voice.translate("Advice", "It is the only card that can be played.")
    else:
        rest = voice.translate("Advice", "The suit makes no difference.")
    return f"{_advised(advice, '', voice)} {rest}"


def why_not(advice: Advice, cards: Iterable[Card], voice: Voice = _ENGLISH) -> str:
    """What is wrong with a move, without giving away the better one."""
    option = advice.option(cards)
    mark = advice.grade(option.cards).mark
    if mark is Mark.BEST:
        text = voice.translate("Advice", "{move} is as good as any.")
    elif is_close(advice, option.cards):
        text = voice.translate("Advice", "It is close: {move} is nearly as good as the best.")
    else:
        return _reason(advice, option, voice).fault
    return capital(text.format(move=_named(option, voice)))


def deciding_factor(advice: Advice, cards: Iterable[Card]) -> Factor:
    """What most separates this move from the best."""
    match advice.options[0], advice.option(cards):
        case ThrowOption() as best_throw, ThrowOption() as throw:
            return throw_factors.between(advice, best_throw, throw)
        case CardOption() as best_play, CardOption() as play:
            return play_factors.between(advice, best_play, play)
    raise TypeError("a throw cannot be compared with a card")


def is_plain(advice: Advice, cards: Iterable[Card]) -> bool:
    """Whether one simple fact separates this move from the best."""
    return deciding_factor(advice, cards).is_plain


def is_close(advice: Advice, cards: Iterable[Card]) -> bool:
    """Whether this move is as good as the best, or worse by little and for no simple reason."""
    move = tuple(cards)
    grade = advice.grade(move)
    slight = grade.mark is Mark.GOOD and grade.points < _HALF_A_POINT
    factor = deciding_factor(advice, move) if slight else None
    vague = factor is not None and (not factor.is_plain or factor is Factor.SAFE_CRIB)
    return grade.mark is Mark.BEST or vague


def _reason(advice: Advice, option: Option, voice: Voice) -> Reason:
    if skunk := stake_reasons.reason(advice, option, capital(_named(option, voice)), voice):
        return skunk
    factor = deciding_factor(advice, option.cards)
    match advice.options[0], option:
        case ThrowOption() as best_throw, ThrowOption() as throw:
            return throw_reasons.reason(advice, factor, best_throw, throw, voice)
        case CardOption() as best_play, CardOption() as play:
            return play_reasons.reason(advice, factor, best_play, play, voice)
    raise TypeError("a throw cannot be compared with a card")


def _rival(advice: Advice) -> Option | None:
    """A move with more points in sight, or else the next that is plainly worse, or the next."""
    best = advice.options[0]
    others = [option for option in advice.options if _ranks(option) != _ranks(best)]
    worse = [option for option in others if advice.grade(option.cards).mark > Mark.BEST]
    greedy = max(worse, key=_in_sight, default=best)
    if _in_sight(greedy) > _in_sight(best) and not advice.view.rules.out_loses:
        return greedy
    plain = [option for option in worse if is_plain(advice, option.cards)]
    return next(iter(plain or others), None)


def _ranks(option: Option) -> list[int]:
    return [card.rank for card in option.cards]


def _in_sight(option: Option) -> int:
    return count_kept(option.keep).points if isinstance(option, ThrowOption) else option.pegs


def _advised(advice: Advice, merit: str, voice: Voice) -> str:
    """The best move with its merit, or for want of one, with what it does."""
    translate, best = voice.translate, advice.options[0]
    if isinstance(best, ThrowOption):
        text, move = translate("Advice", "Throw {move}: {merit}."), voice.cards(best.cards)
        return text.format(move=move, merit=merit or throw_reasons.does(advice, best, voice))
    if best.combos and not (merit or advice.view.rules.out_loses):
        merit = play_reasons.does(advice, best, voice)
    text = (
        translate("Advice", "Play {move}")
        if advice.view.pile
        else translate("Advice", "Lead {move}")
    )
    whole = translate("Advice", "{move}: {merit}.") if merit else translate("Advice", "{move}.")
    return whole.format(move=text.format(move=_named(best, voice)), merit=merit)


def _named(option: Option, voice: Voice) -> str:
    if isinstance(option, ThrowOption):
        return voice.translate("Advice", "throwing {throw}").format(throw=voice.cards(option.cards))
    return voice.the(option.cards[0].rank)
