"""Why one move is better than another, as a club player would put it.

It speaks to whoever is to move, and in points: never in chances of winning. Each function takes
advice that has its reasons, from `analysis.reasons.explain`.
"""

from collections.abc import Iterable

from cribbage_qt.analysis.advice import Advice, Option
from cribbage_qt.analysis.explanations import stake_reasons
from cribbage_qt.analysis.explanations.voice import Voice
from cribbage_qt.analysis.explanations.wording import move_name, said
from cribbage_qt.analysis.facts import CALLED_FOR, Fact, Idea
from cribbage_qt.analysis.marks import Mark
from cribbage_qt.engine.calls import capital
from cribbage_qt.engine.cards import Card, Cards

_ENGLISH = Voice()


def compare(advice: Advice, cards: Iterable[Card], voice: Voice = _ENGLISH) -> str:
    """The best move and its merits, and then the fault of this one."""
    option = advice.option(cards)
    if option is advice.options[0]:
        return why(advice, voice)
    return f"{_for(advice, option.cards, voice)} {_against(advice, option, voice, True)}"


def _for(advice: Advice, move: Cards, voice: Voice) -> str:
    """The best move, and the merits that it has beside this one."""
    translate = voice.translate
    text = translate("Advice", "Play {move}.")
    if advice.view.must_throw:
        text = translate("Advice", "Throw {throw}.")
    elif not advice.view.pile:
        text = translate("Advice", "Lead {move}.")
    best = text.format(move=move_name(advice, advice.best, voice), throw=voice.cards(advice.best))
    return " ".join([best, *(said(advice, fact, voice) for fact in advice.reason(move).merits)])


def why(advice: Advice, voice: Voice = _ENGLISH) -> str:
    """The best move, against the one that a player would be likeliest to make instead."""
    if (rival := advice.rival) != advice.best:
        against = _against(advice, advice.option(rival), voice, beside_the_best=True)
        text = f"{_for(advice, advice.best, voice)} {against}"
        ideas = {fact.idea for fact in advice.reason(advice.best).merits}
        told = ideas & {Idea.FOR_THE_SKUNK, Idea.FROM_THE_SKUNK}
        return text if told else f"{text} {stake_reasons.in_sight(advice, voice)}".strip()
    text = voice.translate("Advice", "Play {move}. The suit makes no difference.")
    if len(advice.options) == 1:
        text = voice.translate("Advice", "Play {move}. It is the only card that can be played.")
    return text.format(move=move_name(advice, advice.best, voice))


def why_not(advice: Advice, cards: Iterable[Card], voice: Voice = _ENGLISH) -> str:
    """What is wrong with a move, without giving away the better one."""
    option = advice.option(cards)
    merits = advice.reason(option.cards).merits if advice.grade(option.cards).mark else ()
    board = [said(advice, fact, voice) for fact in merits if fact.idea in CALLED_FOR]
    return " ".join([*board, _against(advice, option, voice, beside_the_best=False)])


def _against(advice: Advice, option: Option, voice: Voice, beside_the_best: bool) -> str:
    translate, move = voice.translate, option.cards
    if advice.grade(move).mark is Mark.BEST:
        text = translate("Advice", "{move} comes to the same in the end.")
        if not beside_the_best:
            text = translate("Advice", "{move} is as good as any.")
        return capital(text.format(move=move_name(advice, move, voice)))
    reason = advice.reason(move)
    hidden = 0 if beside_the_best else advice.best[0].rank
    faults = [said(advice, fact, voice, hidden) for fact in reason.faults]
    if advice.is_close(move):
        text = translate("Advice", "There is little in it: {move} is nearly as good.")
        return " ".join([*faults, text.format(move=move_name(advice, move, voice))])
    if faults:
        return " ".join(faults)
    if reason.idea is Idea.IN_THE_LONG_RUN:
        return said(advice, Fact(Idea.IN_THE_LONG_RUN, move), voice)
    text = translate("Advice", "{move} misses a chance that another card gives you.")
    if beside_the_best:
        text = translate("Advice", "{move} misses that chance.")
    return capital(text.format(move=move_name(advice, move, voice)))


def lines_for(advice: Advice, cards: Cards) -> list[Fact]:
    """The lines of play that `compare` speaks of."""
    option = advice.option(cards)
    move = advice.rival if option is advice.options[0] else option.cards
    faults = advice.reason(move).faults if advice.grade(move).mark else ()
    return [fact for fact in (*advice.reason(cards).merits, *faults) if fact.lines]
