from itertools import combinations
from statistics import fmean

import pytest

from cribbage_qt.engine import count_hand
from cribbage_qt.engine.cards import DECK, names
from cribbage_qt.engine.rules import FORMS
from tests.helpers import cards, json_output, output, refusal

HAND = "5H 5D 6C 7S JD KC"


def test_all_fifteen_throws_come_best_chance_first(capsys):
    options = json_output(capsys, "discard", HAND, "--pone", "--scores", 108, 112)["options"]
    assert len({frozenset(option["throw"]) for option in options}) == 15
    wins = [option["win"] for option in options]
    assert wins == sorted(wins, reverse=True)
    assert 0 < wins[-1] < wins[0] < 1
    assert all(option["hand"] > 0 and option["crib"] > 0 for option in options)


@pytest.mark.parametrize(("seat", "sign"), [("--dealer", 1), ("--pone", -1)])
def test_uniform_means_are_exact_and_ranked_by_hand_and_crib(capsys, seat, sign):
    options = json_output(capsys, "discard", seat, *HAND.split(), "--uniform")["options"]
    unseen, throw = [c for c in DECK if c not in cards(HAND)], cards(" ".join(options[0]["throw"]))
    keep = [card for card in cards(HAND) if card not in throw]
    assert options[0]["hand"] == pytest.approx(fmean(count_hand(keep, s).points for s in unseen))
    cribs = [
        count_hand(throw + pair, starter, crib=True).points
        for pair in combinations(unseen, 2)
        for starter in unseen
        if starter not in pair
    ]
    assert options[0]["crib"] == pytest.approx(fmean(cribs))
    worth = [round(option["hand"] + sign * option["crib"], 9) for option in options]
    assert worth == sorted(worth, reverse=True)


def test_a_good_pone_is_expected_to_give_the_crib_less_than_dice_would(capsys):
    good, dice = (
        sum(o["crib"] for o in json_output(capsys, "discard", HAND, "--dealer", *more)["options"])
        for more in ([], ["--uniform"])
    )
    assert good < dice - 15 * 0.2


def test_the_scores_are_mine_and_then_the_opponents(capsys):
    ahead, behind = (
        json_output(capsys, "discard", HAND, "--dealer", "--scores", *scores)["options"][0]["win"]
        for scores in ((100, 60), (60, 100))
    )
    assert behind < 0.1 < 0.9 < ahead


def test_people_get_a_table_with_the_same_figures(capsys):
    best = json_output(capsys, "discard", HAND, "--dealer")["options"][0]
    title, table, words = output(capsys, "discard", HAND, "--dealer").split("\n\n")
    heading, *rows = table.splitlines()
    reason = json_output(capsys, "discard", HAND, "--dealer")["reason"]
    assert reason.startswith("Throw JD KC. You keep") and reason in " ".join(words.split())
    assert "your crib" in title
    assert len(rows) == 15
    assert {len(row) for row in rows} == {len(heading)}
    assert rows[0].split()[:7] == [*best["throw"], *best["keep"], f"{best['hand']:.2f}"]
    assert rows[0].endswith(f"{best['win']:.1%}")


def test_bare_ranks_get_suits_that_make_no_flush(capsys):
    assert "picked to make no flush" in output(capsys, "discard", "2 4 6 8 10 q", "--pone")
    options = json_output(capsys, "discard", "2 4 6 8 10 q", "--pone")["options"]
    assert all(len({card[1] for card in option["keep"]}) > 1 for option in options)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([HAND], "--dealer or --pone"),
        ([HAND, "--dealer", "--pone"], "--dealer or --pone"),
        (["5H 5D 6C", "--pone"], "6 cards"),
        (["5H 5H 6C 7S JD KC", "--pone"], "5H"),
        (["5H 5 6 7 J K", "--pone"], "no suit"),
        ([HAND, "--pone", "--scores", "0", "121"], "121"),
        ([HAND, "--pone", "--scores", "-1", "0"], "-1"),
        ([HAND, "--pone", "--scores", "ten", "0"], "ten"),
        ([HAND, "--pone", "--game", "five-card"], "5 cards"),
        ([HAND, "--pone", "--game", "short", "--scores", "61-0"], "0 to 60"),
        (["5567J", "--pone", "--game", "three-player", "--scores", "1-2"], "3 scores"),
        (["5567J", "--dealer-at", "3", "--game", "three-player"], "0 to 2"),
        (["5567J", "--dealer", "--dealer-at", "2", "--game", "partners"], "one of --dealer"),
        ([HAND, "--dealer", "--scores", "86-94*"], "disagrees with the star"),
        ([f"{HAND}: your crib, you 3, the opponent 5", "--pone"], "not both"),
        ([f"{HAND} plays 4C", "--pone"], "plays belong"),
        ([HAND, "--pone", "--scores", "115"], "2 scores"),
        ([HAND, "--pone", "--scores", "1-2-3"], "2 scores"),
        (["5H 5D 6C 7S JD cut KC", "--pone"], "KC is marked as the starter"),
    ],
)
def test_bad_input_is_refused_with_its_cause(capsys, arguments, cause):
    assert cause in refusal(capsys, "discard", *arguments)


