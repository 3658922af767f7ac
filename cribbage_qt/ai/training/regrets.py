"""Solves the play for points, by discounted counterfactual regret minimisation.

One walk of the tree serves every pair of hands. The chance of a pair is a product along the
path: each card laid weighs as many of its rank as are not yet laid. So a walk carries down how
likely each of the opponent's holdings is to come this way, and brings back what each of the
learner's is worth.
"""

from typing import NamedTuple

import numpy as np

from cribbage_qt.ai.evaluation import ranks
from cribbage_qt.ai.evaluation.opponent_model import DEALER, NOWHERE, OPENING, PONE, Positions
from cribbage_qt.ai.evaluation.piles import EMPTY, MOVES, PASS, UNPLAYABLE, Piles
from cribbage_qt.ai.evaluation.ranks import (
    COUNTS,
    FIRST,
    IS_CHOICE,
    RANKS,
    SLOTS,
    WITH,
    Floats,
    Ints,
)
from cribbage_qt.ai.training.compiling import Function, compiled
from cribbage_qt.ai.training.position_tree import Tree

# Every legal card gets this share of the play, so that odd play meets a sensible reply.
TREMBLE = 0.003
_DEEPEST = 24
_LANES = 16  # The holdings of one card or none, padded to suit vector instructions.
_HOLDINGS = len(SLOTS)
_SLOT_OF = (SLOTS[:, :, None] == np.arange(RANKS)).argmax(axis=1)  # [holding, rank]
_FACTORIALS = np.array([1, 1, 2, 6, 24])


def _compiled(function: Function, inline: bool = False) -> Function:
    # Nothing compiled here allocates, so references to arrays need not be counted.
    return compiled(function, _nrt=False, forceinline=inline)


def _inlined(function: Function) -> Function:
    """Compile a step into its caller: a call would copy the whole of `_Walk`."""
    return _compiled(function, inline=True)


class _Walk(NamedTuple):
    after: Ints
    points: Ints
    nets: Ints  # [whether the learner moves, pile, the opponent's last card, the learner's]
    branches: Ints
    first_child: Ints
    cells: Ints  # [position]: where its [holding, slot] block starts below, or -1 with no choice
    regrets: Floats
    played: Floats  # The strategies so far, summed.
    laid: Ints  # [rank]
    reach: Floats  # [depth, the opponent's holding]
    worth: Floats  # [depth, the learner's holding]
    strategy: Floats  # [depth, holding, slot]
    outcomes: Floats  # [depth, holding, slot]: the worth after each card
    rates: Floats  # What positive and negative regrets keep, and this strategy's weight.


class Solver:
    """The regrets and summed strategies of both seats, for hands of `cards` cards."""

    def __init__(self, piles: Piles, tree: Tree, cards: int = 4) -> None:
        self.cards = cards
        self.regrets = np.zeros(tree.blocks.sum(), np.float32)
        self.played = np.zeros_like(self.regrets)
        self._walk = _Walk(
            piles.after.astype(int),
            piles.points,
            _ending_nets(piles),
            tree.branches,
            Positions(tree.branches).first_child,
            tree.cells,
            self.regrets,
            self.played,
            laid=np.zeros(RANKS, int),
            reach=np.zeros((_DEEPEST, _HOLDINGS)),
            worth=np.zeros((_DEEPEST, _HOLDINGS)),
            strategy=np.zeros((_DEEPEST, _HOLDINGS, 4)),
            outcomes=np.zeros((_DEEPEST, _HOLDINGS, 4)),
            rates=np.zeros(3),
        )
        self._hands = ranks.OF_SIZE[cards]

    def improve(self, number: int, keeps: Floats) -> Floats:
        """Make round `number`, from 1, against the weights `keeps` [seat, hand] of given cards.

        Returns [seat, hand]: the mean net pegging of the round's strategies.
        """
        walk, counts = self._walk, COUNTS[self._hands]
        walk.rates[:] = number**1.5 / (number**1.5 + 1), 0.5, number**2
        orders = _FACTORIALS[counts].prod(axis=1)
        draws = orders * ranks.ways(self.cards, np.full(RANKS, 4))
        against = np.array([ranks.ways(self.cards, 4 - held) for held in counts])  # [mine, theirs]
        means = []
        for seat in (PONE, DEALER):
            walk.reach[0, self._hands] = keeps[1 - seat] / orders
            _visit(walk, 0, OPENING, EMPTY, seat == PONE, self.cards, self.cards, 1.0, 0)
            mass = draws * np.einsum("mt,t->m", against, keeps[1 - seat])
            means.append(walk.worth[0, self._hands] / mass)
        return np.array(means)


