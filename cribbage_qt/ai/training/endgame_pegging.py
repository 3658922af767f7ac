"""Plays endgame deals with both seats' networks, to teach one of them what its cards are worth.

That seat, the *learner*, tries every card at each of its turns while the other plays one. A card is
taught the learner's own chance at its next choice, or the result if there is none. Each seat lays
cards of nearly equal worth nearly as often, which lets the two settle on an equilibrium where they
would otherwise chase each other round it.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from cribbage_qt.ai.evaluation import reading
from cribbage_qt.ai.evaluation.endgame_play import EndgamePlay, PileFacts, Weighed
from cribbage_qt.ai.evaluation.fitted import Fitted
from cribbage_qt.ai.evaluation.opponent_model import DEALER, NOWHERE, OPENING, PONE, PlayModel
from cribbage_qt.ai.evaluation.piles import EMPTY, OFFERS, PASS, UNPLAYABLE
from cribbage_qt.ai.evaluation.ranks import (
    COUNTS,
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
from cribbage_qt.ai.evaluation.reading import Turns
from cribbage_qt.ai.training.compiling import compiled
from cribbage_qt.ai.training.fitting import Pass, Traced

# The columns of a table of states. From HELD on there is one for each seat. A state that is an
# ASIDE goes no further than the learner's next choice.
DEAL, POSITION, PILE, ASIDE, HELD, LAID, NEED, TELLS, COLUMNS = 0, 1, 2, 3, 4, 6, 8, 10, 12
_ONE_CARD_OR_NONE = PAIRS.start
# A card laid less often than this is an aside, but for this share of the time.
_SELDOM, _FOLLOWED = 0.03, 0.15
_SLIPS = 0.3  # The share of a careless player's cards laid at random. The rest are the book's.
# The share of a card's lesson that comes from the cards that were laid after the next choice.
_HINDSIGHT = 0.0
# What all the cards of a choice miss by is mostly the luck of the other hand, and counts this much.
_COMMON = 0.3
# A card counts 1/e as much if it wins this much less often than the best, down to the least.
_RELEVANT, _LEAST = 0.15, 0.2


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


class Lesson(NamedTuple):
    """What a network worked out, and the slope of its loss [case, output]."""

    done: Pass
    slopes: Floats


class Played(NamedTuple):
    wins: Floats  # [deal]: the learner's chance once it is pegged
    for_reader: list[Lesson]
    for_judge: list[Lesson]


class _Choices(NamedTuple):
    found: Weighed
    shares: Floats  # [slot, choice]
    tried: Flags  # [choice]: whether its cards are followed
    judged: Pass


class _Ply(NamedTuple):
    states: int
    parents: Ints  # [child]
    slots: Ints  # [child]
    shares: Floats  # [child]: its part in the parent's worth
    ends: Floats  # [child]: the learner's chance if the play is over, or else NaN
    learned: _Choices | None


class Table:
    """Both seats' play, by their readers and judges.

    `shown` [dealer's need, pone's] is the dealer's chance before the crib. `close` is how near in
    worth two cards are that get mixed.
    """

    def __init__(
        self,
        book: PlayModel,
        facts: PileFacts,
        networks: Sequence[tuple[Fitted, Fitted]],
        shown: Floats,
        close: float,
    ) -> None:
        self._book, self._shown, self._close = book, shown, close
        self._traced = [(Traced(reader), Traced(judge)) for reader, judge in networks]
        self._plays = [EndgamePlay(book, facts, *traced) for traced in self._traced]

    def play(
        self, starts: Starts, learner: int, careless: Flags, luck: np.random.Generator
    ) -> Played:
        """In the `careless` deals, the other seat pegs without regard to the scores."""
        states: Ints = np.zeros((len(starts.needs), COLUMNS), np.int64)
        states[:, DEAL], states[:, POSITION], states[:, PILE] = range(len(states)), OPENING, EMPTY
        states[:, HELD:LAID], states[:, NEED:TELLS] = starts.keeps + KEEPS.start, starts.needs
        plies, for_reader = list[_Ply](), []
        while len(states):
            seat, columns = len(plies) % 2, states.T.copy()
            turns, held = _turns(columns, seat, starts), columns[HELD + seat]
            hands = starts.hands.take(2 * columns[DEAL] + seat)
            found = self._plays[seat].weigh(turns, np.arange(len(states)), held, hands)
            shares, learned = found.shares(self._close), None
            if seat == learner:
                reader, judge = self._traced[seat]
                for_reader.append(_misread(reader.last, found, turns, columns[HELD + 1 - seat]))
                learned = _Choices(found, shares, columns[ASIDE, found.guesses] == 0, judge.last)
                weights = _every_card(learned)
            else:
                weights = _one_card(found, shares, careless.take(columns[DEAL]), luck)
            parents, slots = (weights >= 0).T.nonzero()
            parts = weights[slots, parents]
            children, ends = self._after(states, turns, parents, slots, seat, starts)
            children[:, ASIDE] |= (parts < _SELDOM) & (luck.random(len(parts)) > _FOLLOWED)
            ends = ends if learner == DEALER else 1 - ends
            plies.append(_Ply(len(states), parents, slots, parts, ends, learned))
            states = children[np.isnan(ends)]
        wins, for_judge = _looking_back(plies)
        return Played(wins, for_reader, for_judge)

    def _after(
        self, states: Ints, turns: Turns, parents: Ints, slots: Ints, seat: int, starts: Starts
    ) -> tuple[Ints, Floats]:
        """The states after these cards, and the dealer's chance in those that end the play."""
        machine, positions = self._book.piles, self._book.positions
        children, piles = states.take(parents, axis=0), turns.piles.take(parents)
        moves = machine.moves(piles, OFFERS[children[:, HELD + seat], slots])
        children[:, TELLS + seat] |= reading.tells(machine, piles, moves, turns.needs.take(parents))
        rules = machine.after, machine.points, positions.branches, positions.first_child
        return children, _advance(children, moves, seat, *rules, starts.hands, self._shown)


