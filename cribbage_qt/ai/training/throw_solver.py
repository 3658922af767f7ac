"""What each seat keeps and throws for points, over every deal of six cards."""

from itertools import combinations, combinations_with_replacement

import numpy as np

from cribbage_qt.ai.evaluation import ranks, show_points
from cribbage_qt.ai.evaluation.opponent_model import DEALER, PONE, Misfits, ThrowModel
from cribbage_qt.ai.evaluation.ranks import COUNTS, JACK, KEEPS, PAIRS, RANKS, Floats, Ints
from cribbage_qt.ai.evaluation.throw_means import KEPT, STARTERS, THROWN

# Good players differ on close throws: one worth this many points less is made 1/e as often.
CLOSE = 0.12
# The share of throws taken to be made at random, so that no hand is ever ruled out.
AT_RANDOM = 0.005

_NOBS = 0.25  # The mean worth of a jack, near enough for a model.
_FLUSH = 4 + 9 / STARTERS
_DECK = np.full(RANKS, 4)
# [suiting, place]: which of the six cards share a suit, where four or more do.
_SUITINGS = np.array(
    [np.isin(range(6), some) for n in (0, 4, 5, 6) for some in combinations(range(6), n)]
)
IS_FLUSH = np.asarray(_SUITINGS[:, KEPT].all(axis=2))  # [suiting, throw]
_DIGITS, _BITS = RANKS ** np.arange(6)[::-1], 2 ** np.arange(6)
_SUITING_OF = np.zeros(2**6, int)
_SUITING_OF[_SUITINGS @ _BITS] = np.arange(len(_SUITINGS))


class Deals:
    """Every six ranks, with the chance of each way that they can be suited."""

    def __init__(self) -> None:
        sixes = np.array(list(combinations_with_replacement(range(RANKS), 6)))
        sixes = sixes[(sixes[:, :2] != sixes[:, 4:]).all(axis=1)]  # No five alike.
        self._numbers = sixes @ _DIGITS
        cards = np.eye(RANKS, dtype=int)[sixes]  # [deal, place, rank]
        self.left = 4 - cards.sum(axis=1)  # [deal, rank]
        self.keeps = ranks.holdings_of(cards[:, KEPT].sum(axis=2)) - KEEPS.start  # [deal, throw]
        self.pairs = ranks.holdings_of(cards[:, THROWN].sum(axis=2)) - PAIRS.start  # [deal, throw]
        self.chances = _chances(cards)  # [deal, suiting]
        by_rank = (
            np.einsum("dtr,dr->dt", show_points.hand_points()[self.keeps], self.left) / STARTERS
        )
        self.hand = by_rank + _NOBS * COUNTS[KEEPS, JACK][self.keeps]  # [deal, throw]
        self._pair_ways = np.array([ranks.ways(2, left) for left in self.left])  # [deal, pair]

    def find(self, sixes: Ints, suits: Ints) -> tuple[Ints, Ints]:
        """The deal and suiting of hands given as rising ranks and their suits, each [hand, 6]."""
        alike = (suits[:, :, None] == suits[:, None, :]).sum(axis=2) >= 4
        return self._numbers.searchsorted(sixes @ _DIGITS), _SUITING_OF[alike @ _BITS]

    def crib(self, their_throws: Floats) -> Floats:
        """[deal, throw]: the mean crib, less what is the same for every throw."""
        means = np.empty(self.pairs.shape)
        points = show_points.crib_points().astype(float)
        for deal, left in enumerate(self.left):
            thrown = their_throws * self._pair_ways[deal]
            cards = thrown[:, None] * (left - COUNTS[PAIRS])  # [their pair, starter's rank]
            means[deal] = np.einsum("tpr,pr->t", points[self.pairs[deal]], cards) / cards.sum()
        cribs: Floats = means + _NOBS * COUNTS[PAIRS, JACK][self.pairs]
        return cribs

    def points(self, seat: int, model: ThrowModel, pegging: Floats) -> Floats:
        """[deal, suiting, throw]: its worth, when each keep nets `pegging` [seat, keep]."""
        crib = self.crib(model.pairs[1 - seat])
        points = self.hand + (crib if seat == DEALER else -crib) + pegging[seat][self.keeps]
        suited: Floats = points[:, None] + _FLUSH * IS_FLUSH
        return suited

    def reply(self, model: ThrowModel, pegging: Floats) -> ThrowModel:
        """The model that answers this one, when each keep nets `pegging` [seat, keep]."""
        seats = [self._seat_model(self.points(seat, model, pegging)) for seat in (PONE, DEALER)]
        return ThrowModel(*map(np.array, zip(*seats, strict=True)))

    def misfits(self, model: ThrowModel, pegging: Floats) -> Misfits:
        keeps, pairs, hands = [], [], []
        for seat in (PONE, DEALER):
            made = np.zeros((KEEPS.stop - KEEPS.start, PAIRS.stop - PAIRS.start))
            choices = self._choices(self.points(seat, model, pegging)).sum(axis=1)
            np.add.at(made, (self.keeps, self.pairs), choices)
            keeps.append(_left_out(made, COUNTS[KEEPS], COUNTS[PAIRS]))
            pairs.append(_left_out(made.T, COUNTS[PAIRS], COUNTS[KEEPS]))
            left = (4 - COUNTS[KEEPS, None] - COUNTS[PAIRS]).clip(min=1e-9)
            turned = made[:, :, None] * left  # [keep, pair, starter's rank]
            hands.append((turned * show_points.hand_points()[:, None]).sum(0) / turned.sum(0))
        return Misfits(*(np.array(table, np.float32) for table in (keeps, pairs, hands)))

    def _choices(self, points: Floats) -> Floats:
        """[deal, suiting, throw]: how often it is dealt and made."""
        liking = np.exp((points - points.max(axis=2, keepdims=True)) / CLOSE)
        choices = liking * (self.chances / liking.sum(axis=2))[:, :, None]
        made: Floats = choices + AT_RANDOM * (self.chances[:, :, None] / len(THROWN) - choices)
        return made

    def _seat_model(self, points: Floats) -> tuple[Floats, Floats, Floats]:
        choices = self._choices(points)
        pairs = ranks.sums(self.pairs, choices.sum(axis=1))
        plain, flush = (
            ranks.sums(self.keeps, (choices * kind).sum(axis=1)) for kind in (~IS_FLUSH, IS_FLUSH)
        )
        return as_weights(pairs, plain, flush)


