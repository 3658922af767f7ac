"""What a club player would call the cards kept, and those thrown."""

from cribbage_qt.analysis.explanations.voice import Voice
from cribbage_qt.engine.calls import hand_parts
from cribbage_qt.engine.cards import JACK, Cards, total
from cribbage_qt.engine.combos import Kind
from cribbage_qt.engine.scoring import count_kept

_FIVE = 5


def kept(hand: Cards, voice: Voice) -> str:
    """Such as "two fifteens and a double run"."""
    translate = voice.translate
    parts = hand_parts(count_kept(hand).combos, translate)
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


def points_of(kind: Kind, hand: Cards) -> int:
    return sum(combo.points for combo in count_kept(hand).combos if combo.kind is kind)


def gift(rich: Cards, poor: Cards, voice: Voice) -> str:
    """The best thing that `rich` brings to a crib, unless `poor` brings as good a one."""
    for (here, name), (there, _) in zip(_gifts(rich, voice), _gifts(poor, voice), strict=True):
        if here != there:
            return name if here else ""
    return ""


def _gifts(thrown: Cards, voice: Voice) -> list[tuple[bool, str]]:
    """Best first, and whether these cards bring each."""
    translate, ranks = voice.translate, sorted(card.rank for card in thrown)
    two, gap = len(ranks) == 2, ranks[-1] - ranks[0]
    return [
        (ranks == [_FIVE, _FIVE], translate("Advice", "a pair of fives")),
        (_FIVE in ranks and total(thrown) == 15, translate("Advice", "a five and a ten-card")),
        (_FIVE in ranks, translate("Advice", "a five")),
        (two and not gap, translate("Advice", "a pair")),
        (total(thrown) == 15, translate("Advice", "a fifteen")),
        (two and total(thrown) == _FIVE, translate("Advice", "two cards that make five")),
        (gap == 1, translate("Advice", "touching cards")),
        (gap == 2, translate("Advice", "cards close enough for a run")),
        (JACK in ranks, translate("Advice", "a jack")),
    ]
