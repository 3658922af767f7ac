"""Whatever is clicked or typed, the game can still be finished."""

from random import Random

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from cribbage_qt.engine.rules import FIVE_CARD, STANDARD, THREE_PLAYER
from cribbage_qt.model.game.prompt import Waiting
from tests.window.tables import CTRL, press

NAMES = "Return Space Escape Tab Backtab Left Right Up Down Backspace H P A K Q J T 0 1 2 5 7 9"
KEYS = [getattr(Qt.Key, f"Key_{name}") for name in NAMES.split()]


@pytest.mark.parametrize(
    ("seed", "rules"), [(0, STANDARD), (1, STANDARD), (2, FIVE_CARD), (3, THREE_PLAYER)]
)
def test_after_random_clicks_and_keys_the_game_can_be_finished(window, robot, seed, rules):
    dice, table, handle = Random(seed), window.table, window.windowHandle()
    window.settings.change(counting="by_hand" if seed else "automatic", muggins=seed % 2 == 1)
    window.session.games.new_game("easy", f"monkey {seed}", rules)
    start = (rules.game_hole - 45,) * rules.sides
    window.feed.live.rewrite(window.feed.live.game.record._replace(scores=start))

    def anywhere():
        if dice.random() < 0.5 and (keys := list(table.cloth.poses)):
            return robot.at(robot.spot(dice.choice(keys)))
        point = QPoint(dice.randrange(table.width()), dice.randrange(table.height()))
        return table.mapTo(window, point)

    for _ in range(250):
        roll, seen = dice.random(), window.feed.live.saved
        if window.feed.waiting is Waiting.OVER:
            break
        if roll < 0.35:
            press(window, dice.choice(KEYS))
        elif roll < 0.6:
            robot.click(anywhere())
        elif roll < 0.65:
            QTest.mouseDClick(handle, Qt.MouseButton.LeftButton, pos=anywhere())
        elif roll < 0.75:
            QTest.mousePress(handle, Qt.MouseButton.LeftButton, pos=anywhere())
            QTest.mouseMove(handle, end := anywhere())
            QTest.mouseRelease(handle, Qt.MouseButton.LeftButton, pos=end)
        elif roll < 0.79:
            press(window, dice.choice([Qt.Key.Key_Z, Qt.Key.Key_Y]), CTRL)
        elif roll < 0.81:
            window.menus.actions["count"].trigger()
        elif robot.wait() is not Waiting.OVER and seen is window.feed.live.saved:
            table.picker.put_back()
            robot.step()
    robot.wait()
    table.picker.put_back()
    robot.reach(Waiting.OVER)
    assert max(window.session.store.latest().record.scores) < max(window.feed.live.game.scores)
    assert table.cloth.result.text
