"""What each keep pegs against the model, when both play for points."""

import numpy as np

from cribbage_qt.ai.evaluation import ranks
from cribbage_qt.ai.evaluation.belief import Belief, after_play, of_keeps
from cribbage_qt.ai.evaluation.opponent import Opponent
from cribbage_qt.ai.evaluation.opponent_model import DEALER, OPENING, PONE, Misfits, PlayModel
from cribbage_qt.ai.evaluation.piles import EMPTY, MOVES
from cribbage_qt.ai.evaluation.play_so_far import PlayState, PlayStep
from cribbage_qt.ai.evaluation.ranks import COUNTS, IS_CHOICE, KEEPS, NO_CARD, WITHOUT, Floats, Ints
from cribbage_qt.ai.evaluation.search import MY_PEGS, THEIR_PEGS, Search
from cribbage_qt.ai.evaluation.tables import PEGS
from cribbage_qt.ai.training import self_play
from cribbage_qt.engine.rules import GAME_HOLE

_NET = MY_PEGS - THEIR_PEGS
_CELLS = MY_PEGS.clip(max=PEGS - 1) * PEGS + THEIR_PEGS.clip(max=PEGS - 1)  # [pegged]
_RACES = 4000
_FAR = GAME_HOLE, GAME_HOLE


def against(seat: int, keep: int, keeps: Floats, misfits: Misfits) -> Belief:
    """The opponent's four cards, given only mine and the weights of `keeps` [seat, keep]."""
    mine = COUNTS[KEEPS][keep]
    chances = keeps[1 - seat] * ranks.ways(4, 4 - mine)
    # Neither player can have thrown what the other holds.
    chances *= np.exp(np.log(misfits.keeps[1 - seat]) @ mine)
    chances *= np.exp(COUNTS[KEEPS] @ np.log(misfits.keeps[seat, keep]))
    (held,) = chances.nonzero()
    return of_keeps(held, chances[held])


def outcomes(keep: int, belief: Belief, opponent: Opponent) -> tuple[float, Ints]:
    """One keep's entries in `Pegging.net` and `Pegging.roots`."""
    state = PlayState(opponent.seat == DEALER, OPENING, EMPTY, keep + KEEPS.start, 4, _FAR)
    search = Search(state, belief, opponent)
    ends = search.ends
    made = search.best_play(search.totals(_NET.take(ends.pegged)), each_card=False) == 0
    spread = np.bincount(ends.pegged, ends.chances * made.take(ends.choices), len(_NET))
    roots = np.sqrt(np.bincount(_CELLS, spread))  # [cell]
    scaled = (255 * roots / roots.max()).round().astype(np.uint8)
    return float((spread * _NET).sum()), scaled.reshape(PEGS, PEGS)


def openings(keep: int, keeps: Floats, misfits: Misfits, opponent: Opponent) -> Ints:
    """One keep's entries in `tables.openings`, given the weights of `keeps` [seat, keep]."""
    model, lead = opponent.book, PlayState(True, OPENING, EMPTY, keep + KEEPS.start, 4, _FAR)
    shortfalls = np.zeros((MOVES, 4), np.uint8)
    shortfalls[NO_CARD] = _shortfalls(lead, against(PONE, keep, keeps, misfits), opponent)
    pone = against(DEALER, keep, keeps, misfits)
    for rank in np.flatnonzero(COUNTS[lead.holding] < 4).tolist():
        position = model.positions.after(np.array(OPENING), np.array(rank)).item()
        reply = lead._replace(position=position, pile=model.piles.after[EMPTY, rank], their_size=3)
        guess = pone.only(COUNTS[pone.holdings, rank] > 0)
        # A holding with two of the rank is twice as likely to have the very card that was led.
        chances = guess.chances * COUNTS[guess.holdings, rank]
        guess = guess._replace(holdings=WITHOUT[guess.holdings, rank], chances=chances)
        led = PlayStep(False, OPENING, EMPTY, rank, 0, _FAR, (0, 0))
        guess = after_play(guess, [led], reply, opponent)
        shortfalls[rank] = _shortfalls(reply, guess, opponent)
    return shortfalls


def _shortfalls(state: PlayState, belief: Belief, opponent: Opponent) -> Floats:
    """[slot]"""
    search = Search(state, belief, opponent)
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
