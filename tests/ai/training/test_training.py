"""The steps that build the tables, each on a small case."""

from collections import Counter
from math import comb

import numpy as np
import pytest

from cribbage_qt.ai.evaluation import ranks, tables
from cribbage_qt.ai.evaluation.belief import Belief
from cribbage_qt.ai.evaluation.opponent import Opponent
from cribbage_qt.ai.evaluation.opponent_model import DEALER, OPENING, PONE, SEATS
from cribbage_qt.ai.evaluation.piles import EMPTY
from cribbage_qt.ai.evaluation.play_so_far import PlayState
from cribbage_qt.ai.evaluation.search import MY_PEGS, THEIR_PEGS, Search
from cribbage_qt.ai.training import (
    keep_pegging,
    packing,
    position_tree,
    self_play,
    throw_solver,
    win_table,
)
from cribbage_qt.ai.training.__main__ import main
from cribbage_qt.engine import count_hand
from cribbage_qt.engine.cards import DECK
from cribbage_qt.engine.rules import GAME_HOLE
from tests.helpers import shared_data


@pytest.fixture(scope="module")
def deals():
    return throw_solver.Deals()


def best_reply(seat, model):
    """The mean net pegging of the best play against `model`, in a game of two cards each."""
    pairs, total = np.arange(ranks.PAIRS.start, ranks.PAIRS.stop), 0
    for mine, ways in zip(pairs, ranks.ways(2, np.full(13, 4)), strict=True):
        chances = ranks.ways(2, 4 - ranks.COUNTS[mine]) / comb(50, 2)
        state = PlayState(seat == PONE, OPENING, EMPTY, mine, 2, (GAME_HOLE, GAME_HOLE))
        search = Search(
            state, Belief(pairs, pairs, chances, *np.zeros((2, 91))), Opponent(0, None, model)
        )
        points = search.totals((MY_PEGS - THEIR_PEGS)[search.ends.pegged])
        total += ways * points[search.best_play(points, each_card=False) == 0].sum()
    return total / comb(52, 2)


def test_the_solver_makes_a_game_of_two_cards_all_but_unexploitable():
    pytest.importorskip("numba")
    from cribbage_qt.ai.training.regrets import Solver

    piles = tables.play_model().piles
    tree = position_tree.build(piles, cards=2)
    solver, gaps = Solver(piles, tree, cards=2), []
    for number in range(1, 61):
        means = solver.improve(number, np.ones((2, 91)))
        if number in (1, 60):
            model = packing.pack(piles, tree, solver.played)
            replies = [best_reply(seat, model) for seat in SEATS]
            gaps.append(sum(replies))
    assert gaps[1] < 0.004 < 0.04 < gaps[0]
    values = means @ ranks.ways(2, np.full(13, 4)) / comb(52, 2)
    assert values == pytest.approx(replies, abs=0.006)


def test_the_deals_have_four_of_a_suit_as_often_as_real_cards(deals):
    four_or_more = sum(4 * comb(13, n) * comb(39, 6 - n) for n in (4, 5, 6)) / comb(52, 6)
    assert deals.chances[:, 1:].sum() == pytest.approx(four_or_more)


def test_hands_counted_in_bulk_count_as_the_engine_counts_them():
    # Two suits make flushes and nobs common.
    pool = [number for number, card in enumerate(DECK) if card.suit in "CH"]
    hands = np.random.default_rng(1).permuted(np.tile(pool, (1000, 1)), axis=1)[:, :5]
    for crib in (False, True):
        slow = [count_hand([DECK[n] for n in four], DECK[s], crib).points for *four, s in hands]
        assert self_play.count_hands(hands[:, :4], hands[:, 4], crib).tolist() == slow


def first_out(gains, needs):
    needs = list(needs)
    for step, gain in enumerate(gains):
        needs[step % 2] -= gain
        if needs[step % 2] <= 0:
            return step % 2
    return None


def test_races_are_won_by_whoever_gets_there_first():
    gains = np.random.default_rng(1).integers(0, 4, (6, 200))
    fast = [self_play.first_there(gains, seat, 7) for seat in SEATS]
    for pone, dealer in np.ndindex(7, 7):
        slow = Counter(first_out(deal, (pone + 1, dealer + 1)) for deal in gains.T)
        assert (fast[PONE][pone, dealer], fast[DEALER][dealer, pone]) == (slow[PONE], slow[DEALER])


