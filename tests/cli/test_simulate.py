import csv
import json
import sys
from collections import Counter
from statistics import fmean

import pytest

from cribbage_qt.cli import main
from cribbage_qt.engine import count_hand
from cribbage_qt.engine.cards import RANKS
from cribbage_qt.engine.formats import record_file
from cribbage_qt.engine.replay import replay
from cribbage_qt.engine.rules import FORMS
from tests.helpers import json_output, output, refusal, run_program

MATCH = "simulate", "normal", "random", "--games", 21, "--seed", "tést", "--throws"


@pytest.fixture(scope="module")
def match(tmp_path_factory):
    """The JSON result, the folder and the saved games of one match."""
    folder = tmp_path_factory.mktemp("match") / "new" / "games"
    outputs = "--save", folder, "--throws-csv", folder / "throws.csv"
    done = run_program(*MATCH, "--jobs", 3, "--json", *outputs)
    assert (done.returncode, done.stderr) == (0, b"")  # No progress bar, off a terminal.
    games = [replay(record_file.read(path))[0] for path in sorted(folder.glob("*.crib"))]
    return json.loads(done.stdout), folder, games


def test_a_seed_gives_the_same_result_for_any_number_of_jobs(capsys, match):
    assert json_output(capsys, *MATCH, "--jobs", 1) == match[0]


def test_games_are_paired_with_the_seats_swapped(match):
    records = [game.record for game in match[2]]
    assert [record.first_dealer for record in records] == [0, 1] * 10 + [0]
    assert len({record.deals[0].hands for record in records}) == 21
    for first, second in zip(records[::2], records[1::2], strict=False):
        for one, other in zip(first.deals, second.deals, strict=False):
            assert (one.hands, one.starter) == (other.hands[::-1], other.starter)


def test_the_shares_are_those_of_the_saved_games(match):
    result, _, games = match
    assert (result["games"], result["complete"]) == (21, True)
    shares = [result["wins"], result["first_dealer_wins"], *result["skunks"]]
    assert [share for share, _ in shares] == pytest.approx(
        [
            fmean(game.winner == 0 for game in games),
            fmean(game.winner == game.record.first_dealer for game in games),
            fmean(game.winner == 0 and game.scores[1] <= 90 for game in games),
            fmean(game.winner == 1 and game.scores[0] <= 90 for game in games),
        ],
        abs=1e-6,
    )
    assert all(0 < margin < 0.5 for _, margin in shares)


def test_the_mean_points_are_those_of_the_deals_that_began_on_90_or_less(match):
    found = {}
    for record in (game.record for game in match[2]):
        for number, deal in enumerate(record.deals, 1):
            before = replay(record._replace(deals=record.deals[: number - 1]))[0]
            if max(before.scores) > 90:
                break
            # The same deal from nothing cannot be cut short.
            dealer = record.dealer_of(number)
            alone = replay(record._replace(first_dealer=dealer, deals=(deal,)))[0]
            crib = count_hand(deal.thrown[0] + deal.thrown[1], deal.starter, crib=True).points
            for side, seat in (dealer, "dealer"), (1 - dealer, "pone"):
                parts = {"hand": count_hand(deal.kept(side), deal.starter).points}
                parts |= {"crib": crib} if side == dealer else {}
                total = alone.scores[side]
                parts |= {"pegging": total - sum(parts.values()), "total": total}
                for part, points in parts.items():
                    found.setdefault((side, seat, part), []).append(points)
    assert len(found) == 14
    for (side, seat, part), points in found.items():
        assert match[0]["points"][side][seat][part][0] == pytest.approx(fmean(points), abs=1e-6)


def test_the_throws_are_those_of_the_saved_games(match):
    result, folder, games = match
    thrown = Counter(
        ("AB"[side], "own" if side == game.record.dealer_of(number) else "opponent", low, high)
        for game in games
        for number, deal in enumerate(game.record.deals, 1)
        for side in (0, 1)
        for low, high in [[RANKS[card.rank - 1] for card in sorted(deal.thrown[side])]]
    )
    with (folder / "throws.csv").open(newline="") as file:
        rows = list(csv.DictReader(file))
    assert {(r["side"], r["crib"], r["low"], r["high"]): int(r["times"]) for r in rows} == thrown
    habits = result["throws"][0]["own"]
    times = [thrown["A", "own", *habit["ranks"]] for habit in habits]
    assert times == sorted((habit["times"] for habit in habits), reverse=True)
    assert sum(habit["share"] for habit in habits) == pytest.approx(1, abs=1e-4)


