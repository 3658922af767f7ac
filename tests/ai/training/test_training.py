import shutil

import numpy as np
import pytest

from cribbage_qt.ai.judge import piles, weights
from cribbage_qt.ai.training import pile_machine
from cribbage_qt.ai.training.__main__ import main
from cribbage_qt.engine.rules import FIVE_CARD, THREE_PLAYER


@pytest.fixture(autouse=True)
def torch():
    torch = pytest.importorskip("torch")
    yield torch
    torch.set_flush_denormal(False)  # Training turns it on for the whole thread.


def trainer(deals, rules=FIVE_CARD, tensors=False, at_once=256):
    from cribbage_qt.ai.training.networks import Device
    from cribbage_qt.ai.training.trainer import Plan, Trainer

    return Trainer(rules, Plan(deals, width=24, at_once=at_once), Device("cpu", tensors))


def stepped(one, rounds):
    for _ in range(rounds):
        one.step()
    return one


def train(folder, *options):
    places = "--out", str(folder), "--checkpoints", str(folder / "work")
    return main(["five-card", "--width", "24", "--at-once", "64", *places, *options])


def test_the_stored_machine_of_the_play_is_what_the_build_makes():
    for built, stored in zip(pile_machine.build(), piles.stored(), strict=True):
        assert np.array_equal(built, stored)


def test_a_short_run_beats_the_judge_that_it_began_as():
    from cribbage_qt.ai.training.match import share_of

    taught, untaught = stepped(trainer(256 * 40), 40), trainer(1)
    share = share_of(taught.judge, untaught.judge, taught.device, 600, seed=1)
    assert share.wins - share.margin > 0.51


def test_a_judge_draws_with_itself():
    from cribbage_qt.ai.training.match import share_of

    one = trainer(1, THREE_PLAYER)
    assert share_of(one.judge, one.judge, one.device, 8, seed=1).wins == pytest.approx(1 / 3)


@pytest.mark.parametrize("rules", [FIVE_CARD, THREE_PLAYER], ids=str)
def test_the_arithmetic_of_a_gpu_learns_the_same_as_numpy(rules):
    numpy, tensors = (stepped(trainer(64, rules, on, at_once=64), 1) for on in (False, True))
    assert np.array_equal(numpy.state()["games"], tensors.state()["games"])
    for ours, theirs in zip(numpy.state()["counts"], tensors.state()["counts"], strict=True):
        assert np.array_equal(ours, theirs)
    for name in numpy.networks:
        ours, theirs = (one.state()["optimisers"][name]["kept"][-1] for one in (numpy, tensors))
        assert np.asarray(ours["mean"]) == pytest.approx(
            np.asarray(theirs["mean"]), rel=0.02, abs=1e-3
        )


def test_the_game_reads_from_the_file_what_the_trainer_had(tmp_path):
    one = stepped(trainer(256 * 4), 4)
    one.export(tmp_path / "weights.npz")
    needs = np.array([[3, 20, 50], [9, 2, 61]])
    stored = weights.read(tmp_path / "weights.npz", FIVE_CARD)
    assert stored.before_deal(needs) == pytest.approx(one.judge.before_deal(needs), abs=1e-3)
    assert stored.before_deal(needs) != pytest.approx(trainer(1).judge.before_deal(needs), abs=0.01)


def test_a_run_that_was_stopped_ends_just_as_one_that_was_not(tmp_path, monkeypatch, capsys):
    from cribbage_qt.ai.training import run, trainer

    assert train(tmp_path / "whole", "--deals", "256") == 0
    step = trainer.Trainer.step

    def until_stopped(self):
        if self.dealt == 128:
            raise KeyboardInterrupt
        step(self)

    with monkeypatch.context() as patch:
        patch.setattr(run, "_CHECKPOINT_SECONDS", -1)
        patch.setattr(trainer.Trainer, "step", until_stopped)
        assert train(tmp_path / "parts", "--deals", "256") == 130
    assert train(tmp_path / "parts", "--deals", "256") == 0
    whole, parts = (
        weights.arrays_in(tmp_path / n / "five-card.npz")[1] for n in ("whole", "parts")
    )
    assert all(np.array_equal(whole[name], parts[name]) for name in whole)

    before = (tmp_path / "parts" / "five-card.npz").read_bytes()
    assert train(tmp_path / "parts", "--deals", "128", "--respond", "--games", "20") == 0
    assert "the response wins" in capsys.readouterr().out
    assert (tmp_path / "parts" / "five-card.npz").read_bytes() == before
    with pytest.raises(SystemExit):
        train(tmp_path / "parts", "--seed", "2")
    assert "was made with --seed 1" in capsys.readouterr().err


def test_further_training_begins_as_the_stored_judge_and_keeps_its_habits(tmp_path):
    stored = piles.FOLDER / "five-card.npz"
    shutil.copy(stored, tmp_path)
    assert train(tmp_path, "--further", "--deals", "256") == 0
    (habits, arrays), (new_habits, new) = map(weights.arrays_in, (stored, tmp_path / stored.name))
    assert all(map(np.array_equal, habits, new_habits))
    for name in ("play.traits.weight", "undealt.traits.weight"):
        assert 0 < abs(new[name] - arrays[name]).max() < 0.01


def test_a_folder_that_cannot_be_made_is_refused(tmp_path, capsys):
    (tmp_path / "file").touch()
    with pytest.raises(SystemExit):
        train(tmp_path / "file" / "out")
    assert "file" in capsys.readouterr().err
