from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMessageBox

from cribbage_qt.model.game.prompt import Waiting
from cribbage_qt.views.dialogs.profiles import NameDialog, ProfilesDialog
from tests.window.tables import assert_table_matches_model
from tests.window.test_progress import LEFT, answer, showing


def players(window):
    window.menus.actions["profiles"].trigger()
    return showing(window, ProfilesDialog)


def listed(dialog):
    return [dialog.list.item(row).text() for row in range(dialog.list.count())]


def type_name(qtbot, dialog, name):
    box = showing(dialog, NameDialog)
    qtbot.keyClicks(box.name, name)
    qtbot.keyClick(box.name, Qt.Key.Key_Return)
    return box


def pick(qtbot, dialog, row):
    spot = dialog.list.visualItemRect(dialog.list.item(row)).center()
    qtbot.mouseClick(dialog.list.viewport(), LEFT, pos=spot)


def test_a_game_in_progress_waits_while_another_player_has_the_table(window, robot, qtbot):
    robot.reach(Waiting.PLAY)
    record = window.feed.live.game.record
    dialog = players(window)
    qtbot.mouseClick(dialog.add, LEFT)
    type_name(qtbot, dialog, "<b>Bob")
    assert listed(dialog) == ["Player 1 (playing now)", "<b>Bob"]
    qtbot.mouseClick(dialog.switch, LEFT)
    assert (window.feed.waiting, window.settings.now.name) == (Waiting.CUT, "<b>Bob")
    dialog = players(window)
    pick(qtbot, dialog, 0)
    qtbot.keyClick(dialog.list, Qt.Key.Key_Return)
    assert window.feed.live.game.record == record
    assert_table_matches_model(window)


def test_a_name_that_is_taken_is_asked_for_again(window, qtbot):
    window.session.profiles.add("Bob")
    dialog = players(window)
    qtbot.mouseClick(dialog.rename, LEFT)
    assert "already" in type_name(qtbot, dialog, "bob").prompt.text()
    type_name(qtbot, dialog, "Ann")
    assert (listed(dialog)[0], window.settings.now.name) == ("Ann (playing now)", "Ann")


def test_removing_a_player_asks_first(window, qtbot):
    window.session.profiles.add("Bob")
    dialog = players(window)
    assert not dialog.remove.isEnabled()
    pick(qtbot, dialog, 1)
    for reply, left in (("&Keep", 2), ("&Remove", 1)):
        qtbot.mouseClick(dialog.remove, LEFT)
        assert "Remove Bob for good" in showing(dialog, QMessageBox).text()
        answer(qtbot, dialog, reply)
        assert len(listed(dialog)) == len(window.session.profiles.all()) == left
