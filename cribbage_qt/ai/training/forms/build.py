"""A form's tables, from rounds in which the throws and the pegging each adapt to the other."""

import numpy as np

from cribbage_qt.ai.any_form.evaluate import deal_steps
from cribbage_qt.ai.any_form.form_tables import FormTables
from cribbage_qt.ai.any_form.playouts import Playouts
from cribbage_qt.ai.any_form.quick_pegger import HAND_TRAITS, QuickPegger
from cribbage_qt.ai.evaluation import ranks, tables
from cribbage_qt.ai.evaluation.ranks import COUNTS, JACK, OF_SIZE, Floats, Ints
from cribbage_qt.ai.training.forms import fit_pegger, sample_deals
from cribbage_qt.ai.training.forms.sample_deals import FULL_PACK, SUITS, Deals, counted, holdings
from cribbage_qt.engine.consequences import HEELS
from cribbage_qt.engine.rules import CRIB_SIZE, Rules

HANDS = 400_000  # Dealt in the last round. Those before it deal fewer.
_ROUNDS = (0.1, 0.25, 0.5, 1)
_HANDS_TO_A_TRIAL = 250  # Each keep is pegged against one deal for so many hands.
_SURPRISE = 0.05  # The share of keeps and throws taken to be any cards at all.


def build(rules: Rules, seed: int, hands: int = HANDS) -> FormTables:
    dice, piles, turns = np.random.default_rng(seed), tables.piles(), range(rules.seats)
    traits: Floats = np.zeros(HAND_TRAITS + len(piles.after))
    cribs: Floats = np.ones((rules.seats, len(COUNTS[OF_SIZE[CRIB_SIZE - rules.thrown]])))
    pegging: Floats = np.zeros((rules.seats, len(COUNTS[OF_SIZE[rules.kept]]), rules.sides))
    for part in _ROUNDS:
        deals = sample_deals.deal(rules, int(part * hands) // rules.seats, cribs, pegging, dice)
        held = holdings(deals.kept)  # [turn, deal]
        traits = fit_pegger.improved(QuickPegger(rules, piles, traits), held, dice)
        pegger, trials = (
            QuickPegger(rules, piles, traits),
            int(part**2 * hands) // _HANDS_TO_A_TRIAL,
        )
        cribs = np.array([_likelihoods(deals.crib(but=turn)) for turn in turns])
        pegging = np.array([_pegging(pegger, held[:, : trials + 1], turn) for turn in turns])
    spreads = _spreads(steps_of(deals, pegger))
    keeps = np.array([_likelihoods(kept) for kept in deals.kept])
    flushes = sample_deals.suited(deals.kept).mean(axis=1)
    return FormTables(keeps, cribs, flushes, pegging, traits, spreads)


def _likelihoods(cards: Ints) -> Floats:
    """[holding]: how much oftener than by chance it is among `cards` [deal, card]."""
    size = cards.shape[1]
    ways = ranks.ways(size, FULL_PACK)
    seen = np.bincount(holdings(cards) - OF_SIZE[size].start, minlength=len(ways))
    return np.asarray((seen + 1) / (len(cards) * ways / ways.sum() + 1) + _SURPRISE)


def _pegging(pegger: QuickPegger, held: Ints, turn: int) -> Floats:
    """[keep, side]: the mean pegs with each keep at this turn, against the same other hands."""
    size = pegger.rules.kept
    keeps = np.arange(OF_SIZE[size].start, OF_SIZE[size].stop)
    pegs, weights = np.zeros((len(keeps), pegger.rules.sides)), np.full(len(keeps), 1e-9)
    for some in np.array_split(held, 1 + held.shape[1] // 8, axis=1):  # A few fit the cache.
        left = SUITS - COUNTS[np.delete(some, turn, axis=0)].sum(axis=0)  # [deal, rank]
        ways = np.array([ranks.ways(size, cards) for cards in left])  # [deal, keep]
        rows = some.repeat(len(keeps), axis=1)
        rows[turn] = np.tile(keeps, some.shape[1])
        pegged = Playouts(pegger, rows).finish().sum(axis=0).reshape(-1, *ways.shape)
        pegs += (pegged * ways).sum(axis=1).T
        weights += ways.sum(axis=0)
    return np.asarray(pegs / weights[:, None])


def steps_of(deals: Deals, pegger: QuickPegger) -> Ints:
    """[step, side, deal]: all that is scored, in order."""
    heels = HEELS * (deals.starter // SUITS == JACK)
    hands, crib = counted(deals.kept, deals.starter), counted(deals.crib(), deals.starter, True)
    pegs = Playouts(pegger, holdings(deals.kept)).finish()
    return deal_steps(heels, pegs, hands, crib, pegger.rules)


def _spreads(steps: Ints) -> Floats:
    totals = steps.cumsum(axis=0).swapaxes(0, 1)  # [side, step, deal]
    counts = np.apply_along_axis(np.bincount, 2, totals, minlength=totals.max() + 1)
    return np.asarray(counts / steps.shape[2])
