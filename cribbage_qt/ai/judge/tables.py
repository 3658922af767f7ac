"""All that the judge looks up for one form, worked out from the rules and its own habits."""

from functools import cache
from itertools import combinations

import numpy as np

from cribbage_qt.ai import ranks, show_points
from cribbage_qt.ai.judge import piles
from cribbage_qt.ai.judge.arrays import Array, Move, floats, library
from cribbage_qt.ai.judge.features import tails_of
from cribbage_qt.ai.judge.habits import MIDBOARD, SPREAD, Habits
from cribbage_qt.ai.judge.race import Race
from cribbage_qt.ai.ranks import COUNTS, NO_CARD, OF_SIZE, RANKS, SIZES, SLOTS, VALUES, WITH
from cribbage_qt.ai.turn_order import wanted
from cribbage_qt.engine.rules import CRIB_SIZE, Rules
from cribbage_qt.engine.scoring import MAX_COUNT

FULL_PACK = np.full(RANKS, 4)
_FEW_SEEN = 60
# How much less likely a seat is to hold a rank once it has passed up a score with it, or a pair.
_PASSED_UP = (0.1, 0.35)


class CardTables:
    """What is true of the cards in every form."""

    def __init__(self, move: Move) -> None:
        self.sizes, self.slots, self.is_choice = map(move, (SIZES, SLOTS, ranks.IS_CHOICE))
        self.counts = move(floats(COUNTS))  # [holding, rank]
        self.added, self.removed = move(WITH), move(ranks.WITHOUT)  # [holding, rank]
        self.pips = move(np.append(VALUES, MAX_COUNT + 1))  # [rank]: NO_CARD never fits.
        self.lowest = self.pips[self.slots[:, 0]]  # [holding]: its lowest card's pips
        self.show = move(show_points.by_holding())  # [holding, starter's rank]
        # [pips, rank]: 1 for a card of at most so many
        self.at_most = move(floats(np.arange(MAX_COUNT + 1)[:, None] >= VALUES))

        has_bit = np.arange(1 << RANKS)[:, None] >> np.arange(RANKS) & 1
        self.if_passed_up = [move(floats(share**has_bit)) for share in _PASSED_UP]  # [bits, rank]

        machine = piles.stored()
        self.pile_after, self.pile_points = move(machine.after), move(machine.points)
        self.pile_count, self.pile_last, self.pile_before = (
            move(column.astype(int)) for column in machine[2:]
        )
        answers = np.zeros((len(machine.after), NO_CARD + 1, RANKS), np.int8)
        answers[:, :RANKS] = machine.points[machine.after].swapaxes(1, 2)
        # [pile * 14 + my card, their card]: what mine would peg after theirs
        self.answers = move(answers.reshape(-1, RANKS))


@cache
def card_tables(move: Move) -> CardTables:
    return CardTables(move)


class ThrowTables:
    """The throws from a hand of one form, and the cribs that they can become part of.

    The networks have no need of `exact` figures, which are in double precision.
    """

    def __init__(self, rules: Rules, move: Move, exact: bool) -> None:
        def real(array: Array) -> Array:
            return move(np.asarray(array, np.float64 if exact else np.float32))

        self.rules, self.cards = rules, card_tables(move)
        places = range(rules.dealt)
        self.thrown = move(np.array(list(combinations(places, rules.thrown))))  # [throw, card]
        self.kept = move(np.array(list(combinations(places, rules.kept)))[::-1].copy())
        mine, rest = (COUNTS[OF_SIZE[n]] for n in (rules.thrown, CRIB_SIZE - rules.thrown))
        points = show_points.by_holding()[ranks.holdings_of(rest[:, None] + mine)]
        # [the rest of the crib, starter's rank, holding thrown]
        self.crib_points = real(points.swapaxes(1, 2).copy())
        self.rest_counts = real(rest)  # [the rest, rank]
        # [cards left of a rank, cards drawn]: the logarithm of the ways, with a trace for none
        self.log_ways = real(np.log(ranks.CHOOSE.clip(1e-15)))
        draws = rest[:, :, None] == np.arange(5)
        self.draws = real(draws.reshape(len(rest), -1).T)  # [rank * cards drawn, the rest]

    def real(self, array: Array) -> Array:
        """In the precision of these tables."""
        result: Array = library(array).asarray(array, dtype=self.draws.dtype)
        return result


