"""What there is to say about a throw. It names no player, and so serves for either."""

from collections.abc import Sequence

from cribbage_qt.ai.advice import Advice, Throw
from cribbage_qt.ai.review import holdings
from cribbage_qt.ai.review.voice import Voice

_NOTICEABLE = 0.15  # Points.
_PEGGING_RANGE = 8  # From this near the game hole, the play alone may decide it.


def describe(advice: Advice, throw: Throw, voice: Voice) -> str:
    translate = voice.translate
    if throw.least == throw.most:
        hand = translate("Advice", "a hand of {least} with any starter")
    else:
        hand = translate("Advice", "a hand of about {hand:.1f}")
    if advice.view.dealer:
        crib = translate("Advice", "lays away {thrown}, for a crib of about {crib:.1f}")
    else:
        crib = translate("Advice", "gives the dealer {thrown}, for a crib of about {crib:.1f}")
    return translate("Advice", "Throwing {throw} keeps {kept}, for {hand}, and {crib}.").format(
        throw=voice.cards(throw.cards),
        kept=holdings.kept(throw.keep, voice),
        hand=hand.format(hand=throw.hand, least=throw.least),
        crib=crib.format(thrown=holdings.thrown(throw.cards, voice), crib=throw.crib),
    )


def board_call(advice: Advice, best: Throw, richer: Throw, voice: Voice) -> str:
    """Why `best` wins more often than a throw with more points."""
    translate, (need, their_need) = voice.translate, advice.needs
    if best.enough > richer.enough + 0.04:
        text = translate(
            "Advice", "with {need} to go, this hand is enough with {enough} of starters"
        )
    elif min(need, their_need) <= _PEGGING_RANGE and best.pegging > richer.pegging:
        text = translate("Advice", "this near the end, the board calls for pegging cards")
    elif not advice.view.dealer and best.crib < richer.crib - _NOTICEABLE:
        text = translate(
            "Advice", "with the dealer {theirs} from home, the board calls for a safe crib"
        )
    elif best.most > richer.most and advice.win < 0.5:
        text = translate("Advice", "from behind, the board calls for a try at {most}")
    elif best.least > richer.least:
        text = translate("Advice", "the board calls for a sure {least}")
    elif best.hand > richer.hand + _NOTICEABLE:
        text = translate("Advice", "with {need} to go, the board calls for points in hand")
    else:
        return ""
    enough = voice.odds(best.enough)
    return text.format(
        need=need, theirs=their_need, enough=enough, most=best.most, least=best.least
    )


def temptation(advice: Advice, throws: Sequence[Throw], voice: Voice) -> str:
    """What is wrong with simply keeping the best hand, if anything is."""
    best, greedy = throws[0], max(throws, key=lambda throw: round(throw.hand, 9))
    gain = greedy.hand - best.hand
    if gain < _NOTICEABLE or greedy.points > best.points:
        return ""
    translate = voice.translate
    _, crib, pegging = _shortfalls(advice, best, greedy)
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


def fault(advice: Advice, best: Throw, throw: Throw, voice: Voice) -> str:
    """Where a throw with fewer points falls shortest."""
    translate = voice.translate
    hand, crib, pegging = _shortfalls(advice, best, throw)
    if pegging > max(hand, crib):
        return translate("Advice", "by keeping poorer cards for the play")
    if crib > hand and advice.view.dealer:
        return translate("Advice", "by starving the crib")
    if crib > hand:
        return translate("Advice", "by feeding the dealer’s crib")
    if broken := holdings.broken(best.keep, throw.keep, voice):
        return translate("Advice", "by breaking up {cards}").format(cards=broken)
    return translate("Advice", "by keeping too little in hand")


def _shortfalls(advice: Advice, best: Throw, throw: Throw) -> tuple[float, float, float]:
    """In the hand, the crib and the pegging."""
    crib = best.crib - throw.crib if advice.view.dealer else throw.crib - best.crib
    return best.hand - throw.hand, crib, best.pegging - throw.pegging
