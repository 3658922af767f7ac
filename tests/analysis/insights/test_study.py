from functools import cache

import pytest

from cribbage_qt.analysis.insights.examples import example
from cribbage_qt.analysis.insights.habits import Trend, habits, trend
from cribbage_qt.analysis.insights.ratings import (
    FEWEST,
    LEVELS,
    MEASURED,
    Rating,
    bounds,
    over_all,
    rating,
)
from cribbage_qt.analysis.insights.study import Slip, Tally, study
from cribbage_qt.analysis.insights.themes import LOWBALL_THEMES, Skill, Theme, theme_of
from cribbage_qt.analysis.marks import Mark
from cribbage_qt.analysis.reasons import explain
from cribbage_qt.analysis.review import review
from cribbage_qt.engine.record import Counting
from cribbage_qt.engine.rules import FORMS, TRAINED_FORMS
from tests.helpers import cards, one_deal
from tests.past_games import of_form, played


@cache
def reviewed():
    record = played(3, (70, 75))[0].record
    return record, review(record)


@pytest.mark.parametrize("seat", [0, 1])
def test_a_study_tallies_one_seats_decisions_that_had_something_at_stake(seat):
    record, found = reviewed()
    tallies, slips = study(record, found.decisions, seat)
    own = {d.number: d for d in found.decisions if d.player == seat and d.at_stake}
    assert over_all(tallies).decisions == len(own) and tallies[Skill.COUNTING] == (0, 0)
    assert all(tallies[skill].cost > 0 for skill in (Skill.THROWING, Skill.PEGGING))
    assert tallies[Skill.ENDGAME].decisions
    assert len(slips) > 3
    for slip in slips:
        met, decision = example(1, "", record, slip), own[slip.number]
        assert (met.deal, met.chosen, slip.mark) == (decision.deal, decision.chosen, decision.mark)
        assert theme_of(explain(met.position), met.chosen) is slip.theme


@pytest.mark.parametrize(("claim", "error"), [(6, 0), (4, 2), (9, 3)])
def test_a_wrong_count_is_a_slip_even_without_muggins(claim, error):
    plays = "5H 6D KC 7S 2S AH KD 7C"
    game, _ = one_deal(
        "5H KC KD 2S 9H 9S", "6D 7S AH 7C 9C QH", "7H", plays, (claim,), counting=Counting.BY_HAND
    )
    tallies, slips = study(game.record, (), 0)
    assert tallies[Skill.COUNTING] == (1, error)
    met = [example(1, "", game.record, slip) for slip in slips if slip.theme is Theme.MISCOUNT]
    wanted = [(cards("5H KC KD 2S"), claim, error)] * bool(error)
    assert [(one.position.cards, one.claim, one.slip.cost) for one in met] == wanted


def test_under_muggins_a_miscount_has_the_verdict_of_the_review():
    plays = "5H 6D KC 7S 2S AH KD 7C"
    game, _ = one_deal(
        "5H KC KD 2S 9H 9S", "6D 7S AH 7C 9C QH", "7H", plays, (4,), counting=Counting.MUGGINS
    )
    found = review(game.record)
    (missed,) = found.miscounts
    (slip,) = study(game.record, found.miscounts, 0).slips
    assert (slip.cost, slip.mark) == (4, missed.mark)  # Two not pegged, and two given.


def test_a_slip_that_the_record_lacks_has_no_example():
    for theme in (Theme.BAD_LEAD, Theme.MISCOUNT):
        assert example(1, "", reviewed()[0], Slip(theme, 999, Mark.MISTAKE, 1)) is None


def test_habits_go_by_their_cost_in_the_games_asked_about():
    slips = [(Theme.BAD_LEAD, 1, 0.25)] * 4 + [(Theme.BAD_LEAD, 2, 0.2)] * 5
    slips += [(Theme.BAD_LEAD, 9, 50), (Theme.PAIRING, 2, 6), (Theme.BOARD, 9, 1)]
    found = [(habit.theme, habit.times, habit.cost) for habit in habits([1, 2, 3, 4], slips)]
    assert found == [(Theme.PAIRING, 1, 1.5), (Theme.BAD_LEAD, 9, 0.5)]


@pytest.mark.parametrize(
    ("costs", "named"),
    [
        ([5, 4, 6, 0, 0, 0], Trend.UNKNOWN),
        ([5, 4, 6, 3, 5, 1, 0, 2, 0, 1], Trend.BETTER),
        ([1, 0, 2, 0, 1, 5, 4, 6, 3, 5], Trend.WORSE),
        ([0, 0, 0, 0, 0, 0, 0, 8, 0, 0], Trend.STEADY),
    ],
)
def test_a_trend_is_named_only_when_it_is_more_than_chance(costs, named):
    assert trend(costs) is named


@pytest.mark.parametrize("rules", TRAINED_FORMS, ids=lambda rules: rules.name)
def test_each_level_gets_its_own_rating(rules):
    for skill, errors in MEASURED[rules.name].items():
        given = [rating(skill, Tally(1000, 1000 * error), rules) for error in (*errors, 0)]
        alike = skill in (Skill.PEGGING, Skill.ENDGAME)  # Where two levels may change places.
        assert (sorted(given) if alike else given) == list(LEVELS), skill


@pytest.mark.parametrize("rules", FORMS.values(), ids=FORMS)
@pytest.mark.parametrize("skill", FEWEST)
def test_every_rating_can_be_had_but_none_from_too_few_decisions(skill, rules):
    errors = [9, *(0.99 * bound for bound in bounds(skill, rules))]
    assert [rating(skill, Tally(1000, 1000 * error), rules) for error in errors] == list(Rating)
    assert rating(skill, Tally(FEWEST[skill] - 1, 0), rules) is None


@pytest.mark.parametrize("rules", TRAINED_FORMS[1:], ids=lambda rules: rules.name)
def test_a_game_of_any_form_is_studied_from_any_seat(rules):
    record = of_form(rules, scores=(rules.game_hole - 50,) * rules.sides)
    graded = review(record).decisions
    for seat in range(rules.seats):
        tallies, slips = study(record, graded, seat)
        assert over_all(tallies).decisions == sum(d.player == seat and d.at_stake for d in graded)
        assert slips and all((s.theme in LOWBALL_THEMES) == rules.out_loses for s in slips)
        for slip in slips:
            met = example(1, "", record, slip)
            assert met.rules == rules and theme_of(explain(met.position), met.chosen) is slip.theme
