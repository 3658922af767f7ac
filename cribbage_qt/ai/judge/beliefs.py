"""What another seat may still hold: what the judge keeps there, less the cards seen, given each go,
and weighed by how likely the judge would have been to lay that seat's cards from each holding.
"""

from itertools import combinations
from typing import NamedTuple

import numpy as np

from cribbage_qt.ai import ranks
from cribbage_qt.ai.judge import views
from cribbage_qt.ai.judge.arrays import Array, joined, take
from cribbage_qt.ai.judge.core import NOT_A_CHOICE, Judge
from cribbage_qt.ai.judge.habits import SPREAD, zone_of
from cribbage_qt.ai.judge.playouts import Seen
from cribbage_qt.ai.judge.show_means import count_of, holding_of, is_suited
from cribbage_qt.ai.ranks import CHOOSE, COUNTS, FIRST, OF_SIZE, WITH
from cribbage_qt.engine.cards import DECK, JACK, SUITS, Card, Cards
from cribbage_qt.engine.rules import CRIB_SIZE
from cribbage_qt.engine.view import View

# A card that is worth this many points less is taken to be laid e times less often.
_LAXITY = 0.15
_WHIMS = 0.08  # The share of cards taken to be laid for no reason at all.
_AGAINST_THE_RULES = 1e-30  # Not 0, so that a bot's request with an impossible go gets an answer.
# Each hand's draws go round its chances in steps of one of these, which spreads them evenly.
_STEPS = np.sqrt([2, 3, 5])


class Guesses(NamedTuple):
    """The ways that one seat's hand may be. Each array is [guess]."""

    held: Array
    counts: Array  # What the whole hand makes in the show.
    chances: Array


