"""What each keep pegs against the model, in each of the styles that the board may call for."""

import numpy as np

from cribbage_qt.ai.evaluation import ranks
from cribbage_qt.ai.evaluation.belief import Belief, after_play
from cribbage_qt.ai.evaluation.opponent_model import DEALER, OPENING, PONE, PlayModel
from cribbage_qt.ai.evaluation.piles import EMPTY, MOVES
from cribbage_qt.ai.evaluation.play_so_far import PlayState, PlayStep
from cribbage_qt.ai.evaluation.ranks import COUNTS, IS_CHOICE, KEEPS, NO_CARD, WITHOUT, Floats, Ints
from cribbage_qt.ai.evaluation.search import MY_PEGS, THEIR_PEGS, Search
from cribbage_qt.ai.evaluation.tables import PEGS
from cribbage_qt.ai.training import self_play
from cribbage_qt.engine.rules import GAME_HOLE

_NET = MY_PEGS - THEIR_PEGS
# [style, pegged]: what the player wants. The first style is for points.
STYLES = np.array(
    [
        _NET,
        MY_PEGS - 0.3 * THEIR_PEGS,
        0.3 * MY_PEGS - THEIR_PEGS,
        *((need <= MY_PEGS) + 0.01 * _NET for need in (1, 2, 3, 4, 5)),
        *((need > THEIR_PEGS) + 0.01 * _NET for need in (1, 2, 3, 4)),
    ]
)
_CELLS = MY_PEGS.clip(max=PEGS - 1) * PEGS + THEIR_PEGS.clip(max=PEGS - 1)  # [pegged]
_RACES = 4000
_FAR = GAME_HOLE, GAME_HOLE


def against(keep: int, their_keeps: Floats) -> Belief:
    """The opponent's four cards, given only mine."""
    chances = their_keeps * ranks.ways(4, 4 - COUNTS[KEEPS][keep])
    (keeps,) = chances.nonzero()
    return Belief(keeps + KEEPS.start, keeps, chances[keeps] / chances.sum(), 0.0 * keeps)


def outcomes(seat: int, keep: int, belief: Belief, model: PlayModel) -> tuple[float, Ints]:
    """One keep's entries in `Pegging.net` and `Pegging.roots`."""
    state = PlayState(seat == PONE, OPENING, EMPTY, keep + KEEPS.start, 4, _FAR)
    search = Search(state, belief, model)
    ends, spreads = search.ends, []
    for wants in STYLES:
        made = search.best_play(search.totals(wants.take(ends.pegged)), each_card=False) == 0
        spreads.append(np.bincount(ends.pegged, ends.chances * made.take(ends.choices), len(_NET)))
    roots = np.sqrt([np.bincount(_CELLS, spread) for spread in spreads])  # [style, cell]
    scaled = (255 * roots / roots.max(axis=1, keepdims=True)).round().astype(np.uint8)
    return float((spreads[0] * _NET).sum()), scaled.reshape(-1, PEGS, PEGS)


def openings(keep: int, keeps: Floats, model: PlayModel) -> Ints:
    """One keep's entries in `tables.openings`, given the weights of `keeps` [seat, keep]."""
    lead = PlayState(True, OPENING, EMPTY, keep + KEEPS.start, 4, _FAR)
    shortfalls = np.zeros((MOVES, 4), np.uint8)
    shortfalls[NO_CARD] = _shortfalls(lead, against(keep, keeps[DEALER]), model)
    pone = against(keep, keeps[PONE])
    for rank in np.flatnonzero(COUNTS[lead.holding] < 4).tolist():
        position = model.positions.after(np.array(OPENING), np.array(rank)).item()
        reply = lead._replace(position=position, pile=model.piles.after[EMPTY, rank], their_size=3)
        guess = pone.only(COUNTS[pone.holdings, rank] > 0)
        # A holding with two of the rank is twice as likely to have the very card that was led.
        chances = guess.chances * COUNTS[guess.holdings, rank]
        guess = guess._replace(holdings=WITHOUT[guess.holdings, rank], chances=chances)
        guess = after_play(guess, [PlayStep(False, OPENING, EMPTY, rank, 0)], reply, model)
        shortfalls[rank] = _shortfalls(reply, guess, model)
    return shortfalls


def _shortfalls(state: PlayState, belief: Belief, model: PlayModel) -> Floats:
    """[slot]"""
    search = Search(state, belief, model)
    totals = search.totals(_NET.take(search.ends.pegged))
    points = ranks.sums(search.best_play(totals, each_card=True) + 1, totals)[1:]  # [rank held]
    by_slot = points[IS_CHOICE[state.holding].cumsum() - 1]
    hundredths: Floats = np.minimum(100 * (points.max() - by_slot), 255).round()
    return hundredths


def races(
    seat: int, keep: int, belief: Belief, model: PlayModel, luck: np.random.Generator
) -> Ints:
    """One keep's entry in `Pegging.first`."""
    keeps = np.full((2, _RACES), keep)
    keeps[1 - seat] = luck.choice(belief.keeps, _RACES, p=belief.chances)
    gains = self_play.peg(keeps, model, luck)
    ends = self_play.totals(gains, seat, PEGS + 1)
    at_least = ends[::-1, ::-1].cumsum(axis=0).cumsum(axis=1)[::-1, ::-1]
    both = at_least[1:, 1:]
    alone = at_least[1:, :1] - both
    first = self_play.first_there(gains, seat, PEGS) - alone
    shares: Ints = (255 * (first + 0.5) / (both + 1)).round().astype(np.uint8)
    return shares
