from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest

from cribbage_qt.engine.cards import spell
from cribbage_qt.model.game.prompt import Waiting
from cribbage_qt.views.art.sprites import Glow
from cribbage_qt.views.shell.robot import Robot
from tests.helpers import card
from tests.window.tables import PLAYS, cards_where, figures, lit, open_deal, press

Key = Qt.Key


def ring(window):
    return cards_where(window, lambda pose: pose.glow is Glow.FOCUS)


def test_a_whole_game_is_played_by_keyboard_alone(window, robot):
    press(window, Key.Key_Right)
    for turn in range(500):
        waiting = robot.wait()
        if waiting is Waiting.OVER:
            break
        if waiting in (Waiting.THROW, Waiting.PLAY):
            assert len(ring(window).split()) == 1
        if waiting is Waiting.THROW:
            for key in (Key.Key_Space, Key.Key_Left, Key.Key_Space, Key.Key_Return):
                press(window, key)
        elif waiting is Waiting.PLAY and turn % 2:
            press(window, QKeySequence(str(window.feed.view.playable[-1])[0])[0].key())
        else:
            press(window, Key.Key_Return if turn % 3 else Key.Key_Space)
    assert max(figures(window)) == 121


def test_a_rank_s_key_picks_each_card_of_that_rank_and_escape_puts_them_back(window, robot):
    open_deal(robot, "TC TH 8S 7D AC 2S", thrown=False)
    picked = lambda: spell(window.playback.marks.picked)  # noqa: E731
    for key, expected in [
        (Key.Key_1, ""),
        (Key.Key_0, "TC"),
        (Key.Key_T, "TC TH"),
        (Key.Key_T, ""),
    ]:
        press(window, key)
        assert picked() == expected
    press(window, Key.Key_A)
    press(window, Key.Key_Return)
    assert (picked(), window.feed.waiting) == ("AC", Waiting.THROW)
    press(window, Key.Key_Escape)
    assert picked() == ""


def test_arrows_step_through_the_parts_of_a_count(window, robot):
    open_deal(robot, plays=PLAYS[:-3])
    press(window, Key.Key_7)
    press(window, Key.Key_Return)
    seen = []
    for _ in range(3):
        press(window, Key.Key_Right)
        seen.append(lit(window))
    assert seen == ["7D 8S", "7D 8S 9H", "7D 8S"]


def test_a_key_pressed_while_cards_move_hurries_them_and_skips_nothing(window, robot):
    open_deal(robot, plays=PLAYS[:-3])
    window.settings.change(speed="slow")
    press(window, Key.Key_7)
    press(window, Key.Key_Return)
    assert (window.playback.waiting, window.playback.state.shown) == (Waiting.SHOW, None)


def test_the_mouse_puts_the_ring_away(window, robot):
    open_deal(robot, thrown=False)
    press(window, Key.Key_Right)
    assert ring(window) == "2S"
    robot.click_card(card("KC"))
    assert ring(window) == ""


def test_the_ring_leaves_and_returns_with_the_focus(window, robot):
    open_deal(robot)
    press(window, Key.Key_Right)
    press(window, Key.Key_Tab)
    assert (ring(window), window.table.hasFocus()) == ("", False)
    press(window, Key.Key_Backtab)
    assert ring(window) == "7D"


class Finger(Robot):
    """Sends touch events alone."""

    def __init__(self, window):
        super().__init__(window)
        self.screen = QTest.createTouchDevice()

    def touch(self, *points):
        handle = self.window.windowHandle()
        steps = [("press", points[0]), *(("move", p) for p in points[1:]), ("release", points[-1])]
        for action, point in steps:
            getattr(QTest.touchEvent(handle, self.screen, False), action)(0, point, handle).commit()

    def click(self, point):
        self.touch(point)

    def drag(self, key, target):
        start, end = self.at(self.spot(key)), self.at(target)
        self.touch(start, (start + end) / 2, end)


def test_a_whole_game_is_played_by_taps_and_finger_drags(window):
    Finger(window).reach(Waiting.OVER)
    assert max(figures(window)) == 121
