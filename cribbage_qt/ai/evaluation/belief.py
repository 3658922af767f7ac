"""What the opponent still holds: what that seat keeps, less the cards seen, given its play."""

from typing import NamedTuple

import numpy as np

from cribbage_qt.ai.evaluation import ranks, show_points
from cribbage_qt.ai.evaluation.opponent import Opponent
from cribbage_qt.ai.evaluation.opponent_model import MIXES, Misfits, PlayModel, ThrowModel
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
from cribbage_qt.ai.evaluation.reading import Turns
from cribbage_qt.engine.cards import SUITS, Cards
from cribbage_qt.engine.view import View

# The share of the opponent's cards taken to be chosen with an eye only to the points in sight: by
# one who plays for points, and by one who plays the endgame for wins.
OFF_BOOK, SLIPS = 0.3, 0.1
# Among those, a card that pegs a point more is chosen this many times as often.
GREED = 4.0
# In the endgame, a card that wins less often by this share of the swing is taken to be laid 1/e as
# often. Good players differ over more than the solution itself mixes.
LEEWAY = 0.05


class Belief(NamedTuple):
    """Guesses at the opponent's cards. Every array is by guess."""

    holdings: Ints  # The ranks not yet laid.
    keeps: Ints  # All four.
    chances: Floats
    flush: Floats  # The chance of a flush, if the guess is right.
    heedful: Floats  # The chance, if so, that the opponent is playing the endgame for wins.

    def likeliest(self, doubt: float) -> "Belief":
        """Leave out the least likely guesses, as many as come to less than `doubt` together."""
        rising = np.sort(self.chances)
        return self.only(self.chances >= rising[rising.cumsum().searchsorted(doubt)])

    def only(self, kept: Flags) -> "Belief":
        some = Belief._make(array[kept] for array in self)
        return some._replace(chances=some.chances / some.chances.sum())

    def hands(self, starter: int) -> Ints:
        """What each is likeliest to count with a starter of this rank."""
        points: Ints = show_points.hand_points()[self.keeps, starter] + 4 * (self.flush > 0.5)
        return points


def of_keeps(keeps: Ints, chances: Floats) -> Belief:
    """Before a card is laid, with no flushes, of an opponent who plays for points."""
    return Belief(keeps + KEEPS.start, keeps, chances / chances.sum(), *np.zeros((2, len(keeps))))


def their_cards(view: View) -> Cards:
    return tuple([card for card in view.plays if card not in view.laid])


def unseen_cards(view: View) -> Ints:
    """[rank, suit]"""
    starter = (view.starter,) if view.starter else ()
    return ranks.unseen((*view.hand, *view.thrown, *view.plays, *starter))


def flush_suits(laid: Cards) -> list[int]:
    """The suits in which a player who has laid these might hold a flush."""
    return [n for n, suit in enumerate(SUITS) if all(card.suit == suit for card in laid)]


def dealt(
    unseen: Ints,
    laid: Cards,
    seat: int,
    model: ThrowModel,
    misfits: Misfits,
    heedful: ThrowModel | None = None,
) -> Belief:
    """The belief from the cards alone, with no regard to how `laid` were chosen.

    `heedful` is any part of the `model` that comes from playing the endgame for wins.
    """
    size, left = 4 - len(laid), unseen.sum(axis=1)
    ways = ranks.ways(size, left)
    suited = np.zeros(len(ways))
    for suit in flush_suits(laid):
        suited += ranks.ways(size, unseen[:, suit])
    (possible,) = ways.nonzero()
    mixed, suited = (ways - suited).take(possible), suited.take(possible)
    keeps = holdings = possible + ranks.FIRST[size]
    for card in laid:
        keeps = WITH[keeps, card.rank - 1]
    keeps = keeps - KEEPS.start

    def weigh(throws: ThrowModel) -> tuple[Floats, Floats]:
        flush = throws.flush[seat].take(keeps) * suited
        return throws.plain[seat].take(keeps) * mixed + flush, flush

    weights, flush = weigh(model)
    heeding = weigh(heedful)[0] / weights if heedful else np.zeros(len(keeps))
    # The opponent cannot have thrown a card that I have seen.
    seen = (4 - left - COUNTS[ranks.holding(laid)]).astype(np.float32)
    chances = weights * np.exp(np.log(misfits.keeps[seat].take(keeps, axis=0)) @ seen)
    return Belief(holdings, keeps, chances / chances.sum(), flush / weights, heeding)


def after_play(
    belief: Belief, steps: list[PlayStep], state: PlayState, opponent: Opponent
) -> Belief:
    """Weigh each guess by how well it explains the opponent's cards and goes."""
    held, chances, heedful = belief.holdings, belief.chances, belief.heedful
    if not state.my_turn:
        chances = chances * _can_lay(held, state.pile, opponent.book)
    for step in reversed(steps):
        if step.mine:
            continue
        if step.move == PASS:
            chances = chances * ~_can_lay(held, step.pile, opponent.book)
            continue
        held = WITH[held, step.move]
        for_points, for_wins = _likelihoods(belief, held, step, state, opponent)
        likelihood = for_points + heedful * (for_wins - for_points)
        heedful = heedful * for_wins / likelihood
        # Having chosen a rank, they were as likely to lay any other card of it.
        chances = chances * likelihood / COUNTS[held, step.move]
    if not chances.any():
        raise ValueError("no cards that the opponent could hold agree with this play")
    return belief._replace(chances=chances, heedful=heedful).only(chances > 0)


def _can_lay(held: Ints, pile: int, book: PlayModel) -> Flags:
    lowest = SLOTS[held, 0]
    able: Flags = (lowest != PASS) & (book.piles.points[pile].take(lowest) != UNPLAYABLE)
    return able


def _likelihoods(
    belief: Belief, held: Ints, step: PlayStep, state: PlayState, opponent: Opponent
) -> tuple[Floats, Floats]:
    """[guess]: the chance that `held` lays the rank of `step`, for points and for wins."""
    facts = step.position, step.pile, *step.needs, *step.laid, step.tells[1]
    turn = Turns(*np.array((*facts, *state.first_needs[::-1], state.starter))[:, None])
    at = np.zeros(len(held), int)
    offers = OFFERS.take(held, axis=0)  # [guess, slot]
    slots = (offers == step.move).argmax(axis=1)
    points = opponent.book.piles.points[step.pile]
    appeal = GREED**points * (points != UNPLAYABLE)  # [move]
    rivals = np.einsum("gs,gs->g", appeal.take(offers), IS_CHOICE.take(held, axis=0))
    greedily = appeal[step.move] / rivals
    by_book = MIXES[opponent.book.mixes(turn.positions, turn.piles, turn.needs, at, held), slots]
    for_points = by_book + OFF_BOOK * (greedily - by_book)
    if opponent.endgame is None:
        return for_points, for_points
    shares = opponent.endgame[0].shares(turn, at, held, belief.hands(state.starter), close=LEEWAY)
    solved = shares[slots, np.arange(len(held))]
    return for_points, solved + SLIPS * (greedily - solved)
