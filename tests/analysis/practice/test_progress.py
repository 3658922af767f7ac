from datetime import UTC, date, datetime, timedelta
from itertools import pairwise

from cribbage_qt.analysis.insights.themes import Theme
from cribbage_qt.analysis.practice.progress import Answer, Answers, Course
from cribbage_qt.analysis.practice.schedule import SOON, Mistake, due_now, mistakes

NOW, TODAY = datetime(2026, 3, 10, 9, tzinfo=UTC), date(2026, 3, 10)
LEAD = Theme.BAD_LEAD
FROM_A_GAME = Mistake("a", LEAD, NOW, True, NOW)


def level_after(results):
    given = [Answer(NOW, Course.THEME, LEAD, "a", mark == "+") for mark in results]
    return Answers(given).standings[LEAD].level


def test_the_level_rises_with_success_and_falls_back_with_failure():
    assert [level_after("+" * n) for n in (0, 2, 3, 6, 12, 40)] == [1, 1, 2, 3, 5, 5]
    assert level_after("+++-") == 1
    assert level_after("-----+++") == 2
    assert level_after("+" * 40 + "--") == 4


def test_a_streak_counts_whole_days_and_waits_for_today():
    def five(days_ago, count=5):
        return [Answer(NOW, Course.DAILY, LEAD, "a", False, TODAY - timedelta(days_ago))] * count

    earlier = five(4) + five(3, 4) + five(2) + five(1)
    assert Answers(earlier + five(0, 2)).streak(TODAY) == 2
    assert Answers(earlier + five(0)).streak(TODAY) == 3
    assert Answers(earlier).streak(TODAY + timedelta(1)) == 0
    assert Answers(earlier).standings[LEAD].tried == 0


def test_a_mistake_comes_back_at_growing_intervals_until_it_is_learned():
    given, times = [], []
    while (due := mistakes([FROM_A_GAME], given)[0].due) is not None:
        assert not due_now(mistakes([FROM_A_GAME], given), due - timedelta(seconds=1))
        given.append(Answer(due, Course.MISTAKE, LEAD, "a", True))
        times.append(due)
    gaps = [later - time for time, later in pairwise(times)]
    assert 2 <= len(gaps) <= 6
    assert all(timedelta(1) <= gap < later for gap, later in pairwise(gaps))


def test_a_mistake_made_again_comes_back_soon_even_once_its_game_is_deleted():
    later = NOW + timedelta(3)
    given = [Answer(at, Course.MISTAKE, LEAD, "a", at == NOW) for at in (NOW, later)]
    for from_games in ([FROM_A_GAME], []):
        (mistake,) = mistakes(from_games, given)
        assert (mistake.due, mistake.times, mistake.in_a_game) == (later + SOON, 2, True)


def test_a_missed_drill_comes_back_and_a_solved_one_does_not():
    given = [Answer(NOW, Course.THEME, LEAD, name, name == "solved") for name in ("solved", "b")]
    assert mistakes([], given) == [Mistake("b", LEAD, NOW, False, NOW + SOON)]


def test_those_begun_come_before_the_new_and_the_latest_new_first():
    old, new = (FROM_A_GAME._replace(drill=str(n), due=NOW - timedelta(n)) for n in (9, 1))
    begun = FROM_A_GAME._replace(due=NOW - timedelta(5), times=1)
    assert due_now([old, new, begun], NOW) == [begun, new, old]
