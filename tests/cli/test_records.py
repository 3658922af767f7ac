"""How `replay` and `review` name the seats."""

import pytest

from cribbage_qt.engine.formats import record_file
from cribbage_qt.engine.game import Phase, start
from cribbage_qt.engine.record import new_record
from cribbage_qt.engine.rules import FIVE_CARD, PARTNERS, STANDARD, THREE_PLAYER
from tests.helpers import json_output, output

both = pytest.mark.parametrize("command", ["replay", "review"])


@pytest.fixture
def game_file(tmp_path):
    """A record of first legal moves, in which a side that starts on the last hole wins."""

    def write(rules, players, scores):
        record = new_record(rules)._replace(players=players, scores=scores, seed="names")
        game = start(record._replace(for_last=0))
        while game.phase is not Phase.OVER:
            dealing = game.phase is Phase.DEAL
            game, _ = (
                game.deal_next() if dealing else game.apply(game.view(game.to_move[0]).moves[0])
            )
        (path := tmp_path / "game.crib").write_text(record_file.dumps(game.record))
        return path

    return write


@both
@pytest.mark.parametrize(
    ("rules", "players", "heading"),
    [
        (PARTNERS, ("You", "hard", "hard", "hard"), "You and hard B against hard A and hard C"),
        (THREE_PLAYER, ("Al", "Al ", "Al A"), "Al B against Al C against Al A"),
        (STANDARD, ("", "\t"), "Player 1 against Player 2"),
    ],
)
def test_no_two_seats_have_one_name(capsys, game_file, command, rules, players, heading):
    text = output(capsys, command, game_file(rules, players, (118,) * rules.sides))
    assert f": {heading}" in text.splitlines()[0]
    for name in heading.replace(" against ", " and ").split(" and "):
        assert f"\n  {name}" in text


@both
def test_each_loser_has_a_line_that_says_if_it_was_skunked(capsys, game_file, command):
    path = game_file(THREE_PLAYER, ("Ann", "hard", "hard"), (92, 120, 62))
    found = json_output(capsys, "replay", path)
    assert found["skunks"] == [0, 0, 1]
    ann, _, last = found["scores"]
    ending = f"Winner: hard A, 121\nLoser: Ann, {ann}\nLoser: hard B, {last}, skunked\n"
    assert ending in output(capsys, command, path)


def test_a_skunk_in_five_card_is_a_lurch(capsys, game_file):
    assert ", lurched" in output(capsys, "replay", game_file(FIVE_CARD, ("Ann", "Bob"), (0, 60)))


def test_a_review_says_whose_chances_it_gives(capsys, game_file):
    text = output(capsys, "review", game_file(STANDARD, ("Ann", "You"), (118, 118)))
    assert "The verdict speaks to Ann." in text and "Ann’s chance: " in text
