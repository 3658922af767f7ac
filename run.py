"""Set up Cribbage Qt if need be, and run it.

    python3 run.py [ARGUMENTS]            play, or run a command such as `count`
    python3 run.py test [ARGUMENTS]       run the tests, from the checkout's top folder
    python3 run.py test-all [ARGUMENTS]   also those of training, which install PyTorch

Everything goes in .venv, which is made afresh if it is half made or has been moved.
Annotations are quoted so that a Python as old as 3.6 gets as far as being told so.
"""

import hashlib
import os
import shutil
import signal
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
STAMP = VENV / "set-up-by-run.txt"  # Written last, so a half-made environment has none.
OLDEST_PYTHON = (3, 11)
EXTRAS = {"test": ["test"], "test-all": ["test", "ci"]}
BROWSERS = ("chromium", "chromium-browser", "google-chrome")  # For the tests of the phones' page.
XCB = ("cursor0", "icccm4", "image0", "keysyms1", "randr0", "render-util0", "shape0", "xkb1")
QT_PACKAGES = (
    *("libegl1", "libgl1", "libglib2.0-0", "libdbus-1-3", "libfontconfig1", "libxkbcommon0"),
    *("libxkbcommon-x11-0", *(f"libxcb-{name}" for name in XCB)),  # X11
    *("libva2", "libva-drm2", "libpulse0"),  # Sound
    "fonts-dejavu-core",
)


def say(message: str) -> None:
    print(f"run.py: {message}", file=sys.stderr, flush=True)


def succeeds(*command: str) -> bool:
    """Run a step of the set-up, clear of standard input and output, which a bot speaks on."""
    return subprocess.call(command, stdin=subprocess.DEVNULL, stdout=2) == 0


def is_debian() -> bool:
    return sys.platform == "linux" and all(map(shutil.which, ("apt-get", "dpkg-query")))


def missing_packages(wanted: "tuple[str, ...]") -> "list[str]":
    # A renamed package, such as libglib2.0-0t64, provides its old name.
    query = ["dpkg-query", "--show", "--showformat=${db:Status-Status} ${Package} ${Provides}\n"]
    rows = [
        row.replace(",", " ").split()
        for row in subprocess.check_output(query).decode().splitlines()
    ]
    installed = {name for status, *names in rows if status == "installed" for name in names}
    return [package for package in wanted if package not in installed]


def agrees(question: str) -> bool:
    if not sys.stdin.isatty():
        return False
    print(f"{question} [Y/n] ", end="", file=sys.stderr, flush=True)
    answer = sys.stdin.readline()
    return bool(answer) and answer.strip().lower() in ("", "y", "yes")


def install_packages(packages: "list[str]") -> None:
    """Install Debian packages, or else say how to. The program may well run without some."""
    listed, root = " ".join(packages), os.geteuid() == 0
    if root or (shutil.which("sudo") and agrees(f"Install these with sudo? {listed}")):
        apt = [*([] if root else ["sudo"]), "env", "DEBIAN_FRONTEND=noninteractive", "apt-get"]
        succeeds(*apt, "update", "-qq")  # One unreachable source need not stop the rest.
        if succeeds(*apt, "install", "-qq", "--yes", "--no-install-recommends", *packages):
            return
    say(f"some system packages are missing. As root, run: apt-get install {listed}")


def prepare_system(new: bool, window: bool, tests: bool = False) -> None:
    if is_debian():
        packages = missing_packages(QT_PACKAGES) if window else []
        if tests and not any(map(shutil.which, BROWSERS)):
            packages.append(BROWSERS[0])
        if new and not find_spec("ensurepip"):
            packages.append(f"python3.{sys.version_info[1]}-venv")
        if packages:
            install_packages(packages)
    elif new and sys.platform == "linux":
        say(f"the window needs your system's equivalents of: {' '.join(QT_PACKAGES)}")


def prepare(extras: "list[str]", window: bool) -> None:
    place = f"Python 3.{sys.version_info[1]} in {ROOT!a}"
    project = hashlib.sha256((ROOT / "pyproject.toml").read_bytes()).hexdigest()
    wanted = [place, project, *extras]
    done = STAMP.read_text().splitlines() if STAMP.exists() and PYTHON.exists() else []
    new = place not in done
    prepare_system(new, window, bool(extras))
    if new and not succeeds(sys.executable, "-m", "venv", "--clear", str(VENV)):
        sys.exit(f"run.py: could not make a virtual environment in {VENV}")
    if done[: len(wanted)] != wanted:
        say(f"installing into {VENV}; this can take a few minutes")
        pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
        pip.append("--prefer-binary")  # A newer release with no wheel would need a compiler.
        if not succeeds(*pip, "--editable", f"{ROOT}[{extras[-1]}]" if extras else str(ROOT)):
            sys.exit("run.py: the installation failed, as told above. Run this again to retry")
        STAMP.write_text("\n".join(wanted))


def hand_over(command: "list[str]") -> None:
    if sys.platform == "win32":  # Where `exec` would give the prompt back too early.
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        sys.exit(subprocess.call(command))
    os.execv(command[0], command)


def main(arguments: "list[str]") -> None:
    if tuple(sys.version_info[:2]) < OLDEST_PYTHON:
        have = ".".join(map(str, sys.version_info[:2]))
        sys.exit(f"run.py: Cribbage Qt needs Python 3.11 or newer, and this is Python {have}")
    extras = EXTRAS.get(arguments[0], []) if arguments else []
    prepare(extras, window=bool(extras) or not arguments or arguments[0].startswith("-"))
    if extras:
        os.chdir(ROOT)
        strict = ["--all-packages"] if "ci" in extras else []
        hand_over([str(PYTHON), "-m", "pytest", "-n", "auto", *strict, *arguments[1:]])
    else:
        # With -P, a stray random.py in the user's folder is not imported.
        hand_over([str(PYTHON), "-P", "-m", "cribbage_qt", *arguments])


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit(130)
