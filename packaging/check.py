"""Check an installed app: its commands, its worker processes, and a game with no display.

    python3 packaging/check.py COMMAND...

COMMAND starts the app's console executable, perhaps through `wine` or `chroot`. The app must be
able to read tests/samples/finished.crib by the same path as this script. Needs no library.
If CHECK_MAILBOX is the address of a mailbox server, two copies play a game through it as well.
"""

import json
import os
import subprocess
import sys
import tempfile
from typing import Any

from product import COMMAND, ROOT, VERSION

RECORD = str(ROOT / "tests" / "samples" / "finished.crib")
HAND = ["5H", "5D", "6C", "7S", "JD", "KC"]


def run(*arguments: str, status: int = 0, stdin: str = "") -> str:
    """What the app prints: its output or, if it is to fail, its complaint."""
    command = [*sys.argv[1:], *arguments]
    done = subprocess.run(command, input=stdin, capture_output=True, errors="replace", timeout=600)
    if done.returncode != status:
        sys.exit(f"{done.stdout}{done.stderr}FAILED: {arguments} gave status {done.returncode}")
    return (done.stderr if status else done.stdout).strip()


def answer(*arguments: str) -> Any:
    return json.loads(run(*arguments, "--json"))


def expect(what: str, found: object, wanted: object) -> None:
    if found != wanted:
        sys.exit(f"FAILED: {what}: {found!r}, and not {wanted!r}")
    print(f"ok: {what}", flush=True)


def check_commands() -> None:
    expect("--version", run("--version"), f"{COMMAND} {VERSION}")
    expect("count", answer("count", "5H 5D 5C JS 5S")["points"], 29)
    expect("deals", len(answer("deals", "seed", "--count", "3")["deals"]), 3)
    expect("discard", len(answer("discard", *HAND, "--dealer")["options"]), 15)
    expect("replay", max(answer("replay", RECORD)["scores"]), 121)
    expect("review", bool(answer("review", RECORD)["decisions"]), True)
    expect("train is refused", "source code" in run("train", status=2), True)
    request = json.dumps({"ask": "throw", "dealer": True, "scores": [0, 0], "hand": HAND})
    for player in ("random", "easy", "casual", "normal", "hard", "learner"):
        throw = json.loads(run("bot", player, stdin=f"{request}\n"))["throw"]
        expect(f"bot {player}", len({*throw} & {*HAND}), 2)


def check_workers() -> None:
    match = ("simulate", "normal", "easy", "--games", "20", "--seed", "1", "--jobs")
    one, two = (answer(*match, jobs) for jobs in "12")
    expect("simulate --jobs", (two["games"], two["wins"]), (20, one["wins"]))


def check_window() -> None:
    # Wine ignores the first name, and passes the second on as the first.
    os.environ.update(QT_QPA_PLATFORM="offscreen", WINEQT_QPA_PLATFORM="offscreen")
    if sys.platform == "win32":  # Where the offscreen platform finds no font by itself.
        os.environ.setdefault("QT_QPA_FONTDIR", os.environ["SYSTEMROOT"] + r"\Fonts")
    expect("--self-test, offscreen", run("--self-test").partition(":")[0], "Self-test passed")
    if server := os.environ.get("CHECK_MAILBOX"):
        said = run("--self-test", "--friend", server)
        expect("--self-test --friend", said.partition(":")[0], "Self-test passed")
    else:
        print("not checked: --self-test --friend, since CHECK_MAILBOX is not set")


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["CRIBBAGE_QT_HOME"] = scratch
        check_commands()
        check_workers()
        check_window()
