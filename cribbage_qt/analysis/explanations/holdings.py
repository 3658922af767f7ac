"""What a club player would call four cards kept, and two thrown."""

from cribbage_qt.analysis.explanations.voice import Voice
from cribbage_qt.engine.calls import hand_parts
from cribbage_qt.engine.cards import Cards, total
from cribbage_qt.engine.combos import Kind
from cribbage_qt.engine.scoring import count_kept

_FIVE = 5


def kept(four: Cards, voice: Voice) -> str:
    """Such as "two fifteens and a double run"."""
    translate = voice.translate
    parts = hand_parts(count_kept(four).combos, translate)
    kinds = [part.kind for part in parts]
    fifteens = (
        "",
        translate("Advice", "a fifteen"),
        translate("Advice", "two fifteens"),
        translate("Advice", "three fifteens"),
        translate("Advice", "four fifteens"),
    )[kinds.count(Kind.FIFTEEN)]
    rest = [part.name for part in parts if part.kind is not Kind.FIFTEEN]
    if kinds.count(Kind.PAIR) == 2:
        rest = [translate("Advice", "two pairs")]
    names = [name for name in (fifteens, *rest) if name]
    return voice.all_of(names) if names else translate("Advice", "nothing that counts yet")


def thrown(two: Cards, voice: Voice) -> str:
    """What two cards bring to a crib."""
    translate, (low, high) = voice.translate, sorted(card.rank for card in two)
    if low == high:
        fives = translate("Advice", "a pair of fives")
        return fives if low == _FIVE else translate("Advice", "a pair")
    if total(two) == 15:
        return translate("Advice", "a fifteen")
    if _FIVE in (low, high):
        return translate("Advice", "a five")
    if total(two) == _FIVE:
        return translate("Advice", "cards that make five")
    if high - low == 1:
        return translate("Advice", "touching cards")
    if high - low == 2:
        return translate("Advice", "close cards")
    return translate("Advice", "wide cards")


def broken(whole: Cards, four: Cards, voice: Voice) -> str:
    """The run or flush of `whole` that is not among `four`, if there is one."""
    parts = hand_parts(count_kept(whole).combos, voice.translate)
    left = {part.kind: part.points for part in hand_parts(count_kept(four).combos)}
    lost = [
        part.name
        for part in parts
        if part.kind in (Kind.RUN, Kind.FLUSH) and part.points > left.get(part.kind, 0)
    ]
    return voice.all_of(lost) if lost else ""
