"""What the opponent still holds: what that seat keeps, less the cards seen, given its play."""

from typing import NamedTuple

import numpy as np

from cribbage_qt.ai.evaluation import ranks
from cribbage_qt.ai.evaluation.opponent_model import MIXES, PlayModel, ThrowModel
from cribbage_qt.ai.evaluation.piles import OFFERS, PASS, UNPLAYABLE
from cribbage_qt.ai.evaluation.play_so_far import PlayState, PlayStep
from cribbage_qt.ai.evaluation.ranks import (
    COUNTS,
    IS_CHOICE,
    KEEPS,
    SLOTS,
    WITH,
    Flags,
    Floats,
    Ints,
)
from cribbage_qt.engine.cards import SUITS, Cards
from cribbage_qt.engine.rules import GAME_HOLE
from cribbage_qt.engine.view import View

# The share of the opponent's cards taken to be chosen with an eye only to the points in sight,
# by the leader's score. It is about how often Hard leaves the book, which knows no board.
_LEADER, OFF_BOOK = (85, 105), (0.3, 0.5)
# Among those, a card that pegs a point more is chosen this many times as often.
GREED = 4.0


class Belief(NamedTuple):
    """Guesses at the opponent's cards. Every array is by guess."""

    holdings: Ints  # The ranks not yet laid.
    keeps: Ints  # All four.
    chances: Floats
    flush: Floats  # The chance of a flush, if the guess is right.

    def likeliest(self, doubt: float) -> "Belief":
        """Leave out the least likely guesses, as many as come to less than `doubt` together."""
        rising = np.sort(self.chances)
        return self.only(self.chances >= rising[rising.cumsum().searchsorted(doubt)])

    def only(self, kept: Flags) -> "Belief":
        chances = self.chances[kept]
        return Belief(
            self.holdings[kept], self.keeps[kept], chances / chances.sum(), self.flush[kept]
        )


def their_cards(view: View) -> Cards:
    return tuple([card for card in view.plays if card not in view.laid])


def unseen_cards(view: View) -> Ints:
    """[rank, suit]"""
    starter = (view.starter,) if view.starter else ()
    return ranks.unseen((*view.hand, *view.thrown, *view.plays, *starter))


def flush_suits(laid: Cards) -> list[int]:
    """The suits in which a player who has laid these might hold a flush."""
    return [n for n, suit in enumerate(SUITS) if all(card.suit == suit for card in laid)]


def dealt(unseen: Ints, laid: Cards, seat: int, model: ThrowModel) -> Belief:
    """The belief from the cards alone, with no regard to how `laid` were chosen."""
    size = 4 - len(laid)
    ways = ranks.ways(size, unseen.sum(axis=1))
    suited = np.zeros(len(ways))
    for suit in flush_suits(laid):
        suited += ranks.ways(size, unseen[:, suit])
    (possible,) = ways.nonzero()
    keeps = holdings = possible + ranks.FIRST[size]
    for card in laid:
        keeps = WITH[keeps, card.rank - 1]
    keeps = keeps - KEEPS.start
    flush = model.flush[seat].take(keeps) * suited.take(possible)
    chances = model.plain[seat].take(keeps) * (ways - suited).take(possible) + flush
    return Belief(holdings, keeps, chances / chances.sum(), flush / chances)


def after_play(belief: Belief, steps: list[PlayStep], state: PlayState, model: PlayModel) -> Belief:
    """Weigh each guess by how well it explains the opponent's cards and goes."""
    held, chances, need = belief.holdings, belief.chances, state.needs[1]
    off_book = float(np.interp(GAME_HOLE - min(state.needs), _LEADER, OFF_BOOK))
    if not state.my_turn:
        chances = chances * _can_lay(held, state.pile, model)
    for step in reversed(steps):
        if step.mine:
            continue
        need += step.points
        if step.move == PASS:
            chances = chances * ~_can_lay(held, step.pile, model)
        else:
            held = WITH[held, step.move]
            # Having chosen a rank, they were as likely to lay any other card of it.
            likelihood = _likelihood(held, step, need, model, off_book)
            chances = chances * likelihood / COUNTS[held, step.move]
    if not chances.any():
        raise ValueError("no cards that the opponent could hold agree with this play")
    return belief._replace(chances=chances).only(chances > 0)


def _can_lay(held: Ints, pile: int, model: PlayModel) -> Flags:
    lowest = SLOTS[held, 0]
    able: Flags = (lowest != PASS) & (model.piles.points[pile].take(lowest) != UNPLAYABLE)
    return able


def _likelihood(held: Ints, step: PlayStep, need: int, model: PlayModel, off_book: float) -> Floats:
    """[guess]: the chance that these holdings lay the rank of `step`."""
    position, pile, needs = np.array([[step.position], [step.pile], [need]])
    mixes = model.mixes(position, pile, needs, np.zeros(len(held), int), held)
    offers = OFFERS.take(held, axis=0)  # [guess, slot]
    by_book = MIXES[mixes, (offers == step.move).argmax(axis=1)]
    points = model.piles.points[step.pile]
    appeal = GREED**points * (points != UNPLAYABLE)  # [move]
    rivals = np.einsum("gs,gs->g", appeal.take(offers), IS_CHOICE.take(held, axis=0))
    chances: Floats = (1 - off_book) * by_book + off_book * appeal[step.move] / rivals
    return chances
