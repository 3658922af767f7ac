"""A first estimate of the chances, as a race between sides that score as they usually do.

The sides are taken to run apart, though in truth they share each starter and each count, and to
take no notice of the board. The networks learn what that leaves out. What it gives them is the lie
of the land: what one more point is worth to each side, at any scores and with any hand.
"""

from enum import IntEnum
from math import prod

import numpy as np

from cribbage_qt.ai.judge.arrays import Array, Move, library
from cribbage_qt.ai.judge.habits import SPREAD, Habits
from cribbage_qt.engine.rules import Rules

WIN, SKUNK, SKUNKED = RESULTS = range(3)  # A win may be by a skunk. Among three, of either loser.
PAST = 10  # The tables can be read for a side that has pegged this far past the game hole.
BETTER_CRIB = 2  # Points.
_NOTHING = np.ones(1)  # The spread of a step at which a side does not score.
_AS_GOOD_AS_OVER, _A_TRACE = 1e-7, 1e-4


class Stage(IntEnum):
    """How much of the deal is still to be scored. The viewer's own count is known in each."""

    THROWN = 0
    THROWN_WELL = 1  # With BETTER_CRIB more in the crib.
    PLAYED = 2


class Race:
    def __init__(self, rules: Rules, habits: Habits, move: Move) -> None:
        self._rules, self._habits = rules, habits
        self._later = [self._later_deals(side) for side in range(rules.sides)]
        rivals, turns, self._size = range(1, rules.sides), rules.seats, rules.game_hole + 1 + PAST
        # [rival, stage, turn, my need, theirs, my count]: that I beat that rival.
        shape = len(rivals), len(Stage), turns, self._size, self._size, SPREAD
        pairs = np.empty(shape, np.float32)
        for rival, stage, turn in np.ndindex(shape[:3]):
            pair = self._pair(Stage(stage), turn, rivals[rival])
            pairs[rival, stage, turn] = np.pad(pair, [(PAST, 0), (PAST, 0), (0, 0)], "edge")
        undealt = pairs[:, Stage.THROWN] @ habits.hands.astype(np.float32)[:, None, :, None]
        self._pairs, self._undealt = ([move(x.ravel()) for x in both] for both in (pairs, undealt))

    def chance(
        self,
        stage: Stage,
        turn: Array,
        count: Array,
        needs: Array,
        result: int = WIN,
        pegged: Array | None = None,
    ) -> Array:
        """For a seat whose hand makes this `count`. `needs` [side, ...] run from its own side.

        With `pegged` [side, way], the answer is [way, ...]: once each side has pegged so many more.
        """
        sheet = stage * self._rules.seats + turn
        return self._chance(self._pairs, SPREAD, sheet, count, needs, result, pegged)

    def before_deal(self, turn: Array, needs: Array, result: int = WIN) -> Array:
        return self._chance(self._undealt, 1, turn, 0, needs, result, None)

    def shared_out(self, win: Array, turn: Array, needs: Array) -> Array:
        """A chance to `win`, on a scale where the sides' add up to 1.

        Whoever beats one rival is the likelier to beat the other, so their product is too small.
        """
        if self._rules.sides == 2:
            return win
        xp, seats = library(needs), self._rules.seats
        own, *rivals = (
            self.before_deal((turn + place) % seats, xp.roll(needs, -place, 0))
            for place in range(self._rules.sides)
        )
        more = win * (1 - own + _A_TRACE) / (sum(rivals) + _A_TRACE)
        shared: Array = more / (more + 1 - win)
        return shared

    def _chance(
        self,
        tables: list[Array],
        counts: int,
        sheet: Array,
        count: Array | int,
        needs: Array,
        result: int,
        pegged: Array | None,
    ) -> Array:
        rules, size = self._rules, self._size

        def beats(my_start: int = 0, their_start: int = 0) -> list[Array]:
            """[rival]: that I am home first, when one of us needs so much less."""
            row, each = (sheet * size + (needs[0] - my_start).clip(0) + PAST) * size, []
            for rival, table in enumerate(tables, 1):
                cell = (row + (needs[rival] - their_start).clip(0) + PAST) * counts + count
                if pegged is not None:
                    moved = (pegged[0] * size + pegged[rival]) * counts
                    cell = cell - moved.reshape(-1, *[1] * cell.ndim)
                each.append(table.take(cell))
            return each

        each = beats()
        win: Array = prod(each[1:], start=each[0])
        if result == WIN:
            return win
        if not rules.skunk_lines:
            return 0 * win
        past_the_line = rules.game_hole - rules.skunk_lines[0] - 1  # The need of one just past it.
        if result == SKUNKED:
            first, *rest = beats(my_start=past_the_line)
            return 1 - prod(rest, start=first)
        skunks = beats(their_start=past_the_line)
        plain = [beaten - skunked for beaten, skunked in zip(each, skunks, strict=True)]
        return win - prod(plain)

    def _pair(self, stage: Stage, turn: int, rival: int) -> Array:
        """[my need, theirs, my count]."""
        rules = self._rules
        mine = self._short(rules.side_of(turn), stage, turn)  # [need, step]
        theirs = self._short(rules.side_of(turn + rival), stage, None)
        needs, counted = np.arange(len(mine))[:, None], turn + 2
        # [need, count, step]. Step 0 is the start, 1 the play, and then come the hands.
        short = mine[np.maximum(needs - np.arange(SPREAD), 0)]
        short[..., :counted] = mine[:, None, :counted]
        arrives, still_short = -np.diff(short), (theirs[:, 1:] + theirs[:, :-1]) / 2
        first = (arrives.reshape(-1, arrives.shape[2]) @ still_short.T).reshape(
            len(mine), SPREAD, -1
        )
        first[0] = 1
        return np.asarray((1 - first if rules.out_loses else first).clip(0, 1).swapaxes(1, 2))

    def _short(self, side: int, stage: Stage, left_out: int | None) -> Array:
        """[need, step]: that the side is not yet home, if the hand of `left_out` counts nothing."""
        steps = self._steps(side, left_out, BETTER_CRIB * (stage is Stage.THROWN_WELL))
        if stage is Stage.PLAYED:
            steps[0] = _NOTHING
        so_far = self._add_up(steps)
        holes = np.arange(self._rules.game_hole)
        adds = np.triu(so_far[-1][holes - holes[:, None]])  # [points before, points after]
        totals = np.vstack([so_far, self._later[side] @ adds])  # [step, points]
        short = np.pad(totals.cumsum(axis=1), [(0, 0), (1, 0)])
        return np.asarray(np.where(short > _AS_GOOD_AS_OVER**2, short, 0).T, np.float32)

    def _steps(self, side: int, left_out: int | None = None, more_crib: int = 0) -> list[Array]:
        """The spreads of one deal: the play, and each turn's show."""
        rules, habits = self._rules, self._habits
        own = set(rules.seats_of(side))
        shows = [habits.hands[t] if t in own - {left_out} else _NOTHING for t in range(rules.seats)]
        if rules.seats - 1 in own:
            shows[-1] = np.convolve(shows[-1], np.pad(habits.crib, (more_crib, 0)))
        return [habits.pegs[side], *shows]

    def _add_up(self, steps: list[Array]) -> Array:
        """[step from 0, points short of the game hole]: the chance of that total so far."""
        hole = self._rules.game_hole
        totals = [1.0 * (np.arange(hole) == 0)]
        for spread in steps:
            totals.append(np.convolve(totals[-1], spread)[:hole])
        return np.array(totals)

    def _later_deals(self, side: int) -> Array:
        """[step, points]: the totals through the deals after this one, as the deal passes left."""
        rules = self._rules
        a_round = [step for n in range(rules.sides) for step in self._steps(n)]
        mean = sum(spread @ np.arange(len(spread)) for spread in a_round) / rules.sides
        deals = int(1.5 * rules.game_hole / mean) + 4
        sides = [(side - deal) % rules.sides for deal in range(1, deals + 1)]
        return self._add_up([step for each in sides for step in self._steps(each)])[1:]
