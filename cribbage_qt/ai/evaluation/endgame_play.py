"""How a good player pegs in the endgame: by both scores, and by what the hand will count."""

from typing import NamedTuple

import numpy as np

from cribbage_qt.ai.evaluation.endgame import NEEDS, need_facts
from cribbage_qt.ai.evaluation.fitted import Fitted, numbered
from cribbage_qt.ai.evaluation.opponent_model import MIXES, PlayModel
from cribbage_qt.ai.evaluation.piles import MOVES, OFFERS, UNPLAYABLE
from cribbage_qt.ai.evaluation.ranks import (
    IS_CHOICE,
    KEEPS,
    OF_SIZE,
    RANKS,
    SLOTS,
    Flags,
    Floats,
    Ints,
)
from cribbage_qt.engine.scoring import MAX_COUNT

PLAY_FACTS = NEEDS | {
    "count_and_last": MAX_COUNT * MOVES,
    "last_two": MOVES * (MOVES + 1),
    "laid": OF_SIZE[3].start,
    "their_laid": KEEPS.start + 1,  # Any four count as one.
    "starter": RANKS,
    "held": KEEPS.stop,
}
# The network gives a liking for each rank, and a weight for each of this many merits of a card.
MERITS = 5
MOST_FEARED = 8  # Larger replies count as this many points.

_OFFERS, _IS_CHOICE, _MIXES = (np.ascontiguousarray(a.T) for a in (OFFERS, IS_CHOICE, MIXES))


class Turns(NamedTuple):
    """Turns to lay a card, as both players see them. Every array is by turn."""

    positions: Ints
    piles: Ints
    needs: Ints  # The mover's.
    their_needs: Ints
    laid: Ints  # The mover's cards so far, as a holding.
    their_laid: Ints
    starters: Ints  # Ranks.


class PileFacts(NamedTuple):
    count_and_last: Ints  # [pile]
    last_two: Ints  # [pile]
    replies: Ints  # [pile, points]: how many ranks peg at least that many. At 0, all that they peg.


class Choices(NamedTuple):
    """The guesses that have a real choice to make. All but the first two go by those."""

    settled: Floats  # [slot, guess]: the play for points, which stands for the others
    shared: Ints  # [kind, turn]: facts
    guesses: Ints
    at: Ints  # The turn.
    own: Ints  # [kind, choice]: facts
    offers: Ints  # [slot, choice]
    legal: Flags  # [slot, choice]
    merits: Floats  # [merit, slot, choice]

    def shares(self, outputs: Floats) -> Floats:
        """[slot, choice]: the chance of each card, from the network's `outputs`."""
        likings = outputs.take(self.offers + outputs.shape[1] * np.arange(len(outputs)))
        for weights, merit in zip(outputs.T[RANKS:], self.merits, strict=True):
            likings += weights * merit
        likings[~self.legal] = -np.inf
        odds = np.exp(likings - likings.max(axis=0))
        shares: Floats = odds / odds.sum(axis=0)
        return shares


def choices(
    book: PlayModel, facts: PileFacts, turns: Turns, at: Ints, held: Ints, hands: Ints
) -> Choices:
    """For holdings `held`, each `at` a turn and part of a hand that counts `hands`."""
    settled = _MIXES.take(book.mixes(turns.positions, turns.piles, turns.needs, at, held), axis=1)
    size = max(int((SLOTS[held.max(initial=0)] < RANKS).sum()), 1)
    offers = _OFFERS[:size].take(held, axis=1)
    cells = turns.piles.take(at) * MOVES + offers
    points, needs = book.piles.points.take(cells), turns.needs.take(at)
    legal = _IS_CHOICE[:size].take(held, axis=1) & (points != UNPLAYABLE)
    # A card that pegs out is no choice.
    (some,) = ((legal.sum(axis=0) > 1) & (points.max(axis=0) < needs)).nonzero()
    offers, cells, points, legal = (a.take(some, axis=1) for a in (offers, cells, points, legal))
    at, short = at.take(some), (needs.take(some) - hands.take(some)).clip(min=0)

    replies = book.piles.after.take(cells) * (MOST_FEARED + 1)
    can_reply = (turns.their_laid < KEEPS.start).take(at)
    fatal = turns.their_needs.clip(max=MOST_FEARED).take(at)
    merits = np.empty((MERITS, *offers.shape), np.float32)
    merits[0] = settled[:size].take(some, axis=1)
    merits[1] = 0.5 * points
    merits[2] = (points >= short) & (short > 0)
    merits[3] = facts.replies.take(replies) * (-0.2 * can_reply)
    merits[4] = facts.replies.take(replies + fatal) * (-0.5 * can_reply)
    own = numbered(PLAY_FACTS, short=short, held=held.take(some))
    return Choices(settled, _shared_facts(facts, turns), some, at, own, offers, legal, merits)


def _shared_facts(facts: PileFacts, turns: Turns) -> Ints:
    return numbered(
        PLAY_FACTS,
        **need_facts(turns.needs.clip(min=1), turns.their_needs.clip(min=1)),
        count_and_last=facts.count_and_last.take(turns.piles),
        last_two=facts.last_two.take(turns.piles),
        laid=turns.laid,
        their_laid=turns.their_laid.clip(max=KEEPS.start),
        starter=turns.starters,
    )


class EndgamePlay(NamedTuple):
    """One seat's play."""

    book: PlayModel
    facts: PileFacts
    network: Fitted

    def shares(
        self, turns: Turns, at: Ints, held: Ints, hands: Ints, heedful: Floats | None = None
    ) -> Floats:
        """[slot, guess]: the chance of each card. Those not `heedful` [guess] play for points."""
        found = choices(self.book, self.facts, turns, at, held, hands)
        shares = found.settled
        if len(found.guesses):
            used = np.zeros(len(turns.piles), bool)
            used[found.at] = True
            groups = (used.cumsum() - 1).take(found.at)
            outputs = self.network.outputs(found.shared[:, used], groups, found.own)
            solved = found.shares(outputs)
            if heedful is not None:
                solved += (1 - heedful.take(found.guesses)) * (found.merits[0] - solved)
            shares[: len(found.offers), found.guesses] = solved
        return shares
