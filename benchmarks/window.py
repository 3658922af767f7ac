"""The window's smoothness, start-up and memory. Needs a display, and the `dev` extra.

    xvfb-run -s "-screen 0 1600x1000x24" python benchmarks/window.py [memory] [frames] [start]

It exits with status 1 if a figure is past its limit. Run it on an otherwise idle machine.
"""

import compileall
import os
import subprocess
import sys
import tempfile
import time
from itertools import cycle, pairwise
from pathlib import Path
from statistics import median, quantiles

import psutil
from PySide6.QtCore import QCoreApplication, QEvent, QObject

import cribbage_qt
from cribbage_qt.ai.players import registry
from cribbage_qt.engine.formats import record_file
from cribbage_qt.engine.replay import decisions
from cribbage_qt.model.game.prompt import Waiting
from cribbage_qt.views.shell.app import application
from cribbage_qt.views.shell.main_window import MainWindow
from cribbage_qt.views.shell.robot import Robot

SAMPLE = Path(__file__).parent.parent / "tests" / "samples" / "finished.crib"
# Ends the process when the first window's first frame has been painted and sent to the screen.
UNTIL_FIRST_FRAME = """
import os
from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtWidgets import QApplication, QMainWindow
class Watch(QObject):
    def eventFilter(self, target, event):
        if event.type() == QEvent.Type.Paint:
            QTimer.singleShot(0, lambda: os._exit(0))
        return False
def show(window):
    window.watch = Watch()
    window.installEventFilter(window.watch)
    window.setVisible(True)
QMainWindow.show = show
"""
BARE = "app = QApplication([]); w = QMainWindow(); w.resize(1280, 800); w.show(); app.exec()"
OURS = "from cribbage_qt.cli import main; main([])"


def open_window(**preferences):
    window = MainWindow()
    window.settings.change(level="hard", guide_offered=True, **preferences)
    window.resize(1280, 800)
    window.show()
    return window, Robot(window)


class Frames(QObject):
    """The time of each frame, and whether a card or peg was then on its way."""

    def __init__(self, scene):
        super().__init__()
        self.scene, self.seen = scene, []

    def eventFilter(self, _target, event):
        if event.type() is QEvent.Type.Paint:
            board, cards = self.scene.board, self.scene.cards.items.values()
            pegs = [(p, peg) for p, pair in enumerate(board.pegs[:2]) for peg in pair]
            moving = any(card.item.pos() != card.pose.centre for card in cards) or any(
                peg.item.pos() != board.point(player, peg.hole) for player, peg in pegs
            )
            self.seen.append((time.perf_counter(), moving))
        return False


def frames():
    """Four deals at normal speed, with Hard thinking all the time and not only on its turn."""
    window, robot = open_window(speed="normal")
    window.session.games.new_game("hard", "benchmark")
    views = cycle(decision.view for decision in decisions(record_file.read(SAMPLE)))
    thoughts = []

    def think():
        hard, view = registry.named("hard"), next(views)
        return hard.throw(view) if view.must_throw else hard.play(view)

    def again(answer=None):
        thoughts.append(answer)
        window.session.worker.ask(think, again)

    again()
    watch = Frames(window.table.cloth)
    window.table.viewport().installEventFilter(watch)
    robot.play_until(lambda: window.playback.state.number > 4)
    window.close()
    gaps = [1000 * (b - a) for (a, moving), (b, _) in pairwise(watch.seen) if moving]
    p99 = quantiles(gaps, n=100)[-1]
    print(
        f"frame gaps: median {median(gaps):.1f} ms, 99th percentile {p99:.1f} ms, longest "
        f"{max(gaps):.0f} ms ({len(gaps)} frames, {len(thoughts)} of Hard's decisions)"
    )
    return p99 <= 25


def start():
    """From launch to the first frame, resuming a game in its sixth deal."""
    window, robot = open_window(speed="instant")
    window.session.games.new_game("normal", "benchmark")
    robot.play_until(lambda: window.playback.state.number == 6)
    window.close()
    compileall.compile_dir(Path(cribbage_qt.__file__).parent, quiet=1)  # As installing does.
    times = {BARE: [], OURS: []}
    for _ in range(11):
        for program, taken in times.items():
            began = time.perf_counter()
            subprocess.run([sys.executable, "-c", UNTIL_FIRST_FRAME + program], check=True)
            taken.append(time.perf_counter() - began)
    bare, ours = (median(taken) for taken in times.values())
    print(f"first frame: {ours:.2f} s, {ours / bare:.2f} times a bare window's {bare:.2f} s")
    return ours <= 2.2 * bare


def memory():
    """Fifty games against Hard, with sound loaded and the chance of winning shown."""
    window, robot = open_window(speed="instant", sound=True, chance=True)
    sizes = []
    for game in range(50):
        window.session.games.new_game("hard", f"benchmark {game}")
        robot.reach(Waiting.OVER)
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        sizes.append(psutil.Process().memory_info().rss / 1e6)
    window.close()
    early, late = median(sizes[10:20]), median(sizes[40:])
    print(f"memory: most {max(sizes):.0f} MB; games 11-20 {early:.0f} MB, 41-50 {late:.0f} MB")
    return max(sizes) < 250 and late - early < 5


def main():
    # Memory goes first, or it would count what the other windows leave behind.
    measures = {measure.__name__: measure for measure in (memory, frames, start)}
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    _app, errors = application()
    passed = []
    for name in sys.argv[1:] or measures:
        with tempfile.TemporaryDirectory() as scratch:
            os.environ["CRIBBAGE_QT_HOME"] = scratch
            passed.append(measures[name]())
    return 0 if all(passed) and not errors.count else 1


if __name__ == "__main__":
    sys.exit(main())
