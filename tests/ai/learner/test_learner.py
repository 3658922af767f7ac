"""The learner's observation, its file of weights, and the ways to play it."""

import io
import json
import os
import struct
from itertools import combinations
from random import Random
from zipfile import ZipFile

import numpy as np
import pytest

from cribbage_qt.ai.learner import weights
from cribbage_qt.ai.learner.actions import cards_of, legal
from cribbage_qt.ai.learner.observation import HIGHEST, observe
from cribbage_qt.ai.players import registry
from cribbage_qt.engine.deals import shuffled
from cribbage_qt.engine.view import View
from tests.ai.positions import show_by_throw
from tests.helpers import ROOT, card, cards, json_output, random_game, refusal, run_program

# Format 1, set by hand: it keeps the four that score most now, and lays the card that pegs most.
SAMPLE = ROOT / "tests" / "rl" / "learner-1.npz"
REQUEST = b'{"ask":"throw","dealer":true,"scores":[0,0],"hand":["2H","5D","5C","9S","JD","KC"]}'


def dealt(hand, dealer=False, scores=(0, 0)):
    return View(dealer, scores, tuple(sorted(cards(hand))))


def pegging():
    """Pone has led 4H to the dealer's 6S, and may now make 15 and a run."""
    hand, laid, thrown, plays = map(cards, ("5C 5D KS", "4H", "5H 9C", "4H 6S"))
    return View(False, (11, 22), hand, laid, thrown, card("QD"), plays, plays)


def by_rank(text):
    return [text.count(rank) for rank in "A23456789TJQK"]


def flag(place, of):
    return [int(n == place) for n in range(of)]


def test_the_legal_actions_are_the_legal_moves():
    for game, _ in random_game(0):
        for view in map(game.view, game.to_move):
            moves = [
                cards_of(action, view) for action, allowed in enumerate(legal(view)) if allowed
            ]
            wanted = (
                combinations(view.hand, 2) if view.must_throw else combinations(view.playable, 1)
            )
            assert moves == list(wanted)


def test_a_play_is_observed_as_the_manual_lays_it_out():
    numbers = observe(pegging())
    table = [0, 10 / 31, 0, *flag(3, 5), *by_rank("55K"), *by_rank("4"), *by_rank("6")]
    table += [*by_rank("59Q"), *by_rank("6"), *by_rank("4"), *[0] * 26]
    five = [*by_rank("5"), *flag(14, 31), 0, 1, 0, 5 / 4, 15 / 31, 1, 1, 2]
    king = [*by_rank("K"), *flag(19, 31), 0, 0, 0, 0, 20 / 31, 0, 0, 2]
    mask = [0] * 15 + [1, 1, 1, 0]
    wanted = [11 / 121, 22 / 121, *mask, *table, *[0] * 480, *five, *five, *king, *[0] * 52]
    assert numbers.tolist() == pytest.approx(wanted)


def test_the_opponents_go_is_observed():
    hand, laid, thrown, plays = map(cards, ("AC 2D", "KH 8H", "5H 9C", "KH QS 8H"))
    after_go = View(False, (0, 0), hand, laid, thrown, card("QD"), plays, plays)
    assert (observe(after_go)[23], observe(pegging())[23]) == (1, 0)


@pytest.mark.parametrize(
    ("kept", "thrown", "points", "thrown_points", "suited"),
    [
        ("4C 5D 5H 6S", "7C 8C", (4, 2, 6), 2, (0, 1)),
        ("2H 3H 4H 5H", "KC KD", (0, 0, 4), 2, (1, 0)),
        ("5C 5D 5H 5S", "AC 9D", (8, 12, 0), 0, (0, 0)),
        ("2C 5D 8H JS", "AD KH", (4, 0, 0), 0, (0, 0)),
    ],
)
def test_a_throw_is_observed_with_what_it_scores_before_the_starter(
    kept, thrown, points, thrown_points, suited
):
    view = dealt(f"{kept} {thrown}")
    action = list(combinations(view.hand, 2)).index(cards(thrown))
    row = observe(view)[133:613].reshape(15, 32)[action]
    quarters = [each / 4 for each in points]
    assert row.tolist() == [*by_rank(kept), *quarters, *by_rank(thrown), thrown_points / 4, *suited]


def test_the_largest_facts_are_within_the_bounds():
    hand, laid, thrown, plays = map(cards, ("3C 7C", "3D AD", "5H 9C", "AS AD 3H 3D 3S"))
    four_alike = View(True, (121, 120), hand, laid, thrown, card("QD"), plays, plays)
    for view in dealt("5C 5D 5H 5S JC JD"), four_alike:
        assert 3 <= observe(view).max() <= HIGHEST


def test_the_sample_of_format_one_still_plays_as_it_was_made_to():
    greedy = registry.named(f"learner:{SAMPLE}")
    assert greedy.throw(dealt("2H 5D 5C 9S JD KC")) == cards("2H 9S")
    assert greedy.play(pegging()._replace(hand=cards("AC 5D KS"))) == card("5D")


def test_saving_and_loading_keeps_every_weight(tmp_path):
    dice = np.random.default_rng(1)
    network = weights.load(SAMPLE)
    for scorer in network:
        for part in scorer:
            part[:] = dice.standard_normal(part.shape, np.float32)
    with (tmp_path / "mine.npz").open("wb") as file:
        weights.save(network, file)
    np.testing.assert_equal(weights.load(tmp_path / "mine.npz"), network)