@pytest.mark.parametrize(
    "scores", ["115-119", "115,119", "115, 119", "115 - 119", "115 to 119", "115–119"]
)
def test_scores_are_read_as_players_write_them_even_before_bare_ranks(capsys, scores):
    printed = output(capsys, "discard", "--pone", "--scores", *scores.split(), *"5567JK")
    assert "you 115, the opponent 119" in printed


@pytest.mark.parametrize(
    ("arguments", "title"),
    [
        ([HAND, "--scores", "94*-86"], "your crib, you 94, the opponent 86"),
        (["--scores", "86", "-", "94", "*", HAND], "the opponent's crib, you 86, the opponent 94"),
        (["5H-5D-6C-7S (JD-KC) 86\u201194*"], "the opponent's crib, you 86, the opponent 94"),
        ([f"{HAND}: your crib, you 3, the opponent 5"], "your crib, you 3, the opponent 5"),
    ],
)
def test_the_seat_and_scores_may_be_written_as_players_do(capsys, arguments, title):
    printed = output(capsys, "discard", *arguments, "--uniform")
    assert printed.splitlines()[0] == f"5D 5H 6C 7S JD KC: {title}"


def test_its_own_first_line_is_read_back(capsys):
    printed = output(capsys, "discard", HAND, "--pone")
    assert output(capsys, "discard", printed.splitlines()[0], "--pone") == printed


@pytest.mark.parametrize("rules", list(FORMS.values())[1:], ids=list(FORMS)[1:])
def test_every_form_ranks_its_own_throws_and_reads_back_its_first_line(capsys, rules):
    hand, seat = HAND.split()[: rules.dealt], ("--dealer-at", rules.seats // 2)
    command = "discard", "--scores", *range(rules.sides), *hand, *seat, "--game", rules.name
    options = json_output(capsys, *command)["options"]
    assert sorted(option["throw"] for option in options) == sorted(
        names(throw) for throw in combinations(sorted(cards(" ".join(hand))), rules.thrown)
    )
    assert 0 < options[-1]["win"] < options[0]["win"] < 1
    title, _, heading, *rows = output(capsys, *command).splitlines()
    assert {len(row) for row in rows[: len(options)]} == {len(heading)}
    assert sorted(names(cards(title))) == sorted(hand)
    assert output(capsys, "discard", title, "--game", rules.name).startswith(f"{title}\n")


def test_a_five_is_worth_more_in_a_partners_crib_than_in_an_opponents(capsys):
    def worth(*seat):
        command = "discard", "5H 7C 8D 8S 9C", "--game", "partners", *seat
        return next(o for o in json_output(capsys, *command)["options"] if o["throw"] == ["5H"])

    assert worth("--dealer-at", 2)["points"] > worth("--pone")["points"] + 8


def test_lowball_breaks_up_a_good_hand(capsys):
    best = json_output(capsys, "discard", "5H 5D 5C JS 2C 9D", "--pone", "--game", "lowball")
    assert [card[0] for card in best["options"][0]["throw"]] == ["5", "5"]


def test_with_a_skunk_at_stake_the_throws_come_by_their_worth(capsys):
    command = "discard", HAND, "--dealer", "--scores", "112-82", "--stakes", 3, 2, 0, 0
    options = json_output(capsys, *command)["options"]
    worths = [option["worth"] for option in options]
    assert worths == sorted(worths, reverse=True)
    assert worths == pytest.approx([o["win"] + o["skunk"] / 2 for o in options], abs=1e-3)
    _, _, heading, best, *_ = output(capsys, *command).splitlines()
    assert (len(best), best.split()[-1]) == (len(heading), f"{worths[0]:.3f}")
    assert "lowball has none" in refusal(capsys, *command, "--game", "lowball")
