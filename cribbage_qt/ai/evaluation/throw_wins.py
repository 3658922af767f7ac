"""The chance of winning after each throw: every starter, folded through the scores in turn."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from cribbage_qt.ai.evaluation import belief, endgame, show_points, spreads, tables
from cribbage_qt.ai.evaluation.opponent_model import DEALER, Misfits, ThrowModel
from cribbage_qt.ai.evaluation.ranks import COUNTS, JACK, KEEPS, RANKS, Floats, Ints
from cribbage_qt.ai.evaluation.results import Result
from cribbage_qt.ai.evaluation.spreads import SPREAD
from cribbage_qt.ai.evaluation.tables import PEGS
from cribbage_qt.ai.evaluation.throw_means import STARTERS, Throws
from cribbage_qt.engine.rules import GAME_HOLE

HEELS = 2
_NOT_JACK = np.arange(RANKS) != JACK
_PEGGED = np.arange(PEGS)
# Suits in the opponent's hand are taken at their mean over all deals.
_FLUSH_TAKES_STARTER = 9 / 48
_NOBS_A_JACK = 1 / 4

Scores = tuple[int, int]


class ThrowChances:
    """All that follows from six cards in a seat, against an opponent who throws as `model` does."""

    def __init__(self, throws: Throws, dealer: bool, model: ThrowModel) -> None:
        seat, pegging, misfits = int(dealer), tables.pegging(), tables.misfits()
        self._throws, self._dealer = throws, dealer
        self._their_hand = their_hand(throws.unseen, 1 - seat, model, misfits).astype(np.float32)
        cribs = crib(throws, misfits.pairs[1 - seat])
        if not dealer:
            leans = crib(throws, misfits.pairs[DEALER], misfits.hands[DEALER])
            cribs = spreads.together(self._their_hand, cribs, leans)
        self._cribs = cribs.astype(np.float32)  # For pone, with the dealer's hand.
        self._pegs = pegging.chances(seat, throws.fours)  # [throw, mine, theirs]
        self._first = pegging.first[seat][throws.fours]  # [throw, my need, theirs]
        jacks = slice(*throws.starter_ranks.searchsorted([JACK, JACK + 1]))
        self._turned = (slice(jacks.start), False), (jacks, True), (slice(jacks.stop, None), False)

    def by_starter(self, scores: Scores, result: Result) -> Floats:
        """[throw, starter]: my chance of the `result`."""
        chances = self.for_points(scores, result).clip(0, 1)
        if result is Result.WIN and endgame.is_solved(_needs(scores)):
            return endgame.with_edge(chances, self._edges(scores))
        return chances

    def for_points(self, scores: Scores, result: Result) -> Floats:
        """The same, were both to peg for points."""
        hands, starters = self._throws.hand_points, self._throws.starter_ranks
        # [throw, starter, what I peg, what they peg]
        chances = sliding_window_view(self._by_totals(scores, result), (PEGS, PEGS), axis=(2, 3))[
            starters, np.arange(len(hands))[:, None], hands, 0
        ]
        for some, heels in self._turned:
            turned = self._with_heels(scores, heels)
            if result is not Result.WIN:
                chances[:, some] += self._skunks_by_first_count(some, turned, result)
            self._peg_out(chances[:, some], turned, result)
        pegs = self._pegs.reshape(len(hands), -1, 1)
        folded: Floats = (chances.reshape(len(hands), STARTERS, -1) @ pegs)[..., 0].astype(float)
        return folded

    def _with_heels(self, scores: Scores, heels: bool) -> Scores:
        points = HEELS * heels
        return scores[0] + points * self._dealer, scores[1] + points * (not self._dealer)

    def _edges(self, scores: Scores) -> Floats:
        """[throw, starter]"""
        hands, edges = self._throws.hand_points, tables.keep_edges(int(self._dealer))
        by_starter = np.zeros(hands.shape)
        for some, heels in self._turned:
            needs = _needs(self._with_heels(scores, heels))
            if min(needs) > 0:
                by_hand = edges.by_hand(needs, heels, self._throws.fours, SPREAD)
                by_starter[:, some] = np.take_along_axis(by_hand, hands[:, some], axis=1)
        return by_starter

    def _by_totals(self, scores: Scores, result: Result) -> Floats:
        """[starter's rank, throw, what I peg and hold, what they peg]: my chance."""
        totals, cribs = int(self._throws.hand_points.max()) + PEGS, self._cribs
        chances = np.empty((*cribs.shape[:2], totals * PEGS), np.float32)
        for turned, heels in ((slice(None), False), (slice(JACK, JACK + 1), True)):
            mine, theirs = self._with_heels(scores, heels)
            table = spreads.after_show(self._dealer, result)[mine:, theirs:]
            if self._dealer:
                table = table[: totals + SPREAD - 1, : PEGS + SPREAD - 1].astype(np.float32)
                table = table @ spreads.adder(self._their_hand[turned], PEGS).swapaxes(1, 2)
            else:
                table = table[None, :totals, : PEGS + cribs.shape[2] - 1].astype(np.float32)
            # The crib moves one player or the other along: [starter's rank, crib, mine * theirs].
            by_crib = np.ascontiguousarray(sliding_window_view(table, (totals, PEGS), axis=(1, 2)))
            chances[turned] = cribs[turned] @ by_crib.reshape(len(table), cribs.shape[2], -1)
        return chances.reshape(RANKS, -1, totals, PEGS)

    def _skunks_by_first_count(self, starters: slice, scores: Scores, result: Result) -> Floats:
        """[throw, starter, what I peg, what they peg]: what `spreads.after_show` leaves out."""
        mine, theirs = scores[0] + _PEGGED[:, None], scores[1] + _PEGGED
        out: Floats
        if self._dealer:
            enough = np.arange(SPREAD)[:, None] + theirs >= GAME_HOLE
            out = (self._their_hand @ enough)[self._throws.starter_ranks[starters], None]
        else:
            out = 1.0 * (self._throws.hand_points[:, starters, None, None] + mine >= GAME_HOLE)
        skunks: Floats = out * result.comes(not self._dealer, mine if self._dealer else theirs)
        return skunks

    def _peg_out(self, chances: Floats, scores: Scores, result: Result) -> None:
        """Settle `chances` [throw, starter, what I peg, what they peg] where no show comes."""
        mine, theirs = _needs(scores)
        if min(mine, theirs) <= 0:
            chances[:] = result.comes(mine <= 0, np.array(min(scores)))
            return
        chances[:, :, mine:] = result.comes(True, scores[1] + _PEGGED)
        chances[:, :, :, theirs:] = result.comes(False, scores[0] + _PEGGED[:, None])
        if max(mine, theirs) < PEGS and result is Result.WIN:
            first = self._first[:, mine - 1, theirs - 1] / 255
            chances[:, :, mine:, theirs:] = first[:, None, None, None]


def _needs(scores: Scores) -> tuple[int, int]:
    return GAME_HOLE - scores[0], GAME_HOLE - scores[1]


def their_hand(unseen: Ints, seat: int, model: ThrowModel, misfits: Misfits) -> Floats:
    """[starter's rank, points]: the spread of the opponent's hand."""
    guess = belief.dealt(unseen, (), seat, model, misfits)
    counts: Ints = COUNTS[KEEPS].take(guess.keeps, axis=0)  # [guess, rank]
    chances = guess.chances[:, None] * (unseen.sum(axis=1) - counts)  # [guess, starter's rank]
    chances *= misfits.keeps[seat].take(guess.keeps, axis=0)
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


def crib(throws: Throws, not_kept: Floats | float = 1, weights: Floats | float = 1) -> Floats:
    """[starter's rank, throw, points]: the spread of the crib, with any `weights`.

    Those and the chance that the starter was `not_kept` go by [their pair, starter's rank].
    """
    cards = throws.crib_cards * not_kept
    chances = weights * cards / np.maximum(cards.sum(axis=0), 1e-300)
    # [their pair, starter's rank, throw]
    points = show_points.crib_points().take(throws.pairs, axis=0).transpose(1, 2, 0)
    spread = spreads.tally(points, np.broadcast_to(chances[:, :, None], points.shape))
    not_jack = throws.crib_cards[:, _NOT_JACK].sum()
    nobs = throws.crib_nobs[:, None] * _NOT_JACK[:, None, None] / not_jack
    return spreads.with_bonus(spreads.with_bonus(spread, 1, nobs), 5, throws.crib_flush[:, None])
