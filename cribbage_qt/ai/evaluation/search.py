"""Expectimax over the rest of the play, a ply at a time.

A *line* is one way for the play to go, as both players see it. A *guess* is one of the opponent's
holdings that follows a line. I choose once for a line, whatever the guess, so the search never
acts on cards that it could not see.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from cribbage_qt.ai.evaluation import reading
from cribbage_qt.ai.evaluation.belief import Belief
from cribbage_qt.ai.evaluation.endgame_play import EndgamePlay
from cribbage_qt.ai.evaluation.opponent import Opponent
from cribbage_qt.ai.evaluation.opponent_model import MIXES
from cribbage_qt.ai.evaluation.piles import MOVES, OFFERS, PASS, UNPLAYABLE
from cribbage_qt.ai.evaluation.play_so_far import PlayState
from cribbage_qt.ai.evaluation.ranks import (
    IS_CHOICE,
    PAIRS,
    SLOTS,
    WITH,
    WITHOUT,
    Flags,
    Floats,
    Ints,
    sums,
)
from cribbage_qt.ai.evaluation.reading import Turns

# What both peg is one number, `MINE * mine + theirs`. It has room to add their hand to theirs.
MOST_PEGGED = 31
MINE = 64
MY_PEGS, THEIR_PEGS = np.divmod(np.arange((MOST_PEGGED + 1) * MINE), MINE)  # [pegged]

_IN_MIX = MIXES > 0  # [mix, slot]
# [cards laid, move]: the cards laid after it. All four can only pass.
_LAID_WITH = WITHOUT.copy()
_LAID_WITH[: len(WITH), :PASS] = WITH
# In the endgame, a card laid less than this share as often as the likeliest is not followed.
_SELDOM = 0.2


class _Lines(NamedTuple):
    positions: Ints
    piles: Ints
    holdings: Ints  # Mine.
    their_sizes: Ints
    pegged: Ints
    choices: Ints  # My latest on the line.
    laid: Ints  # Mine, as a holding.
    their_laid: Ints
    tells: Ints  # Mine. These two are kept up only in the endgame.
    their_tells: Ints


class _Guesses(NamedTuple):
    lines: Ints
    holdings: Ints
    numbers: Ints  # In the belief.
    chances: Floats

    def take(self, some: Ints) -> "_Guesses":
        lines, holdings, numbers, chances = self
        return _Guesses(
            lines.take(some), holdings.take(some), numbers.take(some), chances.take(some)
        )


class Ends(NamedTuple):
    """The ways that the play can end. Every array is by end."""

    choices: Ints  # My last on the way.
    guesses: Ints  # In the belief.
    chances: Floats  # If I make the choices that lead here.
    pegged: Ints  # Up to the end of the game, if that comes first.


class _Turn(NamedTuple):
    """My choices at one ply, those of each line together."""

    choices: slice
    starts: Ints  # [line]: where its choices begin, within the slice
    lines: Ints  # [choice]
    earlier: Ints  # [line]: the choice that led to it


class Habit(NamedTuple):
    """The endgame's solution for my own seat."""

    play: EndgamePlay
    hand: int  # What mine counts.


