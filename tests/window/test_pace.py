"""The show at its own pace: how many clicks a deal takes, and what stays to be read."""

import pytest
from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtTest import QTest

from cribbage_qt.engine.record import Counting
from cribbage_qt.engine.rules import FORMS
from cribbage_qt.model.game.prompt import Waiting
from cribbage_qt.model.stored.settings import Preferences
from tests.helpers import card
from tests.window.tables import PLAYS, headline, open_deal, press


@pytest.fixture(autouse=True)
def usual_pace(window):
    window.settings.change(wait_at_counts=Preferences().wait_at_counts)


class Clicks(QObject):
    count = 0

    def eventFilter(self, _window, event):
        self.count += event.type() is QEvent.Type.MouseButtonPress
        return False


def tiles(window):
    shown = [tile for tile in window.table.cloth.tally.tiles if tile.title.text]
    return [tile.points.text for tile in shown]


def play_the_last_card(robot, **record):
    open_deal(robot, plays=PLAYS.removesuffix(" 7D"), **record)
    robot.click_card(card("7D"))


@pytest.mark.parametrize(("wait", "most"), [(False, 6), (True, 9)])
def test_a_deal_takes_six_clicks_beyond_choosing_the_throw(window, robot, wait, most):
    window.settings.change(wait_at_counts=wait)
    robot.drags, clicks = 0, Clicks()
    robot.reach(Waiting.THROW)
    window.windowHandle().installEventFilter(clicks)
    robot.play_until(lambda: window.playback.state.number == 3)
    assert clicks.count == 2 * (2 + most)


@pytest.mark.parametrize("rules", FORMS.values(), ids=FORMS)
def test_every_count_is_in_view_when_the_next_deal_waits(window, robot, rules):
    window.session.games.new_game("easy", "pace", rules)
    asked = []
    robot.play_until(lambda: asked.append(robot.wait()) or window.playback.state.counts)
    counts = window.playback.state.counts
    assert asked[-1] is Waiting.DEAL and Waiting.SHOW not in asked
    assert tiles(window) == [str(one.count.points) for one in counts]
    faces = {pose.face for pose in window.table.cloth.poses.values()}
    assert len(counts) == rules.seats + 1
    assert faces >= {one for counted in counts for one in counted.shown.cards}


def test_a_count_is_laid_out_again_by_a_click_or_a_key(window, robot):
    play_the_last_card(robot)
    assert robot.wait() is Waiting.DEAL
    crib = headline(window)
    robot.click(robot.at(window.table.cloth.geometry.tally[0].center()))
    assert headline(window) == "Fifteen 2, and a run of three is 5"
    assert window.table.cloth.tally.tiles[0].parts.text == "Fifteen for 2,\na run of three for 3"
    press(window, Qt.Key.Key_PageUp)
    assert (headline(window), window.playback.waiting) == (crib, Waiting.DEAL)


def test_each_click_hurries_one_step_and_none_reaches_the_next_deal(window, robot):
    window.settings.change(speed="slow")
    play_the_last_card(robot)
    spot, seen = robot.at(window.table.cloth.geometry.button.center()), []
    for _ in range(6):
        robot.click(spot)
        seen.append(window.feed.live.saved.watched)
    assert seen == [0, 1, 1, 2, 2, 3]
    QTest.mouseDClick(window.windowHandle(), Qt.MouseButton.LeftButton, pos=spot)
    assert (window.playback.waiting, window.playback.state.number) == (Waiting.DEAL, 1)


def test_a_count_by_hand_and_its_correction_wait_to_be_read(window, robot):
    play_the_last_card(robot, counting=Counting.MUGGINS)
    assert robot.wait() is Waiting.CLAIM and not tiles(window)
    press(window, Qt.Key.Key_2)
    press(window, Qt.Key.Key_Return)
    assert robot.wait() is Waiting.SHOW and "run" in window.table.cloth.correction.text
    robot.step()
    assert robot.wait() is Waiting.DEAL and len(tiles(window)) == 3


def test_the_board_says_what_each_side_needs_near_the_end(window, robot):
    open_deal(robot, scores=(114, 90))
    labels = [tag.caption.text for tag in window.table.cloth.board.labels]
    assert labels == ["needs 7", "", ""]
    geometry = window.table.cloth.geometry
    assert geometry.board.width() > 0.96 * window.table.width() and geometry.hand_card >= 150