class Beliefs:
    """`mover` is the place that is to lay a card, or None once the play is over.

    `shown` are the hands that have been counted in the show.
    """

    def __init__(
        self, judge: Judge, view: View, mover: int | None, shown: tuple[Cards, ...] = ()
    ) -> None:
        self._judge, self._view, self._rules = judge, view, view.rules
        *self._past, self.now = views.retraced(view, mover)
        self._seen = {*view.hand, *view.thrown, *view.plays, *sum(shown, ()), self._starter}
        self._unseen = ranks.unseen(self._seen)  # [rank, suit]
        self._turn, first = views.turn_in(view), (self._past or [self.now])[0]
        self._zone = int(zone_of(np.roll(first.needs, self._turn, axis=0))[0])

    @property
    def _starter(self) -> Card:
        assert self._view.starter
        return self._view.starter

    @property
    def unseen(self) -> Cards:
        return tuple([card for card in DECK if card not in self._seen])

    def cards_left(self, place: int) -> int:
        return self._rules.kept - int(ranks.SIZES[self.now.laid[place, 0]])

    def holdings(self, place: int) -> tuple[Array, Array]:
        """Each holding that it may have yet to lay, and its chance."""
        size, cards = self.cards_left(place), self._judge.tables.cards
        ways = ranks.ways(size, self._unseen.sum(axis=1))
        (some,) = ways.nonzero()
        holdings, weights = some + FIRST[size], ways[some]
        said_go = cards.lowest[holdings] <= self.now.too_low[place]
        weights *= np.where(said_go, _AGAINST_THE_RULES, 1)

        held, choices = holdings, []
        for card, then in reversed([*zip(self._view.plays, self._past, strict=True)]):
            if then.mover == place:
                held = WITH[held, card.rank - 1]
                choices.append((then, held, card.rank - 1))
        turn = self._rules.left_of(self._turn, place)
        weights *= self._judge.tables.habits.keeps[self._zone, turn, held - FIRST[self._rules.kept]]
        if size and choices:
            weights *= self._chances_of_laying(place, choices, held).prod(axis=0)
        return holdings, weights / weights.sum()

    def ranks_held(self, place: int) -> tuple[Array, Array]:
        """[holding, rank]: whether it has one, and [holding]: its chance."""
        holdings, chances = self.holdings(place)
        return COUNTS[holdings] > 0, chances

    def _chances_of_laying(
        self, place: int, choices: list[tuple[Seen, Array, int]], kept: Array
    ) -> Array:
        """[choice, holding]. Its throw is not known, and its count is by rank alone."""
        cards, rows = self._judge.tables.cards, np.zeros(len(kept), int)

        def as_it_saw(then: Seen, held: Array) -> Seen:
            around = (np.roll(array, -place, axis=0) for array in then[-4:])
            turn = (then.turn + place) % self._rules.seats
            seen = take(Seen._make([turn, *then[1:-4], *around]), rows)
            count = cards.show[kept, then.starter]
            return seen._replace(held=held, thrown=rows, counts=count, mover=rows)

        seen = joined([as_it_saw(then, held) for then, held, _ in choices])
        options = self._judge.cards(seen)
        behind = options.worths.max(axis=1, keepdims=True) - options.worths
        liking = np.exp(-behind / (_LAXITY * options.units[:, None]))
        fits = options.worths > NOT_A_CHOICE
        by_judgment, by_whim = (some / some.sum(axis=1, keepdims=True) for some in (liking, fits))
        laid = np.repeat([rank for *_, rank in choices], len(kept))[:, None]
        chances = ((1 - _WHIMS) * by_judgment + _WHIMS * by_whim) * (cards.slots[seen.held] == laid)
        return np.asarray(chances.sum(axis=1).reshape(len(choices), -1))

    def guesses(self, place: int) -> Guesses:
        """With every suit, so only for a seat that has few cards left."""
        cards, size = self._judge.tables.cards, self.cards_left(place)
        laid = views.numbers_of(views.laid_from(place, self._view))
        starter = views.numbers_of([self._starter])
        if not size:
            return Guesses(np.zeros(1, int), count_of(cards, laid[None], starter), np.ones(1))
        hidden = np.array(list(combinations(views.numbers_of(self.unseen).tolist(), size)))
        hands = np.hstack([hidden, np.tile(laid, (len(hidden), 1))])
        held, counts = holding_of(cards, hidden), count_of(cards, hands, starter)
        by_rank = np.zeros(OF_SIZE[size].stop)
        holdings, chances = self.holdings(place)
        by_rank[holdings] = chances
        weights = by_rank[held] / np.bincount(held)[held]
        weights *= np.where(is_suited(hands), self._for_a_flush(place), 1)
        kinds, which = np.unique(held * SPREAD + counts, return_inverse=True)
        return Guesses(*np.divmod(kinds, SPREAD), np.bincount(which, weights) / weights.sum())

    def drawn(self, times: int) -> list[Guesses]:
        """[place from 1]: guesses at all the hands together, by rank alone, and the same each time.

        Each hand is drawn by itself. Its chances then allow for the cards that those before took.
        """
        places, each = range(1, self._rules.seats), []
        for place in places:
            holdings, chances = self.holdings(place)
            spots = np.arange(1, times + 1) * _STEPS[place - 1] % 1
            each.append(holdings[chances[:-1].cumsum().searchsorted(spots)])
        shape = [len(COUNTS)] * len(places)
        kinds, often = np.unique(np.ravel_multi_index(each, shape), return_counts=True)
        unseen = left = self._unseen.sum(axis=1)
        hands, weights = [], 1.0 * often
        for place, held in zip(places, np.unravel_index(kinds, shape), strict=True):
            some = COUNTS[held]
            weights *= (CHOOSE[left, some] / CHOOSE[unseen, some]).prod(axis=1) + _AGAINST_THE_RULES
            left = (left - some).clip(0)
            kept = ranks.holdings_of(some + COUNTS[self.now.laid[place]])
            hands.append((held, self._judge.tables.cards.show[kept, self.now.starter].astype(int)))
        return [Guesses(*hand, weights / weights.sum()) for hand in hands]

    def _for_a_flush(self, place: int) -> float:
        """How many times likelier a hand is to be kept for being of one suit."""
        kept = self._judge.tables.habits.flushes[self._rules.left_of(self._turn, place)]
        dealt = np.prod([(13 - n) / (52 - n) for n in range(1, self._rules.kept)])
        return float(kept / (1 - kept) * (1 - dealt) / dealt)

    def crib(self) -> Array:
        """[points]: the spread of the crib."""
        view, unseen, starter = self._view, self._unseen, self._starter
        more, suit = CRIB_SIZE - self._rules.thrown, SUITS.index(starter.suit)
        mine = ranks.holding(view.thrown) - FIRST[self._rules.thrown]
        by_rank = self._judge.tables.throws.crib_points[:, starter.rank - 1, mine].astype(int)
        points = by_rank + (Card(JACK, starter.suit) in view.thrown)  # [the rest of the crib]
        ways, jacks = ranks.ways(more, unseen.sum(axis=1)), COUNTS[OF_SIZE[more], ranks.JACK]
        nobs = ways * jacks * unseen[ranks.JACK, suit] / max(unseen[ranks.JACK].sum(), 1)
        flush = ranks.ways(more, unseen[:, suit]) * all(c.suit == starter.suit for c in view.thrown)
        both = flush * (jacks > 0)
        kinds = np.array([ways - nobs - flush + both, nobs - both, flush - both, both])
        habits = self._judge.tables.habits
        kinds *= habits.cribs[self._zone, self._turn]
        theirs = [card.rank - 1 for card in view.plays if card not in view.laid]
        kinds *= (1 - habits.starters[self._turn][:, theirs]).prod(axis=1)
        totals = np.minimum(points + np.array([[0], [1], [5], [6]]), SPREAD - 1)
        return np.asarray(np.bincount(totals.ravel(), kinds.ravel(), SPREAD) / kinds.sum())
