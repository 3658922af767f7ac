import pytest
from PySide6.QtCore import Qt

from cribbage_qt.analysis.advice import advise
from cribbage_qt.analysis.insights.ratings import Rating, over_all, rating, rating_name
from cribbage_qt.analysis.insights.themes import LOWBALL_THEMES, Skill, Theme, theme_name
from cribbage_qt.engine.formats import record_file
from cribbage_qt.engine.rules import LOWBALL, STANDARD
from cribbage_qt.model.past.insights import Insights
from cribbage_qt.model.session import Session
from cribbage_qt.storage.saved_game import Assist
from cribbage_qt.storage.steps import finish
from cribbage_qt.views.insights import words
from cribbage_qt.views.insights.window import InsightsWindow
from cribbage_qt.views.review.window import ReviewWindow
from cribbage_qt.views.text.advice import compare
from tests.helpers import SAMPLES
from tests.past_games import between, finished, of_form, played, stock
from tests.window.tables import press

LEFT = Qt.MouseButton.LeftButton


def games(count, **facts):
    """Two different ones, so that only two are reviewed."""
    return [finished(played(n % 2, (70, 75))[0].record, **facts) for n in range(count)]


@pytest.fixture
def look(qtbot, home):
    opened = []

    def start(*stored):
        stock(home, *stored)
        session = Session()
        insights = Insights(session.history(), session.store)
        window = InsightsWindow(insights, session.analyst, session.settings, None)
        opened.append((session, window))
        with qtbot.waitActive(window):
            window.show()
        while window.history.backfill.progress:
            qtbot.waitSignal(window.history.backfill.advanced, timeout=60_000).wait()
        return window

    yield start
    for session, window in opened:
        window.close()
        session.close()


def click_row(qtbot, table, row):
    at = table.visualRect(table.model().index(row, 0)).center()
    qtbot.mouseClick(table.viewport(), LEFT, pos=at)


def reason(qtbot, window):
    qtbot.waitUntil(lambda: not window.examples.job.running)
    return window.examples.reason.accessibleName()


def test_before_any_game_it_says_what_it_will_show(look):
    window = look()
    assert "Finish a game" in window.themes.when_empty
    assert window.ratings.notes[Skill.PEGGING].text() == "Too few games to tell"
    assert not window.drill.isVisible()


def test_it_opens_on_the_costliest_theme_with_an_example_and_rates_the_player(look, qtbot):
    window = look(*games(12))
    first, *rest = window.themes.figures.rows
    assert rest and all(habit.cost <= first.cost for habit in rest)
    assert window.title.text() == theme_name(first.theme)
    shown = window.examples.examples[0]
    assert (shown.game, shown.slip.theme) in {(11, first.theme), (12, first.theme)}
    assert reason(qtbot, window) == compare(advise(shown.position), shown.chosen)
    assert window.examples.cards.best == advise(shown.position).best
    tally = over_all(finish(window.insights.findings(window.insights.games())).tallies)
    assert rating(None, tally, STANDARD) is Rating.BEGINNER  # The games were played at random.
    assert window.ratings.names[None].text() == rating_name(Rating.BEGINNER)
    assert window.ratings.notes[Skill.COUNTING].text() == "Counted for you"
    assert len(window.chart.bars) == 2 and words.how_often(first) in window.facts.text()


def test_themes_and_examples_are_gone_through_by_mouse_and_by_keyboard(look, qtbot):
    window = look(*games(4))
    habits, panel = window.themes.figures.rows, window.examples
    click_row(qtbot, window.themes, 1)
    qtbot.keyClick(window.themes, Qt.Key.Key_Down)
    assert window.title.text() == theme_name(habits[2].theme)
    assert not panel.newer.isEnabled()
    qtbot.mouseClick(panel.older, LEFT)
    assert panel.cards.chosen == panel.examples[1].chosen and "(2 of" in panel.place.text()
    for button, signal, form in (
        (window.drill, window.drill_wanted, [STANDARD]),
        (window.guide, window.guide_wanted, []),
    ):
        with qtbot.waitSignal(signal) as wanted:
            qtbot.keyClick(button, Qt.Key.Key_Return)
        assert wanted.args == [habits[2].theme, *form]


def test_assisted_games_can_be_left_out(look, qtbot):
    window = look(*games(1), *games(2, assisted={Assist.TUTOR}))
    assert window.status.text() == "From 3 games"
    qtbot.keyClick(window.unassisted, Qt.Key.Key_Space)
    assert window.status.text() == "From 1 game"
    assert {example.game for example in window.examples.examples} == {1}


def test_it_opens_on_the_form_last_played_and_the_others_can_be_chosen(look, qtbot):
    window = look(*games(2), finished(of_form(LOWBALL, scores=(70, 75))))
    assert (window.form.rules, window.status.text()) == (LOWBALL, "From 1 game")
    assert {habit.theme for habit in window.themes.figures.rows} == set(LOWBALL_THEMES)
    qtbot.keyClick(window.form, Qt.Key.Key_Up)
    assert (window.form.rules, window.status.text()) == (STANDARD, "From 2 games")
    assert window.themes.figures.rows[0].theme not in LOWBALL_THEMES


def test_a_miscount_is_shown_with_the_right_count(look, qtbot):
    window = look(finished(record_file.read(SAMPLES / "muggins.crib")))
    themes = [habit.theme for habit in window.themes.figures.rows]
    click_row(qtbot, window.themes, themes.index(Theme.MISCOUNT))
    assert reason(qtbot, window).startswith("You counted ")
    assert len(window.examples.cards.table + window.examples.cards.hand) == 5


def test_every_theme_has_its_own_cure(qapp):
    assert len({words.cure(theme, STANDARD) for theme in Theme}) == len(Theme)


def test_from_the_menu_an_example_opens_in_the_review_of_its_game(launch, qtbot, home):
    stock(home, between(played(1, (70, 75))[0].record, "easy", 1))
    main = launch()
    press(main, Qt.Key.Key_I, Qt.KeyboardModifier.ControlModifier)
    window = main.findChild(InsightsWindow)
    qtbot.waitUntil(lambda: len(window.themes.figures.rows) > 3, timeout=60_000)
    click_row(qtbot, window.themes, 3)
    qtbot.mouseClick(window.examples.review, LEFT)
    review, shown = main.findChild(ReviewWindow), window.examples.examples[0]
    qtbot.waitUntil(lambda: review.story is not None, timeout=60_000)
    opened = review.story.decisions[review.graph.value()]
    assert (opened.player, opened.deal, opened.chosen) == (0, shown.deal, shown.chosen)
