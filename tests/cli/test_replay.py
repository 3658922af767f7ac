import json

import pytest

from cribbage_qt.cli import main
from tests.helpers import SAMPLES, json_output, output, refusal


@pytest.mark.parametrize(
    ("sample", "result"),
    [
        ("finished", ([100, 121], [96, 120], 1, 0)),
        ("unfinished", ([10, 23], [10, 22], None, 0)),
        ("muggins", ([85, 121], [83, 120], 1, 1)),
    ],
)
def test_a_record_gives_its_scores_pegs_and_winner(capsys, sample, result):
    found = json_output(capsys, "replay", SAMPLES / f"{sample}.crib")
    assert (found["scores"], found["back_pegs"], found["winner"], found["skunk"]) == result


def test_the_story_tells_each_score_and_the_end(capsys):
    story = output(capsys, "replay", SAMPLES / "muggins.crib", SAMPLES / "unfinished.crib")
    lines = iter(line.strip() for line in story.splitlines())
    for line in (
        "Deal 1, dealt by hard",
        "You: go",
        "hard +2 to 116: a pair for 2",
        "You +1 to 83: last card",
        "Fifteen 2, and a run of three is 5 (claimed 2)",
        "hard +3 to 120: muggins",
        "Winner: hard, 121",
        "Loser: You, 85, skunked",
        "Unfinished: You 10, hard 23",
    ):
        assert line in lines


def test_a_name_cannot_send_codes_to_the_terminal(capsys, tmp_path):
    record = {"format": 1, "first_dealer": 0, "deals": [], "players": ["\x1b[2Ja", "b"]}
    (tmp_path / "game.crib").write_text(json.dumps(record))
    assert "\x1b" not in output(capsys, "replay", tmp_path / "game.crib")


def test_a_missing_file_or_a_folder_is_named(capsys, tmp_path):
    assert "none.crib: No such file" in refusal(capsys, "replay", tmp_path / "none.crib")
    assert str(tmp_path) in refusal(capsys, "replay", tmp_path)


def test_the_files_after_a_bad_one_are_still_read(capsys, tmp_path):
    good, bad = SAMPLES / "unfinished.crib", tmp_path / "bad.crib"
    bad.write_text(good.read_text().replace('"4D"', '"KC"'))
    assert main(["replay", "--json", str(good), str(bad), str(good)]) == 2
    printed = capsys.readouterr()
    assert [json.loads(line)["scores"] for line in printed.out.splitlines()] == [[10, 23]] * 2
    assert printed.err == f"cribbage-qt: {bad}: deal 1: KC is dealt twice\n"
