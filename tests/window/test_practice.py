from datetime import UTC, datetime, timedelta

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QLabel

from cribbage_qt.analysis.advice import advise
from cribbage_qt.analysis.insights.themes import Theme
from cribbage_qt.analysis.practice.course import LESSONS
from cribbage_qt.analysis.practice.daily import daily_five
from cribbage_qt.analysis.practice.drills import levels, themes_of
from cribbage_qt.engine.formats import position_line
from cribbage_qt.engine.position import position_of, view_of
from cribbage_qt.engine.replay import decisions
from cribbage_qt.engine.rules import TRAINED_FORMS
from cribbage_qt.model.coaching import practice
from cribbage_qt.model.game.prompt import Waiting
from cribbage_qt.storage.saved_game import Assist
from tests.past_games import READ_ONLY, disk, finished, played, stock
from tests.window.drilling import User


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    time = [datetime(2027, 2, 3, 12, tzinfo=UTC)]
    monkeypatch.setattr(practice, "now", lambda: time[0])
    return time


@pytest.fixture
def practise(qtbot):
    def start(main):
        user = User(main, "practice")
        user.window.places.practice.dice.seed(1)
        qtbot.waitUntil(lambda: not user.page.searching, timeout=60_000)
        user.settle()
        return user, user.page, main.places.drill_page

    return start


@pytest.mark.parametrize("keys", [False, True], ids=["mouse", "keyboard"])
@pytest.mark.parametrize("theme", [Theme.FEEDING_CRIB, Theme.BAD_LEAD, Theme.MISCOUNT])
def test_drills_rise_with_success_and_leave_the_game_alone(window, robot, practise, theme, keys):
    robot.reach(Waiting.PLAY)
    before = window.feed.live.game
    user, first, page = practise(window)
    user.use(first.tiles[theme], keys)
    for _ in range(3):
        assert (page.drill.theme, page.drill.level) == (theme, 1)
        user.answer(True, keys)
        said = page.notes.note
        assert said.title.startswith("Right")
        user.press(Qt.Key.Key_Return) if keys else user.click(page.notes.buttons[0])
    assert said.text.startswith("You are up to level 2.")
    assert page.drill.level == 2
    user.answer(False, keys)
    assert page.notes.note.title.startswith("Not quite")
    user.press(Qt.Key.Key_Escape) if keys else user.go("back")
    assert (first.isVisible(), first.tiles[theme].track.steps) == (True, 1)
    assert (window.feed.live.game, window.feed.live.saved.assists()) == (before, {Assist.SEED})


@pytest.mark.parametrize("rules", TRAINED_FORMS[1:], ids=lambda rules: rules.name)
def test_each_form_has_its_own_drills(window, practise, rules):
    user, first, page = practise(window)
    user.tab_to(first.form)
    for _ in range(TRAINED_FORMS.index(rules)):
        user.press(Qt.Key.Key_Down)
    offered = [theme for theme, tile in first.tiles.items() if tile.isVisible()]
    assert set(offered) == set(themes_of(rules))
    for theme in {theme.skill: theme for theme in offered}.values():
        user.use(first.tiles[theme], keys=True)
        assert page.drill.theme is Theme.MISCOUNT or page.drill.position.rules == rules
        user.answer(True)
        user.go("back")


def test_the_table_holds_no_card_that_the_player_could_not_see(window, practise):
    user, first, page = practise(window)
    user.click(first.tiles[Theme.PLAYING_ON])
    faces = {key for key in page.table.cloth.poses if not isinstance(key, str | int)}
    assert set(page.drill.position.cards) <= faces <= set(page.drill.position.seen)


def test_giving_up_shows_the_answer_and_leads_to_the_guide_and_to_every_move(
    window, practise, qtbot
):
    user, first, page = practise(window)
    user.click(first.tiles[Theme.STARVING_CRIB])
    user.click(page.notes.buttons[0])
    assert page.table.playback.marks.picked == advise(view_of(page.drill.position)).best
    assert user.window.places.practice.progress.standings[Theme.STARVING_CRIB] == (0, 1, 0)
    user.click(page.notes.buttons[2])
    assert user.page.position == page.drill.position
    user.go("back")
    user.click(page.notes.buttons[1])
    assert user.page.page == Theme.STARVING_CRIB


@pytest.mark.parametrize("keys", [False, True], ids=["mouse", "keyboard"])
def test_a_mistake_from_a_game_comes_back_in_other_suits_at_growing_intervals(
    home, launch, practise, clock, keys
):
    record = played(1, (100, 103))[0].record
    stock(home, finished(record))
    user, first, page = practise(launch())
    own = {position_of(move.view) for move in decisions(record) if move.seat == 0}

    def go_through_them():
        user.use(first.mistakes.button, keys)
        met = []
        while page.isVisible():
            made = position_line.loads(page.drill.name)
            assert made in own
            assert page.drill.position != made
            assert [c.rank for c in page.drill.position.seen] == [c.rank for c in made.seen]
            user.answer(True, keys)
            met.append(made)
            user.press(Qt.Key.Key_Return) if keys else user.click(page.notes.buttons[0])
        assert not first.mistakes.button.isVisible()
        return met, min(mistake.due for mistake in user.window.places.practice.mistakes) - clock[0]

    met, wait = go_through_them()
    assert len(set(met)) == len(met) > 0
    assert f"for {wait.days} days" in first.mistakes.text.text()
    clock[0] += wait
    user, first, page = practise(launch())
    again, longer = go_through_them()
    assert set(again) == set(met)
    assert longer > 2 * wait


