"""Why the best move is best, and what another costs, in a sentence or two."""

from collections.abc import Iterable

from cribbage_qt.ai.evaluation.options import ThrowOption
from cribbage_qt.analysis.advice import Advice, Option, Play
from cribbage_qt.analysis.explanations import play_reasons, throw_reasons
from cribbage_qt.analysis.explanations.voice import Voice, by_points
from cribbage_qt.analysis.marks import Grade, Mark
from cribbage_qt.engine.cards import Card

_ENGLISH = Voice()
_A_TENTH = 0.05  # The least that is written as 0.1 points.
_TELLING = 0.003  # A smaller loss of chance is not put down to the board.
_A_POINT = 0.04  # Of the chance of winning: more than points alone explain.


def why(advice: Advice, voice: Voice = _ENGLISH) -> str:
    """What the best move does, and how it compares with its likeliest rival."""
    best = advice.options[0]
    if len(advice.options) == 1:
        rest = voice.translate("Advice", "It is the only card that can be played.")
    elif isinstance(best, Play) and best.pegs >= advice.needs[0]:
        rest = ""
    else:
        richest = max(advice.options, key=lambda option: round(option.points, 9))
        rest = _board(advice, richest, voice) or _temptation(advice, voice) or _next(advice, voice)
    return f"{describe(advice, best.cards, voice)} {rest}".strip()


def why_not(advice: Advice, cards: Iterable[Card], voice: Voice = _ENGLISH) -> str:
    """What a move does and what it costs, without giving away the better one."""
    option = advice.option(cards)
    return f"{describe(advice, option.cards, voice)} {_price(advice, option, voice)}"


def describe(advice: Advice, cards: Iterable[Card], voice: Voice = _ENGLISH) -> str:
    option = advice.option(cards)
    if isinstance(option, ThrowOption):
        return throw_reasons.describe(advice, option, voice)
    return play_reasons.describe(advice, option, voice)


def _price(advice: Advice, option: Option, voice: Voice) -> str:
    translate, grade = voice.translate, advice.grade(option.cards)
    if grade.mark is Mark.BEST:
        return translate("Advice", "No move is noticeably better.")
    fault, call = _lacks(advice, option, voice)
    if by_points(advice.win, grade):
        text = translate(
            "Advice",
            "The game is all but decided, at {chance}, but that costs {points:.1f} points {fault}.",
        )
    elif _down_to_points(grade, call):
        text = translate(
            "Advice",
            "All told, that costs {points:.1f} points {fault}, and wins {loss} less often.",
        )
    elif call:
        text = translate("Advice", "That wins {loss} less often: {call}.")
    else:
        text = translate("Advice", "At this score, that wins {loss} less often.")
    loss, chance = voice.percent(grade.loss), voice.odds(advice.win)
    return text.format(loss=loss, chance=chance, points=grade.points, fault=fault, call=call)


def _lacks(advice: Advice, option: Option, voice: Voice) -> tuple[str, str]:
    """Where a move loses points, and what the board calls for instead, if the loss is telling."""
    match advice.options[0], option:
        case ThrowOption() as best_throw, ThrowOption() as throw:
            fault = throw_reasons.fault(advice, best_throw, throw, voice)
            call = throw_reasons.board_call(advice, best_throw, throw, voice)
        case Play() as best_play, Play() as play:
            fault = play_reasons.fault(best_play, play, voice)
            call = play_reasons.board_call(advice, best_play, play, voice)
    return fault, call if advice.win - option.win >= _TELLING else ""


def _down_to_points(grade: Grade, call: str) -> bool:
    """Whether the points lost explain the loss of chance, or there is no better reason."""
    return grade.points >= _A_TENTH and not (call and grade.loss > _A_POINT * grade.points)


def _board(advice: Advice, richer: Option, voice: Voice) -> str:
    """Why the best move wins more often than one with more points, if `richer` is such a one."""
    gain, loss = richer.points - advice.options[0].points, advice.win - richer.win
    if gain < _A_TENTH or loss < _TELLING:
        return ""
    _, call = _lacks(advice, richer, voice)
    if call:
        text = voice.translate(
            "Advice", "{move} averages {gain:.1f} more but wins {loss} less often: {call}."
        )
    else:
        text = voice.translate(
            "Advice", "{move} averages {gain:.1f} more, but from here it wins {loss} less often."
        )
    return text.format(move=_named(richer, voice), gain=gain, call=call, loss=voice.percent(loss))


def _temptation(advice: Advice, voice: Voice) -> str:
    if throws := [option for option in advice.options if isinstance(option, ThrowOption)]:
        return throw_reasons.temptation(advice, throws, voice)
    plays = [option for option in advice.options if isinstance(option, Play)]
    return play_reasons.temptation(advice, plays, voice)


def _next(advice: Advice, voice: Voice) -> str:
    """The best move of other ranks."""
    translate, best = voice.translate, advice.options[0]
    ranks = [card.rank for card in best.cards]
    rival = next((o for o in advice.options if [card.rank for card in o.cards] != ranks), None)
    if rival is None:
        return translate("Advice", "The suit makes no difference.")
    grade, (_, call) = advice.grade(rival.cards), _lacks(advice, rival, voice)
    if grade.mark is Mark.BEST:
        text = translate("Advice", "{move} is as good.")
    elif by_points(advice.win, grade):
        text = translate("Advice", "{move} comes next, {points:.1f} points behind.")
    elif _down_to_points(grade, call):
        text = translate(
            "Advice", "{move} comes next, {points:.1f} points behind, and wins {loss} less often."
        )
    elif call:
        text = translate("Advice", "{move} comes next, but wins {loss} less often: {call}.")
    else:
        text = translate("Advice", "{move} comes next, and wins {loss} less often.")
    loss = voice.percent(grade.loss)
    return text.format(move=_named(rival, voice), points=grade.points, loss=loss, call=call)


def _named(option: Option, voice: Voice) -> str:
    if isinstance(option, ThrowOption):
        return voice.translate("Advice", "Throwing {throw}").format(throw=voice.cards(option.cards))
    return voice.translate("Advice", "The {card}").format(card=voice.cards(option.cards))
