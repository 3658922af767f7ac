"""`--self-test`: a whole game in the real window, in a scratch data folder."""

import os
import sys
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtCore import QDeadlineTimer, QProcess
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QDialog

from cribbage_qt.engine.formats import record_file
from cribbage_qt.engine.record import Record
from cribbage_qt.engine.replay import replay
from cribbage_qt.engine.rules import SHORT
from cribbage_qt.model.game.phones import ADDRESS_VARIABLE
from cribbage_qt.model.game.prompt import Waiting
from cribbage_qt.model.stored.data_folder import HOME_VARIABLE
from cribbage_qt.storage.saved_game import ANY_PHONE, Status, against
from cribbage_qt.table.new_games import Lineup
from cribbage_qt.views.shell.app import application
from cribbage_qt.views.shell.main_window import MainWindow
from cribbage_qt.views.shell.robot import Robot, Stuck, wait_until

_PHONE_MINUTES = 30
_LAST_LOOK_MS = 1500  # For the result to reach the browser.


def run(screenshot: Path | None, server: str | None, code: str | None, phone: bool) -> str:
    """Describe the game that was played. `Stuck` says what went wrong, if anything did.

    With a `server` the game is against a second copy of the program, which is given a `code`.
    """
    with TemporaryDirectory() as scratch:
        os.environ[HOME_VARIABLE] = scratch
        _app, errors = application()
        window = MainWindow()
        try:
            _show(window)
            at_home = _with_a_phone if phone else _against_hard
            summary = _with_a_friend(window, server, code) if server else at_home(window)
            if screenshot and not window.grab().save(str(screenshot), "PNG"):
                raise OSError(f"{screenshot} cannot be written")
        finally:
            window.close()
    if errors.count:
        raise Stuck("there was an unexpected error")
    return summary


def _show(window: MainWindow) -> None:
    window.settings.change(level="hard", speed="fast", sound=False, guide_offered=True)
    window.show()
    if not QTest.qWaitForWindowExposed(window):
        raise Stuck("the window did not appear")


def _against_hard(window: MainWindow) -> str:
    Robot(window).reach(Waiting.PLAY)  # With animation this far, and then without.
    record = _play_out(window)
    scores = replay(record)[0].scores
    return f"{len(record.deals)} deals against Hard, ending {scores[0]} to {scores[1]}"


def _with_a_phone(window: MainWindow) -> str:
    """Whoever reads the address plays the game, in their own time."""
    os.environ[ADDRESS_VARIABLE] = "127.0.0.1"
    window.settings.change(speed="instant")
    person, easy = against("easy")
    window.session.games.start(Lineup(SHORT, (person._replace(phone=ANY_PHONE), easy)))
    phones, saved = window.session.phones, window.feed.saved
    if not phones.listening:
        raise Stuck(f"phones cannot be listened for: {phones.trouble}")
    print(phones.address_for(0), flush=True)
    if not any(wait_until(lambda: saved.status is Status.FINISHED) for _ in range(_PHONE_MINUTES)):
        raise Stuck(f"no browser finished the game in {_PHONE_MINUTES} minutes")
    later = QDeadlineTimer(_LAST_LOOK_MS)
    wait_until(later.hasExpired)
    mine, theirs = replay(saved.record)[0].scores
    return f"{len(saved.record.deals)} deals on a phone, ending {mine} to {theirs}"


def _with_a_friend(window: MainWindow, server: str, code: str | None) -> str:
    """The first copy starts the second, which prints its record for the first to compare."""
    window.settings.change(server=server, name="Bob" if code else "Ann", speed="instant")
    window.menus.actions["join" if code else "friend"].trigger()
    dialog = window.findChild(QDialog)
    assert dialog
    QTest.keyClicks(dialog.focusWidget(), f"{code or ''}\r")
    if code:
        _wait(window, "the cut", lambda: window.feed.cut)
        return record_file.dumps(_play_out(window))
    _wait(window, "a code", window.friends.lobby.cards[1].code.text)
    program = [] if getattr(sys, "frozen", False) else ["-m", "cribbage_qt"]
    options = ["--friend", server, "--friend-code", window.friends.lobby.cards[1].code.text()]
    guest = QProcess(window)
    guest.setProcessChannelMode(QProcess.ProcessChannelMode.ForwardedErrorChannel)
    guest.start(sys.executable, [*program, "--self-test", *options])
    try:
        _wait(window, "the cut", lambda: window.feed.cut)
        record = _play_out(window)
        wait_until(lambda: guest.state() == guest.ProcessState.NotRunning)
    finally:
        guest.kill()
        guest.waitForFinished()
    theirs = bytes(guest.readAllStandardOutput().data()).decode().partition(": ")[2]
    if guest.exitCode() or theirs.split() != record_file.dumps(record).split():
        raise Stuck("the two copies did not end with the same record")
    ann, bob = replay(record)[0].scores
    return f"{len(record.deals)} deals with a friend, ending {ann} to {bob} on both sides"


def _wait(window: MainWindow, what: str, done: Callable[[], object]) -> None:
    def troubles() -> list[str]:
        links = window.session.friends.links.values()
        return [link.trouble.name.lower().replace("_", " ") for link in links if link.trouble]

    wait_until(lambda: done() or troubles())
    if not done():
        raise Stuck(": ".join([f"it waited in vain for {what}", *troubles()]))


def _play_out(window: MainWindow) -> Record:
    window.settings.change(speed="instant")
    Robot(window).reach(Waiting.OVER)
    stored = window.session.store.latest()
    if stored is None or stored.status is not Status.FINISHED or window.session.store.trouble:
        raise Stuck("the finished game was not stored")
    scores, seat = replay(stored.record)[0].scores, window.feed.live.voice
    shown = tuple(int(plate.score.text) for plate in window.table.cloth.plates)
    if max(scores) != stored.record.rules.game_hole or shown != scores[seat:] + scores[:seat]:
        raise Stuck(f"the table shows {shown}, but the record makes {scores}")
    return stored.record
