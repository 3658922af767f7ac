"""Many deals at once, played for points by the model against itself.

A deal's points come as *gains* [step, deal], in the order that they are scored: pone's at the
even steps and the dealer's at the odd.
"""

import numpy as np

from cribbage_qt.ai.evaluation import ranks, show_points
from cribbage_qt.ai.evaluation.opponent_model import DEALER, MIXES, OPENING, PONE, PlayModel
from cribbage_qt.ai.evaluation.piles import EMPTY, OFFERS
from cribbage_qt.ai.evaluation.ranks import JACK, KEEPS, RANKS, WITHOUT, Ints
from cribbage_qt.ai.evaluation.throw_means import KEPT, THROWN
from cribbage_qt.ai.evaluation.throw_wins import HEELS
from cribbage_qt.ai.training.throw_solver import Deals
from cribbage_qt.engine.rules import GAME_HOLE

_ONE_CARD = np.eye(RANKS, dtype=np.int8)


def peg(keeps: Ints, model: PlayModel, luck: np.random.Generator) -> Ints:
    """The gains of the play, for `keeps` [seat, deal]."""
    held, deals = keeps + KEEPS.start, np.arange(keeps.shape[1])
    positions, piles, far = (np.full(len(deals), start) for start in (OPENING, EMPTY, GAME_HOLE))
    gains = []
    while held.any() or (piles != EMPTY).any():
        for seat in (PONE, DEALER):
            mixes = model.mixes(positions, piles, far, deals, held[seat])
            slots = (MIXES.cumsum(axis=1)[mixes] <= luck.random((len(deals), 1))).sum(axis=1)
            moves = model.piles.moves(piles, OFFERS[held[seat], slots])
            gains.append(model.piles.points[piles, moves])
            held[seat] = WITHOUT[held[seat], moves]
            positions = model.positions.after(positions, moves)
            piles = model.piles.after[piles, moves]
    return np.array(gains, int)


def deal(count: int, deals: Deals, best: Ints, model: PlayModel, luck: np.random.Generator) -> Ints:
    """The gains of whole deals, where each seat makes its `best` [seat, six, suiting] throw.

    A card is 4 * rank + suit.
    """
    decks = luck.permuted(np.tile(np.arange(52), (count, 1)), axis=1)
    starters, kept, thrown = decks[:, 12], [], []
    for seat in (PONE, DEALER):
        cards = np.sort(decks[:, 6 * seat : 6 * seat + 6])
        throws = best[seat][deals.find(cards // 4, cards % 4)]
        kept.append(np.take_along_axis(cards, KEPT[throws], axis=1))
        thrown.append(np.take_along_axis(cards, THROWN[throws], axis=1))
    heels = HEELS * (starters // 4 == JACK)
    play = peg(np.array([_keeps(cards) for cards in kept]), model, luck)
    hands = [count_hands(cards, starters, crib=False) for cards in kept]
    crib = count_hands(np.hstack(thrown), starters, crib=True)
    return np.vstack([0 * heels, heels, play, hands[PONE], hands[DEALER] + crib])


def _keeps(cards: Ints) -> Ints:
    return ranks.holdings_of(_ONE_CARD[cards // 4].sum(axis=1)) - KEEPS.start


def count_hands(cards: Ints, starters: Ints, crib: bool) -> Ints:
    """[deal]: what `cards` [deal, 4] count."""
    suits, turned = cards % 4, starters % 4
    four, fifth = (suits == suits[:, :1]).all(axis=1), suits[:, 0] == turned
    flush = four * (5 * fifth if crib else 4 + fifth)
    nobs = (cards == 4 * JACK + turned[:, None]).any(axis=1)
    points: Ints = show_points.hand_points()[_keeps(cards), starters // 4] + flush + nobs
    return points


def totals(gains: Ints, seat: int, size: int) -> Ints:
    """[the seat's total, the other's]: how many deals end so. The last of `size` takes the rest."""
    mine, theirs = (gains[side::2].sum(axis=0).clip(max=size - 1) for side in (seat, 1 - seat))
    return np.bincount(mine * size + theirs, minlength=size * size).reshape(size, size)


def first_there(gains: Ints, seat: int, size: int) -> Ints:
    """[the seat's need - 1, the other's]: in how many deals the seat meets its need first."""
    own = np.arange(len(gains))[:, None] % 2 == seat
    mine, theirs = ((gains * side).cumsum(axis=0)[seat::2] for side in (own, ~own))
    # A gain meets the needs that it passes, against every need that the other has yet to meet.
    starts, stops = (
        np.bincount(
            (score.clip(max=size) * (size + 1) + theirs.clip(max=size)).ravel(),
            minlength=(size + 1) ** 2,
        ).reshape(size + 1, size + 1)
        for score in (mine - gains[seat::2], mine)
    )
    counts: Ints = (starts - stops).cumsum(axis=0).cumsum(axis=1)[:size, :size]
    return counts
