"""The transport: magic-wormhole, on a thread of its own. Importing this takes most of a second."""

import atexit
import threading
import time
from collections.abc import Callable
from functools import cache
from typing import Any

import wormhole
from twisted.internet import reactor as _installed
from wormhole import errors
from wormhole._wordlist import even_words_lowercase, odd_words_lowercase

from cribbage_qt.remote import addresses
from cribbage_qt.remote.transport import Listener, Trouble

APP_ID = "cribbage-qt/play-a-friend"
_SECRET_BYTES = 32
_LAST_WORDS = 1.5  # Seconds that leaving the program waits for its goodbyes to be sent.

Post = Callable[[Callable[[], None]], object]

_reactor: Any = _installed
_closing: set[threading.Event] = set()


def read_code(typed: str) -> str:
    return addresses.read_code(typed, odd_words_lowercase, even_words_lowercase)


class Wormholes:
    """`post` is called on the network's thread, and must have its argument run on the caller's."""

    def __init__(self, server: str, post: Post) -> None:
        self._post = post
        self.use(server)

    def use(self, server: str) -> None:
        """For the channels that are opened from now on."""
        self._url = addresses.server_url(server)

    def open(self, code: str | None, listener: Listener) -> "_Wormhole":
        _start_reactor()
        return _Wormhole(self._url, code, listener, self._post)

    def now(self) -> float:
        return time.monotonic()


@cache
def _start_reactor() -> None:
    """It cannot be started twice, so it runs until the program ends."""
    options = {"installSignalHandlers": False}
    # The threads that look up names inherit `daemon` from this one.
    threading.Thread(target=_reactor.run, kwargs=options, name="wormhole", daemon=True).start()
    atexit.register(_finish_closing)


def _finish_closing() -> None:
    deadline = time.monotonic() + _LAST_WORDS
    for closed in list(_closing):
        closed.wait(max(0, deadline - time.monotonic()))


class _Wormhole:
    """`send` and `close` are for the caller's thread. The library calls the rest on its own."""

    def __init__(self, url: str, code: str | None, listener: Listener, post: Post) -> None:
        self._listener, self._post = listener, post
        self._wanted = True
        self._closed = threading.Event()
        self._code, self._welcomed = code, False
        _reactor.callFromThread(self._open, url)

    def send(self, data: bytes) -> None:
        _reactor.callFromThread(lambda: self._wormhole.send_message(data))

    def close(self) -> None:
        self._wanted = False
        _closing.add(self._closed)
        _reactor.callFromThread(self._close)

    def _open(self, url: str) -> None:
        self._wormhole = wormhole.create(APP_ID, url, _reactor, delegate=self)
        if self._code is None:
            self._wormhole.allocate_code()
        else:
            self._wormhole.set_code(self._code)

    def _close(self) -> None:
        if self._closed.is_set():
            _closing.discard(self._closed)
        else:
            self._wormhole.close()

    def _tell(self, method: Callable[..., None], *arguments: object) -> None:
        if self._wanted:
            self._post(lambda: method(*arguments) if self._wanted else None)

    def wormhole_got_welcome(self, _welcome: object) -> None:
        if self._code and not self._welcomed:
            self._tell(self._listener.reached, self._code)
        self._welcomed = True

    def wormhole_got_code(self, code: str) -> None:
        if self._code is None:
            self._tell(self._listener.reached, code)

    def wormhole_got_unverified_key(self, _key: bytes) -> None:
        self._tell(self._listener.answered)

    def wormhole_got_verifier(self, _verifier: bytes) -> None:
        secret = self._wormhole.derive_key(f"{APP_ID}/meet-again", _SECRET_BYTES)
        self._tell(self._listener.joined, secret.hex())

    def wormhole_got_versions(self, _versions: object) -> None:
        """Ours is in the first message, so that it does not depend on the transport."""

    def wormhole_got_message(self, data: bytes) -> None:
        self._tell(self._listener.received, data)

    def wormhole_closed(self, result: object) -> None:
        self._closed.set()
        _closing.discard(self._closed)
        self._tell(self._listener.failed, _trouble(result))


def _trouble(result: object) -> Trouble:
    if isinstance(result, errors.WrongPasswordError):
        return Trouble.WRONG_CODE
    if isinstance(result, errors.ServerError) and "crowded" in str(result):
        return Trouble.CROWDED
    refused = isinstance(result, errors.ServerError | errors.WelcomeError)
    return Trouble.REFUSED if refused else Trouble.NO_SERVER
