"""What the other seats may hold, from what they keep, what they have laid, and each go."""

import numpy as np

from cribbage_qt.ai.any_form import form_tables
from cribbage_qt.ai.any_form.playouts import LOWEST
from cribbage_qt.ai.any_form.quick_pegger import NEVER, QuickPegger
from cribbage_qt.ai.any_form.turn_order import turn_of
from cribbage_qt.ai.evaluation import ranks
from cribbage_qt.ai.evaluation.piles import EMPTY
from cribbage_qt.ai.evaluation.ranks import OF_SIZE, SLOTS, WITH, Floats, Ints
from cribbage_qt.engine.cards import Cards, total
from cribbage_qt.engine.scoring import MAX_COUNT
from cribbage_qt.engine.view import View

# A card that habit likes this many points less is laid e times less often.
_LAXITY = 0.6
_WHIMS = 0.1  # The share of cards taken to be laid for no reason at all.
_AGAINST_THE_RULES = 1e-30  # Not 0, so that a bot's request with an impossible go gets an answer.


def pile_of(cards: Cards, pegger: QuickPegger) -> int:
    pile = EMPTY
    for card in cards:
        pile = int(pegger.piles.after[pile, card.rank - 1])
    return pile


def laid_from(place: int, view: View) -> Cards:
    return tuple([card for card, by in zip(view.plays, view.laid_by, strict=True) if by == place])


def with_cards(holdings: Ints, cards: Cards) -> Ints:
    for card in cards:
        holdings = WITH[holdings, card.rank - 1]
    return holdings


class HiddenHands:
    """`mover` is the place that is to lay a card, or None once the play is over."""

    def __init__(self, view: View, mover: int | None) -> None:
        self._view, self._pegger = view, form_tables.pegger(view.rules)
        self._piles: list[Cards] = []  # That each card was laid on.
        self.too_low = [0] * view.rules.seats  # [place]: it holds no card of so few pips.
        pile: Cards = ()
        last = view.dealer_at
        for card, place in zip(view.plays, view.laid_by, strict=True):
            if total((*pile, card)) > MAX_COUNT:
                self._pass_over(last, None, pile)
                pile = ()
            self._pass_over(last, place, pile)
            self._piles.append(pile)
            pile, last = (*pile, card), place
        self._pass_over(last, mover if view.pile else None, pile)

    def _pass_over(self, last: int, mover: int | None, pile: Cards) -> None:
        """Those between the last to lay and the next could not play on this pile."""
        for place in self._view.rules.round_from(last) if pile else ():
            if place == mover:
                return
            self.too_low[place] = max(self.too_low[place], MAX_COUNT - total(pile))

    def chances(self, place: int, left: Ints) -> tuple[Ints, Floats]:
        """Each holding that it may have yet to lay, and its chance. `left` [rank] are unseen."""
        view, rules = self._view, self._view.rules
        size = rules.kept - len(laid_from(place, view))
        holdings = np.arange(OF_SIZE[size].start, OF_SIZE[size].stop)
        weights = ranks.ways(size, left)
        weights *= np.where(LOWEST[holdings] > self.too_low[place], 1, _AGAINST_THE_RULES)
        held: Ints = holdings
        for card, by, pile in reversed([*zip(view.plays, view.laid_by, self._piles, strict=True)]):
            if by == place:
                held = with_cards(held, (card,))
                weights *= self._chance_of_laying(card.rank - 1, held, pile)
        keeps = form_tables.of(rules).keeps[turn_of(place, view.dealer_at, rules)]
        weights *= keeps[held - OF_SIZE[rules.kept].start]
        return holdings, weights / weights.sum()

    def _chance_of_laying(self, rank: int, held: Ints, pile: Cards) -> Floats:
        piles, counts = np.array([pile_of(pile, self._pegger)]), np.array([total(pile)])
        liking = self._pegger.liking(held, piles, counts).astype(float)  # [holding, slot]
        fits = liking > NEVER / 2
        odds = np.exp(np.where(fits, liking, 0) / _LAXITY) * fits
        by_habit, by_whim = (some / some.sum(axis=1, keepdims=True) for some in (odds, fits))
        chances = (1 - _WHIMS) * by_habit + _WHIMS * by_whim
        return np.asarray((chances * (SLOTS[held] == rank)).sum(axis=1))