def test_the_daily_five_are_done_once_and_give_a_result_to_copy(launch, practise, clock):
    user, first, page = practise(launch())
    today = user.window.places.practice.today
    for number, drill in enumerate(daily_five(today)):
        if number in (0, 2):  # The program is quit and started again.
            user, first, page = practise(launch()) if number else (user, first, page)
            user.click(first.daily.button)
        assert page.drill == drill
        user.answer(number != 1, keys=True)
        user.click(page.notes.buttons[0])
    assert "You got 4 of the five" in first.daily.text.text()
    user.click(first.daily.button)
    copied = QGuiApplication.clipboard().text()
    assert copied == f"Cribbage Qt daily five, {today}: 4/5\n✅❌✅✅✅"
    clock[0] += timedelta(1)
    user.go("play")
    user.go("practice")
    assert (first.daily.button.text(), first.marks.results) == ("&Start", [])
    assert "Try 1 Again" in first.mistakes.button.text()


def test_each_profile_keeps_its_own_progress(window, practise):
    profiles, theme = window.session.profiles, Theme.MISCOUNT
    user, first, _ = practise(window)
    user.click(first.tiles[theme])
    user.answer(True, keys=True)
    profiles.switch(profiles.add("Bea").id)
    assert user.page is first
    assert practise(window)[1].tiles[theme].track.steps == 0
    profiles.switch(1)
    assert practise(window)[1].tiles[theme].track.steps == 1


def test_an_answer_waits_for_a_store_that_cannot_be_written(launch, practise):
    main = launch()
    user, first, _ = practise(main)
    user.click(first.tiles[Theme.MISCOUNT])
    with disk(READ_ONLY, main.session.store):
        user.answer(True, keys=True)
        user.go("play")
        assert main.session.store.trouble
    main.session.store.catch_up()
    assert practise(launch())[1].tiles[Theme.MISCOUNT].track.steps == 1


def test_each_page_of_the_guide_opens_and_leads_to_its_drill(window, qtbot):
    user = User(window, "strategy")
    guide, pages = user.page, []
    guide.contents.setFocus()
    while guide.page not in pages:
        pages.append(guide.page)
        assert guide.title.text() in guide.contents.currentItem().text()
        assert len(guide.sheet.findChildren(QLabel)) >= 3
        user.press(Qt.Key.Key_Down)
    assert pages == [lesson.name for lesson in LESSONS]
    user.click(guide.drill)
    assert user.page.drill.theme is Theme.PEGGING_POINTS


def test_a_habit_in_the_insights_leads_to_its_drill_and_its_next_lesson(home, launch, qtbot):
    stock(home, finished(played(1, (100, 103))[0].record))
    main = launch()
    user = User(main, "progress")
    rating = user.page.rating
    qtbot.waitUntil(lambda: bool(rating.themes.selected), timeout=60_000)
    theme = rating.themes.selected[0].theme
    user.settle()
    user.click(rating.drill)
    assert user.page.drill.theme is theme
    user.go("back")
    title = rating.upcoming.text()
    user.click(rating.lesson)
    assert (user.page.lesson.theme, user.page.title.text()) == (theme, title)


@pytest.mark.parametrize("keys", [False, True], ids=["mouse", "keyboard"])
def test_a_lesson_is_taught_and_checked_and_the_course_goes_on_after_a_restart(
    launch, practise, keys
):
    user, first, _ = practise(launch())
    user.use(first.course.button, keys)
    page, met = user.page, []

    def answer(*results):
        for right in results:
            met.append(page.drill.name)
            user.answer(right, keys)
            said = page.notes.note.text
            user.press(Qt.Key.Key_Return) if keys else user.click(page.notes.buttons[0])
        return said

    assert (page.title.text(), page.tally.text()) == ("Lesson 1: Fifteens", "Position 1 of 3")
    assert page.notes.note.text.startswith("Every set of cards that adds up to 15 scores 2.")
    answer(True, False, True)
    assert answer(False, True, False).startswith("That is two missed.")
    assert answer(True, False, True, True, True).startswith("You have passed this lesson.")
    assert len(set(met[3:])) == 8 and page.title.text() == "Lesson 2: Pairs and runs"
    user, first, _ = practise(launch())
    assert first.course.text.text() == "You have passed 1 of the 22.\nLesson 2: Pairs and runs"
    assert first.tiles[Theme.MISCOUNT].track.steps == 0
    assert {mistake.drill for mistake in user.window.places.practice.mistakes} == {
        met[n] for n in (3, 5, 7)
    }


def test_more_drills_are_made_in_the_background_as_a_level_runs_out(window, practise, qtbot):
    user, first, page = practise(window)
    theme, store = Theme.MISSING_POINTS, window.places.practice
    store.progress.last_met |= dict.fromkeys(levels(theme), 0)
    user.click(first.tiles[theme])
    qtbot.waitUntil(lambda: bool(store.fresh), timeout=120_000)
    user.answer(True)
    user.click(page.notes.buttons[0])
    assert page.drill.name not in levels(theme)
    user.answer(True)


@pytest.mark.parametrize(("theme", "steps"), [(Theme.BAD_LEAD, 1), (Theme.MISCOUNT, 2)])
def test_escape_leaves_a_drill_and_then_goes_back_to_the_table(
    window, practise, qtbot, theme, steps
):
    """In a count, the first Escape goes from the total to the cards."""
    user, first, page = practise(window)
    user.click(first.tiles[theme])
    for _ in range(steps):
        assert page.isVisible()
        user.press(Qt.Key.Key_Escape)
    assert first.isVisible()
    user.press(Qt.Key.Key_Escape)
    assert window.table.hasFocus()