@cache
def throw_tables(rules: Rules, move: Move, exact: bool = False) -> ThrowTables:
    return ThrowTables(rules, move, exact)


class Tables:
    def __init__(self, rules: Rules, habits: Habits, move: Move = np.asarray) -> None:
        self.rules, self.habits, self.move = rules, habits, move
        self.cards, self.throws = card_tables(move), throw_tables(rules, move)
        self.race = Race(rules, habits, move)
        points = np.arange(SPREAD)
        self.usual_crib = float(habits.crib @ points)
        tails = tails_of(points[None]) @ habits.pegs.T  # [tail of one side, side]
        sides = (np.arange(rules.sides)[:, None] + np.arange(rules.seats)) % rules.sides
        # [tail, turn]: those of a whole play, as that turn sees them
        self.usual_tails = move(floats(np.concatenate(tails[:, sides].swapaxes(0, 1))))
        self.crib_habits = move(floats(habits.cribs[MIDBOARD]))  # [turn, the rest of the crib]

        self.passes_up = passes_up(wanted(rules), move)
        by_turn = zip(habits.keeps[MIDBOARD], habits.held, strict=True)
        read = [_read_from_laid(keeps, held, rules.kept) for keeps, held in by_turn]
        likely, spreads = (np.concatenate(each) for each in zip(*read, strict=True))
        # These go by turn * holdings + the holding that the seat has laid.
        self.likely = move(floats(likely))  # [.., rank]: how likely one card of it is to be held
        self.their_count = move(floats(spreads @ points))  # [.., starter's rank]: the mean
        at_least = spreads[..., ::-1].cumsum(axis=-1)[..., ::-1]
        self.their_reach = move(np.ascontiguousarray(at_least))  # [.., starter's rank, points]

        rest = habits.cribs[MIDBOARD] * ranks.ways(CRIB_SIZE - rules.thrown, FULL_PACK)
        rest /= rest.sum(axis=1, keepdims=True)
        # [turn, holding thrown, starter's rank]
        means = np.tensordot(rest, throw_tables(rules, np.asarray).crib_points, 1)
        self.crib_count = move(floats(means.swapaxes(1, 2).copy()))


@cache
def passes_up(sign: int, move: Move) -> Array:
    """[pile, rank laid]: the ranks that would peg better, as bits. A bare pair's are higher."""
    machine, each = piles.stored(), np.arange(RANKS)
    fits = machine.counts[:, None] + VALUES <= MAX_COUNT  # [pile, rank]
    is_pair = (machine.last[:, None] == each) & (machine.points == 2)
    bits, points = (fits << (each + RANKS * is_pair)).astype(np.int32), sign * machine.points
    better = [bits[:, other, None] * (points[:, other, None] > points) for other in each]
    return move(np.bitwise_or.reduce(better))


def _read_from_laid(keeps: Array, held: Array, kept: int) -> tuple[Array, Array]:
    """What some of a hand's cards say of the rest, and of its count. Both are by holding."""
    whole = OF_SIZE[kept]
    weights = np.zeros(len(SIZES), np.float32)
    spreads = np.zeros((len(SIZES), RANKS, SPREAD), np.float32)
    likely = np.ones((len(SIZES), RANKS), np.float32)
    weights[whole] = keeps
    spreads[whole] = show_points.by_holding()[whole, :, None] == np.arange(SPREAD)
    for part in reversed(OF_SIZE[:kept]):
        likely[part] = weights[WITH[part]]
        ways = floats(likely[part] * (4 - COUNTS[part]))  # [holding, rank of the next card]
        weights[part] = ways.mean(axis=1)
        shares = ways / ways.sum(axis=1, keepdims=True)
        # Which cards are laid first tells more, as far as there is a count of it.
        likely[part] = (held[part] + _FEW_SEEN * shares) / (4 - COUNTS[part])
        spreads[part] = np.einsum("hr,hrsp->hsp", shares, spreads[WITH[part]])
    return likely / likely.mean(axis=1, keepdims=True), spreads
