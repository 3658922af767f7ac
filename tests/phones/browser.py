"""A finger on the page, in Chromium."""

import shutil
import subprocess
import sys
from random import Random

from run import BROWSERS
from tests.helpers import ROOT

PHONE, TABLET = (360, 640), (1024, 768)


def launch(playwright):
    """It can find no other computer."""
    found = next(filter(None, map(shutil.which, BROWSERS)), None)
    alone = ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", "--disable-gpu"]
    return playwright.chromium.launch(
        executable_path=found, channel=None if found else "chrome", args=alone
    )


class Program:
    def __init__(self, *arguments):
        self.start(*arguments)

    def start(self, *arguments):
        command = [sys.executable, "-m", "tests.phones.program", *arguments]
        self.process = subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True)
        self.addresses = self.process.stdout.readline().split()

    def kill(self):
        """Say whether it was still running, with no error met."""
        running = self.process.poll() is None
        self.process.kill()
        self.process.communicate()
        return running


class Finger:
    def __init__(self, browser, address, size, scale=1):
        screen = dict(zip(("width", "height"), size, strict=True))
        self.context = browser.new_context(
            viewport=screen,
            screen=screen,
            has_touch=True,
            reduced_motion="reduce",
            is_mobile=True,
            device_scale_factor=scale,
        )
        self.context.add_init_script(path=ROOT / "tests" / "phones" / "probes.js")
        self.page, self.dice, self.errors = self.context.new_page(), Random(address[-1]), []
        self.page.set_default_timeout(30_000)
        self.page.on("pageerror", self.errors.append)
        self.wire = self.context.new_cdp_session(self.page)
        self.checked = set()
        self.page.goto(address)

    def say_who(self, name):
        self.page.fill("#name", name)
        self.page.tap("#name-form button")
        self.page.wait_for_selector("#table")

    def turn_round(self):
        size = self.page.viewport_size
        self.page.set_viewport_size({"width": size["height"], "height": size["width"]})
        self.checked.clear()

    def text(self, selector):
        return self.page.text_content(selector)

    @property
    def state(self):
        return self.page.evaluate("probeState()")

    @property
    def scores(self):
        return [int(score) for score in self.page.locator(".score").all_text_contents()]

    @property
    def hand(self):
        return self.page.eval_on_selector_all("#hand .card", "all => all.map(c => c.dataset.card)")

    def touch(self, *points):
        steps = ("touchStart", points[0]), *(("touchMove", point) for point in points[1:])
        for kind, (x, y) in steps:
            self.wire.send(
                "Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]}
            )
        self.wire.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    def step(self):
        """Do what is due, if anything is, by a tap or a drag. Say whether it was."""
        state = self.state
        if not state["ask"] or state["over"]:
            return False
        if (look := (state["ask"], state["button"])) not in self.checked:
            self.checked.add(look)
            assert self.page.evaluate("probeFaults()") == []
        if state["ask"] == "total":
            self.page.tap(".sum button:last-child")
        if state["ask"] == "cards" and state["cards"]:
            x, y = self.dice.choice(state["cards"])
            if self.dice.random() < 0.25:
                self.touch((x, y), (x, y / 2), (x, 60))
                return True
            self.touch((x, y))
        self.touch(state["go"])
        return True

    def reach(self, done):
        play([self], done)


def play(fingers, done):
    idle = 0
    while not done():
        idle = 0 if any([finger.step() for finger in fingers]) else idle + 1  # noqa: C419
        assert idle < 1500, "the table never came back to a phone"
        if idle:
            fingers[0].page.wait_for_timeout(20)
    assert not [error for finger in fingers for error in finger.errors]
