import csv
import json
import shutil
import sys

import numpy as np
import pytest

from cribbage_qt.ai.learner import weights
from cribbage_qt.ai.learner.observation import MASK, observe
from cribbage_qt.ai.players.learner import LearnerPlayer
from cribbage_qt.cli import main
from cribbage_qt.engine.deals import shuffled
from cribbage_qt.engine.view import View
from tests.ai.positions import show_by_throw
from tests.helpers import json_output, output, random_game, refusal

ROLLOUT = 512


@pytest.fixture(scope="module")
def torch():
    """Torch and the rest of the extra, set to learn in haste from small rollouts."""
    pytest.importorskip("sb3_contrib")
    pytest.importorskip("matplotlib")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("cribbage_qt.rl.training.TABLES", 8)
        patch.setattr("cribbage_qt.rl.training.ROLLOUT", ROLLOUT)
        patch.setattr("cribbage_qt.rl.training.LEARNING_RATE", 0.01)
        yield sys.modules["torch"]
    sys.modules["torch"].set_flush_denormal(False)  # Training turns it on for the whole thread.


@pytest.fixture(scope="module")
def trained(torch, tmp_path_factory):
    folder = tmp_path_factory.mktemp("training") / "new" / "run"
    options = f"--opponent random --steps {8 * ROLLOUT} --every {5 * ROLLOUT} --games 10"
    assert main(["train", str(folder), *options.split()]) == 0
    return folder


@pytest.fixture
def copy(trained, tmp_path):
    return shutil.copytree(trained, tmp_path / "copy")


def curve(folder):
    with (folder / "curve.csv").open(newline="") as file:
        return [{key: float(value) for key, value in row.items()} for row in csv.DictReader(file)]


def checkpoint(folder):
    return sys.modules["torch"].load(folder / "checkpoint.pt", weights_only=True)


def test_without_the_extra_it_says_what_to_install(capsys, monkeypatch, tmp_path):
    monkeypatch.setitem(sys.modules, "sb3_contrib", None)
    line = refusal(capsys, "train", tmp_path / "run")
    assert "sb3_contrib" in line
    assert 'pip install ".[train]"' in line
    assert not (tmp_path / "run").exists()


@pytest.mark.parametrize(
    "option", ["--steps=0", "--steps=1e6", "--games=-1", "--every=x", "--seed=4294967296"]
)
def test_a_bad_number_is_refused(capsys, option):
    assert "is not a whole number" in refusal(capsys, "train", option)


def mean_show(network):
    """What the network's throws make of the hand and crib, over the same 300 deals."""
    player, points = LearnerPlayer(network), []
    for deal in range(300):
        view = View(bool(deal % 2), (0, 0), tuple(sorted(shuffled("show", deal)[:6])))
        points.append(show_by_throw(view)[player.throw(view)])
    return np.mean(points)


def test_a_short_run_learns_to_throw_better(trained):
    from cribbage_qt.rl import run_folder
    from cribbage_qt.rl.training import Training

    progress, _ = run_folder.load(trained)
    untrained = Training(trained, progress._replace(steps=0)).policy.export()
    assert mean_show(weights.load(trained / "weights.npz")) > mean_show(untrained) + 1


def test_a_run_leaves_its_curve(trained):
    assert [result["steps"] for result in curve(trained)] == [0, 5 * ROLLOUT, 8 * ROLLOUT]
    assert (trained / "curve.png").read_bytes().startswith(b"\x89PNG")
    assert len(list(trained.iterdir())) == 4


def test_the_exported_weights_play_in_simulate_as_they_were_evaluated(trained, capsys):
    arguments = "random", "--games", 10, "--seed", "evaluation", "--jobs", 1
    match = json_output(capsys, "simulate", f"learner:{trained / 'weights.npz'}", *arguments)
    last = curve(trained)[-1]
    assert match["wins"] == pytest.approx([last["wins"], last["wins_margin"]], abs=1e-4)


