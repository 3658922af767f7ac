"""`--self-test --friend URL`: two copies of the program play a whole game in their windows."""

import sys
from collections.abc import Callable

from PySide6.QtCore import QProcess
from PySide6.QtTest import QTest

from cribbage_qt.engine.formats import record_file
from cribbage_qt.engine.record import Record, turned_to
from cribbage_qt.engine.replay import replay
from cribbage_qt.model.game.prompt import Waiting
from cribbage_qt.storage.saved_game import Status
from cribbage_qt.views.friends.invitation import InvitationDialog
from cribbage_qt.views.shell.friends_window import FriendsWindow
from cribbage_qt.views.shell.main_window import MainWindow
from cribbage_qt.views.shell.robot import Stuck, TableRobot, wait_until


def play(home: MainWindow, server: str, code: str | None) -> str:
    """The first copy describes the game. The second gives its record, for the first to compare."""
    if code:
        return record_file.dumps(_play(home, _sit_down(home, server, "Bob", code)))
    return _host(home, server)


def _host(home: MainWindow, server: str) -> str:
    """Start the second copy, play it, and compare the records that the two have stored."""
    window = _sit_down(home, server, "Ann", None)
    card = window.lobby.cards[1]
    _wait(window, "a code", card.code.text)
    program = [] if getattr(sys, "frozen", False) else ["-m", "cribbage_qt"]
    guest = QProcess(window)
    guest.setProcessChannelMode(QProcess.ProcessChannelMode.ForwardedErrorChannel)
    options = ["--self-test", "--friend", server, "--friend-code", card.code.text()]
    guest.start(sys.executable, program + options)
    try:
        record = _play(home, window)
        _wait(
            window, "the second copy to end", lambda: guest.state() == guest.ProcessState.NotRunning
        )
    finally:
        guest.kill()
        guest.waitForFinished()
    theirs = bytes(guest.readAllStandardOutput().data()).decode().partition(": ")[2]
    if guest.exitCode() or theirs.split() != record_file.dumps(turned_to(1, record)).split():
        raise Stuck("the two copies did not end with the same record")
    scores = replay(record)[0].scores
    return (
        f"{len(record.deals)} deals with a friend, ending {scores[0]} to {scores[1]} on both sides"
    )


def _sit_down(home: MainWindow, server: str, name: str, code: str | None) -> FriendsWindow:
    home.settings.change(server=server, name=name, speed="instant")
    home.menus.actions["friend"].trigger()
    dialog = home.findChild(InvitationDialog)
    assert dialog
    if code:
        dialog.tabs.setCurrentIndex(1)
        QTest.keyClicks(dialog.code, code)
    dialog.go.click()
    if not home.friends.windows or not QTest.qWaitForWindowExposed(home.friends.windows[0]):
        raise Stuck("the friends' window did not appear")
    return home.friends.windows[0]


def _play(home: MainWindow, window: FriendsWindow) -> Record:
    robot = TableRobot(window, window.table)
    _wait(window, "the other player", window.lobby.ready.isVisible)
    robot.click_widget(window.lobby.ready)
    _wait(window, "the cut", lambda: window.feed.begun)
    robot.reach(Waiting.OVER)
    stored = home.session.store.latest()
    if stored is None or stored.status is not Status.FINISHED or home.session.store.trouble:
        raise Stuck("the finished game was not stored")
    scores = replay(stored.record)[0].scores
    if window.playback.state.scores != (scores[::-1] if window.feed.report.seat else scores):
        raise Stuck("the table does not show the record's result")
    return stored.record


def _wait(window: FriendsWindow, what: str, done: Callable[[], object]) -> None:
    def troubles() -> list[str]:
        links = () if window.feed.begun else window.connection.party.links.values()
        return [link.trouble.name.lower().replace("_", " ") for link in links if link.trouble]

    wait_until(lambda: done() or troubles())
    if not done():
        raise Stuck(": ".join([f"it waited in vain for {what}", *troubles()]))
