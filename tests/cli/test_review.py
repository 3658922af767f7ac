import json

import pytest

from cribbage_qt.cli import main
from tests.helpers import SAMPLES, json_output, output, refusal, run_program

UNFINISHED = SAMPLES / "unfinished.crib"


def test_the_figures_of_a_finished_game_add_up(capsys):
    found = json_output(capsys, "review", SAMPLES / "finished.crib")
    own, theirs = found["loss"]
    assert (found["finished"], found["end"]) == (True, 0)
    assert -found["start"] == pytest.approx(found["luck"] - own + theirs + found["left_over"])
    assert sum(found["card_split"].values()) == pytest.approx(found["luck"])
    assert "split" not in found
    assert sum(d["loss"] for d in found["decisions"] if d["player"] == 0) == pytest.approx(own)


def test_each_decision_names_its_cards_and_a_worse_one_has_a_reason(capsys):
    found = json_output(capsys, "review", UNFINISHED)
    theirs, _, lead, *_ = found["decisions"]
    assert (theirs["deal"], theirs["player"], theirs["kind"]) == (1, 1, "throw")
    assert theirs["chosen"] == ["9C", "KD"] != theirs["best"]
    assert f"Throw {' '.join(theirs['best'])}. " in theirs["reason"]
    assert (lead["player"], lead["kind"], lead["chosen"]) == (0, "play", "KC")
    assert all((d["reason"] is None) == (d["mark"] == "best") for d in found["decisions"])
    assert not found["finished"]


def test_people_get_the_grades_the_reasons_and_the_verdict(capsys):
    text = " ".join(output(capsys, "review", UNFINISHED, SAMPLES / "muggins.crib").split())
    for words in (
        "Deal 1, dealt by hard. Your chance:",
        "hard throw 9C KD Mistake gave away",
        "Holding AH AS 2C 6D 9C KD. Throw 6D 9C. You keep a pair, for 2.",
        "The cards gave you",
        "Luck: your deals",
        "gave away 6 points",
        "muggins took 3",
    ):
        assert words in text


def test_a_bad_file_gets_one_line_and_the_rest_are_reviewed(capsys, tmp_path):
    (bad := tmp_path / "bad.crib").write_text("{")
    status = main(["review", "--json", str(bad), str(tmp_path / "absent.crib"), str(UNFINISHED)])
    printed = capsys.readouterr()
    assert status == 2 and json.loads(printed.out)["file"] == str(UNFINISHED)
    first, second = printed.err.splitlines()
    assert "bad.crib" in first and "absent.crib" in second


def test_a_file_must_be_named(capsys):
    assert "FILE" in refusal(capsys, "review")


def test_a_record_with_no_deals_has_no_luck_and_no_loss(capsys, tmp_path):
    (path := tmp_path / "new.crib").write_text('{"format": 1, "first_dealer": 0, "deals": []}')
    found = json_output(capsys, "review", path)
    assert (found["loss"], found["luck"], found["decisions"]) == ([0, 0], 0, [])
    assert "The cards were even" in output(capsys, "review", path)


def test_the_command_never_imports_qt(monkeypatch):
    monkeypatch.setenv("PYTHONPROFILEIMPORTTIME", "1")
    done = run_program("review", UNFINISHED)
    assert done.returncode == 0 and b"numpy" in done.stderr and b"PySide6" not in done.stderr


def test_a_miscount_has_what_muggins_took_and_what_it_cost(capsys):
    missed = json_output(capsys, "review", SAMPLES / "muggins.crib")["miscounts"][-1]
    assert (missed["points"], missed["cost"]) == (3, 6)  # It claimed 2 for a hand of 5.
