"""What a phone's page does on the wire, with no browser, against a window in this process."""

import json
from contextlib import suppress
from random import Random
from secrets import token_hex

from PySide6.QtCore import QDeadlineTimer
from websockets import ConnectionClosed
from websockets.sync.client import connect

from cribbage_qt.views.shell.robot import wait_until

_QUIET_MS = 25  # For what follows from a move to come too, and to keep under the limit of messages.


class Page:
    def __init__(self, window, key="", secret=None, first=None):
        self.address, self.secret = window.session.phones.short_address, secret or token_hex(16)
        self.heard, self.closed, self.dice = [], False, Random(key)
        origin = f"http://{self.address}"
        self._opened = connect(
            f"ws://{self.address}/seat", origin=origin, proxy=None, max_queue=None
        )
        self.line = self._opened.__enter__()
        self.ask(first or {"type": "hello", "secret": self.secret, "key": key})

    @property
    def now(self):
        self.listen()
        return self.heard[-1]

    def listen(self):
        """Say how many messages there have been."""
        try:
            with suppress(TimeoutError):
                while True:
                    if (message := json.loads(self.line.recv(0)))["type"] != "beat":
                        self.heard.append(message)
        except ConnectionClosed:
            self.closed = True
        return len(self.heard)

    def ask(self, message):
        """Wait for an answer, or to be hung up on."""
        before = self.listen()
        self.line.send(message if isinstance(message, str | bytes) else json.dumps(message))
        assert wait_until(lambda: self.listen() > before or self.closed)
        quiet = QDeadlineTimer(_QUIET_MS)
        wait_until(quiet.hasExpired)
        self.listen()
        return self.heard[-1] if self.heard else None

    def step(self, name):
        return self.ask({"type": "step", "moment": self.now["moment"], "step": name})

    @property
    def is_due(self):
        """To do anything but begin another game."""
        self.told = self.now
        return bool(self.told.get("ask")) and not self.told["result"]

    def move(self):
        now = self.told
        ask = now["ask"]
        if ask["kind"] == "cards":
            self.ask({"type": "lay", "cards": self.dice.sample(ask["cards"], ask["take"])})
        elif ask["kind"] == "total":
            self.ask({"type": "total", "moment": now["moment"], "points": self.dice.randrange(5)})
        else:
            self.step("cut" if ask["kind"] == "cut" else "on")

    def close(self):
        self._opened.__exit__(None, None, None)


def play(pages, done):
    while not done():
        assert wait_until(lambda: done() or any(page.is_due for page in pages))
        for page in pages:
            if not done() and page.is_due:
                page.move()
