import csv
import io

import pytest

from cribbage_qt.analysis import review
from cribbage_qt.analysis.statistics import results
from cribbage_qt.analysis.statistics.deal_points import PARTS
from cribbage_qt.analysis.statistics.past_game import OtherPlayer, PastGame
from cribbage_qt.analysis.statistics.summaries import GameSummary, ReviewTotals, grade, summarise
from cribbage_qt.analysis.statistics.trends import periods
from cribbage_qt.arena import game_figures as match_summary
from cribbage_qt.arena.match_figures import MatchFigures
from cribbage_qt.engine import events
from cribbage_qt.engine.record import turned_to
from cribbage_qt.engine.replay import replay
from cribbage_qt.engine.rules import FORMS, LOWBALL, PARTNERS, STANDARD, THREE_PLAYER
from cribbage_qt.storage.history_csv import COLUMNS, as_csv
from cribbage_qt.storage.steps import finish
from tests.helpers import ROOT, one_deal, only, shared_data
from tests.past_games import WHEN, of_form, played, won

SCORES = {"W": (121, 99, 0), "S": (121, 80, 1), "L": (99, 121, 0), "D": (50, 121, 2)}


def past(summary=None, **facts):
    return PastGame(1, WHEN, WHEN, "easy", True, None, "", False, summary=summary)._replace(**facts)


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
    found = results.results(run_of("WSWLDWSLL"))
    assert (found.played, found.won, found.share) == (9, 5, 5 / 9)
    assert (found.skunks_for, found.skunks_against) == (2, 1)
    assert (found.streak, found.most_wins, found.most_losses) == (-2, 3, 2)


def test_abandoned_games_are_counted_apart_and_games_from_a_file_not_at_all():
    plain = results.results(run_of("LLW"))
    assert results.results(run_of("LFLAWFA")) == plain._replace(abandoned=2)
    assert results.results([past(finished=False, from_file=True)]).abandoned == 0


def test_no_games_give_no_figures_and_no_error():
    found = results.results([])
    assert (found.share, found.best, found.streak) == (None, None, 0)
    assert set(results.mean_points([], "own").values()) == {None}
    assert periods([], 30) == []


@pytest.mark.parametrize("side", [0, 1])
@pytest.mark.parametrize("whose", ["own", "their"])
def test_mean_points_are_those_that_simulate_reports_for_the_same_games(side, whose):
    outcomes, tally = [played(seed) for seed in range(12)], MatchFigures()
    for game, story in outcomes:
        tally.add([match_summary.summarise(0, game, story)])
    seat = side if whose == "own" else 1 - side
    means = results.mean_points([past(summarise(game.record, seat)) for game, _ in outcomes], whose)
    assert means == {
        (seat, part): pytest.approx(mean.value)
        for seat in PARTS
        for part, mean in tally.points(side, seat).items()
    }


def test_the_best_hand_is_the_players_own_and_only_if_it_was_counted():
    deal = "2C 4D 8H KS 9C 9D", "5H 5D 5C JS 7C 7D", "5S", "KS JS 8H 2C 5H 4D 5D 5C"
    summary = summarise(one_deal(*deal)[0].record, 0)
    assert (summary.best_hand, summary.best_cards) == (4, "2C 4D 8H KS 5S")
    assert summarise(one_deal(*deal[:3])[0].record, 0).best_cards == ""


@pytest.mark.parametrize("form", FORMS)
def test_each_seat_of_each_form_sees_the_game_from_its_own_side(form):
    rules = FORMS[form]
    game, story = replay(of_form(rules))
    seen = [summarise(game.record, seat) for seat in range(rules.seats)]
    assert [seat for seat, one in enumerate(seen) if one.won] == list(rules.seats_of(game.winner))
    for seat, one in enumerate(seen):
        others = [points for points in (one.their_score, one.third_score) if points is not None]
        assert one.own_score == game.scores[rules.side_of(seat)]
        assert sorted([one.own_score, *others]) == sorted(game.scores)
        theirs = [seen[n] for n in range(rules.seats) if rules.side_of(n) != rules.side_of(seat)]
        assert one.their_dealer_deals == sum(other.dealer_deals for other in theirs) > 0
        assert one.their_pone_deals == sum(other.pone_deals for other in theirs)
        assert one.their_pone_hand == sum(other.own_pone_hand for other in theirs)
        cribs = [e for e in only(events.Counted, story) if e.shown.crib and e.shown.seat == seat]
        assert one.own_dealer_crib == sum(e.count.points for e in cribs[: one.dealer_deals])


