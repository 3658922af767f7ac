"""The chance of winning after each throw: every starter, folded through the scores in turn."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from cribbage_qt.ai.evaluation import belief, show_points, spreads
from cribbage_qt.ai.evaluation.opponent_model import ThrowModel
from cribbage_qt.ai.evaluation.ranks import COUNTS, JACK, KEEPS, RANKS, Floats, Ints
from cribbage_qt.ai.evaluation.spreads import SPREAD
from cribbage_qt.ai.evaluation.tables import PEGS, Pegging
from cribbage_qt.ai.evaluation.throw_means import STARTERS, Throws
from cribbage_qt.engine.rules import GAME_HOLE

HEELS = 2
_NOT_JACK = np.arange(RANKS) != JACK
# Suits in the opponent's hand are taken at their mean over all deals.
_FLUSH_TAKES_STARTER = 9 / 48
_NOBS_A_JACK = 1 / 4


class ThrowChances:
    """All that follows from six cards in a seat, whatever the scores."""

    def __init__(self, throws: Throws, dealer: bool, model: ThrowModel, pegging: Pegging) -> None:
        self._throws, self._dealer = throws, dealer
        self._their_hand = their_hand(throws, int(not dealer), model).astype(np.float32)
        self._crib = crib(throws).astype(np.float32)
        roots = pegging.roots[int(dealer)][throws.fours].astype(np.float32)
        squares = np.square(roots).reshape(*roots.shape[:2], -1)
        self._pegs = squares / squares.sum(axis=2, keepdims=True)  # [throw, style, mine * theirs]
        self._first = pegging.first[int(dealer)][throws.fours]  # [throw, my need, theirs]

    def wins(self, scores: tuple[int, ...], after_show: Floats) -> Floats:
        """[throw]: my chance, if I peg in the style that suits the starter."""
        wins: Floats = self.by_style(scores, after_show).max(axis=2).sum(axis=1, dtype=float)
        return wins / STARTERS

    def by_style(self, scores: tuple[int, ...], after_show: Floats) -> Floats:
        """[throw, starter, style]: my chance."""
        mine, theirs = scores
        heels = (mine + HEELS, theirs) if self._dealer else (mine, theirs + HEELS)
        starters = self._throws.starter_ranks
        by_total = self._by_totals(scores, heels, after_show)
        # [throw, starter, what I peg, what they peg]
        wins = sliding_window_view(by_total, (PEGS, PEGS), axis=(2, 3))[
            starters, np.arange(len(self._pegs))[:, None], self._throws.hand_points, 0
        ]
        jacks = slice(*starters.searchsorted([JACK, JACK + 1]))
        self._peg_out(wins[:, : jacks.start], scores)
        self._peg_out(wins[:, jacks], heels)
        self._peg_out(wins[:, jacks.stop :], scores)
        styled: Floats = wins.reshape(-1, STARTERS, PEGS * PEGS) @ self._pegs.swapaxes(1, 2)
        return styled

    def _by_totals(
        self, scores: tuple[int, ...], heels: tuple[int, int], after_show: Floats
    ) -> Floats:
        """[starter's rank, throw, what I peg and hold, what they peg]: my chance."""
        totals = int(self._throws.hand_points.max()) + PEGS
        rows = totals + (SPREAD - 1) * self._dealer
        columns = PEGS + (SPREAD - 1) * (not self._dealer)
        tables = np.empty((RANKS, rows, columns + SPREAD - 1), np.float32)
        for turned, (mine, theirs) in ((slice(None), scores), (JACK, heels)):
            tables[turned] = after_show[mine:, theirs:][:rows, : tables.shape[2]]
        before_hand = tables @ spreads.adder(self._their_hand, columns).swapaxes(1, 2)
        # The crib moves one player or the other along: [starter's rank, crib, mine * theirs].
        by_crib = sliding_window_view(before_hand, (totals, PEGS), axis=(1, 2))
        before_crib = self._crib @ np.ascontiguousarray(by_crib).reshape(RANKS, SPREAD, -1)
        return before_crib.reshape(RANKS, -1, totals, PEGS)

    def _peg_out(self, wins: Floats, scores: tuple[int, ...]) -> None:
        """Settle `wins` [throw, starter, what I peg, what they peg] where the show never comes."""
        mine, theirs = (max(GAME_HOLE - score, 0) for score in scores)
        if not (mine and theirs):
            wins[:] = not mine
            return
        wins[:, :, mine:] = 1
        wins[:, :, :, theirs:] = 0
        if max(mine, theirs) < PEGS:
            first = self._first[:, mine - 1, theirs - 1] / 255
            wins[:, :, mine:, theirs:] = first[:, None, None, None]


def their_hand(throws: Throws, seat: int, model: ThrowModel) -> Floats:
    """[starter's rank, points]: the spread of the opponent's hand."""
    guess = belief.dealt(throws.unseen, (), seat, model)
    counts: Ints = COUNTS[KEEPS].take(guess.keeps, axis=0)  # [guess, rank]
    chances = guess.chances[:, None] * (throws.left - counts)  # [guess, starter's rank]
    points = show_points.hand_points().take(guess.keeps, axis=0)
    (suited,) = guess.flush.nonzero()
    flush = chances.take(suited, axis=0) * guess.flush.take(suited)[:, None]
    every, flushes = (
        spreads.tally(points, chances),
        spreads.tally(points.take(suited, axis=0), flush),
    )
    five = _FLUSH_TAKES_STARTER
    spread = every - flushes + spreads.with_bonus(spreads.with_bonus(flushes, 4, 1), 1, five)
    spread /= np.maximum(spread.sum(axis=1, keepdims=True), 1e-300)
    nobs = guess.chances @ counts[:, JACK] * _NOBS_A_JACK
    return spreads.with_bonus(spread, 1, nobs * _NOT_JACK[:, None])


def crib(throws: Throws) -> Floats:
    """[starter's rank, throw, points]: the spread of the crib."""
    chances = throws.crib_cards / np.maximum(throws.crib_cards.sum(axis=0), 1e-300)
    # [their pair, starter's rank, throw]
    points = show_points.crib_points().take(throws.pairs, axis=0).transpose(1, 2, 0)
    spread = spreads.tally(points, np.broadcast_to(chances[:, :, None], points.shape))
    not_jack = throws.crib_cards[:, _NOT_JACK].sum()
    nobs = throws.crib_nobs[:, None] * _NOT_JACK[:, None, None] / not_jack
    return spreads.with_bonus(spreads.with_bonus(spread, 1, nobs), 5, throws.crib_flush[:, None])
