"""The chance of each result at each end of the play, with the show still to come."""

from math import comb

import numpy as np

from cribbage_qt.ai.evaluation import ranks, show_points, spreads
from cribbage_qt.ai.evaluation.belief import Belief, flush_suits, their_cards, unseen_cards
from cribbage_qt.ai.evaluation.ranks import COUNTS, JACK, PAIRS, Floats, Ints
from cribbage_qt.ai.evaluation.results import Result
from cribbage_qt.ai.evaluation.search import MINE, MOST_PEGGED, MY_PEGS, THEIR_PEGS, Ends
from cribbage_qt.ai.evaluation.spreads import SPREAD
from cribbage_qt.engine import cards
from cribbage_qt.engine.cards import SUITS, Card
from cribbage_qt.engine.rules import GAME_HOLE
from cribbage_qt.engine.scoring import count_hand
from cribbage_qt.engine.view import View

_MOST_FOR_SUITS = 6  # A five-card flush and nobs.
_JACKS = np.arange(5)


class Shows:
    """The shows that may follow the play. `throws` [pair] weigh what the opponent throws."""

    def __init__(self, view: View, starter: Card, belief: Belief, throws: Floats) -> None:
        self._view, self._starter, self._belief = view, starter, belief
        self._unseen = unseen_cards(view)
        self._crib = crib_spread(view, starter, self._unseen, throws)
        self.hand = count_hand((*view.hand, *view.laid), starter).points
        nobs_laid = Card(cards.JACK, starter.suit) in their_cards(view)
        by_rank = show_points.hand_points()[belief.keeps, starter.rank - 1] + nobs_laid
        self._cells = by_rank + COUNTS[belief.holdings, JACK] * len(MY_PEGS)  # [guess]

    def at_ends(self, ends: Ends, result: Result) -> Floats:
        """[end]: my chance of the `result`."""
        view, flushes = self._view, self._belief.flush
        table = self._by_their_total(result)
        plain, flush = _with_suits(table, view, self._starter, self._unseen)
        cells = self._cells.take(ends.guesses) + ends.pegged
        chances: Floats = plain.take(cells)
        if flushes.any():
            chances += flushes.take(ends.guesses) * (flush - plain).take(cells)
        # A player who pegs out has won, whoever would have counted first. So has pone, by a count.
        mine, theirs = view.scores[0] + MY_PEGS, view.scores[1] + THEIR_PEGS  # [pegged]
        won, lost = mine + self.hand * (not view.dealer) >= GAME_HOLE, theirs >= GAME_HOLE
        if (over := won | lost).any():
            settled = np.where(lost, result.comes(False, mine), result.comes(True, theirs))
            return np.where(over.take(ends.pegged), settled.take(ends.pegged), chances)
        return chances

    def _by_their_total(self, result: Result) -> Floats:
        """[what I peg, what they peg and hold]: my chance, with my hand and the crib counted."""
        (mine, theirs), dealer = self._view.scores, self._view.dealer
        rows, columns = MOST_PEGGED + 1, MINE + _MOST_FOR_SUITS
        table = spreads.after_show(dealer, result)[mine + self.hand :, theirs:]
        if not dealer:
            return table[:rows, : columns + SPREAD - 1] @ spreads.adder(self._crib, columns).T
        chances = spreads.adder(self._crib, rows) @ table[: rows + SPREAD - 1, :columns]
        chances[:, GAME_HOLE - theirs :] = result.comes(False, mine + np.arange(rows)[:, None])
        return chances


def crib_spread(view: View, starter: Card, unseen: Ints, throws: Floats) -> Floats:
    """[points]: the crib, from my two cards, the starter and what the opponent tends to throw."""
    ways = ranks.ways(2, unseen.sum(axis=1))  # [their pair]
    my_nobs = Card(cards.JACK, starter.suit) in view.thrown
    pair = ranks.holding(view.thrown) - PAIRS.start
    points = show_points.crib_points()[pair, :, starter.rank - 1] + my_nobs  # [their pair]
    suit = SUITS.index(starter.suit)
    nobs = ways * COUNTS[PAIRS, JACK] * _nobs_a_jack(unseen, suit)
    could_flush = all(card.suit == starter.suit for card in view.thrown)
    flush = ranks.ways(2, unseen[:, suit]) * could_flush
    both = flush * (COUNTS[PAIRS, JACK] > 0)
    kinds = np.array([ways - nobs - flush + both, nobs - both, flush - both, both]) * throws
    totals = np.minimum(points + np.array([[0], [1], [5], [6]]), SPREAD - 1)
    spread: Floats = np.bincount(totals.ravel(), kinds.ravel(), SPREAD) / kinds.sum()
    return spread


def _nobs_a_jack(unseen: Ints, suit: int) -> float:
    """The chance that an unseen jack is the one of this suit."""
    return float(unseen[JACK, suit] and 1 / unseen[JACK].sum())


def _with_suits(table: Floats, view: View, starter: Card, unseen: Ints) -> tuple[Floats, Floats]:
    """[jacks unlaid, what I peg, what they peg and hold by rank]: without a flush, and with."""
    plus = [table[:, extra : extra + MINE] for extra in range(_MOST_FOR_SUITS + 1)]
    suit, laid = SUITS.index(starter.suit), their_cards(view)
    nobs = np.minimum(_JACKS * _nobs_a_jack(unseen, suit), 1)[:, None, None]
    plain = plus[0] + nobs * (plus[1] - plus[0])
    # Each suit is as likely to be the flush as it has ways to fill it.
    fills = {s: comb(int(unseen[:, s].sum()), 4 - len(laid)) for s in flush_suits(laid)}
    five = fills.get(suit, 0) / max(sum(fills.values()), 1)
    flush = np.empty(plain.shape)
    flush[0] = (1 - five) * plus[4] + five * plus[5]
    flush[1:] = (1 - five) * plus[4] + five * plus[6]
    return plain, flush
