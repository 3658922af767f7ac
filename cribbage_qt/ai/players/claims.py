"""How each level counts under full muggins. The weaker ones slip where people do."""

from collections.abc import Sequence
from random import Random

from cribbage_qt.engine.cards import spell
from cribbage_qt.engine.combos import Combo, Kind

# The chance of overlooking a combination that is easy to miss. Any other level never does.
_SLIPS = {"random": 0.3, "easy": 0.2, "casual": 0.1, "normal": 0.03}
_PLAIN = 0.15  # How much of that chance there is with one that stands out.
_MANY_FIFTEENS = 3


def claim_by(level: str, combos: Sequence[Combo]) -> int:
    """The same cards always get the same count."""
    points, slips = sum(combo.points for combo in combos), _SLIPS.get(level, 0)
    dice = Random(f"{level}:{[spell(sorted(combo.cards)) for combo in combos]}")
    for combo in combos:
        if dice.random() < slips * (1 if _easy_to_miss(combo) else _PLAIN):
            return points - combo.points
    fifteens = [combo for combo in combos if combo.kind is Kind.FIFTEEN]
    twice = _MANY_FIFTEENS <= len(fifteens) <= 2 * _MANY_FIFTEENS and dice.random() < slips / 2
    return points + 2 * twice


def call_by(level: str, combos: Sequence[Combo], claim: int) -> int:
    """Nobody lets too high a claim pass, or calls one that is right."""
    points = sum(combo.points for combo in combos)
    return points if claim >= points else min(max(claim_by(level, combos), claim), points)


def _easy_to_miss(combo: Combo) -> bool:
    if combo.kind is Kind.RUN:
        ranks = [card.rank for card in combo.cards]
        return ranks not in (sorted(ranks), sorted(ranks, reverse=True))
    return (
        len(combo.cards) > 2
        if combo.kind is Kind.FIFTEEN
        else combo.kind in (Kind.FLUSH, Kind.NOBS)
    )
