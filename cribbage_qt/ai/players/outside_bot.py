"""A player that is another program, spoken to by the bot protocol."""

import json
import subprocess
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from queue import Empty, Full, Queue
from threading import Thread
from typing import IO

from cribbage_qt.ai.players.bot_command import start_program
from cribbage_qt.ai.players.player import checked
from cribbage_qt.engine.cards import Card, Cards
from cribbage_qt.engine.formats import fields
from cribbage_qt.engine.formats.fields import LONGEST_LINE
from cribbage_qt.engine.formats.protocol import to_request
from cribbage_qt.engine.view import View

LONGEST_QUOTE = 120
SECONDS_TO_LEAVE = 1.0


class BotError(Exception):
    """The bot failed or broke the rules. The message says how, in one line."""


class OutsideBot:
    """Starts its program at the first request. Any fault of the bot's is a `BotError`."""

    def __init__(self, name: str, command: list[str], timeout: float, show_stderr: bool) -> None:
        self._name = name
        self._command = command
        self._timeout = timeout
        self._show_stderr = show_stderr
        self._running: _Program | None = None

    def throw(self, view: View) -> Cards:
        return self._ask(view)

    def play(self, view: View) -> Card:
        return self._ask(view)[0]

    def close(self) -> None:
        """From any thread. A request that is still waiting for its answer then fails."""
        if self._running:
            self._running.stop()
            self._running.stop_waiting()

    def _ask(self, view: View) -> Cards:
        request = json.dumps(to_request(view), separators=(",", ":"))
        try:
            self._running = self._running or _Program(self._command, self._show_stderr)
        except OSError as error:
            raise BotError(f"{self._name!r} could not be started: {error.strerror}") from None
        try:
            return _legal_move(self._running.answer(request, self._timeout), view)
        except BotError as fault:
            raise BotError(f"{self._name!r} {fault}. It was asked {request}") from None


def _legal_move(line: bytes, view: View) -> Cards:
    try:
        reply = fields.parse_object(line)
        if view.must_throw:
            cards = fields.some_cards(fields.need(reply, "throw"), "throw", view.rules.thrown)
        else:
            cards = (fields.a_card(fields.need(reply, "play"), "play"),)
    except ValueError as error:
        raise BotError(f"answered {_quote(line)}: {error}") from None
    try:
        return checked(cards, view)
    except ValueError as error:
        raise BotError(f"chose an illegal card: {error}") from None


def _quote(line: bytes) -> str:
    return repr(line.decode(errors="replace").strip()[:LONGEST_QUOTE])


class _Program:
    """A running bot. Threads read its output, since Windows has no timeout for a pipe."""

    def __init__(self, command: list[str], show_stderr: bool) -> None:
        self._process = start_program(command, show_stderr)
        assert self._process.stdin
        self._requests = self._process.stdin
        self._replies: Queue[bytes] = Queue(maxsize=1)  # Holds back a bot that prints for ever.
        self._last_words: deque[bytes] = deque(maxlen=2)  # A line, and the empty end.
        _listen(self._process.stdout, self._replies.put)
        self._stderr_listener = _listen(self._process.stderr, self._last_words.append)

    def answer(self, request: str, timeout: float) -> bytes:
        # A bot that has gone cannot be written to. The end of its output tells of that below.
        with suppress(OSError, ValueError):
            self._requests.write(f"{request}\n".encode())
            self._requests.flush()
        try:
            line = self._replies.get(timeout=timeout)
        except Empty:
            raise BotError(
                f"gave no answer in {timeout:g} s (is each line flushed? --timeout allows longer)"
            ) from None
        if not line:
            raise BotError(self._why_it_stopped())
        return line

    def stop(self) -> int | None:
        """End the bot's input. Gives its exit status, or None if it then had to be killed."""
        with suppress(OSError):
            self._requests.close()
        try:
            return self._process.wait(SECONDS_TO_LEAVE)
        except subprocess.TimeoutExpired:
            self._process.kill()
            self._process.wait()
            return None

    def stop_waiting(self) -> None:
        """Its output does not end while a child of the bot still holds it open."""
        with suppress(Full):
            self._replies.put_nowait(b"")

    def _why_it_stopped(self) -> str:
        status = self.stop()
        self._stderr_listener.join(SECONDS_TO_LEAVE)
        how = "closed its output" if status is None else f"exited with status {status}"
        said = b"".join(list(self._last_words))
        return f"{how} before it answered" + (f", saying {_quote(said)}" if said.strip() else "")


def _listen(stream: IO[bytes] | None, hear: Callable[[bytes], None]) -> Thread:
    """Pass each line of `stream` that is not blank to `hear`, and then an empty one."""

    def read() -> None:
        if stream:
            with stream:
                while line := stream.readline(LONGEST_LINE):
                    if line.strip():
                        hear(line)
        hear(b"")

    listener = Thread(target=read, daemon=True)
    listener.start()
    return listener
