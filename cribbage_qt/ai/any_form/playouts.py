"""The rest of the play at many tables at once, with every card known by rank."""

from functools import cache

import numpy as np

from cribbage_qt.ai.any_form.quick_pegger import PIPS, QuickPegger
from cribbage_qt.ai.evaluation.piles import EMPTY, MOVES
from cribbage_qt.ai.evaluation.ranks import SIZES, SLOTS, WITHOUT, Ints
from cribbage_qt.engine.scoring import MAX_COUNT

# [holding]: the pips of its lowest card. An empty hand fits on no count.
LOWEST = np.where(SIZES > 0, PIPS[SLOTS[:, 0]], MAX_COUNT + 1)


@cache
def _next_turns(seats: int) -> Ints:
    """[the last to lay, the turns that can, as bits]: who is to. With nobody, the same."""

    def after(last: int, able: int) -> int:
        others = [(last + step) % seats for step in range(1, seats)]
        return next((turn for turn in others if able >> turn & 1), last)

    return np.array([[after(last, able) for able in range(1 << seats)] for last in range(seats)])


class Playouts:
    """Each row is a table. `held` [turn, row] are holdings. The rest are [row], or one for all."""

    def __init__(
        self,
        pegger: QuickPegger,
        held: Ints,
        turn: Ints | int = 0,
        pile: Ints | int = EMPTY,
        count: Ints | int = 0,
    ) -> None:
        self._pegger, self._rules, self.held = pegger, pegger.rules, held.copy()
        self._rows: Ints = np.arange(held.shape[1])
        self.turn: Ints = np.full_like(self._rows, turn)
        self.pile: Ints = np.full_like(self._rows, pile)
        self.count: Ints = np.full_like(self._rows, count)

    @property
    def in_turn(self) -> Ints:
        """[row]: the holding of whoever is to lay."""
        return self.held.take(self.turn * len(self._rows) + self._rows)

    def finish(self, first: Ints | None = None) -> Ints:
        """[card, side, row]: what is pegged as each card is laid, beginning with the `first`."""
        cards = int(SIZES[self.held].sum(axis=0).max())
        pegs = np.zeros((cards, self._rules.sides, len(self._rows)), np.int16)
        for card in range(cards):
            side = self.turn % self._rules.sides
            pegs[card, side, self._rows] = self.lay(None if card else first)
        return pegs

    def lay(self, rank: Ints | None = None) -> Ints:
        """Lay this rank, or the one that habit chooses. [row]: what it pegs, with any go."""
        piles, held = self._pegger.piles, self.in_turn
        if rank is None:
            rank = self._pegger.choice(held, self.pile, self.count)
        move, count = self.pile * MOVES + rank, self.count + PIPS.take(rank)
        self.held.put(self.turn * len(self._rows) + self._rows, WITHOUT.take(held * MOVES + rank))
        lowest = LOWEST.take(self.held)  # [turn, row]
        goes_on = lowest.min(axis=0) + count <= MAX_COUNT
        points = piles.points.take(move) + (~goes_on & (count < MAX_COUNT))
        self.count, self.pile = count * goes_on, np.where(goes_on, piles.after.take(move), EMPTY)
        if self._rules.one_count:
            self.held *= goes_on
        room = MAX_COUNT - self.count
        able = sum((least <= room) << turn for turn, least in enumerate(lowest))
        self.turn = _next_turns(len(lowest)).take((self.turn << len(lowest)) + able)
        pegged: Ints = points * (held > 0)
        return pegged