def test_numpy_gives_the_same_answers_as_torch(trained, torch):
    from cribbage_qt.rl.training import Training

    model = Training.resumed(trained, {"steps": 10**6}).model
    network = weights.load(trained / "weights.npz")
    views = [game.view(seat) for n in (0, 3) for game, _ in random_game(n) for seat in game.to_move]
    observations = np.array([observe(view) for view in views])  # [position, fact]
    masks = observations[:, MASK].astype(bool)  # [position, action]
    ours = np.array([network.ratings(observation) for observation in observations])
    with torch.no_grad():
        theirs = model.policy.mlp_extractor.forward_actor(torch.tensor(observations)).numpy()
    np.testing.assert_allclose(ours[masks], theirs[masks], atol=1e-4)
    actions, _ = model.predict(observations, action_masks=masks, deterministic=True)
    # Cards of one rank are rated alike, so either of them is the same answer.
    np.testing.assert_allclose(ours[range(len(views)), actions], ours.max(axis=1), atol=1e-9)


def test_a_seed_fixes_the_weights(torch, tmp_path, capsys):
    def weights(name, seed):
        options = "--opponent", "random", "--steps", 1, "--games", 1, "--seed", seed
        assert f"learner:{tmp_path / name}" in output(capsys, "train", tmp_path / name, *options)
        return checkpoint(tmp_path / name)["policy"]["mlp_extractor.play.second.weight"]

    first = weights("a", 1)
    assert first.equal(weights("b", 1))
    assert not first.equal(weights("c", 2))


def test_a_resumed_run_keeps_its_options_curve_weights_and_optimizer(trained, copy, capsys):
    last = json_output(capsys, "train", copy, "--resume", "--steps", 9 * ROLLOUT)
    assert (last["steps"], last["games"]) == (9 * ROLLOUT, 10)
    assert last["cpu_seconds"] > curve(trained)[-1]["cpu_seconds"]
    assert curve(copy)[:-1] == curve(trained)
    updates = [checkpoint(folder)["optimizer"]["state"][0]["step"] for folder in (trained, copy)]
    assert updates == [8 * 3, 9 * 3]
    before, after = (weights.load(folder / "weights.npz") for folder in (trained, copy))
    assert 0 < abs(after.throw.move - before.throw.move).max() < 0.01


def test_ctrl_c_saves_a_run_that_resumes_to_its_end(copy, capsys, monkeypatch):
    from sb3_contrib import MaskablePPO

    def interrupt_second_rollout(model):
        if model.num_timesteps > ROLLOUT:
            raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr(MaskablePPO, "train", interrupt_second_rollout)
        assert main(["train", str(copy), "--resume", "--steps", str(10 * ROLLOUT)]) == 130
    assert "--resume" in capsys.readouterr().err
    assert checkpoint(copy)["steps"] == 9 * ROLLOUT
    printed = output(capsys, "train", copy, "--resume", "--games", 2, "--json")
    assert json.loads(printed)["steps"] == 10 * ROLLOUT


def test_no_run_or_weights_are_written_over(copy, capsys):
    weights = (copy / "weights.npz").read_bytes()
    assert "--resume" in refusal(capsys, "train", copy)
    assert "give --steps" in refusal(capsys, "train", copy, "--resume")
    (copy / "checkpoint.pt").unlink()
    assert "weights.npz already exists" in refusal(capsys, "train", copy)
    assert "nothing to resume" in refusal(capsys, "train", copy, "--resume")
    assert (copy / "weights.npz").read_bytes() == weights


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"format": 2}, "has format 2"),
        ({"plan": {}}, "damaged"),
        ({"policy": {}}, "another network"),
        ({"plan": shutil.copy}, "damaged"),
    ],
)
def test_a_bad_checkpoint_is_refused(copy, torch, capsys, change, cause):
    torch.save(checkpoint(copy) | change, copy / "checkpoint.pt")
    assert cause in refusal(capsys, "train", copy, "--resume", "--steps", 10**6)


def test_a_bad_opponent_or_folder_is_refused(torch, tmp_path, capsys):
    assert "not a player" in refusal(capsys, "train", tmp_path / "run", "--opponent", "nromal")
    assert not (tmp_path / "run").exists()
    (tmp_path / "file").touch()
    assert "cannot write" in refusal(capsys, "train", tmp_path / "file")
