"""The words for what separates two throws."""

from collections import defaultdict

from cribbage_qt.ai.judge.options import ThrowOption
from cribbage_qt.analysis.advice import Advice
from cribbage_qt.analysis.explanations import holdings, lowball
from cribbage_qt.analysis.explanations.factors import Factor, Reason
from cribbage_qt.analysis.explanations.throw_factors import keeps_lower
from cribbage_qt.analysis.explanations.voice import Voice
from cribbage_qt.engine.combos import Kind
from cribbage_qt.engine.scoring import count_kept

_A_FEW = 3  # As many ranks as are worth naming.


def does(advice: Advice, throw: ThrowOption, voice: Voice) -> str:
    """What a throw keeps, as a clause."""
    translate = voice.translate
    if advice.view.rules.out_loses:
        text = translate("Advice", "that keeps {kept}")
    elif advice.rests_on_the_play:
        text = translate("Advice", "the play should settle it, and that keeps {keep} to peg with")
    elif advice.is_sure(throw):
        text = translate("Advice", "you need {need}, and that keeps enough with any starter")
    elif count_kept(throw.keep).points:
        text = translate("Advice", "that keeps {kept}")
    else:
        text = translate("Advice", "that keeps {keep}, and hopes for the starter")
    kept = holdings.kept(throw.keep, voice)
    return text.format(keep=voice.cards(throw.keep), kept=kept, need=advice.needs[0])


def reason(
    advice: Advice, factor: Factor, better: ThrowOption, worse: ThrowOption, voice: Voice
) -> Reason:
    translate = voice.translate
    if advice.view.rules.out_loses:
        merit, fault = lowball.of_throws(factor, better, worse, voice)
    elif factor in (Factor.FEEDS, Factor.SAFE_CRIB, Factor.STARVES):
        merit, fault = _of_the_crib(advice, factor, better, worse, voice)
    elif factor in (Factor.LOW_PEGGERS, Factor.PEGGERS, Factor.PEGGERS_AT_END):
        merit, fault = _of_the_play(factor, better, worse, voice)
    elif factor is Factor.STARTERS:
        merit, fault = _of_the_starter(better, worse, voice)
    else:
        merit, fault = _of_the_hand(advice, factor, better, worse, voice)
    richer = count_kept(worse.keep).points > count_kept(better.keep).points
    if richer and not advice.view.rules.out_loses:
        whole = translate("Advice", "Throwing {throw} keeps more points for now, but {fault}.")
    else:
        whole = translate("Advice", "Throwing {throw} {fault}.")
    return Reason(merit, whole.format(throw=voice.cards(worse.cards), fault=fault))


def _of_the_crib(
    advice: Advice, factor: Factor, better: ThrowOption, worse: ThrowOption, voice: Voice
) -> tuple[str, str]:
    """The richer cards are named for what they bring, if the others do not bring as much."""
    translate = voice.translate
    rich, poor = (better, worse) if factor is Factor.STARVES else (worse, better)
    gift = holdings.gift(rich.cards, poor.cards, voice)
    if factor is Factor.STARVES:
        merit = translate("Advice", "that does more for {crib}")
        if gift:
            merit = translate("Advice", "that puts {gift} in {crib}")
        fault = translate("Advice", "is worth {gap} less to {crib}")
    else:
        merit = translate("Advice", "that gives the dealer’s crib less to work with")
        if factor is Factor.SAFE_CRIB:
            merit = translate("Advice", "at this score, holding the dealer back comes first")
        fault = translate("Advice", "is worth {gap} more to the dealer’s crib")
        if gift:
            fault = translate("Advice", "hands the dealer {gift}, worth {gap} more to the crib")
    crib = translate("Advice", "your crib")
    if not advice.view.dealer:
        crib = translate("Advice", "your partner’s crib")
    figures = {"gift": gift, "crib": crib, "gap": voice.about(rich.crib - poor.crib)}
    return merit.format(**figures), fault.format(**figures)


