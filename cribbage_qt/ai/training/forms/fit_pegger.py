"""A better quick pegger: try each card of many positions, and fit the traits to what follows."""

from collections.abc import Callable

import numpy as np

from cribbage_qt.ai.any_form.playouts import Playouts
from cribbage_qt.ai.any_form.quick_pegger import HAND_TRAITS, NEVER, QuickPegger, hand_traits
from cribbage_qt.ai.any_form.turn_order import shares, wanted
from cribbage_qt.ai.evaluation.ranks import IS_CHOICE, SLOTS, Floats, Ints, sums

_DOUBT = 8.0  # A trait met this many times is given half the worth that it seemed to have.
_STEPS = 20
_WAVERING = 0.3  # In points: so that positions a little off the usual path are met too.


def improved(pegger: QuickPegger, held: Ints, dice: np.random.Generator) -> Floats:
    """[trait], from deals in which `held` [turn, deal] were kept."""
    play, tried = Playouts(pegger, held), []
    for card in range(pegger.rules.seats * (pegger.rules.kept - 1) + 1):
        liking = pegger.liking(play.in_turn, play.pile, play.count)  # [deal, slot]
        fits = IS_CHOICE[play.in_turn] & (liking > NEVER / 2)
        deals, slots = (fits & (fits.sum(axis=1, keepdims=True) > 1)).nonzero()
        if len(deals):
            tried.append((deals + card * held.shape[1], *_try(pegger, play, deals, slots)))
        slot = (liking + dice.gumbel(0, _WAVERING, liking.shape)).argmax(axis=1)
        play.lay(SLOTS[play.in_turn, slot])
    positions, traits, gains = (np.concatenate(some, axis=-1) for some in zip(*tried, strict=True))
    return _fitted(positions, traits, gains, HAND_TRAITS + len(pegger.piles.after))


def _try(pegger: QuickPegger, play: Playouts, deals: Ints, slots: Ints) -> tuple[Ints, Floats]:
    """The traits [which, try] of each card, and the net points [try] beyond those it shows."""
    rules, piles = pegger.rules, pegger.piles
    held, turn, pile, count = (a[deals] for a in (play.in_turn, play.turn, play.pile, play.count))
    rank = SLOTS[held, slots]
    pegs = Playouts(pegger, play.held[:, deals], turn, pile, count).finish(rank).sum(axis=0)
    share = np.array([shares(rules.side_of(n), rules) for n in range(rules.seats)])  # [turn, side]
    gains = wanted(rules) * ((pegs.T * share[turn]).sum(axis=1) - piles.points[pile, rank])
    return np.array([*hand_traits(held, count, rank), HAND_TRAITS + piles.after[pile, rank]]), gains


def _fitted(positions: Ints, traits: Ints, gains: Floats, count: int) -> Floats:
    """Ridge regression on how each card of a position differs from the others."""
    cards = np.bincount(positions)[positions]

    def by_trait(values: Floats) -> Floats:
        apart = values - sums(positions, values)[positions] / cards
        return sum((sums(trait, apart, count) for trait in traits), np.zeros(count))

    def explained(worth: Floats) -> Floats:
        return by_trait(worth[traits].sum(axis=0)) + _DOUBT * worth

    met = np.bincount(traits.ravel(), minlength=count) + _DOUBT
    return _solved(explained, by_trait(gains), met)


def _solved(times: Callable[[Floats], Floats], target: Floats, scale: Floats) -> Floats:
    """Conjugate gradients, for the x with `times(x) == target`. `scale` is near the diagonal."""
    solution, miss = np.zeros_like(target), target
    direction = miss / scale
    for _ in range(_STEPS):
        size, image = miss @ (miss / scale), times(direction)
        step = size / (direction @ image)
        solution, miss = solution + step * direction, miss - step * image
        direction = miss / scale + miss @ (miss / scale) / size * direction
    return solution