@_compiled
def _visit(
    walk: _Walk,
    depth: int,
    position: int,
    pile: int,
    learning: bool,
    size: int,
    other_size: int,
    chance: float,
    lead: int,
) -> None:
    """Fill `walk.worth[depth]`. The mover holds `size` cards, and is the learner if `learning`."""
    mine = size if learning else other_size
    for holding in range(FIRST[mine], FIRST[mine + 1]):
        walk.worth[depth, holding] = 0
        walk.outcomes[depth, holding] = 0
    _choose(walk, depth, position, pile, size, learning)
    for move in range(MOVES):
        points = walk.points[pile, move]
        if move == PASS:
            left, ways = size, 1
            possible = size == 0 or walk.points[pile, RANKS - 1] == UNPLAYABLE
        else:
            left, ways = size - 1, 4 - walk.laid[move]
            possible = size > 0 and ways > 0 and points != UNPLAYABLE
        if not possible or not _pass_down(walk, depth, pile, move, learning, size, other_size):
            continue
        child, after = _child(walk, position, move), walk.after[pile, move]
        ending = max(left, other_size) <= 1
        if child == NOWHERE and left and other_size and not ending:
            continue  # An earlier go rules this card out.
        if move != PASS:
            walk.laid[move] += 1
        share, net = chance * ways, lead + points if learning else lead - points
        if ending:
            _finish(walk, depth + 1, after, not learning, other_size, left, share, net)
        else:
            _visit(walk, depth + 1, child, after, not learning, other_size, left, share, net)
        if move != PASS:
            walk.laid[move] -= 1
        _bring_up(walk, depth, pile, move, learning, mine)
    if learning and walk.cells[position] >= 0:
        _regret(walk, depth, position, pile, size)


@_inlined
def _child(walk: _Walk, position: int, move: int) -> int:
    branches = walk.branches[position]
    if not branches >> move & 1:
        return NOWHERE
    child: int = walk.first_child[position]
    for earlier in range(move):
        child += branches >> earlier & 1
    return child


@_inlined
def _can_lay(walk: _Walk, pile: int, holding: int, slot: int) -> bool:
    return bool(IS_CHOICE[holding, slot] and walk.points[pile, SLOTS[holding, slot]] != UNPLAYABLE)


@_inlined
def _choose(walk: _Walk, depth: int, position: int, pile: int, size: int, learning: bool) -> None:
    """Fill `walk.strategy[depth]` by regret matching, or with no regrets to go by, greedily."""
    cell = walk.cells[position]
    for holding in range(FIRST[size], FIRST[size + 1]):
        shares = walk.strategy[depth, holding]
        if cell < 0:
            best = 0
            for slot in range(size):
                shares[slot] = 0
                points = walk.points[pile, SLOTS[holding, slot]]
                if points > walk.points[pile, SLOTS[holding, best]]:
                    best = slot
            shares[best] = 1
            continue
        total, choices = 0.0, 0
        for slot in range(size):
            legal = _can_lay(walk, pile, holding, slot)
            shares[slot] = legal * (max(walk.regrets[cell + slot], 0) + 1e-35)
            total += shares[slot]
            choices += legal
        for slot in range(size):
            if shares[slot]:
                share = shares[slot] / total
                shares[slot] = share * (1 - TREMBLE * choices) + TREMBLE
                if not learning:
                    walk.played[cell + slot] += walk.rates[2] * walk.reach[depth, holding] * share
        cell += size