def test_people_get_the_same_figures_as_a_table(capsys, match):
    text, result = output(capsys, *MATCH, "--jobs", 1), match[0]
    rows = {line.split()[0]: line.split()[1:] for line in text.splitlines() if line}
    assert rows["crib"][::3] == [f"{side['dealer']['crib'][0]:.2f}" for side in result["points"]]
    assert f"The first dealer wins {result['first_dealer_wins'][0]:.1%}" in text
    commonest = text.partition("Most common throws")[2].splitlines()[2]
    assert commonest.split()[:2] == result["throws"][0]["own"][0]["ranks"]


def test_one_game_with_no_seed_names_the_seed_that_repeats_it(capsys):
    one_game = "simulate", "Random", "random", "--games", 1
    result = json_output(capsys, *one_game)
    assert result["wins"][1] > 0.5
    assert json_output(capsys, *one_game, "--seed", result["seed"]) == result


def test_nothing_is_overwritten(capsys, match):
    folder = match[1]
    before = {path: path.read_bytes() for path in folder.iterdir()}
    assert "game-01.crib already exists" in refusal(capsys, *MATCH, "--save", folder)
    assert "exists" in refusal(capsys, *MATCH, "--throws-csv", folder / "throws.csv")
    assert "exists" in refusal(capsys, *MATCH, "--save", folder / "throws.csv")
    assert "No such file" in refusal(capsys, *MATCH, "--throws-csv", folder / "no" / "t.csv")
    assert {path: path.read_bytes() for path in folder.iterdir()} == before


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["nromal", "random"], "'nromal' is neither a player (random, easy, casual, normal, hard"),
        (["random", "python 'bot"], "is neither a player"),
        (["random", ""], "is neither a player"),
        (["random"], "required: B"),
        (["random", "random", "--game", "nine-card"], "choose from standard"),
        (["random", "random", "--games", "0"], "--games"),
        (["random", "random", "--games", "1.5"], "--games"),
        (["random", "random", "--jobs", "-1"], "--jobs"),
        (["random", "random", "--timeout", "nan"], "--timeout"),
        (["random", "random", "--timeout", "0"], "--timeout"),
        (["random", "random", "--seed", "\udcff"], "the seed is not valid"),
    ],
)
def test_bad_arguments_are_refused(capsys, arguments, cause):
    assert cause in refusal(capsys, "simulate", "--jobs", 1, *arguments)


def test_a_terminal_gets_a_progress_bar_on_standard_error(capsys, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    main(["simulate", "random", "random", "--games", "2", "--json"])
    printed = capsys.readouterr()
    assert "0/2" in printed.err
    assert json.loads(printed.out)["games"] == 2


@pytest.mark.parametrize("form", list(FORMS)[1:])
def test_every_form_is_reported_as_its_saved_games_went(capsys, tmp_path, form):
    options = "--games", 7, "--seed", 1, "--jobs", 1, "--game", form, "--throws"
    outputs = "--save", tmp_path, "--throws-csv", tmp_path / "throws.csv"
    result = json_output(capsys, "simulate", "easy", "random", *options, *outputs)
    games = [replay(record_file.read(path))[0] for path in sorted(tmp_path.glob("*.crib"))]
    rules = FORMS[form]
    assert (result["game"], {game.rules for game in games}, len(games)) == (form, {rules}, 7)
    assert [result["wins"][0], result["first_dealer_wins"][0]] == pytest.approx(
        [
            fmean(game.winner == 0 for game in games),
            fmean(game.winner == game.record.first_dealer % rules.sides for game in games),
        ],
        abs=1e-6,
    )
    with (tmp_path / "throws.csv").open(newline="") as file:
        throws = sum(int(row["times"]) for row in csv.DictReader(file))
    assert throws == rules.seats * sum(len(game.record.deals) for game in games)


def test_a_players_points_are_those_of_one_seat_however_many_it_has(capsys):
    match = "simulate", "random", "random", "--games", 6, "--jobs", 1, "--game", "three-player"
    result = json_output(capsys, *match)
    assert result["wins"][0] == pytest.approx(1 / 3, abs=1e-6)
    assert result["points"][0] == result["points"][1]
    assert "an equal player wins 33.3%" in output(capsys, *match)
