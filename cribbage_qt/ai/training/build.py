"""Builds every table from nothing, each step resting on the last."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np
from tqdm import tqdm

from cribbage_qt.ai.evaluation.endgame import SOLVED
from cribbage_qt.ai.evaluation.opponent import Opponent
from cribbage_qt.ai.evaluation.opponent_model import DEALER, SEATS, Misfits, PlayModel, ThrowModel
from cribbage_qt.ai.evaluation.piles import Piles
from cribbage_qt.ai.evaluation.ranks import Floats
from cribbage_qt.ai.evaluation.tables import DealerChances, Pegging
from cribbage_qt.ai.training import (
    checkpoints,
    endgame_solver,
    endgame_workers,
    keep_pegging,
    one_deal,
    packing,
    pile_machine,
    position_tree,
    self_play,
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
    with tqdm(total=one_deal.ROUNDS, desc="1/6 Solving one deal", unit="round") as bar:
        solution = one_deal.solve(piles, tree, deals, work / "solver.npz", bar.update)
    throws, book = solution.model, packing.pack(piles, tree, solution.played)
    misfits = deals.misfits(throws, solution.pegging)
    opponents = [Opponent(1 - seat, throws, book) for seat in SEATS]
    seats = [
        _resumed(work / f"pegging-{seat}-{seed}.npz", partial(_pegging, them, misfits, seed))
        for seat, them in enumerate(opponents)
    ]
    pegging = Pegging(*(np.array([seat[name] for seat in seats]) for name in Pegging._fields))
    openings = _resumed(work / "openings.npz", partial(_openings, opponents[0], misfits))
    results = _resumed(
        work / f"deals-{seed}.npz", partial(_results, deals, throws, pegging, book, seed)
    )
    for_points = win_table.solve(**results)
    given = endgame_workers.Given(deals, book, throws, misfits, pegging)
    with (
        endgame_workers.pool(given) as pool,
        tqdm(total=endgame_solver.ROUNDS, desc="6/6 Solving the endgame", unit="round") as bar,
    ):
        solver = endgame_solver.EndgameSolver(pool, given, for_points, seed)
        endgame_solver.solve(solver, work / f"endgame-{seed}.npz", bar.update)
    finished = {
        "piles": piles._asdict(),
        "throw_model": throws._asdict(),
        "misfits": misfits._asdict(),
        "play_model": {"branches": tree.branches, "rows": book.rows, "packed": book.packed},
        "pegging": pegging._asdict(),
        "openings": openings,
        "wins": _chances(results, solver.dealer_wins),
    }
    for name, arrays in (finished | solver.tables()).items():
        checkpoints.save(tables / f"{name}.npz", arrays, compress=True)


def _resumed(checkpoint: Path, make: Callable[[], Arrays]) -> Arrays:
    arrays = checkpoints.load(checkpoint)
    if arrays is None:
        checkpoints.save(checkpoint, arrays := make())
    return arrays


def _pegging(opponent: Opponent, misfits: Misfits, seed: int) -> Arrays:
    seat, keeps, entries = 1 - opponent.seat, throw_solver.by_rank(opponent.throws), []
    title = f"{2 + seat}/6 Pegging {'as dealer' if seat == DEALER else 'as pone'}"
    for keep in tqdm(range(keeps.shape[1]), desc=title, unit="keep"):
        belief = keep_pegging.against(seat, keep, keeps, misfits)
        luck = np.random.default_rng([seed, seat, keep])
        first = keep_pegging.races(seat, keep, belief, opponent.book, luck)
        entries.append((*keep_pegging.outcomes(keep, belief, opponent), first))
    return Pegging(*map(np.array, zip(*entries, strict=True)))._asdict()


def _openings(opponent: Opponent, misfits: Misfits) -> Arrays:
    keeps = throw_solver.by_rank(opponent.throws)
    each = tqdm(range(keeps.shape[1]), desc="4/6 First cards", unit="keep")
    shortfalls = [keep_pegging.openings(keep, keeps, misfits, opponent) for keep in each]
    return {"shortfalls": np.stack(shortfalls, axis=1)}


def _results(
    deals: throw_solver.Deals, throws: ThrowModel, pegging: Pegging, book: PlayModel, seed: int
) -> Arrays:
    """How a deal that is played for points ends, as `win_table` takes it."""
    luck = np.random.default_rng(seed)
    worth = [deals.points(seat, throws, pegging.net) for seat in SEATS]
    best = np.round(worth, 9).argmax(axis=-1)  # [seat, six ranks, suiting]
    totals, first = np.zeros((2, GAME_HOLE, GAME_HOLE))
    for _ in tqdm(range(_BATCHES), desc="5/6 Deals for points", unit="batch"):
        gains = self_play.deal(_DEALS_A_BATCH, deals, best, book, luck)
        totals += self_play.totals(gains, DEALER, GAME_HOLE)
        first += self_play.first_there(gains, DEALER, GAME_HOLE)
    return {"totals": totals / totals.sum(), "dealer_first": first / totals.sum()}


def _chances(results: Arrays, endgame_wins: Floats) -> Arrays:
    solved, cells = np.full(endgame_wins.shape, np.nan), tuple(GAME_HOLE - np.array(SOLVED).T)
    solved[cells] = endgame_wins[cells]
    wins = win_table.ordered(win_table.solve(**results, solved=solved))
    skunks, skunked = win_table.skunks(**results)
    return DealerChances(wins, np.minimum(skunks, wins), np.minimum(skunked, 1 - wins))._asdict()