@_inlined
def _pass_down(
    walk: _Walk, depth: int, pile: int, move: int, learning: bool, size: int, other_size: int
) -> bool:
    """Fill the opponent's reach after `move`, and say whether any holding gets there."""
    here, below = walk.reach[depth], walk.reach[depth + 1]
    total = 0.0
    if learning:
        for holding in range(FIRST[other_size], FIRST[other_size + 1]):
            below[holding] = here[holding]
        return True
    if move == PASS:
        for holding in range(FIRST[size], FIRST[size + 1]):
            below[holding] = 0 if _can_lay(walk, pile, holding, 0) else here[holding]
            total += below[holding]
    else:
        for rest in range(FIRST[size - 1], FIRST[size]):
            holding = WITH[rest, move]
            below[rest] = here[holding] * walk.strategy[depth, holding, _SLOT_OF[holding, move]]
            total += below[rest]
    return total > 0


@_inlined
def _bring_up(walk: _Walk, depth: int, pile: int, move: int, learning: bool, mine: int) -> None:
    """Add the worth after `move` to the worth here. The learner holds `mine` cards."""
    here, below = walk.worth[depth], walk.worth[depth + 1]
    if learning and move != PASS:
        for rest in range(FIRST[mine - 1], FIRST[mine]):
            holding = WITH[rest, move]
            slot = _SLOT_OF[holding, move]
            walk.outcomes[depth, holding, slot] = below[rest]
            here[holding] += walk.strategy[depth, holding, slot] * below[rest]
        return
    for holding in range(FIRST[mine], FIRST[mine + 1]):
        if not (learning and _can_lay(walk, pile, holding, 0)):
            here[holding] += below[holding]


@_inlined
def _regret(walk: _Walk, depth: int, position: int, pile: int, size: int) -> None:
    cell = walk.cells[position]
    for holding in range(FIRST[size], FIRST[size + 1]):
        for slot in range(size):
            if _can_lay(walk, pile, holding, slot) and walk.laid[SLOTS[holding, slot]] < 4:
                gain = walk.outcomes[depth, holding, slot] - walk.worth[depth, holding]
                regret = walk.regrets[cell + slot] + gain
                walk.regrets[cell + slot] = regret * walk.rates[0 if regret > 0 else 1]
        cell += size


@_inlined
def _finish(
    walk: _Walk,
    depth: int,
    pile: int,
    learning: bool,
    size: int,
    other_size: int,
    chance: float,
    lead: int,
) -> None:
    """The worth when neither has a choice left. Holding 0 is no card, and 1 + rank is one."""
    my_size, their_size = (size, other_size) if learning else (other_size, size)
    worth = walk.worth[depth]
    for mine in range(_LANES):
        worth[mine] = 0
    for theirs in range(FIRST[their_size], FIRST[their_size + 1]):
        ways = 4 - walk.laid[theirs - 1] if theirs else 1
        reach = chance * walk.reach[depth, theirs] * ways
        if reach == 0:
            continue
        nets = walk.nets[int(learning), pile, theirs]
        for mine in range(_LANES):
            worth[mine] += reach * (lead + nets[mine])
        if theirs:  # Their card leaves one less of its rank to be mine.
            worth[theirs] -= reach * (lead + nets[theirs]) / ways
    if my_size:
        for rank in range(RANKS):
            worth[1 + rank] *= 4 - walk.laid[rank]


def _ending_nets(piles: Piles) -> Ints:
    pegs = piles.endings[piles.ending]  # [pile, mover's holding, other's]
    net = (pegs >> 4).astype(np.int8) - (pegs & 15).astype(np.int8)
    return np.pad([-net, net.swapaxes(1, 2)], [(0, 0)] * 3 + [(0, _LANES - MOVES)])
