"""`--self-test`: a whole game against Hard in the real window, in a scratch data folder."""

import os
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QWidget

from cribbage_qt.engine.replay import replay
from cribbage_qt.model.game.prompt import Waiting
from cribbage_qt.model.stored.data_folder import HOME_VARIABLE
from cribbage_qt.storage.saved_game import Status
from cribbage_qt.views.shell.app import application
from cribbage_qt.views.shell.main_window import MainWindow
from cribbage_qt.views.shell.robot import Robot, Stuck


def run(screenshot: Path | None, server: str | None = None, code: str | None = None) -> str:
    """Describe the game that was played. `Stuck` says what went wrong, if anything did.

    With a `server` the game is against a second copy of the program, which is given a `code`.
    """
    with TemporaryDirectory() as scratch:
        os.environ[HOME_VARIABLE] = scratch
        _app, errors = application()
        window = MainWindow()
        try:
            _show(window)
            shown: QWidget = window
            if server:
                from cribbage_qt.views.shell import friends_self_test

                summary = friends_self_test.play(window, server, code)
                shown = window.friends.windows[0]
            else:
                summary = _play(window)
            if screenshot and not shown.grab().save(str(screenshot), "PNG"):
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


def _play(window: MainWindow) -> str:
    robot = Robot(window)
    robot.reach(Waiting.PLAY)  # With animation this far, and then without.
    window.settings.change(speed="instant")
    robot.reach(Waiting.OVER)
    stored = window.session.store.latest()
    if stored is None or stored.status is not Status.FINISHED or window.session.store.trouble:
        raise Stuck("the finished game was not stored")
    scores = replay(stored.record)[0].scores
    shown = tuple(plate.score.text for plate in window.table.cloth.plates)
    if max(scores) != stored.record.rules.game_hole or shown != tuple(map(str, scores)):
        raise Stuck(f"the table shows {shown}, but the record makes {scores}")
    return f"{len(stored.record.deals)} deals against Hard, ending {scores[0]} to {scores[1]}"