class Search:
    """Every way the play can go from `state`. Choice 0 is to be there at all.

    On my turn, `only` may name the ranks worth trying first. After my first card, I lay
    only the card of any `habit`.
    """

    def __init__(
        self,
        state: PlayState,
        belief: Belief,
        opponent: Opponent,
        only: Sequence[int] = (),
        habit: Habit | None = None,
    ) -> None:
        self._only, self._habit = only, habit
        self._state, self._belief, self._opponent = state, belief, opponent
        self._model, self._piles = opponent.book, opponent.book.piles
        self._in_play: Flags | None = None  # [pegged]: whether the game goes on
        if min(state.needs) <= MOST_PEGGED:
            self._in_play = (state.needs[0] > MY_PEGS) & (state.needs[1] > THEIR_PEGS)
        self._turns: list[_Turn] = []
        self.choices = 1
        self.ends = self._play_out(state, belief)

    def _play_out(self, state: PlayState, belief: Belief) -> Ends:
        root = state.position, state.pile, state.holding, state.their_size, 0, 0
        lines = _Lines(*np.array((*root, *state.laid, *state.tells))[:, None])
        numbers = np.arange(len(belief.chances))
        guesses = _Guesses(np.zeros_like(numbers), belief.holdings, numbers, belief.chances)
        my_turn, ends = state.my_turn, []
        while True:
            lines, guesses = (self._my_ply if my_turn else self._their_ply)(lines, guesses)
            my_turn = not my_turn
            if self._in_play is not None:  # Once the game is over, the cards left do not matter.
                playing = self._in_play.take(lines.pegged)
                left = lines.holdings * playing, lines.their_sizes * playing
                lines = lines._replace(holdings=left[0], their_sizes=left[1])
                guesses = guesses._replace(holdings=guesses.holdings * playing.take(guesses.lines))
            forced = (lines.holdings < PAIRS.start) & (lines.their_sizes <= 1)
            if forced.all():
                ends.append(self._finish(lines, guesses, my_turn))
                return Ends(*map(np.concatenate, zip(*ends, strict=True)))
            if forced.any():
                ends.append(self._finish(lines, _following(guesses, forced), my_turn))
                lines, guesses = _keeping(lines, guesses, ~forced)

    def _my_ply(self, lines: _Lines, guesses: _Guesses) -> tuple[_Lines, _Guesses]:
        offers = OFFERS.take(lines.holdings, axis=0)  # [line, slot]
        moves = self._piles.moves(lines.piles[:, None], offers)
        open_to_me = IS_CHOICE.take(lines.holdings, axis=0) & (moves != PASS)
        open_to_me[:, 0] = True  # My lowest card, or else a pass.
        if self._only and not self._turns:
            open_to_me[0] &= [move in self._only for move in moves[0]]
        if self._habit and self._turns:
            every = np.arange(len(moves))
            turns, hands = self._as_turns(lines, mine=True), np.full(len(moves), self._habit.hand)
            slots = self._habit.play.shares(turns, every, lines.holdings, hands).argmax(axis=0)
            open_to_me = slots[:, None] == np.arange(4)
        cells = open_to_me.ravel().nonzero()[0]
        parents, moves = cells >> 2, moves.take(cells)
        children = open_to_me.cumsum() - 1  # [line * slot]

        choices = slice(self.choices, self.choices + len(cells))
        self._turns.append(
            _Turn(choices, children[::4] + ~open_to_me[:, 0], parents, lines.choices)
        )
        self.choices = choices.stop

        branches = open_to_me.take(guesses.lines, axis=0).ravel().nonzero()[0]
        at, holdings, numbers, chances = guesses.take(branches >> 2)
        following = _Guesses(children.take(4 * at + (branches & 3)), holdings, numbers, chances)
        moved = self._move(lines, parents, moves, MINE)
        moved = moved._replace(tells=moved.tells | self._tells(lines, parents, moves, mine=True))
        left = WITHOUT.take(moved.holdings * MOVES + moves)
        made = np.arange(choices.start, choices.stop)
        laid = _LAID_WITH.take(moved.laid * MOVES + moves)
        return moved._replace(holdings=left, choices=made, laid=laid), following

    def _their_ply(self, lines: _Lines, guesses: _Guesses) -> tuple[_Lines, _Guesses]:
        branches, shares = self._their_cards(lines, guesses)
        at, holdings, numbers, chances = guesses.take(branches >> 2)
        chances = chances * shares
        offers = OFFERS.take(4 * holdings + (branches & 3))
        moves = self._piles.moves(lines.piles.take(at), offers)

        cells = at * MOVES + moves
        taken = np.zeros(len(lines.piles) * MOVES, bool)
        taken[cells] = True
        (made,) = taken.nonzero()
        children = np.empty(len(taken), int)
        children[made] = np.arange(len(made))
        left = WITHOUT.take(holdings * MOVES + moves)
        following = _Guesses(children.take(cells), left, numbers, chances)
        parents = made // MOVES
        moves = made - parents * MOVES
        moved = self._move(lines, parents, moves, 1)
        laid = _LAID_WITH.take(moved.their_laid * MOVES + moves)
        sizes = moved.their_sizes - (moves != PASS)
        tells = moved.their_tells | self._tells(lines, parents, moves, mine=False)
        return moved._replace(their_sizes=sizes, their_laid=laid, their_tells=tells), following

    def _their_cards(self, lines: _Lines, guesses: _Guesses) -> tuple[Ints, Floats]:
        """Each [guess * slot] that they might lay, and how often."""
        state, at, held = self._state, guesses.lines, guesses.holdings
        if self._opponent.endgame is None:
            needs = self._needs(lines, mine=False)
            mixes = self._model.mixes(lines.positions, lines.piles, needs, at, held)
            branches = _IN_MIX.take(mixes, axis=0).ravel().nonzero()[0]
            return branches, MIXES.take(mixes, axis=0).take(branches)
        turns = self._as_turns(lines, mine=False)
        hands = self._belief.hands(state.starter).take(guesses.numbers)
        heedful = self._belief.heedful.take(guesses.numbers)
        shares = self._opponent.endgame[0].shares(turns, at, held, hands, heedful)  # [slot, guess]
        shares *= shares >= _SELDOM * shares.max(axis=0)
        by_guess = (shares / shares.sum(axis=0, dtype=float)).T.ravel()
        (branches,) = by_guess.nonzero()
        return branches, by_guess.take(branches)

    def _needs(self, lines: _Lines, mine: bool) -> Ints:
        return self._state.needs[not mine] - (MY_PEGS if mine else THEIR_PEGS).take(lines.pegged)

    def _as_turns(self, lines: _Lines, mine: bool) -> Turns:
        state, order = self._state, 1 if mine else -1
        needs = self._needs(lines, mine), self._needs(lines, not mine)
        laid = (lines.laid, lines.their_laid)[::order]
        tells = lines.their_tells if mine else lines.tells
        fixed = (np.full(len(tells), n) for n in (*state.first_needs[::order], state.starter))
        return Turns._make((lines.positions, lines.piles, *needs, *laid, tells, *fixed))

    def _tells(self, lines: _Lines, parents: Ints, moves: Ints, mine: bool) -> Ints | int:
        if self._opponent.endgame is None:
            return 0
        needs = self._needs(lines, mine).take(parents)
        return reading.tells(self._piles, lines.piles.take(parents), moves, needs)

    def _move(self, lines: _Lines, parents: Ints, moves: Ints, unit: int) -> _Lines:
        """New lines, each with one move made from a parent. A point is `unit` of `pegged`."""
        positions, piles, holdings, sizes, pegged, *rest = (a.take(parents) for a in lines)
        cells = piles * MOVES + moves
        pegged = self._peg(pegged, unit * self._piles.points.take(cells).astype(int))
        positions = self._model.positions.after(positions, moves)
        piles = self._piles.after.take(cells).astype(int)
        return _Lines(positions, piles, holdings, sizes, pegged, *rest)

    def _peg(self, pegged: Ints, gains: Ints) -> Ints:
        return pegged + (gains if self._in_play is None else gains * self._in_play.take(pegged))

    def _finish(self, lines: _Lines, guesses: _Guesses, my_turn: bool) -> Ends:
        """Lay the last card or two, by table."""
        piles, mine, pegged = (
            array.take(guesses.lines) for array in (lines.piles, lines.holdings, lines.pegged)
        )
        mover, other = (mine, guesses.holdings) if my_turn else (guesses.holdings, mine)
        rows = self._piles.ending.take(piles * MOVES + mover).astype(int)
        pegs = self._piles.endings.take(rows * MOVES + other).astype(int)
        movers, others = pegs >> 4, pegs & 15
        movers, others = (MINE * movers, others) if my_turn else (movers, MINE * others)
        if self._in_play is None:
            pegged = pegged + movers + others
        else:
            # The mover's points come first if the mover's card fits, and otherwise last.
            fits = self._piles.points.take(piles * MOVES + SLOTS[:, 0].take(mover)) != UNPLAYABLE
            first = np.where(fits, movers, others)
            pegged = self._peg(self._peg(pegged, first), movers + others - first)
        return Ends(lines.choices.take(guesses.lines), guesses.numbers, guesses.chances, pegged)

    def totals(self, values: Floats | Ints | Flags) -> Floats:
        """[choice]: the `values` [end] that follow it with no choice between, by their chance."""
        return sums(self.ends.choices, self.ends.chances * values, self.choices)

    def best_play(self, totals: Floats, each_card: bool) -> Ints:
        """[choice]: 0 if it is made in the play that gets the most of `totals`, otherwise -1.

        With `each_card`, every card that I can lay first is followed, and its choices bear its
        number among those ranks, lowest first.
        """
        worth, bests = totals.copy(), []
        for turn in reversed(self._turns):
            options = worth[turn.choices]
            most = np.maximum.reduceat(options, turn.starts)  # [line]
            np.add.at(worth, turn.earlier, most)
            (tops,) = (options == most.take(turn.lines)).nonzero()
            bests.append(tops.take(tops.searchsorted(turn.starts)))
        labels = np.full(self.choices, -1)
        labels[0] = 0
        for number, (turn, best) in enumerate(zip(self._turns, reversed(bests), strict=True)):
            if each_card and number == 0:
                labels[turn.choices] = np.arange(len(turn.lines))
            else:
                labels[turn.choices][best] = labels.take(turn.earlier)
        return labels


def _following(guesses: _Guesses, wanted: Flags) -> _Guesses:
    """The guesses that follow the `wanted` lines."""
    return guesses.take(wanted.take(guesses.lines).nonzero()[0])


def _keeping(lines: _Lines, guesses: _Guesses, wanted: Flags) -> tuple[_Lines, _Guesses]:
    (some,) = wanted.nonzero()
    guesses = _following(guesses, wanted)
    renumbered = guesses._replace(lines=(wanted.cumsum() - 1).take(guesses.lines))
    return _Lines(*(array.take(some) for array in lines)), renumbered
