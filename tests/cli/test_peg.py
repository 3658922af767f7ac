import pytest

from cribbage_qt.analysis.advice import advise
from cribbage_qt.engine.formats.position_line import loads
from cribbage_qt.engine.view import Stakes
from tests.helpers import json_output, one_deal, output, refusal

SEAT = ["4H 5D 6C JS", "--pone", "--starter", "2C"]


def test_the_figures_are_the_coachs_for_the_same_moment_of_a_game(capsys):
    game, _ = one_deal("4H 5D 6C JS 9H KD", "9S TD 3C 3D AS 8C", "2C", "4H 9S", scores=(88, 97))
    more = "--thrown", "9H", "KD", "--plays", "4H", "9S", "--scores", "88-97"
    assert json_output(capsys, "peg", *SEAT, *more)["options"] == [
        {"card": str(option.cards[0]), "win": option.win, "points": option.points}
        for option in advise(game.view(0)).options
    ]


def test_a_card_that_pegs_out_is_sure_to_win_at_the_scores_of_now(capsys):
    more = "--plays", "5D 5S", "--scores", 115, 120
    best = json_output(capsys, "peg", "5D 5H 6C JS", *SEAT[1:], *more)["options"][0]
    assert (best["card"], best["win"]) == ("5H", 1)


def test_after_a_go_only_the_cards_that_fit_are_listed(capsys):
    found = json_output(capsys, "peg", *SEAT, "--plays", "JS KD 6C")
    assert found["pile"] == ["JS", "KD", "6C"]
    assert {option["card"] for option in found["options"]} == {"5D", "4H"}


def test_people_are_told_the_count_the_reason_and_what_was_assumed(capsys):
    printed = output(capsys, "peg", *"456J", "--dealer", "--starter", 2, "--plays", 9)
    assert "The count is 9" in printed
    assert printed.splitlines()[4].startswith("6H       15     2")
    assert "picked to make no flush" in printed
    assert "throw was not given" in printed


def test_the_cards_may_follow_the_options(capsys):
    usual = json_output(capsys, "peg", *SEAT)
    assert json_output(capsys, "peg", *SEAT[1:], *SEAT[0].split()) == usual
    assert json_output(capsys, "peg", "4H 5D 6C JS + 2C", "--pone") == usual


@pytest.mark.parametrize("stakes", ["2 1 0 -1", "2,1,0,-1", "[2, 1, 0, -1]"])
def test_stakes_are_read_even_before_bare_ranks(capsys, stakes):
    found = json_output(
        capsys, "peg", "--stakes", *stakes.split(), *"456J", "--pone", "--starter=2"
    )
    assert loads(found["position"]).stakes == Stakes(2, 1, 0, -1)


def test_with_a_skunk_at_stake_the_cards_are_ranked_by_their_worth(capsys):
    asked = "peg", *SEAT, "--scores", "112-82", "--thrown", "9H KD"
    assert "skunk" not in json_output(capsys, *asked)["options"][0]
    options = json_output(capsys, *asked, "--stakes", "2,1,0,-1")["options"]
    worths = [option["worth"] for option in options]
    assert worths == sorted(worths, reverse=True)
    for option in options:
        assert 0.05 < option["skunk"] < 0.95
        assert option["worth"] == pytest.approx(option["win"] + option["skunk"], abs=0.02)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["4H 5D 6C JS", "--starter", "2C"], "--dealer or --pone"),
        (["4H 5D 6C JS", "--pone"], "starter"),
        (["4H 5D 6C", *SEAT[1:]], "4 cards"),
        ([*SEAT, "--thrown", "2C", "3C"], "2C appears twice"),
        ([*SEAT, "--plays", "4H"], "opponent's turn"),
        ([*SEAT, "--plays", "4H", "XX"], "XX"),
        ([*SEAT, "--scores", "0", "121"], "121"),
        ([*SEAT, "--stakes", "1", "0"], "stakes"),
        ([*SEAT, "--stakes", "0 0 1 1"], "best finish"),
        ([*SEAT, "--stakes", "a b c d"], "four numbers"),
    ],
)
def test_bad_input_is_refused_with_its_cause(capsys, arguments, cause):
    assert cause in refusal(capsys, "peg", *arguments)
