"""Builds every table from nothing, each step resting on the last."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np
from tqdm import tqdm

from cribbage_qt.ai.evaluation.opponent_model import DEALER, SEATS, PlayModel
from cribbage_qt.ai.evaluation.piles import Piles
from cribbage_qt.ai.evaluation.ranks import Floats
from cribbage_qt.ai.evaluation.tables import Pegging
from cribbage_qt.ai.training import (
    checkpoints,
    one_deal,
    packing,
    pile_machine,
    position_tree,
    self_play,
    styles,
    throw_solver,
    win_table,
)
from cribbage_qt.ai.training.checkpoints import Arrays
from cribbage_qt.engine.rules import GAME_HOLE

_BATCHES, _DEALS_A_BATCH = 80, 50_000


def build(tables: Path, work: Path, seed: int) -> None:
    """Write the tables, keeping checkpoints in `work` and using any that are there."""
    piles = Piles(**_resumed(work / "piles.npz", lambda: pile_machine.build()._asdict()))
    tree, deals = position_tree.build(piles), throw_solver.Deals()
    with tqdm(total=one_deal.ROUNDS, desc="1/5 Solving one deal", unit="round") as bar:
        solution = one_deal.solve(piles, tree, deals, work / "solver.npz", bar.update)
    model = packing.pack(piles, tree, solution.played)
    keeps = throw_solver.by_rank(solution.model)
    seats = [
        _resumed(work / f"pegging-{seat}-{seed}.npz", partial(_pegging, seat, keeps, model, seed))
        for seat in SEATS
    ]
    openings = _resumed(work / "openings.npz", partial(_openings, keeps, model))
    wins = _resumed(work / f"wins-{seed}.npz", partial(_wins, deals, solution, model, seed))
    finished = {
        "piles": piles._asdict(),
        "throw_model": solution.model._asdict(),
        "play_model": {"branches": tree.branches, "rows": model.rows, "packed": model.packed},
        "pegging": {name: np.array([seat[name] for seat in seats]) for name in Pegging._fields},
        "openings": openings,
        "wins": wins,
    }
    for name, arrays in finished.items():
        checkpoints.save(tables / f"{name}.npz", arrays, compress=True)


def _resumed(checkpoint: Path, make: Callable[[], Arrays]) -> Arrays:
    arrays = checkpoints.load(checkpoint)
    if arrays is None:
        checkpoints.save(checkpoint, arrays := make())
    return arrays


def _pegging(seat: int, keeps: Floats, model: PlayModel, seed: int) -> Arrays:
    entries = []
    title = f"{2 + seat}/5 Pegging {'as dealer' if seat == DEALER else 'as pone'}"
    for keep in tqdm(range(keeps.shape[1]), desc=title, unit="keep"):
        belief = styles.against(keep, keeps[1 - seat])
        first = styles.races(seat, keep, belief, model, np.random.default_rng([seed, seat, keep]))
        entries.append((*styles.outcomes(seat, keep, belief, model), first))
    return Pegging(*map(np.array, zip(*entries, strict=True)))._asdict()


def _openings(keeps: Floats, model: PlayModel) -> Arrays:
    each = tqdm(range(keeps.shape[1]), desc="4/5 First cards", unit="keep")
    return {"shortfalls": np.stack([styles.openings(keep, keeps, model) for keep in each], axis=1)}


def _wins(
    deals: throw_solver.Deals, solution: one_deal.Solution, model: PlayModel, seed: int
) -> Arrays:
    luck = np.random.default_rng(seed)
    worth = [deals.points(seat, solution.model, solution.pegging) for seat in SEATS]
    best = np.round(worth, 9).argmax(axis=-1)  # [seat, six ranks, suiting]
    totals, first = np.zeros((2, GAME_HOLE, GAME_HOLE))
    for _ in tqdm(range(_BATCHES), desc="5/5 Chances of winning", unit="batch"):
        gains = self_play.deal(_DEALS_A_BATCH, deals, best, model, luck)
        totals += self_play.totals(gains, DEALER, GAME_HOLE)
        first += self_play.first_there(gains, DEALER, GAME_HOLE)
    return {"dealer_wins": win_table.solve(totals / totals.sum(), first / totals.sum())}
