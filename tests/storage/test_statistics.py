import csv
import io

import pytest

from cribbage_qt.arena import game_figures as match_summary
from cribbage_qt.arena.match_figures import MatchFigures
from cribbage_qt.engine.record import PLAYERS
from cribbage_qt.storage import statistics
from cribbage_qt.storage.history_csv import COLUMNS, as_csv
from cribbage_qt.storage.past_games import PastGame
from cribbage_qt.storage.summaries import GameSummary, ReviewTotals, summarise
from cribbage_qt.storage.trends import periods
from tests.helpers import ROOT, one_deal, shared_data
from tests.model.past import WHEN, played

SCORES = {"W": (121, 99, 0), "S": (121, 80, 1), "L": (99, 121, 0), "D": (50, 121, 2)}


def past(summary=None, **facts):
    return PastGame(1, WHEN, WHEN, "easy", True, None, "", False, summary)._replace(**facts)


def run_of(letters):
    """Oldest first: Won, won by a Skunk, Lost, Double skunked, Abandoned, won but From a file."""
    facts = {"A": {"finished": False}, "F": {"from_file": True}}
    return [
        past(
            GameSummary(*SCORES.get(x, SCORES["W"]), 9, 0, "", won=x not in "LD"),
            id=n,
            **facts.get(x, {}),
        )
        for n, x in enumerate(letters, 1)
    ][::-1]


def test_wins_skunks_and_streaks_are_counted():
    results = statistics.results(run_of("WSWLDWSLL"))
    assert (results.played, results.won, results.share) == (9, 5, 5 / 9)
    assert (results.skunks_for, results.skunks_against) == (2, 1)
    assert (results.streak, results.most_wins, results.most_losses) == (-2, 3, 2)


def test_abandoned_games_are_counted_apart_and_games_from_a_file_not_at_all():
    plain = statistics.results(run_of("LLW"))
    assert statistics.results(run_of("LFLAWFA")) == plain._replace(abandoned=2)
    assert statistics.results([past(finished=False, from_file=True)]).abandoned == 0


def test_no_games_give_no_figures_and_no_error():
    results = statistics.results([])
    assert (results.share, results.best, results.streak) == (None, None, 0)
    assert set(statistics.mean_points([], 0).values()) == {None}
    assert periods([], 30) == []


@pytest.mark.parametrize("side", PLAYERS)
def test_mean_points_are_those_that_simulate_reports_for_the_same_games(side):
    outcomes, tally = [played(seed) for seed in range(12)], MatchFigures()
    for game, story in outcomes:
        tally.add([match_summary.summarise(0, game, story)])
    means = statistics.mean_points([past(summarise(game.record)) for game, _ in outcomes], side)
    assert means == {
        (seat, part): pytest.approx(mean.value)
        for seat in match_summary.PARTS
        for part, mean in tally.points(side, seat).items()
    }


def test_the_best_hand_is_the_players_own_and_only_if_it_was_counted():
    deal = "2C 4D 8H KS 9C 9D", "5H 5D 5C JS 7C 7D", "5S", "KS JS 8H 2C 5H 4D 5D 5C"
    summary = summarise(one_deal(*deal)[0].record)
    assert (summary.best_hand, summary.best_cards) == (4, "2C 4D 8H KS 5S")
    assert summarise(one_deal(*deal[:3])[0].record).best_cards == ""


def test_the_experts_figures_are_the_published_ones():
    published = shared_data("expert_averages.json")["points_per_deal"][0]
    assert published["author"] == "John Chambers"
    wanted = {(seat, k): v for seat in ("dealer", "pone") for k, v in published[seat].items()}
    assert wanted == statistics.EXPERT_MEANS


def test_levels_come_in_their_usual_order_with_a_learners_file_last():
    games = [past(level=level) for level in ("learner:a.npz", "hard", "easy", "hard")]
    groups = statistics.by_level(games)
    assert [(level, len(some)) for level, some in groups.items()] == [
        ("easy", 1),
        ("hard", 2),
        ("learner:a.npz", 1),
    ]


def test_error_is_per_decision_and_luck_adds_up_from_the_oldest_game():
    figures = [(10, 20, 0.1, 0.1, 0.3), (30, 20, 0.1, 0.3, -0.4), (0, 0, 0, 0, 0.2)]
    games = [past(id=n, grade=ReviewTotals("", *some)) for n, some in enumerate(figures)][::-1]
    games += [past(), past(grade=ReviewTotals("", 1, 1, 1, 1, 1), from_file=True)]
    each = periods(games, 30)
    assert [period.luck for period in each] == pytest.approx([0.3, -0.1, 0.1])
    assert [period.own_error for period in each] == pytest.approx([0.01, 0.1 / 30, 0])
    assert each[1].fair_reach == pytest.approx(1.96 * 0.5 + 0.6 / 10, abs=1e-4)
    (whole,) = periods(games, 1)
    assert (whole.games, whole.own_error, whole.their_error) == pytest.approx((3, 0.005, 0.01))


def read_csv(games, names):
    text = as_csv(games, names).encode().decode("utf-8-sig")
    return list(csv.DictReader(io.StringIO(text, newline="")))


def test_the_csv_has_a_row_for_each_game_oldest_first():
    games = run_of("SAD")
    games[0] = games[0]._replace(grade=ReviewTotals("", 20, 21, 0.123456, 0, -0.5), match_id="m")
    assert as_csv(games, {}).startswith('\ufeff"game","began"')
    rows = read_csv(games, {})
    assert [(row["result"], row["skunk"], row["match"]) for row in rows] == [
        ("won", "1", ""),
        ("abandoned", "0", ""),
        ("lost", "2", "3"),
    ]
    assert [(row["own_loss"], row["luck"]) for row in rows[1:]] == [("", ""), ("0.1235", "-0.5")]


@pytest.mark.parametrize("name", ["=1+1", "+A1", "-2", "@home", " =1", "\t=1", "007", "true"])
def test_a_name_that_a_spreadsheet_would_run_or_rewrite_stays_text(name):
    assert read_csv([past()], {1: name})[0]["player"] == f"'{name}"


@pytest.mark.parametrize("name", ["Zoë", 'Al "Pegs", Jr;\n=1', "老王"])
def test_any_other_name_comes_back_as_it_was(name):
    assert read_csv([past()], {1: name})[0]["player"] == name


def test_the_manual_describes_every_column_of_the_csv():
    manual = (ROOT / "docs" / "statistics.md").read_text(encoding="utf-8")
    assert [column for column in COLUMNS if f"`{column}`" not in manual] == []
