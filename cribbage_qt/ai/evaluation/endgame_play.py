"""How a good player pegs in the endgame: by the chance of winning that each card leaves.

A network gives that chance. Besides the scores and the cards, it is told how likely each *exchange*
is: what the other's reply would peg, and what the best answer to that would.
"""

from typing import NamedTuple

import numpy as np

from cribbage_qt.ai.evaluation import reading
from cribbage_qt.ai.evaluation.endgame import NEEDS_AND_HAND, need_facts, swing
from cribbage_qt.ai.evaluation.fitted import Function, numbered
from cribbage_qt.ai.evaluation.opponent_model import MIXES, PlayModel
from cribbage_qt.ai.evaluation.piles import MOVES, OFFERS, UNPLAYABLE
from cribbage_qt.ai.evaluation.ranks import (
    IS_CHOICE,
    KEEPS,
    RANKS,
    SIZES,
    SLOTS,
    WITH,
    WITHOUT,
    Floats,
    Ints,
)
from cribbage_qt.ai.evaluation.reading import Turns
from cribbage_qt.engine.scoring import MAX_COUNT

# All are as they stand once the card is laid.
CARD_FACTS = NEEDS_AND_HAND | {
    "count_and_last": MAX_COUNT * MOVES,
    "last_two": MOVES * (MOVES + 1),
    "laid": KEEPS.start,
    "their_laid": KEEPS.start + 1,  # Any four count as one.
    "starter": RANKS,
    "held": KEEPS.start,
}
# A reply does not fit, or pegs 0, 2, 3 to 4, or more. An answer does not fit, or pegs 0, 2, more,
# enough to count out, or enough to peg out. The last exchange is a reply that pegs out.
_REPLIES, _ANSWERS = 5, 6
_EXCHANGES = _REPLIES * _ANSWERS + 1
# The exchanges, how often the book lays the card, and what the other holds.
MEASURES = _EXCHANGES + 1 + MOVES

# A card that wins less often by this share of the `swing` is laid 1/e as often.
CLOSE = 0.025
_CLOSEST = 0.01  # Added to the swing.
# Between cards that win alike, the book's is laid 1 + this many times as often.
_HABIT = 3

_OFFERS, _IS_CHOICE, _MIXES, _SLOTS = (
    np.ascontiguousarray(a.T) for a in (OFFERS, IS_CHOICE, MIXES.astype(np.float32), SLOTS)
)


class PileFacts(NamedTuple):
    count_and_last: Ints  # [pile]
    last_two: Ints  # [pile]
    answer: Ints  # [pile, rank]: a row of `answers`
    answers: Ints  # [row, move]: what the rank pegs after that reply, or after a go in its place


class Weighed(NamedTuple):
    """The guesses that have a real choice to make. All but the first two go by those."""

    by_book: Floats  # [slot, guess]: the play for points, which stands for the others
    guesses: Ints
    at: Ints  # The turn, among those with any choice.
    holds: Floats  # [choice, move]: see `reading.holds`
    cells: Ints  # The [slot * choice] of each card that could be laid.
    wins: Floats  # [slot, choice]: -inf where there is no card

    def shares(self, close: float = CLOSE) -> Floats:
        """[slot, choice]: how often each card is laid."""
        best = self.wins.max(axis=0)
        odds = np.exp((self.wins - best) / (close * (swing(best) + _CLOSEST)))
        odds *= 1 + _HABIT * self.by_book[: len(odds)].take(self.guesses, axis=1)
        shares: Floats = odds / odds.sum(axis=0)
        return shares


