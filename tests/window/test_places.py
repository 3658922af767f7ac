"""One window: its places, the way back, and what holds on every page."""

import re
from collections import Counter

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFontInfo, QKeySequence, QPalette
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QGraphicsTextItem,
    QHeaderView,
    QLabel,
    QPushButton,
    QTabBar,
    QWidget,
)

from cribbage_qt.analysis.practice.daily import daily_five
from cribbage_qt.engine.position import position_of
from cribbage_qt.engine.rules import PARTNERS, STANDARD
from cribbage_qt.model.game.prompt import Waiting
from cribbage_qt.storage.saved_game import Assist, Who
from cribbage_qt.views.art.theme import reading_font
from cribbage_qt.views.shell.robot import Robot, wait_until
from cribbage_qt.views.shell.trail import Place
from tests.model.playing import begin
from tests.past_games import finished, played, stock
from tests.window.drilling import User
from tests.window.tables import CTRL, PLAYS, message_box, open_deal, press

GAME = played(1, (100, 103))[0].record


@pytest.fixture
def user(home, launch):
    stock(home, finished(GAME))
    main = launch()
    main.session.games.new_game("normal", "places")
    return User(main)


def every_page(user):
    """Each in turn comes into view, with something on it."""
    places = user.window.places
    user.window.session.profiles.add("Bob")
    user.go("study")
    user.type("4 5 6 J, pone, starter 2, plays 4 9\n")
    yield user.page
    user.click(user.page.play)
    yield user.page
    user.click(user.go("study").tasks, places.study_page.tasks.tabRect(0).center())
    yield user.page
    page = user.go("progress")
    assert wait_until(lambda: not page.history.backfill.progress)
    for tab in range(page.tabs.count()):
        user.click(page.tabs, page.tabs.tabRect(tab).center())
        yield page
    user.click(page.last_game)
    yield user.page
    user.click(user.page.retry_button)
    yield user.page
    yield user.go("practice")
    user.page.guide.click()
    user.settle()
    yield user.page
    user.click(user.page.drill)
    user.click(user.page.notes.buttons[0])
    yield user.page


def test_todays_five_my_rating_and_the_last_review_take_two_clicks(user):
    user.click(user.go("practice").daily.button)
    assert user.page.drill == daily_five(user.window.places.practice.today)[0]
    page = user.go("progress")
    assert page.rating.ratings.isVisible()
    user.click(page.last_game)
    assert user.page.record == GAME and user.page.story


def test_this_hand_takes_two_clicks_and_the_page_says_first_that_it_is_a_hint(window, robot):
    robot.reach(Waiting.THROW)
    user = User(window)
    page = user.go("study")
    assert "hint" in page.warning.text() and Assist.HINT not in window.feed.saved.assists()
    user.click(page.this_hand)
    assert (page.position, message_box()) == (position_of(window.feed.view), None)
    assert Assist.HINT in window.feed.saved.assists() and not page.warning.text()


def test_a_game_with_a_friend_is_one_click_from_its_start(user):
    user.go("friend")
    dialog = QApplication.activeModalWidget()
    assert dialog.lineup.participants[1].kind is Who.FRIEND and dialog.start.isEnabled()
    dialog.reject()


def test_back_retraces_the_pages_and_ends_at_the_table(user):
    window, actions = user.window, user.window.menus.actions
    assert not actions["back"].isEnabled()
    pages = [user.go(place) for place in ("study", "progress", "study", "practice")]
    for page, place in ((pages[0], "study"), (pages[1], "progress"), (window.play, "play")):
        assert user.go("back") is page
        assert [name for name in Place if actions[name].isChecked()] == [place]
    assert window.table.hasFocus() and not actions["back"].isEnabled()
    user.go("play")
    assert actions["play"].isChecked()


def test_a_new_game_comes_to_the_table_but_another_player_stays_in_the_place(user):
    window, profiles = user.window, user.window.session.profiles
    user.click(user.go("progress").last_game)
    profiles.switch(profiles.add("Bob").id)
    assert user.page is window.places.progress_page and user.page.shown == []
    window.commands.new_game("easy")
    assert user.page is window.play


def test_keys_on_another_page_do_nothing_to_the_game(window, robot):
    robot.reach(Waiting.PLAY)
    game, user = window.feed.live.game, User(window, "practice")
    for key, modifier in ((Qt.Key.Key_Z, CTRL), (Qt.Key.Key_H, Qt.KeyboardModifier.NoModifier)):
        press(window, key, modifier)
    user.settle()
    assert (window.feed.live.game, window.feed.saved.assists()) == (game, {Assist.SEED})


def test_the_table_waits_where_it_was(window, robot, qtbot):
    open_deal(robot)
    window.settings.change(speed="fast")
    robot.click_card(next(iter(window.playback.state.playable)))
    user, timer = User(window, "study"), window.playback._scripts._timer
    seen = window.playback.state
    for _ in range(2):
        qtbot.waitSignal(timer.timeout).wait()
    assert window.playback.state == seen and len(window.feed.live.game.deal.plays) == 2
    user.go("play")
    assert robot.wait() is Waiting.PLAY and len(window.playback.state.laid) == 2


def text_of(widget):
    return widget.text() if isinstance(widget, QAbstractButton) else ""