def _turns(columns: Ints, seat: int, starts: Starts) -> Turns:
    other, deals = 1 - seat, columns[DEAL]
    order = [POSITION, PILE, NEED + seat, NEED + other, LAID + seat, LAID + other, TELLS + other]
    first_needs = (starts.needs.take(2 * deals + side).astype(int) for side in (seat, other))
    return Turns._make([*(columns[n] for n in order), *first_needs, starts.starters.take(deals)])


def _forced(found: Weighed) -> Floats:
    """[slot, state]: 1 for the card of a state with no choice, and -1 for all others."""
    weights = np.where(found.by_book > 0.5, 1.0, -1.0)
    weights[0, weights.max(axis=0) < 0] = 1
    weights[:, found.guesses] = -1
    return weights


def _every_card(choices: _Choices) -> Floats:
    """[slot, state]: the share of each card that is followed, or -1."""
    found, weights = choices.found, _forced(choices.found)
    followed = (found.wins >= 0) & choices.tried
    weights[: len(followed), found.guesses] = np.where(followed, choices.shares, -1)
    return weights


def _one_card(found: Weighed, shares: Floats, careless: Flags, luck: np.random.Generator) -> Floats:
    """The same, for a seat that lays one."""
    legal, weights = found.wins >= 0, _forced(found)
    sloppy = found.by_book[: len(legal), found.guesses] * legal * (1 - _SLIPS)
    sloppy += _SLIPS * legal / legal.sum(axis=0)
    steps = np.where(careless.take(found.guesses), sloppy, shares).cumsum(axis=0)
    weights[(steps <= luck.random(len(found.guesses)) * steps[-1]).sum(axis=0), found.guesses] = 1
    return weights


def _misread(read: Pass, found: Weighed, turns: Turns, their_held: Ints) -> Lesson:
    misses = found.holds[:, :RANKS] - COUNTS.take(their_held.take(found.guesses), axis=0)
    if_declined = np.vecdot(misses, reading.declined(turns.take(found.guesses)))
    return Lesson(read, np.column_stack([misses, if_declined]).astype(np.float32))


def _looking_back(plies: list[_Ply]) -> tuple[Floats, list[Lesson]]:
    """[deal]: the learner's chance as the play went, and what each of its choices teaches."""
    results, taught, lessons = np.zeros(0), np.zeros(0), []
    for ply in reversed(plies):
        going_on, after, lesson = np.isnan(ply.ends), ply.ends.copy(), ply.ends.copy()
        after[going_on], lesson[going_on] = results, taught
        results, taught = (
            sums(ply.parents, ply.shares * a, ply.states).astype(float) for a in (after, lesson)
        )
        if ply.learned and len(states := ply.learned.found.guesses):
            found, shares, tried, _ = ply.learned
            by_card = np.zeros((len(shares), ply.states), np.float32)
            by_card[ply.slots, ply.parents] = lesson
            lessons.append(_misjudged(ply.learned, by_card.take(states, axis=1)))
            expected = (shares * found.wins.clip(min=0)).sum(axis=0)
            results[states] = np.where(tried, results.take(states), expected)
            taught[states] = expected + tried * _HINDSIGHT * (taught.take(states) - expected)
    return results, lessons


def _misjudged(choices: _Choices, wanted: Floats) -> Lesson:
    """From the chances `wanted` [slot, choice]."""
    wins, cells = choices.found.wins, choices.found.cells
    weights = np.maximum(np.exp((wins - wins.max(axis=0)) / _RELEVANT), _LEAST) * (wins >= 0)
    misses = wins.clip(min=0) - wanted
    misses -= (1 - _COMMON) * (weights * misses).sum(axis=0) / weights.sum(axis=0)
    (cases,) = choices.tried.take(cells % len(choices.tried)).nonzero()
    return Lesson(choices.judged.only(cases), (weights * misses).take(cells.take(cases))[:, None])


@compiled
def _advance(
    states: Ints,
    moves: Ints,
    seat: int,
    after: Ints,
    points: Ints,
    branches: Ints,
    first_child: Ints,
    hands: Ints,
    shown: Floats,
) -> Floats:
    """Make each move, and play out any ending that is forced. Gives the dealer's chance, or NaN."""
    ends = np.full(len(states), np.nan)
    for n in range(len(states)):
        state, mover, move = states[n], seat, moves[n]
        while True:
            if points[state[PILE], move] == UNPLAYABLE:
                move = PASS
            state[NEED + mover] -= points[state[PILE], move]
            state[PILE] = after[state[PILE], move]
            state[HELD + mover] = WITHOUT[state[HELD + mover], move]
            held = max(state[HELD], state[HELD + 1])
            if state[NEED + mover] <= 0 or (held == 0 and state[PILE] == EMPTY):
                pone, dealer, deal = state[NEED + PONE], state[NEED + DEALER], state[DEAL]
                ends[n] = dealers_chance(
                    pone, dealer, hands[deal, PONE], hands[deal, DEALER], shown
                )
                break
            if held >= _ONE_CARD_OR_NONE:
                if move != PASS:
                    state[LAID + mover] = WITH[state[LAID + mover], move]
                state[POSITION] = _next(branches, first_child, state[POSITION], move)
                break
            mover = 1 - mover
            move = SLOTS[state[HELD + mover], 0]
    return ends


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