class EndgamePlay(NamedTuple):
    """One seat's play."""

    book: PlayModel
    facts: PileFacts
    reader: Function
    judge: Function

    def shares(
        self,
        turns: Turns,
        at: Ints,
        held: Ints,
        hands: Ints,
        heedful: Floats | None = None,
        close: float = CLOSE,
    ) -> Floats:
        """[slot, guess]: the chance of each card. Those not `heedful` [guess] play for points."""
        found = self.weigh(turns, at, held, hands)
        shares, solved = found.by_book, found.shares(close)
        if heedful is not None:
            by_book = shares[: len(solved)].take(found.guesses, axis=1)
            solved += (1 - heedful.take(found.guesses)) * (by_book - solved)
        shares[: len(solved), found.guesses] = solved
        return shares

    def weigh(self, turns: Turns, at: Ints, held: Ints, hands: Ints) -> Weighed:
        """For holdings `held`, each `at` a turn and part of a hand that counts `hands`."""
        mixes = self.book.mixes(turns.positions, turns.piles, turns.needs, at, held)
        by_book, size = _MIXES.take(mixes, axis=1), max(SIZES[held.max(initial=0)], 1)
        offers = _OFFERS[:size].take(held, axis=1)
        points = self.book.piles.points.take(turns.piles.take(at) * MOVES + offers)
        legal = _IS_CHOICE[:size].take(held, axis=1) & (points != UNPLAYABLE)
        # A card that pegs out is no choice.
        (some,) = ((legal.sum(axis=0) > 1) & (points.max(axis=0) < turns.needs.take(at))).nonzero()
        used, at = _distinct(at.take(some), len(turns.piles))
        turns, held = turns.take(used), held.take(some)
        readings = self.reader.each(reading.facts(turns, self.facts.last_two))
        holds = reading.holds(readings, turns, at, held)

        (cells,) = legal.take(some, axis=1).ravel().nonzero()
        choices = cells % max(len(some), 1)
        moves, habits = (a[:size].take(some, axis=1).take(cells) for a in (offers, by_book))
        rests = WITHOUT.take(held.take(choices) * MOVES + moves)
        cards = _Cards(choices, at.take(choices), moves, rests, hands.take(some).take(choices))
        wins = np.full((size, len(some)), -np.inf, np.float32)
        wins.put(cells, self._wins(turns, cards, holds, habits))
        return Weighed(by_book, some, at, holds, cells, wins)

    def _wins(self, turns: Turns, cards: "_Cards", holds: Floats, habits: Floats) -> Floats:
        """[card]"""
        made, groups = _distinct(cards.at * MOVES + cards.moves, len(turns.piles) * MOVES)
        at, moves = np.divmod(made, MOVES)
        cells, their_needs = turns.piles.take(at) * MOVES + moves, turns.their_needs.take(at)
        piles = self.book.piles.after.take(cells).astype(int)
        needs = turns.needs.take(at) - self.book.piles.points.take(cells)
        shared = numbered(
            CARD_FACTS,
            **need_facts(needs, their_needs),
            count_and_last=self.facts.count_and_last.take(piles),
            last_two=self.facts.last_two.take(piles),
            laid=WITH.take(turns.laid.take(at) * RANKS + moves),
            their_laid=turns.their_laid.take(at).clip(max=KEEPS.start),
            starter=turns.starters.take(at),
        )
        replies = _reply_kinds(self.book.piles.points.take(piles, axis=0), their_needs)
        piles, needs = piles.take(groups), needs.take(groups)
        shorts = (needs - cards.hands).clip(min=0)

        def measure(some: slice) -> Floats:
            answers = self._answer_kinds(piles[some], cards.rests[some], needs[some], shorts[some])
            kinds = (replies.take(groups[some], axis=0) + answers).clip(max=_EXCHANGES - 1)
            chances = holds.take(cards.choices[some], axis=0)
            measures = np.zeros((len(kinds), MEASURES), np.float32)
            starts = np.arange(0, measures.size, MEASURES).repeat(MOVES)
            np.add.at(measures.ravel(), starts + kinds.ravel(), chances.ravel())
            measures[:, _EXCHANGES], measures[:, -MOVES:] = 0.3 * habits[some], chances
            return measures

        own = numbered(CARD_FACTS, short=shorts, held=cards.rests)
        odds = np.exp(self.judge.outputs(shared, groups, own, measure)[:, 0].clip(-20, 20))
        wins: Floats = odds / (odds + 1)
        return wins

    def _answer_kinds(self, piles: Ints, rests: Ints, needs: Ints, shorts: Ints) -> Ints:
        """[card, reply]"""
        rows = self.facts.answer.take(piles * MOVES + _SLOTS[: SIZES[rests.max()]].take(rests, 1))
        points = self.facts.answers.take(rows, axis=0).max(axis=0)
        to_count_out = _reaches(points, np.where(shorts > 0, shorts, needs))
        plain = _reaches(points, 0) + _reaches(points, 2) + _reaches(points, 3)
        kinds: Ints = np.maximum(plain, 4 * to_count_out + _reaches(points, needs))
        return kinds


class _Cards(NamedTuple):
    """Cards that could be laid. Every array is by card."""

    choices: Ints
    at: Ints
    moves: Ints
    rests: Ints  # The holding left.
    hands: Ints


def _reply_kinds(points: Ints, needs: Ints) -> Ints:
    """[pile, reply]: the first of the exchanges that begin so."""
    plain = sum(_reaches(points, least) for least in (0, 2, 3, 5))
    kinds: Ints = _ANSWERS * np.maximum(plain, _REPLIES * _reaches(points, needs))
    return kinds


def _reaches(points: Ints, least: Ints | int) -> Ints:
    """[case, move]: 1 or 0, where `least` may go by case."""
    return (points >= np.asarray(least, np.int8)[..., None]).view(np.int8)


def _distinct(numbers: Ints, limit: int) -> tuple[Ints, Ints]:
    """Those that occur, and the place of each among them. It is `np.unique`, with no sorting."""
    places = np.zeros(limit, int)
    places[numbers] = 1
    (found,) = places.nonzero()
    places[found] = np.arange(len(found))
    return found, places.take(numbers)