def altered(**changes):
    """The sample's bytes with some arrays replaced, or with None left out."""
    with np.load(SAMPLE) as sample:
        arrays = dict(sample) | changes
    file = io.BytesIO()
    np.savez_compressed(file, **{name: a for name, a in arrays.items() if a is not None})
    return file.getvalue()


def claiming_a_huge_array():
    file, header = io.BytesIO(), b"{'descr':'<f4','fortran_order':False,'shape':(10000000000000,)}"
    with ZipFile(file, "w") as archive:
        archive.writestr("format.npy", b"\x93NUMPY\1\0" + struct.pack("<H", len(header)) + header)
    return file.getvalue()


BAD_FILES = {
    "empty": (b"", "damaged"),
    "text": (b"weights", "damaged"),
    "cut short": (SAMPLE.read_bytes()[:-40], "damaged"),
    "false header": (claiming_a_huge_array(), "damaged"),
    "pickled": (altered(play_rating=np.array([{}])), "damaged"),
    "large": (bytes(2_000_001), "over 2 MB"),
    "large unpacked": (altered(padding=np.zeros(300_000)), "over 2 MB"),
    "no format": (altered(format=None), "no format number"),
    "format in words": (altered(format="one"), "no format number"),
    "newer": (altered(format=2), "has format 2"),
    "incomplete": (altered(throw_second=None), "throw_second is missing"),
    "other facts": (altered(play_move=np.zeros((1, 9), "f4")), r"play_move has shape \(1, 9\)"),
    "ill-fitting": (altered(throw_rating=np.zeros(2, "f4")), "throw_rating has shape"),
    "not a number": (altered(play_rating=np.float32([np.nan])), "play_rating must hold finite"),
    "words": (altered(play_rating=np.array(["1"])), "play_rating must hold finite"),
}


@pytest.mark.parametrize("fault", BAD_FILES)
def test_a_bad_file_is_refused_in_one_line_that_names_it(tmp_path, fault):
    content, cause = BAD_FILES[fault]
    (tmp_path / "bad.npz").write_bytes(content)
    with pytest.raises(ValueError, match=rf"\A.*bad\.npz.*{cause}.*\Z"):
        registry.named(f"learner:{tmp_path / 'bad.npz'}")


@pytest.mark.parametrize(
    ("path", "cause"),
    [("", "needs the path"), ("absent.npz", "absent.npz"), (".", "not a file"), ("a\0b", "null")],
)
def test_a_path_to_no_file_is_refused(path, cause):
    with pytest.raises(ValueError, match=cause):
        registry.named(f"learner:{path}")


def test_a_changed_byte_is_refused_or_does_no_harm(tmp_path):
    whole, dice, refused = SAMPLE.read_bytes(), Random(1), 0
    for _ in range(100):
        content = bytearray(whole)
        content[dice.randrange(len(whole))] ^= dice.randrange(1, 256)
        (tmp_path / "bad.npz").write_bytes(content)
        try:
            network = weights.load(tmp_path / "bad.npz")
        except ValueError:
            refused += 1
        else:
            np.testing.assert_equal(network, weights.load(SAMPLE))
    assert refused > 30


def test_a_path_keeps_its_letter_case_and_may_begin_at_home(tmp_path, monkeypatch):
    (tmp_path / "My Weights.npz").write_bytes(SAMPLE.read_bytes())
    for variable in "HOME", "USERPROFILE":
        monkeypatch.setenv(variable, str(tmp_path))
    assert registry.named("Learner:~/My Weights.npz").play(pegging()) == card("5C")


def test_a_file_is_read_afresh_when_it_is_named_again(tmp_path):
    path = tmp_path / "mine.npz"
    for rating, choice in (1, "5C"), (-1, "KS"):
        path.write_bytes(altered(play_rating=np.float32([rating])))
        assert registry.named(f"learner:{path}").play(pegging()) == card(choice)


def test_a_name_in_a_record_never_picks_a_file():
    assert registry.opponent_for(f"learner:{SAMPLE}") == "hard"


def test_the_shipped_learner_throws_nearly_as_well_as_exact_means():
    learner, losses = registry.named("learner"), []
    for deal in range(200):
        view = View(bool(deal % 2), (0, 0), tuple(sorted(shuffled("throws", deal)[:6])))
        means = show_by_throw(view)
        losses.append(max(means.values()) - means[learner.throw(view)])
    assert np.mean(losses) < 0.25


def test_the_shipped_learner_pegs_a_fifteen_with_a_run():
    assert registry.named("learner").play(pegging()) == card("5C")


def test_simulate_plays_a_users_weights(capsys):
    arguments = "random", "--games", 20, "--seed", 1, "--jobs", 1
    assert json_output(capsys, "simulate", f"learner:{SAMPLE}", *arguments)["wins"][0] > 0.8


def test_the_bot_plays_a_users_weights_without_the_extras():
    listing_imports = os.environ | {"PYTHONPROFILEIMPORTTIME": "1"}
    done = run_program("bot", f"learner:{SAMPLE}", stdin=REQUEST, env=listing_imports)
    assert json.loads(done.stdout) == {"throw": ["2H", "9S"]}
    assert b"learner.network" in done.stderr
    assert not any(name in done.stderr for name in (b"gymnasium", b"torch", b"PySide6"))


@pytest.mark.parametrize("command", [["bot"], ["simulate", "--jobs", "1", "random"]])
def test_the_commands_refuse_a_missing_file(capsys, command):
    assert "the weights in 'absent.npz'" in refusal(capsys, *command, "learner:absent.npz")
