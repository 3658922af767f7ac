"""How long the history takes to open with many stored games, and what they cost start-up.

    xvfb-run -s "-screen 0 1600x1000x24" python benchmarks/history.py [--games N] [--runs N]

Each figure is from a new process, with the store in the system's file cache. It exits with
status 1 if the history takes over half a second. Run it on an otherwise idle machine.
"""

import argparse
import json
import os
import shutil
import sqlite3
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from datetime import UTC, datetime, timedelta
from pathlib import Path
from statistics import median

from PySide6.QtCore import QEvent, QEventLoop, QTimer

from cribbage_qt.ai.players import registry
from cribbage_qt.analysis.statistics.summaries import grade, summarise
from cribbage_qt.arena.referee import play_game
from cribbage_qt.engine.formats import record_file
from cribbage_qt.engine.record import Record
from cribbage_qt.storage import database, past_games, review_cache
from cribbage_qt.storage.migrations import MIGRATIONS
from cribbage_qt.storage.saved_game import SavedGame, Status, against
from cribbage_qt.storage.store_file import FILE_NAME
from cribbage_qt.views.shell.app import application
from cribbage_qt.views.shell.main_window import MainWindow

LIMIT = 0.5
DIFFERENT_GAMES = 12  # Played and reviewed, and then stored over and over under other names.
FIRST_FORMAT_ROW = """
    INSERT INTO games (began, ended, level, status, watched, assisted, record)
    VALUES (?1, ?1, ?2, 'finished', 3, '', ?3)
"""


def build(folder, games):
    """Stores with one game, with `games` in the first format, and with all of them reviewed."""
    played = []
    for n in range(DIFFERENT_GAMES):
        sides = registry.named("normal"), registry.named("easy")
        played.append(play_game(sides, Record(n % 2, seed=f"history {n}"))[0].record)
    summaries = [summarise(record, 0) for record in played]
    reviews = [review_cache.obtain(record, None) for record in played]
    stores = {}
    for name, count, reviewed in (("one", 1, True), ("old", games, False), ("full", games, True)):
        stores[name] = folder / f"{name}.sqlite"
        with closing(sqlite3.connect(stores[name])) as db, db:
            db.executescript(f"{MIGRATIONS[0]} PRAGMA user_version = 1;")
            if reviewed:
                database.prepare(db)
            for n in range(count):
                which, level = (count - n) % DIFFERENT_GAMES, registry.LEVELS[n % 3]
                record = played[which]._replace(players=(f"Player {n}", level))
                when = (datetime.now(UTC) - timedelta(hours=count - n)).isoformat()
                saved = SavedGame(record, against(level), when, when, Status.FINISHED, watched=3)
                if not reviewed:
                    db.execute(FIRST_FORMAT_ROW, (when, level, record_file.dumps(record)))
                else:
                    game = database.write(db, saved)
                    text, (review, packed) = record_file.dumps(record), reviews[which]
                    past_games.keep(db, game, 0, text, summaries[which])
                    past_games.keep(db, game, 0, text, grade(review, packed.version, 0))
                    review_cache.keep(db, text, packed, game)
    return stores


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
    print(json.dumps({"start": start, "open": opening, "games": len(history.shown)}), flush=True)
    history.close()
    window.close()


def run(store, folder, script=__file__):
    home = Path(tempfile.mkdtemp(dir=folder))
    shutil.copy(store, home / FILE_NAME)
    with (home / FILE_NAME).open("r+b") as file:
        os.fsync(file)  # Or the program's first save would wait for the whole copy.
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
    titles = {"one": "reviewed", "old": "first format", "full": "all reviewed"}
    with tempfile.TemporaryDirectory() as folder:
        stores = build(Path(folder), args.games)
        runs = [{name: run(stores[name], folder) for name in stores} for _ in range(args.runs)]
        print(f"Median seconds of {args.runs} runs, to the first frame: wall (CPU)")
        print(f"{'Store':36}{'Main window':>16}{'History':>16}")
        slowest = 0
        for name, title in titles.items():
            (start, start_cpu), (opening, opening_cpu) = (
                map(median, zip(*(one[name][step] for one in runs), strict=True))
                for step in ("start", "open")
            )
            size = stores[name].stat().st_size / 1e6
            store = f"{runs[0][name]['games']:,} {title}, {size:.1f} MB"
            print(f"{store:36}{start:8.3f} ({start_cpu:.3f}){opening:8.3f} ({opening_cpu:.3f})")
            slowest = max(slowest, opening)
    return int(slowest > LIMIT)


if __name__ == "__main__":
    sys.exit(main())
