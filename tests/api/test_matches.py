import pytest

from cribbage_qt.api import DECK, FORMS, choose, play_match
from tests.helpers import ROOT, code_blocks, json_output


class Easy:
    def throw(self, view):
        return " ".join(map(str, choose(view, "easy")))

    def play(self, view):
        return choose(view, "easy")


@pytest.mark.parametrize("form", FORMS)
def test_ones_own_player_gets_the_match_that_simulate_plays(capsys, form):
    result = play_match(Easy(), "random", 5, seed=1, form=form)
    options = "--games", 5, "--seed", 1, "--jobs", 1, "--game", form
    printed = json_output(capsys, "simulate", "easy", "random", *options)
    figures = [*printed["wins"], *(share for share, _ in printed["skunks"])]
    assert [result.wins, result.margin, *result.skunks] == pytest.approx(figures, abs=1e-6)


@pytest.mark.parametrize(
    ("method", "fault", "cause"),
    [
        ("throw", lambda view: [card for card in DECK if card not in view.hand][:2], "not in its"),
        ("throw", lambda view: view.hand[:3], "is not 2 cards"),
        ("play", lambda view: view.hand[-1], "over 31"),
    ],
)
def test_an_illegal_move_is_told_with_its_player_and_position(method, fault, cause):
    player = Easy()
    setattr(player, method, fault)
    with pytest.raises(ValueError, match=f"Easy made an illegal move: .*{cause}.* in <View"):
        play_match("random", player, seed=1)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("easy", "nromal"), "'nromal' is not a player"),
        (("easy", "easy", 0), "games must be"),
    ],
)
def test_bad_arguments_name_their_cause(arguments, cause):
    with pytest.raises(ValueError, match=cause):
        play_match(*arguments)


def test_the_manuals_bot_is_ten_lines():
    (session,) = [b for b in code_blocks(ROOT / "docs/reference/api.md", "pycon") if "Greedy" in b]
    assert sum(line.startswith((">>> ", "... ")) for line in session.splitlines()) <= 10
