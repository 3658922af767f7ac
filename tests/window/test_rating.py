import pytest
from PySide6.QtCore import Qt

from cribbage_qt.analysis.explanations.reasons import compare
from cribbage_qt.analysis.insights.cures import cure
from cribbage_qt.analysis.insights.ratings import Rating, over_all, rating, rating_name
from cribbage_qt.analysis.insights.themes import LOWBALL_THEMES, Skill, Theme, theme_name
from cribbage_qt.analysis.reasons import explain
from cribbage_qt.engine.formats import record_file
from cribbage_qt.engine.rules import LOWBALL, STANDARD
from cribbage_qt.storage.saved_game import Assist
from cribbage_qt.storage.steps import finish
from cribbage_qt.views.progress import habit_words as words
from cribbage_qt.views.text.advice import VOICE
from tests.helpers import SAMPLES
from tests.past_games import between, finished, of_form, played, stock
from tests.window.tables import press

LEFT = Qt.MouseButton.LeftButton


def games(count, **facts):
    """Two different ones, so that only two are reviewed."""
    return [finished(played(n % 2, (70, 75))[0].record, **facts) for n in range(count)]


@pytest.fixture
def look(qtbot, home, launch):
    def start(*stored):
        stock(home, *stored)
        main = launch()
        press(main, Qt.Key.Key_I, Qt.KeyboardModifier.ControlModifier)
        start.page = page = main.trail.page
        qtbot.waitUntil(lambda: not page.history.backfill.progress, timeout=60_000)
        return page.rating

    return start


def click_row(qtbot, table, row):
    at = table.visualRect(table.model().index(row, 0)).center()
    qtbot.mouseClick(table.viewport(), LEFT, pos=at)


def reason(qtbot, window):
    qtbot.waitUntil(lambda: not window.examples.job.running)
    return window.examples.reason.accessibleName()


def test_before_any_game_it_says_what_it_will_show_and_leads_to_the_table(look, qtbot):
    window = look()
    assert look.page.welcome.isVisible() and not window.isVisible()
    qtbot.mouseClick(look.page.play, LEFT)
    assert window.window().table.isVisible()


def test_it_opens_on_the_costliest_theme_with_an_example_and_rates_the_player(look, qtbot):
    window = look(*games(12))
    first, *rest = window.themes.figures.rows
    assert rest and all(habit.cost <= first.cost for habit in rest)
    assert window.title.text() == theme_name(first.theme)
    shown = window.examples.examples[0]
    assert (shown.game, shown.slip.theme) in {(11, first.theme), (12, first.theme)}
    assert reason(qtbot, window) == compare(explain(shown.position), shown.chosen, VOICE)
    assert window.examples.cards.groups[-1].raised == explain(shown.position).best
    tally = over_all(finish(window.insights.findings(look.page.shown)).tallies)
    assert rating(None, tally, STANDARD) is Rating.BEGINNER  # The games were played at random.
    assert window.ratings.names[None].text() == rating_name(Rating.BEGINNER)
    assert window.ratings.notes[Skill.COUNTING].text() == "Counted for you"
    assert len(window.chart.bars) == 2 and words.how_often(first) in window.first.text()


def test_themes_and_examples_are_gone_through_by_mouse_and_by_keyboard(look, qtbot):
    window = look(*games(4))
    habits, panel = window.themes.figures.rows, window.examples
    click_row(qtbot, window.themes, 1)
    qtbot.keyClick(window.themes, Qt.Key.Key_Down)
    assert window.title.text() == theme_name(habits[2].theme)
    assert not panel.newer.isEnabled()
    qtbot.mouseClick(panel.older, LEFT)
    assert (
        panel.cards.groups[-1].wrong == panel.examples[1].chosen and "(2 of" in panel.place.text()
    )
    for button, signal, form in (
        (window.drill, window.drill_wanted, [STANDARD]),
        (window.guide, window.guide_wanted, []),
    ):
        with qtbot.waitSignal(signal) as wanted:
            qtbot.keyClick(button, Qt.Key.Key_Return)
        assert wanted.args == [habits[2].theme, *form]
        window.window().trail.back()


def test_assisted_games_can_be_left_out(look, qtbot):
    window = look(*games(1), *games(2, assisted={Assist.TUTOR}))
    assert window.status.text() == "This comes from 3 games: Standard."
    qtbot.keyClick(look.page.unassisted, Qt.Key.Key_Space)
    assert window.status.text() == "This comes from one game: Standard."
    assert {example.game for example in window.examples.examples} == {1}


def test_it_opens_on_the_form_last_played_and_the_others_can_be_chosen(look, qtbot):
    window = look(*games(2), finished(of_form(LOWBALL, scores=(70, 75))))
    assert window.status.text() == "This comes from one game: Lowball."
    assert {habit.theme for habit in window.themes.figures.rows} == set(LOWBALL_THEMES)
    qtbot.keyClick(look.page.form, Qt.Key.Key_Down)
    assert window.status.text() == "This comes from 2 games: Standard."
    assert window.themes.figures.rows[0].theme not in LOWBALL_THEMES


def test_a_miscount_is_shown_with_the_right_count(look, qtbot):
    window = look(finished(record_file.read(SAMPLES / "muggins.crib")))
    themes = [habit.theme for habit in window.themes.figures.rows]
    click_row(qtbot, window.themes, themes.index(Theme.MISCOUNT))
    assert reason(qtbot, window).startswith("You counted ")
    assert [len(group.cards) for group in window.examples.cards.groups] == [4, 1]


def test_every_theme_has_its_own_cure(qapp):
    assert len({cure(theme, STANDARD) for theme in Theme}) == len(Theme)


def test_an_example_opens_in_the_review_of_its_game(look, qtbot):
    window = look(between(played(1, (70, 75))[0].record, "easy", 1))
    click_row(qtbot, window.themes, 3)
    qtbot.mouseClick(window.examples.review, LEFT)
    review, shown = window.window().trail.page, window.examples.examples[0]
    qtbot.waitUntil(lambda: review.story is not None, timeout=60_000)
    opened = review.story.decisions[review.graph.value()]
    assert (opened.player, opened.deal, opened.chosen) == (0, shown.deal, shown.chosen)