def _left_out(made: Floats, held: Ints, others: Ints) -> Floats:
    """[holding, rank]: a `Misfits` entry, from how often each is `made` with each of `others`."""
    taken = made @ others / made.sum(axis=1, keepdims=True)
    chances: Floats = 1 - taken / np.maximum(4 - held, 1)
    return chances


def as_weights(pairs: Floats, plain: Floats, flush: Floats) -> tuple[Floats, Floats, Floats]:
    """A seat's entries in a `ThrowModel`, from how often it has each pair and each keep."""
    twos, fours = ranks.ways(2, _DECK), ranks.ways(4, _DECK)
    return (
        pairs / twos * twos.sum(),
        plain / (fours - _flush_ways()) * fours.sum(),
        flush / 4 * fours.sum(),
    )


def _chances(cards: Ints) -> Floats:
    counts = cards.sum(axis=1)  # [deal, rank]
    suited = np.einsum("sp,dpr->dsr", _SUITINGS[1:].astype(int), cards)  # [deal, suiting, rank]
    # Ways to give suits to the six places, taken in order.
    any_suits = np.array([1, 4, 12, 24, 24])[counts].prod(axis=1)
    other_suits = np.array([1, 3, 6, 6, 0])[counts[:, None] - suited].prod(axis=2)
    flushing = 4 * other_suits * (suited.max(axis=2) == 1)
    ways = np.column_stack([any_suits - flushing.sum(axis=1), flushing])
    deals = ways / np.array([1, 1, 2, 6, 24])[counts].prod(axis=1, keepdims=True)
    chances: Floats = deals / deals.sum()
    return chances


def _flush_ways() -> Floats:
    return 4 * ranks.ways(4, np.ones(RANKS, int))


def at_random() -> ThrowModel:
    pairs, keeps = (np.ones((2, some.stop - some.start)) for some in (PAIRS, KEEPS))
    return ThrowModel(pairs, keeps, keeps)


def by_rank(model: ThrowModel) -> Floats:
    """[seat, keep]: the weight of keeping any four cards of those ranks, whatever their suits."""
    suited = _flush_ways() / ranks.ways(4, _DECK)
    mean: Floats = model.plain * (1 - suited) + model.flush * suited
    return mean
