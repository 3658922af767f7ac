"""Here seats go by their *turn*: 0 is the dealer's left, and the dealer's is the last.

A side's number is that of its first turn, so `Rules.side_of` serves for turns too.
"""

from cribbage_qt.engine.rules import Rules


def turn_of(place: int, dealer_at: int, rules: Rules) -> int:
    """Both places are counted to the viewer's left."""
    return (place - dealer_at - 1) % rules.seats


def shares(side: int, rules: Rules) -> list[float]:
    """[side]: what its points count for this one. With two rivals, each one's count half."""
    return [1 if other == side else -1 / (rules.sides - 1) for other in range(rules.sides)]


def wanted(rules: Rules) -> int:
    """What a point is worth to whoever pegs it."""
    return -1 if rules.out_loses else 1
