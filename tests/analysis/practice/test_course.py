from random import Random

import pytest

from cribbage_qt.analysis.insights.themes import Theme
from cribbage_qt.analysis.marks import Mark
from cribbage_qt.analysis.practice import course, strategy
from cribbage_qt.analysis.practice.course import COURSE, LESSONS, QUESTIONS, Part
from cribbage_qt.analysis.reasons import explain
from cribbage_qt.engine.position import Task, view_of
from cribbage_qt.resources import FOLDER

PAGES = FOLDER / "help" / "en" / "strategy"
every_lesson = pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.name)


def source(name):
    return (PAGES / f"{name}.md").read_text(encoding="utf-8")


def test_the_course_goes_from_counting_to_the_last_deal_and_leaves_out_no_page_or_theme():
    assert [*dict.fromkeys(lesson.part for lesson in COURSE)] == list(Part)[:-1]
    assert {lesson.name for lesson in LESSONS} == {path.stem for path in PAGES.iterdir()}
    assert {lesson.name for lesson in LESSONS} >= set(Theme)


@every_lesson
def test_a_lesson_has_a_few_positions_whose_tempting_moves_are_really_errors(lesson):
    steps = strategy.steps(source(lesson.name))
    assert 2 <= len(steps) <= 3 and all(0 < len(step.teaching.split()) < 70 for step in steps)
    for block in strategy.page(source(lesson.name)):
        if isinstance(block, strategy.Example):
            assert block.advice.grade(block.options[1].cards).mark >= Mark.DOUBTFUL
        elif isinstance(block, str):
            assert not {"::", "{", "#"} & {block[:1], block[:2]} and "{" not in block


@every_lesson
def test_a_check_turns_on_the_lessons_idea_and_a_second_try_has_other_positions(lesson):
    first = course.check(lesson, {}, Random(0))
    second = course.check(lesson, {drill.name: 1 for drill in first}, Random(0))
    assert len({drill.name for drill in first + second}) == 2 * QUESTIONS
    for drill in first + second:
        assert (drill.position.task is Task.COUNT) == (lesson.part is Part.COUNTING)
        if lesson.ideas:
            advice = explain(view_of(drill.position))
            facts = *advice.reason(advice.best).merits, *advice.reason(advice.rival).faults
            assert any(fact.idea in lesson.ideas for fact in facts), drill.name


def test_a_check_ends_as_soon_as_it_is_settled():
    tries = ["1111", "10111", "1011", "00", "11100", ""]
    outcomes = [course.outcome([mark == "1" for mark in marks]) for marks in tries]
    assert outcomes == [True, True, None, False, False, None]


def test_the_next_lesson_is_the_first_not_passed_of_the_course_or_of_a_theme():
    assert course.next_lesson({"fifteens", "miscount"}).name == "runs"
    assert course.next_lesson({"wrong-order"}, Theme.WRONG_ORDER).name == "magic-eleven"
    assert course.next_lesson({lesson.name for lesson in COURSE}) is None
