"""Plays endgame deals with both seats' networks, and teaches them to win more often.

In each deal one seat, the *learner*, tries every card at each of its turns while the other plays
one. Each card is then made more likely by as much as it won more often than the learner's mix.
A reward for mixing, which shrinks as the solve goes on, makes the two seats settle on an
equilibrium and not chase each other round it (Sokota and others, 2023).
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from cribbage_qt.ai.evaluation.endgame_play import Choices, PileFacts, Turns, choices
from cribbage_qt.ai.evaluation.opponent_model import DEALER, NOWHERE, OPENING, PONE, PlayModel
from cribbage_qt.ai.evaluation.piles import EMPTY, OFFERS, PASS, UNPLAYABLE
from cribbage_qt.ai.evaluation.ranks import (
    KEEPS,
    PAIRS,
    RANKS,
    SLOTS,
    WITH,
    WITHOUT,
    Flags,
    Floats,
    Ints,
    sums,
)
from cribbage_qt.ai.training.compiling import compiled
from cribbage_qt.ai.training.fitting import Network, Pass

# The columns of a table of states. From HELD on there is one for each seat.
DEAL, POSITION, PILE, HELD, LAID, NEED = 0, 1, 2, 3, 5, 7
_ONE_CARD_OR_NONE = PAIRS.start
_SLIPS = 0.02  # The share of the other seat's cards laid at random while the learner learns.
_A_POINT = 5e-4  # Beside the chance of winning, so that a decided game is pegged for points.
_UNLIKELY = 0.25  # How much a card that the learner never plays still counts for what follows.


class Starts(NamedTuple):
    """Deals as the play begins. Every array is by deal, and the first three then by seat."""

    needs: Ints
    keeps: Ints
    hands: Ints  # Their points.
    starters: Ints  # Ranks.
    learners: Ints
    chances: Floats  # The learner's, if both pegged for points.

    def take(self, some: Ints | slice) -> "Starts":
        return Starts._make(array[some] for array in self)


class _Ply(NamedTuple):
    seat: int
    states: int
    parents: Ints  # [child]
    slots: Ints  # [child]
    shares: Floats  # [child]: its part in the parent's worth
    ends: Floats  # [child]: the dealer's chance if the play is over, or else NaN
    choices: Choices
    done: Pass
    mixes: Floats  # [slot, choice]
    learned: Ints  # The choices that are the learner's.
    deals: Ints  # [learned]
    weights: Floats  # [learned]


class Table:
    """Both seats' play. `shown` [dealer's need, pone's] is the dealer's chance before the crib."""

    def __init__(
        self, book: PlayModel, facts: PileFacts, networks: Sequence[Network], shown: Floats
    ) -> None:
        self._book, self._facts, self._networks, self._shown = book, facts, networks, shown

    def play(self, starts: Starts, luck: np.random.Generator) -> Floats:
        """[deal]: the dealer's chance once it is pegged."""
        plies = self._plies(starts, luck, learning=False)
        return self._worths(plies)[0]

    def learn(self, starts: Starts, mixing: float, luck: np.random.Generator) -> None:
        """Add to the networks' slopes. `mixing` is the worth of a unit of entropy."""
        plies = self._plies(starts, luck, learning=True)
        # A chance that can swing less counts for more, so that lopsided games are learned too.
        swings = np.sqrt(starts.chances * (1 - starts.chances)) + 0.05
        for ply, below in zip(plies, self._worths(plies)[1:], strict=True):
            if len(ply.learned):
                self._teach(ply, below, swings.take(ply.deals), mixing)

    def _plies(self, starts: Starts, luck: np.random.Generator, learning: bool) -> list[_Ply]:
        states: Ints = np.zeros((len(starts.needs), NEED + 2), np.int64)
        states[:, DEAL], states[:, POSITION], states[:, PILE] = range(len(states)), OPENING, EMPTY
        states[:, HELD:LAID], states[:, NEED:] = starts.keeps + KEEPS.start, starts.needs
        book, weights, plies = self._book, np.ones(len(states)), list[_Ply]()
        rules = (
            book.piles.after,
            book.piles.points,
            book.positions.branches,
            book.positions.first_child,
        )
        while len(states):
            seat, deals = len(plies) % 2, states[:, DEAL]
            found = self._choices(states, seat, starts)
            facts = np.vstack([found.shared.take(found.at, axis=1), found.own])
            done = self._networks[seat].forward(facts)
            mixes = found.shares(done.outputs)
            tries_all = learning & (starts.learners.take(deals.take(found.at)) == seat)
            parents, slots, shares = _branch(
                found.settled,
                found.at,
                mixes,
                found.legal,
                tries_all,
                learning * _SLIPS,
                luck.random(len(states)),
            )
            children, ends = _advance(
                states, parents, slots, seat, *rules, starts, self._shown, learning * _A_POINT
            )
            (learned,) = tries_all.nonzero()
            at = found.at.take(learned)
            made = parents, slots, shares, ends, found, done, mixes
            plies.append(_Ply(seat, len(states), *made, learned, deals.take(at), weights.take(at)))
            (live,) = np.isnan(ends).nonzero()
            states = children.take(live, axis=0)
            weights = (weights.take(parents) * (_UNLIKELY + (1 - _UNLIKELY) * shares)).take(live)
        return plies

    def _choices(self, states: Ints, seat: int, starts: Starts) -> Choices:
        columns = states.T.copy()
        order = [POSITION, PILE, NEED + seat, NEED + 1 - seat, LAID + seat, LAID + 1 - seat]
        turns = Turns._make([*columns[order], starts.starters.take(columns[DEAL])])
        hands = starts.hands.take(2 * columns[DEAL] + seat)
        at = np.arange(len(states))
        return choices(self._book, self._facts, turns, at, columns[HELD + seat], hands)

    @staticmethod
    def _worths(plies: list[_Ply]) -> list[Floats]:
        """The dealer's chance at each deal's start, and then at each ply's children."""
        worths: list[Floats] = [np.zeros(0)]
        for ply in reversed(plies):
            children = ply.ends.copy()
            children[np.isnan(children)] = worths.pop()
            worths += [children, sums(ply.parents, ply.shares * children, ply.states)]
        return worths[::-1]

    def _teach(self, ply: _Ply, below: Floats, swings: Floats, mixing: float) -> None:
        found, learned = ply.choices, ply.learned
        worths = np.zeros((len(ply.mixes), ply.states))
        worths[ply.slots, ply.parents] = below if ply.seat == DEALER else -below
        mixes = ply.mixes.take(learned, axis=1)
        gains = worths.take(found.at.take(learned), axis=1) / swings - mixing * np.log(mixes + 1e-9)
        losses = ply.weights * mixes * ((mixes * gains).sum(axis=0) - gains)  # [slot, learned]
        slopes = np.zeros((len(learned), ply.done.outputs.shape[1]), np.float32)
        for offers, loss in zip(found.offers.take(learned, axis=1), losses, strict=True):
            slopes[np.arange(len(learned)), offers] += loss
        slopes[:, RANKS:] = (found.merits.take(learned, axis=2) * losses).sum(axis=1).T
        self._networks[ply.seat].backward(ply.done.only(learned), slopes)


