"""Time the frozen app's first frame against a bare frozen PySide6 window's. After build.py:

    xvfb-run -s "-screen 0 1600x1000x24" python packaging/first_frame.py

Neither program is instrumented: the clock runs from launch until the middle of the X screen
changes colour. It exits with status 1 past the limit. Run it on an otherwise idle machine.
"""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median

from product import COMMAND, ROOT, frozen_folder
from PySide6.QtGui import QGuiApplication

LIMIT, ROUNDS, PATIENCE_SECONDS = 2.2, 15, 60
BARE = """\
from PySide6.QtWidgets import QApplication, QMainWindow
app = QApplication([])
window = QMainWindow()
window.resize(1280, 800)
window.show()
app.exec()
"""


def frozen_bare_window() -> Path:
    """Frozen once, with PyInstaller's defaults, and kept."""
    folder = ROOT / "build" / "bare"
    program = folder / "dist" / "bare" / "bare"
    if not program.exists():
        folder.mkdir(parents=True, exist_ok=True)
        (folder / "bare.py").write_text(BARE)
        freeze = [sys.executable, "-m", "PyInstaller", "--noconfirm", "--log-level=ERROR"]
        subprocess.run([*freeze, "bare.py"], cwd=folder, check=True)
    return program


def middle_pixel() -> int:
    screen = QGuiApplication.primaryScreen()
    middle = screen.geometry().center()
    return screen.grabWindow(0, middle.x(), middle.y(), 1, 1).toImage().pixel(0, 0)


def wait_until(condition: Callable[[], bool]) -> None:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not condition():
        if time.monotonic() > deadline:
            sys.exit("first_frame.py: the middle of the screen did not change")
        time.sleep(0.002)


def seconds_to_first_frame(*command: Path, linger: float = 0) -> float:
    empty, began = middle_pixel(), time.perf_counter()
    with subprocess.Popen(command) as program:
        try:
            wait_until(lambda: middle_pixel() != empty)
            taken = time.perf_counter() - began
            time.sleep(linger)
        finally:
            program.kill()
    wait_until(lambda: middle_pixel() == empty)
    return taken


def main() -> int:
    app = frozen_folder("linux") / COMMAND
    if not app.exists():
        sys.exit("first_frame.py: run build.py first")
    times: dict[Path, list[float]] = {frozen_bare_window(): [], app: []}
    _application = QGuiApplication([])
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["CRIBBAGE_QT_HOME"] = scratch
        # So that each timed launch resumes a game under way.
        seconds_to_first_frame(app, ROOT / "tests" / "samples" / "unfinished.crib", linger=3)
        for _ in range(ROUNDS):
            for program, taken in times.items():
                taken.append(seconds_to_first_frame(program))
    bare, ours = map(median, times.values())
    print(f"first frame: {ours:.2f} s, {ours / bare:.2f} times a bare window's {bare:.2f} s")
    return 0 if ours <= LIMIT * bare else 1


if __name__ == "__main__":
    sys.exit(main())
