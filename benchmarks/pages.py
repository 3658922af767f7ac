"""How long each page takes to open with many stored games, and what they cost start-up.

    xvfb-run -s "-screen 0 1600x1000x24" python benchmarks/pages.py [--games N] [--runs N]

Each figure is from a new process, in which that page is the first to be asked for, with the store
in the system's file cache. It exits with status 1 if a page takes over 0.3 s. Run it on an
otherwise idle machine.
"""

import argparse
import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

import stores
from PySide6.QtCore import QEvent, QEventLoop, QTimer

from cribbage_qt.engine.formats import record_file
from cribbage_qt.views.shell.app import application
from cribbage_qt.views.shell.main_window import MainWindow

LIMIT = 0.3
FINISHED = Path(__file__).parent.parent / "tests" / "samples" / "finished.crib"
PAGES = {
    "Study": lambda window: window.places.study(),
    "Practice": lambda window: window.places.practise(),
    "The guide": lambda window: window.places.guide(),
    "Progress": lambda window: window.places.progress(),
    "Games": lambda window: window.places.progress(games=True),
    "A review": lambda window: window.places.review(record_file.read(FINISHED)),
}


class FirstFrame(QEventLoop):
    """Runs until the widget that it watches has been painted."""

    def eventFilter(self, _target, event):
        if event.type() is QEvent.Type.Paint:
            QTimer.singleShot(0, self.quit)
        return False


def timed(show):
    """The widget that `show` gives, with the seconds up to its first frame."""
    began, first_frame = time.perf_counter(), FirstFrame()
    widget = show()
    widget.installEventFilter(first_frame)
    first_frame.exec()
    widget.removeEventFilter(first_frame)
    return widget, time.perf_counter() - began


def measure(page):
    def start():
        (window := MainWindow()).show()
        return window

    def turn():
        PAGES[page](window)
        return window.trail.page

    app, errors = application()
    window, starting = timed(start)
    QTimer.singleShot(2000, app.exit)  # As long as it takes to reach for the mouse.
    app.exec()
    print(json.dumps([starting, timed(turn)[1]]), flush=True)
    window.close()
    return errors.count


def run(store, folder, page):
    home = Path(tempfile.mkdtemp(dir=folder))
    stores.install(store, home)
    environment = os.environ | {"CRIBBAGE_QT_HOME": str(home)}
    command = [sys.executable, __file__, "--measure", page]
    printed = subprocess.check_output(command, env=environment)
    shutil.rmtree(home)
    return json.loads(printed)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=10_000)
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--measure", help=argparse.SUPPRESS)
    args = parser.parse_args()
    if args.measure:
        return measure(args.measure)
    slowest = 0
    print(f"Median seconds of {args.runs} runs, to the first frame")
    print(f"{'Games':22}", *(f"{name:>9}" for name in ("Window", *PAGES)))
    with tempfile.TemporaryDirectory() as folder:
        for kind, games in (("full", 1), ("bare", args.games), ("full", args.games)):
            store = stores.store(Path(folder), kind, games)
            runs = [[run(store, folder, page) for _ in range(args.runs)] for page in PAGES]
            start = median(one[0] for of_page in runs for one in of_page)
            opening = [median(one[1] for one in of_page) for of_page in runs]
            name = f"{games:,}, {stores.KINDS[kind]}"
            print(f"{name:22}", *(f"{taken:9.2f}" for taken in (start, *opening)), flush=True)
            slowest = max(slowest, *opening)
    return int(slowest > LIMIT)


if __name__ == "__main__":
    sys.exit(main())