@compiled
def _branch(
    settled: Floats,
    at: Ints,
    mixes: Floats,
    legal: Flags,
    tries_all: Flags,
    slips: float,
    dice: Floats,
) -> tuple[Ints, Ints, Floats]:
    """The parent, slot and share of each move that is followed."""
    parents, slots = np.empty((2, len(dice) + 3 * tries_all.sum()), np.int64)
    shares, count, choice = np.ones(len(parents)), 0, 0
    for state in range(len(dice)):
        if choice == len(at) or at[choice] != state:
            parents[count], slots[count] = state, 0
            for slot in range(1, 4):
                if settled[slot, state] > settled[slots[count], state]:
                    slots[count] = slot
            count += 1
            continue
        cards, left = 0, dice[state]
        for slot in range(len(mixes)):
            cards += legal[slot, choice]
        for slot in range(len(mixes)):
            if not legal[slot, choice]:
                continue
            if tries_all[choice]:
                parents[count], slots[count], shares[count] = state, slot, mixes[slot, choice]
                count += 1
            elif left >= 0:
                parents[count], slots[count] = state, slot
                left -= (1 - slips) * mixes[slot, choice] + slips / cards
        count += not tries_all[choice]
        choice += 1
    return parents[:count], slots[:count], shares[:count]


@compiled
def _advance(
    states: Ints,
    parents: Ints,
    slots: Ints,
    seat: int,
    after: Ints,
    points: Ints,
    branches: Ints,
    first_child: Ints,
    starts: Starts,
    shown: Floats,
    a_point: float,
) -> tuple[Ints, Floats]:
    """Make each move, and play out any ending that is forced. See `_Ply.ends`."""
    children, ends = np.empty((len(parents), NEED + 2), np.int64), np.full(len(parents), np.nan)
    for n in range(len(parents)):
        child = children[n]
        for column in range(len(child)):
            child[column] = states[parents[n], column]
        mover, move = seat, OFFERS[child[HELD + seat], slots[n]]
        while True:
            if points[child[PILE], move] == UNPLAYABLE:
                move = PASS
            child[NEED + mover] -= points[child[PILE], move]
            child[PILE] = after[child[PILE], move]
            child[HELD + mover] = WITHOUT[child[HELD + mover], move]
            held = max(child[HELD], child[HELD + 1])
            if child[NEED + mover] <= 0 or (held == 0 and child[PILE] == EMPTY):
                deal, pone, dealer = child[DEAL], child[NEED + PONE], child[NEED + DEALER]
                net = starts.needs[deal, DEALER] - dealer - starts.needs[deal, PONE] + pone
                hands = starts.hands[deal, PONE], starts.hands[deal, DEALER]
                ends[n] = dealers_chance(pone, dealer, *hands, shown) + a_point * net
                break
            if held >= _ONE_CARD_OR_NONE:
                if move != PASS:
                    child[LAID + mover] = WITH[child[LAID + mover], move]
                child[POSITION] = _next(branches, first_child, child[POSITION], move)
                break
            mover = 1 - mover
            move = SLOTS[child[HELD + mover], 0]
    return children, ends


