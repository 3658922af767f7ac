"""What separates two moves in lowball, where a point is a fault, and the words for it."""

from cribbage_qt.ai.judge.options import ThrowOption
from cribbage_qt.analysis.advice import Advice
from cribbage_qt.analysis.card_facts import CardOption
from cribbage_qt.analysis.explanations import holdings
from cribbage_qt.analysis.explanations.factors import Factor
from cribbage_qt.analysis.explanations.voice import Voice

_SLIGHT = 0.05  # Points.


def between_throws(advice: Advice, better: ThrowOption, worse: ThrowOption) -> Factor:
    crib = Factor.UNWANTED_CRIB if advice.view.own_crib else Factor.LOADS_CRIB
    factors = Factor.UNWANTED, crib, Factor.CORNERED
    gap, factor = max(zip(advice.shortfalls(better, worse), factors, strict=True), key=_weight)
    return factor if gap >= _SLIGHT else Factor.UNCLEAR


def between_plays(better: CardOption, worse: CardOption) -> Factor:
    if worse.pegs > better.pegs:
        return Factor.UNWANTED
    spared = worse.outlook.pegs - better.outlook.pegs, Factor.CORNERED
    gap, factor = max(
        spared, (better.outlook.their_pegs - worse.outlook.their_pegs, Factor.FORCES), key=_weight
    )
    return factor if gap >= _SLIGHT else Factor.UNCLEAR


def _weight(weighed: tuple[float, Factor]) -> float:
    return weighed[0]


def of_throws(
    factor: Factor, better: ThrowOption, worse: ThrowOption, voice: Voice
) -> tuple[str, str]:
    """The merit of the one, and the fault of the other."""
    translate, gap, gift = voice.translate, abs(better.crib - worse.crib), ""
    match factor:
        case Factor.UNWANTED:
            gap = worse.hand - better.hand
            merit = translate("Advice", "that hand is likely to count less")
            fault = translate("Advice", "keeps {gap} more that you do not want")
        case Factor.UNWANTED_CRIB:
            merit = translate("Advice", "that gives your own crib less to work with")
            fault = translate("Advice", "puts {gap} more in your own crib")
        case Factor.LOADS_CRIB:
            merit = translate("Advice", "that loads the dealer’s crib")
            if gift := holdings.gift(better.cards, worse.cards, voice):
                merit = translate("Advice", "that loads the dealer’s crib with {gift}")
            fault = translate("Advice", "puts {gap} less in the dealer’s crib")
        case Factor.CORNERED:
            gap = worse.pegging - better.pegging
            merit = translate("Advice", "those cards are easier to play without pegging")
            fault = translate("Advice", "comes out {gap} worse in the play")
        case _:
            merit, fault = "", translate("Advice", "does less well at this score")
    return merit.format(gift=gift), fault.format(gap=voice.about(gap))


def of_plays(
    factor: Factor, better: CardOption, worse: CardOption, voice: Voice
) -> tuple[str, str]:
    translate, gap = voice.translate, worse.outlook.pegs - better.outlook.pegs
    match factor:
        case Factor.UNWANTED:
            merit = translate("Advice", "it pegs nothing")
            if better.pegs:
                merit = translate("Advice", "it pegs less")
            fault = translate("Advice", "pegs {pegs} that you do not want")
        case Factor.CORNERED:
            merit = translate("Advice", "you are less likely to be forced to peg later")
            fault = translate("Advice", "makes you peg {gap} more by the end of the play")
        case Factor.FORCES:
            gap = better.outlook.their_pegs - worse.outlook.their_pegs
            merit = translate("Advice", "it makes it harder for the opponent not to peg")
            fault = translate("Advice", "lets the opponent off with {gap} less")
        case _:
            merit, fault = "", translate("Advice", "does less well over the rest of the play")
    return merit, fault.format(pegs=worse.pegs, gap=voice.about(gap))
