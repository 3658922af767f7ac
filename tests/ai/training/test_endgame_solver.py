"""The endgame's solver, on a few pairs of scores."""

import numpy as np
import pytest

from cribbage_qt.ai.evaluation import ranks, tables
from cribbage_qt.ai.evaluation.endgame import SOLVED, is_solved
from cribbage_qt.ai.evaluation.endgame_play import Turns
from cribbage_qt.ai.evaluation.opponent_model import OPENING, PONE
from cribbage_qt.ai.evaluation.piles import EMPTY
from tests.helpers import cards


def test_every_deal_leads_to_scores_that_were_solved_before():
    order = {needs: number for number, needs in enumerate(SOLVED)}
    for (dealer, pone), number in order.items():
        assert dealer == 1 or order[pone, dealer - 1] < number
    assert is_solved((21, 40)) and not is_solved((22, 22))


def test_the_stored_play_avoids_a_lead_that_can_be_fifteened_for_the_game():
    held = np.array([ranks.holding(cards("4C 5D 8H KS"))])
    turn = Turns(*np.array([OPENING, EMPTY, 2, 2, 0, 0, 0])[:, None])
    shares = tables.endgame_play(PONE).shares(turn, np.zeros(1, int), held, np.array([4]))
    assert shares.sum() == pytest.approx(1) and shares[1, 0] < 0.01 and shares[0, 0] > 0.5


def test_a_network_learns_what_it_is_taught():
    pytest.importorskip("numba")
    from cribbage_qt.ai.training.fitting import Network

    luck = np.random.default_rng(1)
    network = Network([np.tril(np.ones((5, 5))), np.eye(3)], 16, np.zeros(2), luck)
    facts = np.array([[0, 2, 4, 4], [5, 6, 7, 5]])
    wanted = np.array([[1, 0], [0, 1], [-1, 2], [2, -1]], np.float32)
    for _ in range(400):
        done = network.forward(facts)
        network.backward(done, done.outputs - wanted)
        for part in network.parts:
            part.step(0.002)
    # As the evaluation works it out, with no compiled code.
    outputs = network.fitted.outputs(facts[:1], np.arange(4), facts[1:])
    assert outputs == pytest.approx(wanted, abs=0.05)


def test_the_solver_learns_to_defend_and_goes_on_from_its_checkpoint(tmp_path):
    pytest.importorskip("numba")
    from cribbage_qt.ai.training import endgame_solver, throw_solver

    given = tables.play_model(), tables.throw_model(), tables.misfits(), tables.pegging()
    first, second = (
        endgame_solver.EndgameSolver(deals, *given, tables.dealer_wins(), 1, [(2, 2)])
        for deals in [throw_solver.Deals()] * 2
    )
    endgame_solver.solve(first, tmp_path / "work.npz", lambda _: None, rounds=2, deals=40_000)
    # Two holes from home a five is the worst of pone's cards, though it is the best for points.
    thrown = first.models.pairs[0, PONE] / tables.throw_model().pairs[PONE]
    assert thrown[ranks.holding(cards("5C 5D")) - ranks.PAIRS.start] > 5
    assert first.dealer_wins[119, 119] == pytest.approx(tables.dealer_wins()[119, 119], abs=0.06)
    told = []
    endgame_solver.solve(second, tmp_path / "work.npz", told.append, rounds=2)
    assert told == [2]
    np.testing.assert_equal(second.tables(), first.tables())
