"""Counts what is kept, thrown and scored in self-play, to make the judge's `Habits`."""

import itertools

import numpy as np

from cribbage_qt.ai import ranks
from cribbage_qt.ai.judge.arrays import Array, library, look_up
from cribbage_qt.ai.judge.habits import MIDBOARD, SPREAD, ZONES, Habits, zone_of
from cribbage_qt.ai.judge.show_means import PACK, holding_of, is_suited
from cribbage_qt.ai.judge.tables import FULL_PACK
from cribbage_qt.ai.training.examples import Round
from cribbage_qt.ai.training.networks import on_host
from cribbage_qt.engine.rules import CRIB_SIZE, Rules

_FAR = 35  # Points are counted only in deals that no side begins this near home, and so cuts short.
# What is not yet known is made up as if from this many deals, of any cards, or of the midboard's.
_UNKNOWN, _UNKNOWN_NEAR_HOME = 300, 3000
_FEW_CARDS = 30  # The same, for the cards that a throw leaves in hand.


class Counts:
    """`totals` has the shapes of `Habits`, but for the flushes, which are [turn, whether].

    Its `starters` are the cards that the others have kept.
    """

    def __init__(self, rules: Rules) -> None:
        self._rules, self._sizes = rules, (rules.kept, CRIB_SIZE - rules.thrown)
        kept, rest = ((ZONES, rules.seats, len(ranks.ways(n, FULL_PACK))) for n in self._sizes)
        held = rules.seats, int(ranks.FIRST[rules.kept]), ranks.RANKS
        starters = *rest[1:], ranks.RANKS
        points = (rules.sides, SPREAD), (rules.seats, SPREAD), (SPREAD,)
        self.totals = Habits._make(
            map(np.zeros, (kept, rest, starters, held, (rules.seats, 2), *points))
        )

    def add(self, played: Round) -> None:
        deals, xp, cards = played.deals, library(played.needs), played.deals.tables.cards
        every, turns = xp.arange(deals.size), xp.arange(self._rules.seats)[:, None]
        keeps, throws = deals.cards_of(every, deals.thrown)
        rests = [
            xp.concatenate([*throws[:turn], *throws[turn + 1 :], deals.from_pack], 1)
            for turn in range(len(throws))
        ]
        kept, rest = (
            holding_of(cards, some) - int(ranks.FIRST[size])
            for some, size in zip((keeps, xp.stack(rests)), self._sizes, strict=True)
        )
        tame, zone = played.is_tame, zone_of(deals.needs)
        far = tame & (deals.needs > _FAR).all(0)
        pegs = (deals.needs - played.ends.needs).clip(0, SPREAD - 1)
        _count(self.totals.keeps, tame, zone, turns, kept)
        _count(self.totals.cribs, tame, zone, turns, rest)
        for turn, theirs in itertools.permutations(range(len(keeps)), 2):
            _count(self.totals.starters[turn], tame, rest[turn], keeps[theirs].T // 4)
        at = played.moments
        slots = look_up(cards.slots, at.held)  # [turn, moment, slot]
        counted = (slots < ranks.RANKS) & ((turns == at.turn) & tame[at.number])[..., None]
        laid = at.laid.clip(0, self.totals.held.shape[1] - 1)[..., None]
        _count(self.totals.held, counted, turns[..., None], laid, slots % ranks.RANKS)
        _count(self.totals.flushes, far, turns, 1 * is_suited(keeps))
        _count(self.totals.pegs, far, turns[: self._rules.sides], pegs)
        _count(self.totals.hands, far, turns, played.ends.counts)
        _count(self.totals.crib, far, played.crib)

    def fade(self, share: float) -> None:
        """Keep this share of what has been counted, since the play has changed."""
        for totals in self.totals:
            totals *= share

    def habits(self) -> Habits:
        keeps, cribs, kept, held, flushes, *points = self.totals
        guess = 0.8 ** np.arange(SPREAD)
        return Habits(
            _odds(keeps, self._sizes[0]),
            _odds(cribs, self._sizes[1]),
            self._left_in_the_pack(kept, cribs.sum(axis=0)),
            held.copy(),
            _shares(flushes + 1)[:, 1],
            *(_shares(totals + guess) for totals in points),
        )

    def _left_in_the_pack(self, kept: Array, times: Array) -> Array:
        """From the cards `kept` [turn, holding, rank], the `times` that each was thrown."""
        rules, more = self._rules, self._sizes[1]
        unseen = PACK - rules.dealt - more
        cards = (4 - ranks.COUNTS[ranks.OF_SIZE[more]]) * unseen / (PACK - more)
        usual = (rules.seats - 1) * rules.kept / unseen
        shares = (kept + _FEW_CARDS * usual) / (times[..., None] * cards + _FEW_CARDS)
        return np.asarray((1 - shares).clip(0.01, 0.999))


def _count(totals: Array, wanted: Array, *cells: Array) -> None:
    *indexes, weights = np.broadcast_arrays(*map(on_host, (*cells, wanted)))
    flat = np.ravel_multi_index(tuple(indexes), totals.shape).ravel()
    totals += np.bincount(flat, weights.ravel(), totals.size).reshape(totals.shape)


def _shares(totals: Array) -> Array:
    return np.asarray(totals / totals.sum(axis=-1, keepdims=True))


def _odds(totals: Array, size: int) -> Array:
    """[zone, turn, holding]: how much more often each is met than among cards at random."""
    at_random = _shares(ranks.ways(size, FULL_PACK))
    midboard = _shares(totals[MIDBOARD] + _UNKNOWN * at_random)
    return np.asarray(_shares(totals + _UNKNOWN_NEAR_HOME * midboard) / at_random)
