from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication


def test_the_menu_s_keys_work_only_from_the_table(window, qtbot):
    """macOS offers each key to the menu bar, whichever window is in front."""
    fired, actions = [], window.menus.actions
    for name in ("undo", "new", "sound", "quit"):
        actions[name].setShortcutContext(Qt.ShortcutContext.ApplicationShortcut)
        actions[name].triggered.disconnect()
        actions[name].triggered.connect(lambda _=False, name=name: fired.append(name))
    keys = {name: actions[name].shortcuts()[0] for name in ("undo", "new", "sound", "quit")}

    def press_all():
        fired.clear()
        for name, sequence in keys.items():
            actions[name].setEnabled(True)
            QTest.keySequence(QApplication.activeWindow(), sequence)
        return fired

    actions["help"].trigger()
    qtbot.waitUntil(lambda: QApplication.activeWindow() not in (None, window))
    assert press_all() == ["quit"]
    window.activateWindow()
    qtbot.waitUntil(lambda: QApplication.activeWindow() is window)
    assert press_all() == list(keys)
