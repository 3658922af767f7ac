import pytest
from PySide6.QtCore import QCoreApplication, QEvent

from cribbage_qt.model.stored.settings import Settings
from cribbage_qt.views.shell.main_window import MainWindow
from cribbage_qt.views.shell.robot import Robot
from tests.window.friends import Friend


@pytest.fixture
def launch(qtbot, home):
    """Starts the program's window, after quitting any that this test started before."""
    Settings().change(speed="instant", sound=False, guide_offered=True, wait_at_counts=True)
    windows = []

    def start(size=(1280, 800)):
        for other in windows:
            other.close()
        window = MainWindow()
        windows.append(window)
        if size:
            window.resize(*size)
        with qtbot.waitActive(window):
            window.show()
            window.activateWindow()
        if window.log.isVisible():  # It is written out after the first frame.
            qtbot.waitUntil(lambda: not window.log._unwritten)
        return window

    yield start
    for window in windows:
        window.close()
        window.deleteLater()
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


@pytest.fixture
def friends(qtbot, tmp_path, mailbox):
    """Starts the program for each of some people, on computers of their own."""
    made = []

    def make(*names, server=mailbox.url, **preferences):
        made.extend(Friend(name, tmp_path / name, server, **preferences) for name in names)
        return made[-len(names) :]

    yield make
    for friend in made:
        friend.quit()


@pytest.fixture
def window(launch):
    """At the cut of a fixed game against Normal, with no animation."""
    window = launch()
    window.session.games.new_game("normal", "tests")
    return window


@pytest.fixture
def robot(window):
    return Robot(window)
