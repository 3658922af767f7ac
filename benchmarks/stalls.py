"""How long a hint and quitting take with many stored games, while other work is going on.

    xvfb-run -s "-screen 0 1600x1000x24" python benchmarks/stalls.py [--games N] [--keep FOLDER]

Each line is from a new process. It starts the work, waits, asks for its first hint, and quits. The
pause is the longest that the window went without answering, from the start of the work. It exits
with status 1 if a hint or quitting takes over a second. Run it on an otherwise idle machine.
"""

import argparse
import gc
import json
import os
import shutil
import sqlite3
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from itertools import pairwise
from pathlib import Path

import psutil
import stores
from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtWidgets import QApplication

from cribbage_qt.engine.formats import record_file
from cribbage_qt.model.game.prompt import Waiting
from cribbage_qt.model.stored import backups
from cribbage_qt.model.stored.store import upgrade
from cribbage_qt.storage.store_file import FILE_NAME
from cribbage_qt.views.shell.app import application
from cribbage_qt.views.shell.main_window import MainWindow
from cribbage_qt.views.shell.robot import Robot, wait_until

LIMIT = 1.0
FINISHED = Path(__file__).parent.parent / "tests" / "samples" / "finished.crib"
# Each with its kind of store, and the seconds for which it runs before the hint.
WORK = {
    "nothing": ("bare", 0),
    "new game": ("bare", 1),
    "new game, cancelled": ("bare", 1),
    "progress, reading": ("full", 0.3),
    "progress, adding up": ("bare", 5),
    "progress, reviewing": ("stale", 7),
    "rating, all games": ("full", 5),
    "practice": ("full", 5),
    "review": ("bare", 0.05),
    "backup": ("full", 1),
    "restore": ("bare", 2),
    "repair": ("damaged", 0.5),
}


def begin(work, window, source):
    from cribbage_qt.views.dialogs.progress import Work

    session, action = window.session, work.partition(",")[0]
    if action in ("progress", "practice", "new game"):
        window.menus.actions[action.removesuffix(" game")].trigger()
    if work == "new game, cancelled":
        QTimer.singleShot(500, QApplication.activeModalWidget().reject)
    elif action == "rating":
        span = window.places.progress_page.rating.span
        span.setCurrentIndex(span.count() - 1)
        window.places.progress()
    elif action == "review":
        window.places.review(record_file.read(FINISHED))
    elif action == "backup":
        steps = backups.back_up(session.store.path, session.settings, source.with_name("backup"))
        Work("", session.background, window).run(steps, print)
    elif action == "restore":
        steps = backups.restore_from(source, session.store.file, session.settings)
        Work("", session.background, window).run(steps, print)


def rest(seconds):
    loop = QEventLoop()
    QTimer.singleShot(round(seconds * 1000), loop.quit)
    loop.exec()


def measure(work, source):
    _app, errors = application()
    began = time.perf_counter()
    window = MainWindow()
    window.show()
    start = time.perf_counter() - began
    gc.freeze()  # As the program does.
    window.settings.change(speed="instant", sound=False, guide_offered=True)
    window.session.games.new_game("easy", "stalls")
    Robot(window).reach(Waiting.THROW)
    beats, pulse = [time.perf_counter()], QTimer(interval=10)
    pulse.timeout.connect(lambda: beats.append(time.perf_counter()))
    pulse.start()
    begin(work, window, source)
    rest(WORK[work][1])
    assert work != "repair" or window.session.store.trouble, "the repair is already over"
    asked, hints = time.perf_counter(), []
    window.session.coach.hint(lambda _advice: hints.append(time.perf_counter() - asked))
    assert wait_until(lambda: hints) and not errors.count
    rest(0.3)
    pause = max(after - before for before, after in pairwise(beats))
    memory = psutil.Process().memory_info().rss / 1e6
    figures = {"start": start, "hint": hints[0], "pause": pause, "memory": memory}
    print(json.dumps(figures | {"quit": time.time()}), flush=True)
    window._may_lose_play = True  # As if the question about a repair under way were answered.
    window.close()


def prepare(kind, folder, games, home):
    made_from = {"stale": "full", "damaged": "bare"}.get(kind, kind)
    stores.install(stores.store(folder, made_from, games), home)
    path = home / FILE_NAME
    if kind == "damaged":
        os.truncate(path, path.stat().st_size - 4096)
    if kind == "stale":
        with closing(sqlite3.connect(path)) as db, db:
            db.execute("UPDATE grades SET version = 'older'")


def run(work, folder, games):
    with tempfile.TemporaryDirectory(dir=folder) as name:
        home, source = Path(name), Path(name) / "other.sqlite"
        prepare(WORK[work][0], folder, games, home)
        if work == "restore":
            shutil.move(home / FILE_NAME, source)
        command = [sys.executable, __file__, "--measure", work, str(source)]
        printed = subprocess.check_output(command, env=os.environ | {"CRIBBAGE_QT_HOME": name})
        figures = json.loads(printed)
        return figures | {"quit": time.time() - figures["quit"]}


def migration(folder, games):
    """Its seconds, and the longest between two chances to draw its window or to stop it."""
    with tempfile.TemporaryDirectory(dir=folder) as name:
        stores.install(stores.store(folder, "old", games), Path(name))
        beats = [time.perf_counter()]
        upgrade(Path(name), lambda: beats.append(time.perf_counter()))
        beats.append(time.perf_counter())
    return beats[-1] - beats[0], max(after - before for before, after in pairwise(beats))


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=100_000)
    parser.add_argument("--keep", type=Path, metavar="FOLDER", help="keep the stores for next time")
    parser.add_argument("--only", nargs="+", choices=[*WORK, "migration"], metavar="WORK")
    parser.add_argument("--measure", nargs=2, help=argparse.SUPPRESS)
    args = parser.parse_args()
    if args.measure:
        return measure(args.measure[0], Path(args.measure[1]))
    slowest = 0
    with tempfile.TemporaryDirectory() as scratch:
        (folder := args.keep or Path(scratch)).mkdir(parents=True, exist_ok=True)
        print(f"Seconds, with {args.games:,} games")
        print(f"{'Going on':24}{'Start':>7}{'Hint':>7}{'Quit':>7}{'Pause':>7}{'MB':>6}")
        for work in (work for work in WORK if work in (args.only or WORK)):
            got = run(work, folder, args.games)
            times = "".join(f"{got[name]:7.2f}" for name in ("start", "hint", "quit", "pause"))
            print(f"{work:24}{times}{got['memory']:6.0f}", flush=True)
            slowest = max(slowest, got["hint"], got["quit"])
        if "migration" in (args.only or ["migration"]):
            whole, pause = migration(folder, args.games)
            print(f"Migration from the first format: {whole:.2f}, with a pause of {pause:.2f}")
    return int(slowest > LIMIT)


if __name__ == "__main__":
    sys.exit(main())