def _of_the_play(
    factor: Factor, better: ThrowOption, worse: ThrowOption, voice: Voice
) -> tuple[str, str]:
    translate = voice.translate
    if keeps_lower(better, worse):
        merit = translate("Advice", "that keeps more low cards to peg with")
    else:
        merit = translate("Advice", "that keeps better cards to peg with")
    if factor is Factor.PEGGERS_AT_END:
        why = translate("Advice", "this near the end the pegging counts most, and {merit}")
        return why.format(merit=merit), translate("Advice", "leaves poorer cards for the play")
    fault = translate("Advice", "pegs {gap} worse")
    return merit, fault.format(gap=voice.about(better.pegging - worse.pegging))


def _of_the_starter(better: ThrowOption, worse: ThrowOption, voice: Voice) -> tuple[str, str]:
    translate = voice.translate
    gains = defaultdict(list)
    for starter, ours, other in zip(better.starters, better.counts, worse.counts, strict=True):
        gains[starter.rank].append(ours - other)
    # Only ranks that do better in every suit, and by more than his nobs.
    helpful = [rank for rank, some in gains.items() if min(some) > 1]
    helpful.sort(key=lambda rank: -sum(gains[rank]))
    named = helpful if len(voice.kinds_of(helpful)) <= _A_FEW else helpful[:_A_FEW]
    if named:
        merit = translate("Advice", "that hand does better when the starter is {ranks}")
        merit = merit.format(ranks=voice.any_of(named))
    else:
        merit = translate("Advice", "that hand gains more from the starter")
    fault = translate("Advice", "averages {gap} less once the starter is turned")
    return merit, fault.format(gap=voice.about(better.hand - worse.hand))


def _of_the_hand(
    advice: Advice, factor: Factor, better: ThrowOption, worse: ThrowOption, voice: Voice
) -> tuple[str, str]:
    translate, held = voice.translate, count_kept(worse.keep).points
    match factor:
        case Factor.KEEPS_RUN:
            merit = translate("Advice", "that keeps {kept}")
            fault = translate("Advice", "breaks up the run")
            if holdings.points_of(Kind.RUN, worse.keep):
                fault = translate("Advice", "breaks up the double run")
        case Factor.KEEPS_FLUSH:
            merit = translate("Advice", "that keeps the flush")
            fault = translate("Advice", "gives up a flush")
        case Factor.KEEPS_POINTS:
            merit = translate("Advice", "that keeps {kept}, for {points} before the starter")
            fault = translate("Advice", "keeps only {held} in hand")
            if not held:
                fault = translate("Advice", "keeps nothing that counts")
        case Factor.REACHES:
            merit = translate("Advice", "you need {need}, and {some} of the starters get you there")
            if advice.enough(better) == 1:
                merit = translate("Advice", "you need {need}, and any starter gets you there")
            fault = translate("Advice", "reaches the game hole with only {fewer} of the starters")
            if not advice.enough(worse):
                fault = translate("Advice", "leaves the hand short of game with any starter")
        case Factor.HAND_FIRST:
            merit = translate("Advice", "you need {need} and count first, so the hand comes first")
            fault = translate("Advice", "keeps {gap} less in hand, this near the end")
        case Factor.BIG_HAND:
            merit = translate(
                "Advice", "the odds are against you, and the right starter makes that {most}"
            )
            fault = translate(
                "Advice", "can make no more than {other_most}, when you need a big hand"
            )
        case Factor.SURE_POINTS:
            merit = translate("Advice", "the odds are with you, and that is sure of {least}")
            fault = translate("Advice", "may count only {other_least}, when sure points would do")
        case _:
            merit, fault = "", translate("Advice", "does less well at this score")
    figures = {
        "kept": holdings.kept(better.keep, voice),
        "points": count_kept(better.keep).points,
        "held": held,
        "need": advice.needs[0],
        "some": round(advice.enough(better) * len(better.starters)),
        "fewer": round(advice.enough(worse) * len(worse.starters)),
        "gap": voice.about(abs(better.hand - worse.hand)),
        "most": better.most,
        "other_most": worse.most,
        "least": better.least,
        "other_least": worse.least,
    }
    return merit.format(**figures), fault.format(**figures)
