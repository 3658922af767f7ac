"""The chance of winning at each end of the play, with the show still to come."""

from math import comb

import numpy as np

from cribbage_qt.ai.evaluation import ranks, show_points, spreads
from cribbage_qt.ai.evaluation.belief import Belief, flush_suits, their_cards, unseen_cards
from cribbage_qt.ai.evaluation.ranks import COUNTS, JACK, PAIRS, Floats, Ints
from cribbage_qt.ai.evaluation.search import MINE, MOST_PEGGED, MY_PEGS, THEIR_PEGS, Ends
from cribbage_qt.ai.evaluation.spreads import SPREAD
from cribbage_qt.engine import cards
from cribbage_qt.engine.cards import SUITS, Card
from cribbage_qt.engine.rules import GAME_HOLE
from cribbage_qt.engine.scoring import count_hand
from cribbage_qt.engine.view import View

_MOST_FOR_SUITS = 6  # A five-card flush and nobs.
_JACKS = np.arange(5)


def at_ends(view: View, starter: Card, belief: Belief, ends: Ends, throws: Floats) -> Floats:
    """[end]: my chance of winning. `throws` [pair] weigh what the opponent throws."""
    unseen = unseen_cards(view)
    table = _by_their_total(view, starter, crib_spread(view, starter, unseen, throws))
    nobs_laid = Card(cards.JACK, starter.suit) in their_cards(view)
    by_rank = show_points.hand_points()[belief.keeps, starter.rank - 1] + nobs_laid  # [guess]
    jacks = COUNTS[belief.holdings, JACK]  # [guess]
    plain, flush = _with_suits(table, view, starter, unseen)

    cells = (by_rank + jacks * len(MY_PEGS)).take(ends.guesses) + ends.pegged
    wins: Floats = plain.take(cells)
    if belief.flush.any():
        wins += belief.flush.take(ends.guesses) * (flush - plain).take(cells)
    # A player who pegs out has won, whoever would have counted first.
    if view.dealer and view.scores[0] + MOST_PEGGED >= GAME_HOLE:
        wins[(view.scores[0] + MY_PEGS >= GAME_HOLE).take(ends.pegged)] = 1
    if not view.dealer and view.scores[1] + MOST_PEGGED >= GAME_HOLE:
        wins[(view.scores[1] + THEIR_PEGS >= GAME_HOLE).take(ends.pegged)] = 0
    return wins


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


def _by_their_total(view: View, starter: Card, crib: Floats) -> Floats:
    """[what I peg, what they peg and hold]: my chance, once my hand and the crib are counted."""
    rows, columns = MOST_PEGGED + 1, MINE + _MOST_FOR_SUITS
    mine = view.scores[0] + count_hand((*view.hand, *view.laid), starter).points
    table = spreads.after_show(view.dealer)[mine:, view.scores[1] :]
    if view.dealer:
        return spreads.adder(crib, rows) @ table[: rows + SPREAD - 1, :columns]
    return table[:rows, : columns + SPREAD - 1] @ spreads.adder(crib, columns).T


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