def test_the_win_table_follows_a_game_with_no_luck_to_its_end():
    gains = np.array([[2], [3], [8], [13]])
    results = [f(gains, DEALER, GAME_HOLE) for f in (self_play.totals, self_play.first_there)]
    wins, (skunks, skunked) = win_table.solve(*results), win_table.skunks(*results)
    for dealer, pone in np.ndindex(11, 11):
        needs = GAME_HOLE - 11 * pone, GAME_HOLE - 11 * dealer
        # Two deals, the second with the seats changed.
        game = [2, 3, 8, 13, 0, 2, 3, 8, 13, 0] * 6
        winner = first_out(game, needs)
        assert wins[11 * dealer, 11 * pone] == (winner == DEALER)
        for seat, table in ((DEALER, skunks), (PONE, skunked)):
            to_the_line = [need - 30 * (n != seat) for n, need in enumerate(needs)]
            skunk = min(to_the_line) > 0 and first_out(game, to_the_line) == seat
            assert table[11 * dealer, 11 * pone] == skunk


@pytest.mark.parametrize(("seat", "keep"), [(PONE, 700), (DEALER, 1500)])
def test_the_stored_pegging_is_what_the_build_makes(seat, keep):
    model, stored = tables.play_model(), tables.pegging()
    them = Opponent(1 - seat, tables.throw_model(), model)
    belief = keep_pegging.against(seat, keep, throw_solver.by_rank(them.throws), tables.misfits())
    net, roots = keep_pegging.outcomes(keep, belief, them)
    assert net == pytest.approx(stored.net[seat, keep])
    assert np.abs(roots.astype(int) - stored.roots[seat, keep]).max() <= 1
    first = keep_pegging.races(seat, keep, belief, model, np.random.default_rng([1, seat, keep]))
    assert np.abs(first.astype(int) - stored.first[seat, keep]).mean() < 8


def test_the_model_scores_as_the_published_experts_do(deals):
    experts = shared_data("expert_averages.json")["points_per_deal"][0]
    worth = [deals.points(seat, tables.throw_model(), tables.pegging().net) for seat in SEATS]
    best, luck = np.argmax(worth, axis=-1), np.random.default_rng(1)
    gains = self_play.deal(50_000, deals, best, tables.play_model(), luck).mean(axis=1)
    pone, dealer = experts["pone"], experts["dealer"]
    assert [gains[:-2:2].sum(), gains[1:-2:2].sum(), *gains[-2:]] == pytest.approx(
        [pone["pegging"], dealer["pegging"], pone["hand"], dealer["hand"] + dealer["crib"]],
        abs=0.25,
    )


def test_the_tables_are_small_and_hold_no_pickle():
    files = list(tables.FOLDER.glob("*.npz"))
    assert 0 < sum(path.stat().st_size for path in files) < 20e6
    in_memory = 0
    for path in files:
        with np.load(path, allow_pickle=False) as arrays:
            in_memory += sum(array.nbytes for array in arrays.values())
    assert in_memory < 45e6


def test_a_stopped_solve_goes_on_from_its_checkpoint(tmp_path, monkeypatch):
    pytest.importorskip("numba")
    from cribbage_qt.ai.training import one_deal

    class SmallSolver:
        """Stands in for the real one, whose rounds take many seconds each."""

        def __init__(self, *_):
            self.regrets, self.played = np.zeros((2, 1))

        def improve(self, number, model):
            self.regrets += number * model.sum()
            self.played += self.regrets
            return model * self.regrets

    class SmallDeals:
        def reply(self, model, pegging):
            return model._replace(plain=model.plain + np.tanh(pegging / 1e6))

    def solve(name, rounds):
        told = []
        result = one_deal.solve(None, None, SmallDeals(), tmp_path / name, told.append, rounds)
        return told, result

    monkeypatch.setattr(one_deal, "Solver", SmallSolver)
    solve("stopped.npz", 10)
    (told, resumed), (_, whole) = solve("stopped.npz", 13), solve("whole.npz", 13)
    assert told == [10, 1, 1, 1]
    np.testing.assert_equal(resumed, whole)


def test_the_build_refuses_a_folder_that_it_cannot_make(tmp_path, capsys):
    pytest.importorskip("numba")
    (tmp_path / "file").touch()
    with pytest.raises(SystemExit, match="2"):
        main(["--out", str(tmp_path / "file" / "tables"), "--checkpoints", str(tmp_path)])
    assert "file" in capsys.readouterr().err.splitlines()[-1]
