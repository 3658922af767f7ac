from datetime import date, timedelta
from random import Random

import pytest

from cribbage_qt.analysis.advice import advise
from cribbage_qt.analysis.insights.themes import LOWBALL_THEMES, Skill, Theme
from cribbage_qt.analysis.practice import drills
from cribbage_qt.analysis.practice.daily import PLAN, daily_five
from cribbage_qt.analysis.practice.finding import as_a_drill, fresh_drill, hands_to_count, positions
from cribbage_qt.analysis.practice.verdict import verdict
from cribbage_qt.engine.formats import position_line
from cribbage_qt.engine.moves import Claim, Throw
from cribbage_qt.engine.position import view_of
from cribbage_qt.engine.rules import STANDARD, TRAINED_FORMS
from cribbage_qt.engine.scoring import count_hand
from tests.helpers import cards

BANKS = [
    pytest.param(theme, rules, id=f"{rules.name}-{theme}")
    for rules in TRAINED_FORMS
    for theme in drills.themes_of(rules)
]


def test_every_form_has_drills_for_its_throws_and_its_play():
    assert set(drills.themes_of(STANDARD)) == set(Theme) - set(LOWBALL_THEMES)
    for rules in TRAINED_FORMS:
        assert {theme.skill for theme in drills.themes_of(rules)} >= {Skill.THROWING, Skill.PEGGING}


@pytest.mark.parametrize(("theme", "rules"), BANKS)
def test_each_theme_has_plenty_of_whole_positions_at_every_level(theme, rules):
    levels = list(drills.levels(theme, rules).values())
    assert min(map(levels.count, range(1, drills.LEVELS + 1))) >= (20 if rules == STANDARD else 3)
    for name in list(drills.levels(theme, rules))[::10]:
        assert position_line.dumps(position_line.loads(name)) == name


@pytest.mark.parametrize(("theme", "rules"), [b for b in BANKS if Theme.MISCOUNT not in b.values])
def test_by_todays_judge_a_drill_has_one_right_answer_in_any_suits(theme, rules):
    """After training, `tools/make_drills.py` drops those that have not."""
    dice = Random(theme)
    for name in dice.sample(sorted(drills.levels(theme, rules)), 6):
        position = position_line.loads(name)
        other = drills.in_other_suits(position, dice)
        assert other != position and other.rules == rules
        right = [move.cards for move in view_of(other).moves if verdict(other, move).right]
        best = [card.rank for card in advise(view_of(position)).best]
        assert {tuple(card.rank for card in move) for move in right} == {tuple(best)}


def test_a_close_choice_is_no_drill_and_a_clear_one_has_the_theme_of_its_trap():
    assert as_a_drill(position_line.loads("AC 3D 7H 9S JC KD, pone, scores 30-30")) is None
    find = as_a_drill(position_line.loads("5H 7D 8H TH JC QH, pone, scores 54-52"))
    assert Theme.FEEDING_CRIB in find.themes


@pytest.mark.parametrize("skill", [Skill.THROWING, Skill.PEGGING, Skill.ENDGAME])
def test_the_search_finds_drills_for_the_skill_that_it_is_given(skill):
    finds = (as_a_drill(each) for n in range(200) for each in positions(f"test{n}", skill))
    assert {theme.skill for theme in next(filter(None, finds)).themes} == {skill}


def test_hands_to_count_grow_richer():
    points = [count_hand(h.cards, h.starter, h.crib).points for h in hands_to_count(Random(1), 30)]
    assert len(points) == 30
    assert sum(points[-10:]) > 2 * sum(points[:10])


def test_a_count_is_right_only_if_it_is_exact():
    crib = position_line.loads("2H 4H 6H 8H, starter 8S, crib")
    assert [n for n in range(30) if verdict(crib, Claim(n)).right] == [2]


def test_a_throw_is_judged_in_any_order():
    position = position_line.loads("5C 5D 5H JS 9C KD, pone")
    assert verdict(position, Throw(cards("KD 9C"))).right
    assert not verdict(position, Throw(cards("5C 5D"))).right


def test_no_drill_comes_again_until_all_of_its_level_have_been_met():
    met, dice = {}, Random(0)
    level = [name for name, at in drills.levels(Theme.PAIRING).items() if at == 2]
    for number in range(len(level)):
        met[drills.next_drill(Theme.PAIRING, 2, met, dice).name] = number
    assert sorted(met) == sorted(level)
    assert met[drills.next_drill(Theme.PAIRING, 2, met, dice).name] == 0


def test_the_daily_five_follow_from_the_date_and_from_no_evaluation():
    days = [date(2027, 1, 1) + timedelta(n) for n in range(7)]
    advise.cache_clear()
    week = [daily_five(day) for day in days]
    assert not advise.cache_info().misses
    assert [daily_five(day) for day in reversed(days)] == week[::-1]
    assert len({drill.position for five in week for drill in five}) == 35
    for five in week:
        assert [drill.theme.skill for drill in five] == [skill for skill, _ in PLAN]


@pytest.mark.parametrize("theme", [Theme.EASY_SCORE, Theme.BOARD])
def test_a_fresh_drill_is_in_no_file_and_is_as_clear_as_those_that_are(theme):
    drill = fresh_drill(theme, 2, STANDARD, "fresh", lambda: None)
    assert drill.name not in drills.levels(theme) and drill.level in (1, 2, 3)
    assert theme in as_a_drill(position_line.loads(drill.name)).themes
