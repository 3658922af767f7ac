"""Play the start of a game through AT-SPI, as Orca would see it, and check what is told.

It needs Debian's python3-pyatspi, at-spi2-core, dbus-x11, xvfb and xdotool, and so their Python.
A menu's keys work only in an active window, so it needs a window manager too:

    xvfb-run dbus-run-session sh -c \\
        'openbox & /usr/bin/python3 tools/check_screen_reader.py .venv/bin/cribbage-qt'
"""

import os
import subprocess
import sys
import tempfile
import time

import pyatspi
from gi.repository import GLib

heard = []


def tree(node):
    yield node
    for child in filter(None, node):
        yield from tree(child)


def showing(start):
    """The visible things whose names begin with `start`."""
    return [
        node
        for node in tree(pyatspi.Registry.getDesktop(0))
        if node.name.startswith(start) and node.getState().contains(pyatspi.STATE_VISIBLE)
    ]


def expect(what, find):
    deadline = time.monotonic() + 30
    while not (found := find(what)):
        if time.monotonic() > deadline:
            sys.exit(f"never found: {what}")
        while GLib.MainContext.default().iteration(False):
            pass
        time.sleep(0.1)
    print("found:", what)
    return found


def hear(words):
    expect(words, lambda _: [text for text in heard if words in text])


def press(name):
    buttons = expect(
        name, lambda _: [n for n in showing(name) if n.getRole() == pyatspi.ROLE_PUSH_BUTTON]
    )
    buttons[0].queryAction().doAction(0)


def key(name):
    subprocess.run(["xdotool", "mousemove", "300", "300", "key", name], check=True)


def play():
    press("Face-down card")
    hear("You cut the 8 of hearts")
    press("Deal")
    hear("Deal 1. Your crib. You hold 3 of hearts")
    press("3 of hearts")
    key("4")
    hear("4 of hearts, chosen")
    key("Return")
    hear("The starter is the king of spades")
    for name in ("Your score: 0", "Clover’s score: 0", "Count: ", "Your hand: 7 of diamonds"):
        expect(name, showing)
    key("p")
    hear("Your score: 0. Clover’s score: 0. Your crib. Starter: king of spades.")


def main():
    pyatspi.Registry.registerEventListener(
        lambda e: heard.append(e.any_data), "object:announcement"
    )
    with tempfile.TemporaryDirectory() as home:
        settings = {"CRIBBAGE_QT_HOME": home, "QT_LINUX_ACCESSIBILITY_ALWAYS_ON": "1"}
        command = [*sys.argv[1:], "--seed", "tests", "--level", "easy"]
        with subprocess.Popen(command, env=os.environ | settings) as game:
            try:
                play()
            finally:
                game.terminate()


if __name__ == "__main__":
    main()
