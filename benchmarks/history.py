"""How long the history takes to open with many stored games, and what they cost start-up.

    xvfb-run -s "-screen 0 1600x1000x24" python benchmarks/history.py [--games N] [--runs N]

Each figure is from a new process, with the store in the system's file cache. It exits with
status 1 if the history takes over half a second. Run it on an otherwise idle machine.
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

from cribbage_qt.views.shell.app import application
from cribbage_qt.views.shell.main_window import MainWindow

LIMIT = 0.5


class FirstFrame(QEventLoop):
    """Runs until the window that it watches has been painted."""

    def eventFilter(self, _target, event):
        if event.type() is QEvent.Type.Paint:
            QTimer.singleShot(0, self.quit)
        return False


def timed(make):
    """The window that `make` gives, with the wall and CPU seconds up to its first frame."""
    began, first_frame = (time.perf_counter(), time.process_time()), FirstFrame()
    window = make()
    window.installEventFilter(first_frame)
    window.show()
    first_frame.exec()
    window.removeEventFilter(first_frame)
    return window, (time.perf_counter() - began[0], time.process_time() - began[1])


def measure():
    def open_history():
        from cribbage_qt.views.history.window import HistoryWindow

        return HistoryWindow(window.session.history(), window.session.settings, window)

    app, _errors = application()
    window, start = timed(MainWindow)
    QTimer.singleShot(1000, app.exit)  # The sounds load, as they would have before any click.
    app.exec()
    history, opening = timed(open_history)
    print(json.dumps({"start": start, "open": opening}), flush=True)
    history.close()
    window.close()


def run(store, folder, script=__file__):
    home = Path(tempfile.mkdtemp(dir=folder))
    stores.install(store, home)
    environment = os.environ | {"CRIBBAGE_QT_HOME": str(home)}
    printed = subprocess.check_output([sys.executable, script, "--measure"], env=environment)
    shutil.rmtree(home)
    return json.loads(printed)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=10_000)
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--measure", action="store_true", help=argparse.SUPPRESS)
    args = parser.parse_args()
    if args.measure:
        return measure()
    kinds = ("full", 1), ("old", args.games), ("full", args.games)
    with tempfile.TemporaryDirectory() as folder:
        paths = {name: stores.store(Path(folder), *name) for name in kinds}
        runs = [{name: run(paths[name], folder) for name in kinds} for _ in range(args.runs)]
        print(f"Median seconds of {args.runs} runs, to the first frame: wall (CPU)")
        print(f"{'Store':36}{'Main window':>16}{'History':>16}")
        slowest = 0
        for name in kinds:
            (start, start_cpu), (opening, opening_cpu) = (
                map(median, zip(*(one[name][step] for one in runs), strict=True))
                for step in ("start", "open")
            )
            size = paths[name].stat().st_size / 1e6
            store = f"{name[1]:,} {stores.KINDS[name[0]]}, {size:.1f} MB"
            print(f"{store:36}{start:8.3f} ({start_cpu:.3f}){opening:8.3f} ({opening_cpu:.3f})")
            slowest = max(slowest, opening)
    return int(slowest > LIMIT)


if __name__ == "__main__":
    sys.exit(main())
