"""Many guesses at the whole deal, drawn from what one seat has seen, and the same each time."""

from hashlib import sha256
from math import perm

import numpy as np

from cribbage_qt.ai.any_form import form_tables
from cribbage_qt.ai.any_form.hidden_hands import HiddenHands, laid_from, with_cards
from cribbage_qt.ai.any_form.show_means import cribs, points_by_rank
from cribbage_qt.ai.any_form.turn_order import turn_of
from cribbage_qt.ai.evaluation import ranks
from cribbage_qt.ai.evaluation.ranks import COUNTS, OF_SIZE, Floats, Ints
from cribbage_qt.engine.cards import DECK, JACK, SUITS, Cards, spell
from cribbage_qt.engine.rules import CRIB_SIZE
from cribbage_qt.engine.scoring import is_suited
from cribbage_qt.engine.view import View

_MOST_DRAWN = 21
_IN_ORDER = np.array([[perm(n, k) for k in range(_MOST_DRAWN)] for n in range(5)], float)


class Guesses:
    """Each row has the hands of the other seats, their part of the crib, and a starter.

    `shown` are the hands already counted, in the order of the show.
    """

    def __init__(
        self, view: View, mover: int | None, rows: int, shown: tuple[Cards, ...] = ()
    ) -> None:
        self._view, self._rules, self._rows = view, view.rules, rows
        rules, tables = view.rules, form_tables.of(view.rules)
        self.turn = turn_of(0, view.dealer_at, rules)
        mine = (*view.hand, *view.thrown, *view.laid)
        seen = {*mine, *view.plays, *sum(shown, ()), *filter(None, [view.starter])}
        self.unseen = tuple([card for card in DECK if card not in seen])
        self._dice = _dice(f"{view.dealer_at} {spell(sorted(mine))} {spell(view.plays)}")
        self._unseen = ranks.unseen(seen)  # [rank, suit]
        left = self._unseen.sum(axis=1)  # [rank]

        self.hidden = HiddenHands(view, mover)
        self.held = np.zeros((rules.seats, rows), int)  # [turn, row]: unseen. My turn's are empty.
        self._known: dict[int, Cards] = {}  # By turn.
        for place in range(1, rules.seats):
            turn = turn_of(place, view.dealer_at, rules)
            self._known[turn] = shown[turn] if turn < len(shown) else laid_from(place, view)
            if len(self._known[turn]) < rules.kept:
                holdings, chances = self.hidden.chances(place, left)
                self.held[turn] = holdings[self._draw(chances)]
        more = CRIB_SIZE - rules.thrown
        self._in_crib = self._draw(ranks.ways(more, left) * tables.cribs[self.turn])  # [row]
        drawn = [COUNTS[some] for some in (*self.held, self._in_crib + OF_SIZE[more].start)]

        starters = (view.starter,) if view.starter else self.unseen
        self.starter = self._draw(np.ones(len(starters)))  # [row]: a place among those
        self._rank = np.array([card.rank - 1 for card in starters])[self.starter]  # [row]
        self._suit = np.array([SUITS.index(card.suit) for card in starters])[self.starter]
        self._nobs = self._holder_of_nobs(drawn)  # [row]
        turned = [] if view.starter else [COUNTS[OF_SIZE[1]][self._rank]]
        self.weights = _agreement([*drawn, *turned], left)  # [row], which sum to 1

    def _draw(self, weights: Floats) -> Ints:
        """[row]: each choice as near to its due number of times as can be, in a random order."""
        marks = (np.arange(self._rows) + self._dice.random()) / self._rows
        drawn = np.searchsorted(weights.cumsum(), marks * weights.sum())
        return np.asarray(drawn[self._dice.random(self._rows).argsort()])

    def _holder_of_nobs(self, drawn: list[Ints]) -> Ints:
        """[row]: which of the `drawn` [row, rank] has the starter's jack. Past them all, none."""
        jacks = self._unseen[ranks.JACK]  # [suit]
        which = self._dice.random(self._rows) * jacks.sum()
        holder = (np.cumsum([some[:, ranks.JACK] for some in drawn], axis=0) <= which).sum(axis=0)
        return np.where(jacks[self._suit] & (self._rank != ranks.JACK), holder, len(drawn))

    @property
    def heels(self) -> Ints:
        """[row]: whether a jack is turned."""
        return np.asarray(self._rank == ranks.JACK, int)

    def hands(self) -> Ints:
        """[turn, row]: what each other seat's hand counts."""
        points = np.zeros_like(self.held)
        for turn, known in self._known.items():
            points[turn] = points_by_rank()[with_cards(self.held[turn], known), self._rank]
            points[turn] += self._flush(turn, known) + (self._nobs == turn) + self._has_nobs(known)
        return points

    def crib(self, thrown: Cards) -> Ints:
        """[row]: what the crib counts with my throw, but for the rare flush."""
        whole = cribs(len(thrown))[ranks.holding(thrown) - OF_SIZE[len(thrown)].start]
        nobs = (self._nobs == self._rules.seats) + self._has_nobs(thrown)
        points: Ints = points_by_rank()[whole[self._in_crib], self._rank] + nobs
        return points

    def _has_nobs(self, cards: Cards) -> Ints:
        suits = [card.suit for card in cards if card.rank == JACK]
        return np.asarray(np.array([suit in suits for suit in SUITS])[self._suit], int)

    def _flush(self, turn: int, known: Cards) -> Ints:
        kept, usual = self._rules.kept, form_tables.of(self._rules).flushes[turn]
        if known and not is_suited(known):
            return np.zeros(self._rows, int)
        by_chance = (len(known) < kept) / len(SUITS) ** max(len(known) - 1, 0)
        has = self._dice.random(self._rows) < usual / (usual + (1 - usual) * by_chance)
        suit = SUITS.index(known[0].suit) if known else self._draw(np.ones(len(SUITS)))
        points: Ints = has * (kept + (self._suit == suit))
        return points


def _dice(position: str) -> np.random.Generator:
    return np.random.default_rng(int.from_bytes(sha256(position.encode()).digest()))


def _agreement(drawn: list[Ints], left: Ints) -> Floats:
    """[row]: weights that make up for each of the `drawn` [row, rank] having had every card."""
    cells = left * _MOST_DRAWN
    weights: Floats = _IN_ORDER.take(cells + sum(drawn)).prod(axis=1) + 1e-30
    for some in drawn:
        weights /= _IN_ORDER.take(cells + some).prod(axis=1)
    return np.asarray(weights / weights.sum())
