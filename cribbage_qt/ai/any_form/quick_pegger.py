"""How a good player pegs without looking ahead: the card that a sum of fitted traits likes best."""

import numpy as np

from cribbage_qt.ai.any_form.turn_order import wanted
from cribbage_qt.ai.evaluation.piles import MOVES, PASS, UNPLAYABLE, Piles
from cribbage_qt.ai.evaluation.ranks import SIZES, SLOTS, VALUES, WITHOUT, Floats, Ints
from cribbage_qt.engine.rules import Rules
from cribbage_qt.engine.scoring import MAX_COUNT

PIPS = np.append(VALUES, 0)  # [rank or NO_CARD]
NEVER = -1000.0  # The liking for a card that cannot be laid.
_COUNTS = MAX_COUNT + 1
# A trait is a cell of one of four square tables, or after them, the pile that a card leaves.
_SQUARE = _COUNTS * _COUNTS
HAND_TRAITS = 4 * _SQUARE


def hand_traits(held: Ints, count: Ints, rank: Ints) -> list[Ints]:
    """Of laying a rank on a count: it and the new count, by the hand's size and each card left."""
    makes, size = np.minimum(count + PIPS[rank], MAX_COUNT), SIZES[held]
    left = [SLOTS[WITHOUT[held, rank], slot] for slot in range(3)]
    tables = [([size], makes), ([size], rank), (left, makes), (left, rank)]
    return [
        number * _SQUARE + row * _COUNTS + column
        for number, (rows, column) in enumerate(tables)
        for row in rows
    ]


class QuickPegger:
    """`worth` [trait] is in net points over the rest of the play."""

    def __init__(self, rules: Rules, piles: Piles, worth: Floats) -> None:
        self.rules, self.piles = rules, piles
        by_pile = wanted(rules) * piles.points + worth[HAND_TRAITS + piles.after]  # [pile, move]
        by_pile[piles.points == UNPLAYABLE] = by_pile[:, PASS] = NEVER
        self._by_pile = by_pile.astype(np.float32)
        held, count = np.arange(len(SLOTS))[:, None, None], np.arange(_COUNTS)[:, None]
        traits = hand_traits(held, count, SLOTS[:, None])
        by_hand = sum((worth[trait] for trait in traits), np.zeros(()))  # [holding, count, slot]
        self._by_hand = by_hand.astype(np.float32).reshape(-1, SLOTS.shape[1])

    def liking(self, held: Ints, pile: Ints, count: Ints) -> Floats:
        """[row, slot]: for each card of a holding, in points."""
        moves = SLOTS.take(held, axis=0) + MOVES * pile[:, None]
        by_hand = self._by_hand.take(held * _COUNTS + count, axis=0)
        return np.asarray(self._by_pile.take(moves) + by_hand)

    def choice(self, held: Ints, pile: Ints, count: Ints) -> Ints:
        """[row]: the rank laid."""
        slots = self.liking(held, pile, count).argmax(axis=1)
        return np.asarray(SLOTS.take(held * SLOTS.shape[1] + slots))
