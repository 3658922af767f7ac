"""How long the insights take to open with many stored games, and what they cost start-up.

    xvfb-run -s "-screen 0 1600x1000x24" python benchmarks/insights_window.py [--games N] [--runs N]

The stores and the method are those of history.py. It exits with status 1 if the insights take
over a second to open, or to turn to all the games once those have been read.
"""

import argparse
import json
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

import stores
from history import run, timed
from PySide6.QtCore import QTimer

from cribbage_qt.views.shell.app import application
from cribbage_qt.views.shell.main_window import MainWindow
from cribbage_qt.views.shell.robot import wait_until

LIMIT = 1.0
STEPS = {"start": "Main window", "open": "Insights", "all": "All the games"}


def measure():
    def open_insights():
        from cribbage_qt.model.past.insights import Insights
        from cribbage_qt.views.insights.window import InsightsWindow

        session = window.session
        insights = Insights(session.history(), session.store)
        return InsightsWindow(insights, session.analyst, session.settings, window)

    app, _errors = application()
    window, start = timed(MainWindow)
    QTimer.singleShot(1000, app.exit)
    app.exec()
    insights, opening = timed(open_insights)
    wait_until(lambda: not insights.history.backfill.progress)
    began = time.perf_counter(), time.process_time()
    insights.span.setCurrentIndex(insights.span.count() - 1)
    insights.span.activated.emit(insights.span.currentIndex())
    wait_until(lambda: not insights.finding.progress)
    insights.repaint()
    every = time.perf_counter() - began[0], time.process_time() - began[1]
    print(json.dumps({"start": start, "open": opening, "all": every, "n": len(insights.studied)}))
    insights.close()
    window.close()


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=10_000)
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--measure", action="store_true", help=argparse.SUPPRESS)
    args = parser.parse_args()
    if args.measure:
        return measure()
    with tempfile.TemporaryDirectory() as folder:
        slowest = 0
        print(f"Median seconds of {args.runs} runs, to the first frame: wall (CPU)")
        print(f"{'Games':8}" + "".join(f"{title:>18}" for title in STEPS.values()))
        for games in (1, args.games):
            store = stores.store(Path(folder), "full", games)
            runs = [run(store, folder, __file__) for _ in range(args.runs)]
            times = [[median(one[step][n] for one in runs) for n in (0, 1)] for step in STEPS]
            print(
                f"{runs[0]['n']:<8,}" + "".join(f"{wall:10.3f} ({cpu:.3f})" for wall, cpu in times)
            )
            slowest = max(slowest, *(wall for wall, _ in times[1:]))
    return int(slowest > LIMIT)


if __name__ == "__main__":
    sys.exit(main())