@compiled
def _next(branches: Ints, first_child: Ints, position: int, move: int) -> int:
    if not branches[position] >> move & 1:
        return NOWHERE
    child: int = first_child[position]
    for earlier in range(move):
        child += branches[position] >> earlier & 1
    return child


@compiled
def dealers_chance(pone: int, dealer: int, pones_hand: int, hand: int, shown: Floats) -> float:
    """From what `pone` and the `dealer` need when the play is over."""
    if dealer <= 0:
        return 1.0
    chance: float = shown[max(dealer - hand, 0), max(pone - pones_hand, 0)]
    return chance


@compiled
def for_points(starts: Starts, pegs: Floats, first: Floats, shown: Floats) -> Floats:
    """[deal]: the learner's chance against the very hand dealt, if both pegged for points.

    `pegs` and `first` are those of `Pegging`, as chances.
    """
    chances, most = np.zeros(len(starts.needs)), pegs.shape[2]
    for deal in range(len(chances)):
        seat = starts.learners[deal]
        keep, needs, hands = starts.keeps[deal, seat], starts.needs[deal], starts.hands[deal]
        for mine in range(most):
            for theirs in range(most):
                pone = needs[PONE] - (theirs if seat == DEALER else mine)
                dealer = needs[DEALER] - (mine if seat == DEALER else theirs)
                win = dealers_chance(pone, dealer, hands[PONE], hands[DEALER], shown)
                if max(pone, dealer) <= 0:
                    win = first[seat, keep, needs[seat] - 1, needs[1 - seat] - 1]
                elif seat == PONE:
                    win = 1 - win
                chances[deal] += pegs[seat, keep, mine, theirs] * win
    return chances