@pytest.mark.parametrize("form", FORMS)
def test_a_game_begun_near_the_end_has_no_ordinary_deal(form):
    rules = FORMS[form]
    record = of_form(rules, scores=(rules.game_hole - 4,) * rules.sides)
    summary = summarise(record, 0)
    assert (summary.deals, summary.dealer_deals, summary.pone_deals) == (1, 0, 0)


def test_in_lowball_the_lower_score_wins_and_no_hand_is_the_best():
    low = summarise(of_form(LOWBALL, scores=(0, 110)), 0)
    assert (low.won, low.their_score, low.skunk, low.best_cards) == (True, 121, 0, "")


def test_among_three_each_loser_is_skunked_or_not_alone():
    record = of_form(THREE_PLAYER, scores=(120, 95, 20))
    seen = [summarise(record, seat) for seat in range(3)]
    assert [(one.won, one.skunk) for one in seen] == [(True, 2), (False, 0), (False, 2)]


def test_the_other_seats_grade_is_the_mirror_of_the_first():
    _, own, theirs, own_loss, their_loss, luck = grade(review.review(won()), "", STANDARD)
    assert luck != 0
    mirrored = grade(review.review(turned_to(1, won())), "", STANDARD)
    assert mirrored[1:] == pytest.approx((theirs, own, their_loss, own_loss, -luck))


def test_the_experts_figures_are_the_published_ones():
    published = shared_data("expert_averages.json")["points_per_deal"][0]
    assert published["author"] == "John Chambers"
    wanted = {(seat, k): v for seat in ("dealer", "pone") for k, v in published[seat].items()}
    assert wanted == results.EXPERT_MEANS


def test_levels_come_in_their_usual_order_with_a_learners_file_last():
    games = [
        past(opponents=(OtherPlayer(level),)) for level in ("learner:a.npz", "hard", "easy", "hard")
    ]
    groups = results.by_opponents(games)
    assert [(them.level, len(some)) for (them,), some in groups.items()] == [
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
    assert each[1].fair_reach == pytest.approx(1.96 * 0.5, abs=1e-4)
    (whole,) = periods(games, 1)
    assert (whole.games, whole.own_error, whole.their_error) == pytest.approx((3, 0.005, 0.01))


def read_csv(games, names):
    text = finish(as_csv(games[::-1], lambda _ids: names)).encode().decode("utf-8-sig")
    return list(csv.DictReader(io.StringIO(text, newline="")))


def test_the_csv_has_a_row_for_each_game_oldest_first():
    games = run_of("SAD")
    games[0] = games[0]._replace(grade=ReviewTotals("", 20, 21, 0.123456, 0, -0.5), match_id="m")
    assert finish(as_csv(games, lambda _ids: {})).startswith('\ufeff"game","began"')
    rows = read_csv(games, {})
    assert [(row["result"], row["skunk"], row["match"]) for row in rows] == [
        ("won", "1", ""),
        ("abandoned", "0", ""),
        ("lost", "2", "3"),
    ]
    assert [(row["own_loss"], row["luck"]) for row in rows[1:]] == [("", ""), ("0.1235", "-0.5")]


def test_the_csv_keeps_its_first_columns_in_place_and_tells_who_sat_where():
    assert (COLUMNS.index("own_score"), COLUMNS.index("luck")) == (9, 31)
    them = OtherPlayer(name="=Al"), OtherPlayer("hard")
    game = past(form=PARTNERS.name, seat=3, opponents=them, partner=OtherPlayer(name="Bo"))
    (row,) = read_csv([game], {})
    wanted = {"form": "partners", "seat": "3", "opponents": "'=Al & hard", "partner": "Bo"}
    assert {name: row[name] for name in wanted} == wanted


@pytest.mark.parametrize("name", ["=1+1", "+A1", "-2", "@home", " =1", "\t=1", "007", "true"])
def test_a_name_that_a_spreadsheet_would_run_or_rewrite_stays_text(name):
    assert read_csv([past()], {1: name})[0]["player"] == f"'{name}"


@pytest.mark.parametrize("name", ["Zoë", 'Al "Pegs", Jr;\n=1', "老王"])
def test_any_other_name_comes_back_as_it_was(name):
    assert read_csv([past()], {1: name})[0]["player"] == name


def test_the_manual_describes_every_column_of_the_csv():
    manual = (ROOT / "docs/reference/formats.md").read_text(encoding="utf-8")
    assert [column for column in COLUMNS if f"`{column}`" not in manual] == []
