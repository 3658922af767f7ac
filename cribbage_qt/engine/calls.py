"""Scores in the words that players use at the table.

The window passes its own `translate`, so it and the commands share one wording.
"""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from cribbage_qt.engine.cards import Cards
from cribbage_qt.engine.combos import Combo, Kind


class Translate(Protocol):
    """As Qt's. A text with `%Ln` in it has a form for each number `n`."""

    def __call__(self, context: str, text: str, note: str = "", n: int = -1, /) -> str: ...


def english(_context: str, text: str, _note: str = "", n: int = -1) -> str:
    return text if n < 0 else text.replace("%Ln", str(n)).replace("(s)", "s" * (n != 1))


class Part(NamedTuple):
    """One breath of a count, such as "fifteen 4" or "a double run is 12"."""

    words: str
    name: str
    cards: Cards
    points: int
    kind: Kind


def combo_name(combo: Combo, translate: Translate = english) -> str:
    return {
        (Kind.FIFTEEN, 2): translate("Calls", "fifteen"),
        (Kind.THIRTY_ONE, 2): translate("Calls", "thirty-one"),
        (Kind.PAIR, 2): translate("Calls", "a pair"),
        (Kind.PAIR, 6): translate("Calls", "three of a kind"),
        (Kind.PAIR, 12): translate("Calls", "four of a kind"),
        (Kind.RUN, 3): translate("Calls", "a run of three"),
        (Kind.RUN, 4): translate("Calls", "a run of four"),
        (Kind.RUN, 5): translate("Calls", "a run of five"),
        (Kind.RUN, 6): translate("Calls", "a run of six"),
        (Kind.RUN, 7): translate("Calls", "a run of seven"),
        (Kind.FLUSH, 3): translate("Calls", "a flush"),
        (Kind.FLUSH, 4): translate("Calls", "a flush"),
        (Kind.FLUSH, 5): translate("Calls", "a five-card flush"),
        (Kind.NOBS, 1): translate("Calls", "his nobs"),
    }[combo.kind, combo.points]


def _merged(combos: Sequence[Combo]) -> Combo:
    cards = sorted({card for combo in combos for card in combo.cards})
    return Combo(combos[0].kind, tuple(cards), sum(combo.points for combo in combos))


def _as_called(combos: Sequence[Combo], translate: Translate) -> list[tuple[str, Combo]]:
    """Group combinations as they are named: a double run takes in its pair."""
    fifteens, pairs, runs = (
        [combo for combo in combos if combo.kind is kind]
        for kind in (Kind.FIFTEEN, Kind.PAIR, Kind.RUN)
    )
    named = [(combo_name(combo, translate), combo) for combo in fifteens]
    if len(runs) > 1:
        name = {
            (2, 3): translate("Calls", "a double run"),
            (2, 4): translate("Calls", "a double run of four"),
            (3, 3): translate("Calls", "a triple run"),
            (4, 3): translate("Calls", "a double double run"),
        }[len(runs), runs[0].points]
        named.append((name, _merged(runs + pairs)))
        rest = []
    else:
        ranks = sorted({pair.cards[0].rank for pair in pairs})
        rest = [_merged([pair for pair in pairs if pair.cards[0].rank == rank]) for rank in ranks]
        rest += runs
    rest += [combo for combo in combos if combo.kind in (Kind.FLUSH, Kind.NOBS)]
    return named + [(combo_name(combo, translate), combo) for combo in rest]


def hand_parts(combos: Sequence[Combo], translate: Translate = english) -> list[Part]:
    """A hand's count, part by part, each with the running total."""
    parts, so_far = [], 0
    for name, combo in _as_called(combos, translate):
        so_far += combo.points
        if combo.kind is Kind.FIFTEEN:
            phrase = translate("Calls", "fifteen {total}")
        else:
            phrase = translate("Calls", "{name} is {total}")
        words = phrase.format(name=name, total=so_far)
        parts.append(Part(words, name, combo.cards, combo.points, combo.kind))
    return parts


def phrases(parts: Sequence[Part], translate: Translate = english) -> list[str]:
    """The parts' words as they stand in the sentence, between its commas."""
    words = [part.words for part in parts] or [translate("Calls", "Nineteen: no score")]
    if len(parts) > 1 and parts[-1].kind is not Kind.FIFTEEN:
        words[-1] = translate("Calls", "and {part}").format(part=words[-1])
    return [capital(words[0]), *words[1:]]


def read_out(parts: Sequence[Part], translate: Translate = english) -> str:
    return ", ".join(phrases(parts, translate))


def play_call(combos: Sequence[Combo], translate: Translate = english) -> str:
    phrase = translate("Calls", "{name} for {points}")
    words = [phrase.format(name=combo_name(c, translate), points=c.points) for c in combos]
    return capital(translate("Calls", " and ").join(words))


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]
