import pytest

from cribbage_qt.analysis.advice import advise
from cribbage_qt.engine.formats.position_line import dumps, loads
from cribbage_qt.engine.position import position_of
from cribbage_qt.engine.replay import decisions
from cribbage_qt.engine.rules import FORMS
from cribbage_qt.engine.view import Stakes
from tests.helpers import json_output, one_deal, output, refusal
from tests.past_games import of_form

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
    assert printed.splitlines()[4].startswith("6S       15     2")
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


def test_running_counts_are_no_cards(capsys):
    seat = "peg", *"379K", "--pone", "--starter", 6, "--thrown", "2 Q", "--plays"
    found = json_output(capsys, *seat, "3 (3) 7 (10)")
    assert [card[0] for card in found["pile"]] == ["3", "7"]
    assert sorted(option["card"][0] for option in found["options"]) == ["7", "9", "K"]
    assert json_output(capsys, *seat, "3", "(3)", "7", "(10)") == found


def test_a_star_gives_the_seat_and_brackets_the_throw(capsys):
    found = json_output(capsys, "peg", "3-5-10-10 (7-9) with a 6 cut", "--scores", "86", "94*")
    assert found["position"] == "3D 5H TC TS, pone, scores 86-94, starter 6C, thrown 7D 9H"
    assert json_output(capsys, "peg", found["position"])["options"] == found["options"]


@pytest.mark.parametrize("rules", list(FORMS.values())[1:], ids=list(FORMS)[1:])
def test_every_form_is_advised_on_as_the_coach_would(capsys, rules):
    views = (move.view for move in decisions(of_form(rules)))
    view = next(view for view in views if view.laid and len(view.playable) > 1)
    found = json_output(
        capsys,
        *("peg", *view.hand, *view.laid, "--dealer-at", view.dealer_at, "--game", rules.name),
        *("--starter", view.starter, "--thrown", *view.thrown, "--scores", *view.scores),
        *("--plays", *view.plays, "--laid-by", *view.laid_by),
    )
    assert found["position"] == dumps(position_of(view))
    wanted = [(str(option.cards[0]), option.win) for option in advise(view).options]
    assert [(option["card"], option["win"]) for option in found["options"]] == wanted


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
        ([*SEAT, "--plays", "4H (4) 9S (14)"], "the count after the 9S is 13, not 14"),
        ([*SEAT, "--plays", "4H", "go", "9S"], "no go when the count is 4"),
        ([*SEAT, "--scores", "94*-86"], "disagrees with the star in 94*-86"),
        ([*SEAT, "--scores", "1-2", "--scores", "3-4"], "“scores” twice"),
        ([*SEAT, "--starter", "3C"], "the starter is one card"),
        (["4H 5D 6C JS cut 3C", *SEAT[1:]], "which card is the starter"),
        (["4H 5D 6C JS, game short", *SEAT[1:], "--game", "standard"], "“game” twice"),
        ([*SEAT, "--game", "five-card"], "3 cards are needed, not 4"),
        ([*SEAT, "--game", "lowball", "--stakes", "2,1,0,-1"], "lowball has none"),
        ([SEAT[0], *SEAT[2:], "--game", "partners", "--scores", "9*-3"], "--dealer-at"),
        ([*SEAT, "--stakes", "1", "0"], "stakes"),
        ([*SEAT, "--stakes", "0 0 1 1"], "best finish"),
        ([*SEAT, "--stakes", "a b c d"], "four numbers"),
    ],
)
def test_bad_input_is_refused_with_its_cause(capsys, arguments, cause):
    assert cause in refusal(capsys, "peg", *arguments)
