"""A finger on the page, in Chromium."""

import shutil
import subprocess
import sys
from random import Random

from run import BROWSERS
from tests.helpers import ROOT

PHONE, TABLET = (360, 640), (1024, 768)
# What is cut off by the screen or lies on something else, and any control too small for a finger.
FAULTS = """() => {
  const box = (one) => one.getBoundingClientRect(), name = (one) => one.id || one.className;
  const seen = (found) => [...document.querySelectorAll(found)].filter((one) => one.checkVisibility() && box(one).height);
  const off = seen("#table button, #table p, .plate, .tile").filter((one) => {
    const { left, top, right, bottom } = box(one.matches(".card") ? one.firstChild : one);
    return !one.closest(".result") && (Math.min(left, top) < -1 || right > innerWidth + 1 || bottom > innerHeight + 1);
  });
  const parts = seen("#board, #seats, #words, #tools, #panel > *");
  const meet = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  const over = parts.filter((one, n) => parts.slice(n + 1).some((other) => meet(box(one), box(other))));
  const small = seen("#tools button, #hand .card").filter((one) => Math.min(box(one).width, box(one).height) < 40);
  return [...off.map((one) => `off: ${name(one)}`), ...over.map((one) => `over: ${name(one)}`), ...small.map((one) => `small: ${name(one)}`)];
}"""
STATE = """() => {
  const spot = (one) => { const box = one.getBoundingClientRect(); return [box.left + Math.min(box.width / 2, 18), box.top + box.height / 2]; };
  const { dataset, classList } = document.body;
  const ready = dataset.page === "table" && !classList.contains("waiting") && document.getElementById("trouble").hidden;
  return { ask: ready ? dataset.ask : "", over: classList.contains("over"), go: spot(document.getElementById("go")),
    button: document.getElementById("go").textContent, moment: dataset.moment,
    cards: [...document.querySelectorAll("#hand .card:not(.dim):not([aria-pressed=true])")].map(spot) };
}"""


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
        return self.page.evaluate(STATE)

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
            assert self.page.evaluate(FAULTS) == []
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
