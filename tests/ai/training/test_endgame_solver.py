"""The endgame's solver, on a few pairs of scores."""

from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from cribbage_qt.ai.evaluation import ranks, reading, tables
from cribbage_qt.ai.evaluation.endgame import SOLVED, is_solved
from cribbage_qt.ai.evaluation.opponent_model import OPENING, PONE
from cribbage_qt.ai.evaluation.piles import EMPTY, PASS
from cribbage_qt.ai.evaluation.reading import Turns
from tests.helpers import cards


def test_every_deal_leads_to_scores_that_were_solved_before():
    order = {needs: number for number, needs in enumerate(SOLVED)}
    for (dealer, pone), number in order.items():
        assert dealer == 1 or order[pone, dealer - 1] < number
    assert is_solved((21, 40)) and not is_solved((22, 22))


def test_the_stored_play_avoids_a_lead_that_can_be_fifteened_for_the_game():
    held = np.array([ranks.holding(cards("4C 5D 8H KS"))])
    turn = Turns(*np.array([OPENING, EMPTY, 2, 2, 0, 0, 0, 2, 2, 0])[:, None])
    shares = tables.endgame_play(PONE).shares(turn, np.zeros(1, int), held, np.array([4]))
    assert shares.sum() == pytest.approx(1) and shares[1, 0] < 0.01 and shares[0, 0] > 0.5


@pytest.mark.parametrize(
    ("pile", "laid", "need", "declined", "ruled_out"),
    [
        ("7C", "KD", 9, "78", ""),
        ("7C", "KD", 2, "78", "78"),
        ("7C", "7D", 9, "", ""),
        ("KC QD 8H", "", 9, "3", "A23"),
    ],
)
def test_what_a_card_or_a_go_gives_away(pile, laid, need, declined, ruled_out):
    machine, state = tables.piles(), EMPTY
    for card in cards(pile):
        state = machine.after[state, card.rank - 1]
    move = cards(laid)[0].rank - 1 if laid else PASS
    (bits,) = reading.tells(machine, *np.array([[state], [move], [need]]))
    told = [rank for n, rank in enumerate("A23456789TJQK" * 2) if bits >> n & 1]
    assert ["".join(told[: len(declined)]), "".join(told[len(declined) :])] == [declined, ruled_out]
    assert (bits >> ranks.RANKS).bit_count() == len(ruled_out)


def test_a_network_learns_what_it_is_taught():
    pytest.importorskip("numba")
    from cribbage_qt.ai.training.fitting import Network, Traced

    luck = np.random.default_rng(1)
    network = Network([np.tril(np.ones((5, 5))), np.eye(3), np.eye(1)], (16, 16, 2), luck)
    facts, measures = np.array([[0, 2, 4, 4], [5, 6, 7, 7]]), np.float32([[0], [0], [0], [1]])
    cases = facts[:1], np.arange(4), facts[1:], measures.__getitem__
    wanted = np.array([[1, 0], [0, 1], [-1, 2], [2, -1]], np.float32)
    for _ in range(600):
        traced = Traced(network.fitted)
        misses = traced.outputs(*cases) - wanted
        network.backward(traced.last, misses)
        for part in network.parts:
            part.step(0.003)
    # As the evaluation works it out, with no compiled code.
    assert network.fitted.outputs(*cases) == pytest.approx(wanted, abs=0.05)


def test_the_solver_learns_to_defend_and_goes_on_from_its_checkpoint(tmp_path, monkeypatch):
    pytest.importorskip("numba")
    from cribbage_qt.ai.training import checkpoints, endgame_solver, endgame_workers, throw_solver

    for_points = tables.play_model(), tables.throw_model(), tables.misfits(), tables.pegging()
    given, told = endgame_workers.Given(throw_solver.Deals(), *for_points), []
    with ThreadPoolExecutor(1, initializer=endgame_workers.prepared, initargs=(given,)) as pool:
        first, second = (
            endgame_solver.EndgameSolver(pool, given, tables.dealer_wins(), 1, [(2, 1), (2, 2)])
            for _ in range(2)
        )
        endgame_solver.solve(first, tmp_path / "work.npz", lambda _: None, rounds=2, deals=30_000)
        endgame_solver.solve(second, tmp_path / "work.npz", told.append, rounds=2)
    # Two holes from home a five is the worst of pone's cards, though it is the best for points.
    thrown = first.models.pairs[1, PONE] / tables.throw_model().pairs[PONE]
    assert thrown[ranks.holding(cards("5C 5D")) - ranks.PAIRS.start] > 5
    assert first.dealer_wins[119, 119] == pytest.approx(tables.dealer_wins()[119, 119], abs=0.06)
    assert told == [2]
    np.testing.assert_equal(second.tables(), first.tables())

    checkpoints.save(tmp_path / "endgame_throws.npz", first.tables()["endgame_throws"])
    monkeypatch.setattr(tables, "FOLDER", tmp_path)
    for read, made in zip(tables.endgame_throws((2, 2)), first.models, strict=True):
        assert read == pytest.approx(made[1], rel=0.07)