def test_every_control_has_a_name_and_a_key_of_its_own_and_no_page_is_a_window(user):
    window = user.window
    for page in every_page(user):
        shown = [one for one in page.findChildren(QWidget) if one.isVisible()]
        stops = [one for one in shown if one.focusPolicy() & Qt.FocusPolicy.TabFocus]
        stops = [one for one in stops if not one.focusProxy()]
        texts = [one.text() for one in shown if isinstance(one, QAbstractButton)]
        texts += [one.text() for one in shown if isinstance(one, QLabel) and one.buddy()]
        texts += [b.tabText(n) for b in shown if isinstance(b, QTabBar) for n in range(b.count())]
        texts += [menu.text() for menu in window.menuBar().actions()]
        keys = Counter(QKeySequence.mnemonic(text).toString() for text in texts)
        assert [key for key, uses in keys.items() if key and uses > 1] == [], page
        assert [one for one in stops if not (one.accessibleName() or text_of(one))] == []
        assert not [text for text in texts if re.search(r"\(s\)|%L?n", text)]
        assert page.window() is window and page.isAncestorOf(window.focusWidget())


def test_a_page_follows_the_text_size_and_the_theme_as_they_change(user):
    page, usual = user.go("study"), QApplication.palette()
    try:
        user.window.settings.change(text="largest")
        QApplication.setPalette(QPalette(QColor("#303236")))
        user.settle()
        for part in (page.entry, page.clear, page.message):
            assert part.font().pointSizeF() == pytest.approx(reading_font().pointSizeF(), rel=0.01)
        assert page.entry.palette().base().color().lightness() < 60
    finally:
        user.window.settings.change(text="system")
        QApplication.setPalette(usual)


@pytest.mark.parametrize("name", ["study_hand", "progress", "guide", "review"])
def test_all_the_words_of_an_open_page_grow_and_shrink_together(user, name):
    def sizes():
        user.settle()
        parts = user.page.findChildren(QWidget)
        worded = [one for one in parts if isinstance(one, QLabel | QPushButton)]
        worded += [one.viewport() for one in parts if isinstance(one, QHeaderView)]
        return {one: one.font().pointSizeF() for one in worded if one.isVisible()}

    window = user.window
    Robot(window).reach(Waiting.PLAY)
    getattr(window.places, name)(*[GAME] * (name == "review"))
    usual, font = sizes(), reading_font().pointSizeF()
    try:
        window.settings.change(text="largest")
        grown, scale = sizes(), reading_font().pointSizeF() / font
        for one in usual.keys() & grown.keys():
            assert grown[one] == pytest.approx(usual[one] * scale, rel=0.02), one
        if name == "review":
            table = user.page.decisions.table
            assert table.figures.rowCount() and not table.verticalScrollBar().maximum()
    finally:
        window.settings.change(text="system")
    assert all(size == pytest.approx(usual.get(one, size)) for one, size in sizes().items())


def test_the_coach_takes_room_only_while_it_has_something_to_say(window, robot, qtbot):
    window.settings.change(tips=False)
    open_deal(robot)
    dock, width = window.play.notes_dock, window.table.width()
    assert not dock.isVisible()
    User(window, "hint")
    assert dock.isVisible() and not window.notes._scroll.verticalScrollBar().maximum()
    assert window.table.width() == width and dock.height() < window.play.height() / 2
    robot.step()
    robot.wait()
    assert not dock.isVisible()


def words_on(table):
    items = (item for item in table.cloth.items() if isinstance(item, QGraphicsTextItem))
    return [item.toPlainText() for item in items if item.toPlainText()]


@pytest.mark.parametrize("rules", [STANDARD, PARTNERS], ids=lambda rules: rules.name)
@pytest.mark.parametrize("text", ["system", "largest"])
def test_in_the_smallest_window_words_are_nearly_the_menus_size_and_names_whole(
    window, robot, rules, text
):
    window.resize(900, 520)
    window.settings.change(text=text)
    try:
        other = window.session.profiles.add("Grandma Margaret").id
        begin(window.session, 1, other, *["easy"] * (rules.seats - 2), rules=rules, seed="names")
        cloth, menus = window.table.cloth, QFontInfo(QApplication.font()).pixelSize()
        robot.reach(Waiting.PLAY)
        for caption in (cloth.prompt, cloth.count_title, cloth.count, cloth.plates[0].score):
            assert caption.item.font().pixelSize() >= 0.8 * menus, caption.text

        def no_name_is_cut():
            said = [*words_on(window.table), window.table.button.text()]
            assert "Grandma Margaret" in said and not [one for one in said if "…" in one[:-1]]
            assert not [one for one in said if one.startswith("Grand") and one.endswith("…")]
            return window.playback.state.number == 2

        robot.play_until(no_name_is_cut)
    finally:
        window.settings.change(text="system")


def test_the_show_has_one_box_for_the_crib_and_the_crib_lies_in_it(window, robot):
    open_deal(robot, "6D AS AH 2C 9C KD", "KC 9H 8S 7D QC 2S", plays=PLAYS[:-3], first_dealer=0)
    cloth = window.table.cloth

    def checked():
        if cloth.snapshot.tally is not None:
            assert words_on(window.table).count("Your crib") == 1
            tile = cloth.geometry.tally[-1]
            on_it = sum(tile.contains(pose.centre) for pose in cloth.poses.values())
            assert on_it == (0 if window.playback.state.shown.crib else 4)
        return window.playback.waiting is Waiting.DEAL

    robot.play_until(checked)
    assert cloth.snapshot.tally == 3
