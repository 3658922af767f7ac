"""What there is to say about a throw. It names no player, and so serves for either."""

from collections.abc import Sequence

from cribbage_qt.ai.evaluation.options import ThrowOption
from cribbage_qt.analysis.advice import Advice
from cribbage_qt.analysis.explanations import holdings
from cribbage_qt.analysis.explanations.voice import Voice

_NOTICEABLE = 0.15  # Points.
_PEGGING_RANGE = 8  # From this near the game hole, the play alone may decide it.
_WORTH_A_WORD = 0.1  # Of the starters.


def describe(advice: Advice, throw: ThrowOption, voice: Voice) -> str:
    translate, dealer = voice.translate, advice.view.dealer
    if advice.rests_on_the_play:
        text = translate(
            "Advice", "The play should settle it, and throwing {throw} keeps {keep} to peg with."
        )
    elif advice.is_sure(throw):
        text = translate(
            "Advice", "With {need} to go, throwing {throw} keeps {kept}, enough with any starter."
        )
    elif advice.enough(throw) >= _WORTH_A_WORD and not dealer:
        text = translate(
            "Advice",
            "With {need} to go and the first count, throwing {throw} keeps {kept}, "
            "enough with {enough} of starters, and {crib}.",
        )
    elif throw.least == throw.most:
        text = translate(
            "Advice", "Throwing {throw} keeps {kept}, for {least} with any starter, and {crib}."
        )
    else:
        text = translate(
            "Advice", "Throwing {throw} keeps {kept}, for a hand of about {hand:.1f}, and {crib}."
        )
    if dealer:
        crib = translate("Advice", "lays away {thrown}, for a crib of about {crib:.1f}")
    else:
        crib = translate("Advice", "gives the dealer {thrown}, for a crib of about {crib:.1f}")
    return text.format(
        throw=voice.cards(throw.cards),
        keep=voice.cards(throw.keep),
        kept=holdings.kept(throw.keep, voice),
        need=advice.needs[0],
        enough=voice.odds(advice.enough(throw)),
        hand=throw.hand,
        least=throw.least,
        crib=crib.format(thrown=holdings.thrown(throw.cards, voice), crib=throw.crib),
    )


def board_call(advice: Advice, best: ThrowOption, throw: ThrowOption, voice: Voice) -> str:
    """Why `best` wins more often than `throw`, apart from its points."""
    translate, (need, their_need) = voice.translate, advice.needs
    near, (hand, crib, pegging) = min(need, their_need), advice.shortfalls(best, throw)
    hand_counts = not advice.rests_on_the_play
    counts_in_time = not advice.view.dealer or their_need > _PEGGING_RANGE
    if hand_counts and counts_in_time and advice.enough(best) > advice.enough(throw) + 0.04:
        text = translate("Advice", "with {need} to go, the board calls for a hand that gets there")
    elif not hand_counts or advice.is_sure(best) or (near <= _PEGGING_RANGE and pegging > 0):
        text = translate("Advice", "this near the end, the board calls for pegging cards")
    elif not advice.view.dealer and crib > _NOTICEABLE:
        text = translate(
            "Advice", "with the dealer {theirs} from home, the board calls for a safe crib"
        )
    elif best.most > throw.most and advice.win < 0.5:
        text = translate("Advice", "from behind, the board calls for a try at a big hand")
    elif best.least > throw.least:
        text = translate("Advice", "with {need} to go, the board calls for sure points")
    elif hand > _NOTICEABLE:
        text = translate("Advice", "with {need} to go, the board calls for points in hand")
    else:
        return ""
    return text.format(need=need, theirs=their_need)


def temptation(advice: Advice, throws: Sequence[ThrowOption], voice: Voice) -> str:
    """What is wrong with simply keeping the best hand, if anything is."""
    best, greedy = throws[0], max(throws, key=lambda throw: round(throw.hand, 9))
    hand, crib, pegging = advice.shortfalls(best, greedy)
    gain = -hand
    if gain < _NOTICEABLE or greedy.points > best.points:
        return ""
    translate = voice.translate
    if min(crib, pegging) > 0 and max(crib, pegging) < gain + 0.1:
        price = translate("Advice", "loses {both:.1f} in the crib and the pegging")
    elif pegging > crib:
        price = translate("Advice", "pegs {pegging:.1f} worse")
    elif advice.view.dealer:
        price = translate("Advice", "is worth {crib:.1f} less to the crib")
    else:
        price = translate("Advice", "gives the crib {crib:.1f} more")
    return translate(
        "Advice", "Throwing {throw} keeps {gain:.1f} more in hand, but {price}."
    ).format(
        throw=voice.cards(greedy.cards),
        gain=gain,
        price=price.format(crib=crib, pegging=pegging, both=crib + pegging),
    )


def fault(advice: Advice, best: ThrowOption, throw: ThrowOption, voice: Voice) -> str:
    """Where a throw with fewer points falls shortest."""
    translate = voice.translate
    hand, crib, pegging = advice.shortfalls(best, throw)
    if pegging > max(hand, crib):
        return translate("Advice", "by keeping poorer cards for the play")
    if crib > hand and advice.view.dealer:
        return translate("Advice", "by starving the crib")
    if crib > hand:
        return translate("Advice", "by feeding the dealer’s crib")
    if broken := holdings.broken(best.keep, throw.keep, voice):
        return translate("Advice", "by breaking up {cards}").format(cards=broken)
    return translate("Advice", "by keeping too little in hand")
