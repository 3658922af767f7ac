"""The transport: magic-wormhole, on a thread of its own. Importing this takes most of a second.

Two programs meet through the mailbox server, and then talk over Dilation, through the relay.
"""

import atexit
import threading
import time
from collections.abc import Callable
from functools import cache
from typing import Any

import wormhole
from twisted.internet import reactor as _installed
from twisted.internet.defer import Deferred
from twisted.internet.protocol import Factory
from twisted.protocols.basic import Int32StringReceiver
from wormhole import errors
from wormhole._status import Connected, ReconnectingPeer
from wormhole._wordlist import even_words_lowercase, odd_words_lowercase

from cribbage_qt.remote import addresses
from cribbage_qt.remote.messages import MAX_BYTES
from cribbage_qt.remote.transport import Listener, Trouble

APP_ID = "cribbage-qt/play-a-friend"
_GAME = "game"  # Dilation's name for our one line.
_SECRET_BYTES = 32
_LAST_WORDS = 1.5  # Seconds that leaving the program waits for its goodbyes to be sent.
_LISTING = 2  # Seconds that a server has to list its codes.

Post = Callable[[Callable[[], None]], object]

_reactor: Any = _installed
_closing: set[threading.Event] = set()


def read_code(typed: str) -> str:
    return addresses.read_code(typed, odd_words_lowercase, even_words_lowercase)


class Wormholes:
    """`post` is called on the network's thread, and must have its argument run on the caller's."""

    def __init__(self, post: Post) -> None:
        self._post = post

    def open(self, server: str, code: str | None, listener: Listener) -> "_Wormhole":
        _start_reactor()
        return _Wormhole(addresses.server_url(server), code, listener, self._post)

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


class _Line(Int32StringReceiver):
    MAX_LENGTH = MAX_BYTES

    def connectionMade(self) -> None:
        self.factory.on_open(self)

    def stringReceived(self, data: bytes) -> None:
        self.factory.on_data(data)


class _Wormhole:
    """The public methods are for the caller's thread, and the rest run on the reactor's."""

    def __init__(self, url: str, code: str | None, listener: Listener, post: Post) -> None:
        self._url, self._listener, self._post = url, listener, post
        self._wanted, self._closed = True, threading.Event()
        self._given_out = ""  # A new code, until someone uses it.
        self._was_connected = self._lost = False
        _reactor.callFromThread(self._open, code)

    def greet(self, data: bytes) -> None:
        _reactor.callFromThread(lambda: self._wormhole.send_message(data))

    def connect(self, hosting: bool) -> None:
        _reactor.callFromThread(self._dilate, hosting)

    def send(self, data: bytes) -> None:
        _reactor.callFromThread(lambda: self._line.sendString(data))

    def close(self) -> None:
        self._wanted = False
        _closing.add(self._closed)
        _reactor.callFromThread(lambda: self._wormhole.close().addBoth(self._on_closed))

    def _open(self, code: str | None) -> None:
        self._wormhole = hole = wormhole.create(
            APP_ID, self._url, _reactor, dilation=True, on_status_update=self._on_server
        )
        hole.allocate_code() if code is None else hole.set_code(code)
        Deferred.fromCoroutine(self._meet(new=code is None))

    async def _meet(self, new: bool) -> None:
        hole, listener = self._wormhole, self._listener
        try:
            notice = str((await hole.get_welcome()).get("motd", ""))
            code = await hole.get_code()
            self._given_out = code if new else ""
            self._tell(listener.reached, code, notice)
            await hole.get_unverified_key()
            self._given_out = ""
            self._tell(listener.answered)
            await hole.get_verifier()
            self._tell(
                listener.joined, hole.derive_key(f"{APP_ID}/meet-again", _SECRET_BYTES).hex()
            )
            self._tell(listener.received, await hole.get_message())
        except Exception as error:  # The library gives a failed connection's own.
            self._tell(listener.failed, *_trouble(error))

    def _dilate(self, hosting: bool) -> None:
        """With no port opened, no firewall asks its question."""
        relay, factory = addresses.relay_of(self._url), Factory.forProtocol(_Line)
        factory.on_open = self._on_open
        factory.on_data = lambda data: self._tell(self._listener.received, data)
        line = self._wormhole.dilate(relay, no_listen=True, on_status_update=self._on_peer)
        if hosting:
            begun = line.listener_for(_GAME).listen(factory)
        else:
            begun = line.connector_for(_GAME).connect(factory)
        begun.addErrback(lambda _failure: self._tell(self._listener.failed, Trouble.NO_RELAY))

    def _on_open(self, line: _Line) -> None:
        if not hasattr(self, "_line"):
            self._line = line
            self._tell(self._listener.opened)

    def _on_peer(self, status: Any) -> None:
        """The library tries a lost relay only once, so the link meets again by a new wormhole."""
        if isinstance(status.peer_connection, ReconnectingPeer):
            self._tell(self._listener.failed, Trouble.NO_RELAY)

    def _on_server(self, status: Any) -> None:
        """The library comes back to a server by itself, and does not ask if its code is there."""
        connected = isinstance(status.mailbox_connection, Connected)
        if connected and self._lost and self._given_out:
            asker = wormhole.create(APP_ID, self._url, _reactor)
            (codes := asker.input_code()).refresh_nameplates()
            _reactor.callLater(_LISTING, self._look_for_code, asker, codes)
        self._lost = self._was_connected and not connected
        self._was_connected |= connected

    def _look_for_code(self, asker: Any, codes: Any) -> None:
        number = self._given_out.partition("-")[0]
        if number and f"{number}-" not in codes.get_nameplate_completions(""):
            self._tell(self._listener.failed, Trouble.FORGOTTEN)
        asker.close().addErrback(lambda _failure: None)

    def _on_closed(self, _result: object) -> None:
        self._closed.set()
        _closing.discard(self._closed)

    def _tell(self, method: Callable[..., None], *arguments: object) -> None:
        if self._wanted:
            self._post(lambda: method(*arguments) if self._wanted else None)


def _trouble(error: Exception) -> tuple[Trouble, str]:
    if isinstance(error, errors.WrongPasswordError):
        return Trouble.WRONG_CODE, ""
    if isinstance(error, errors.ServerError) and "crowded" in str(error):
        return Trouble.CROWDED, ""
    if isinstance(error, errors.ServerError | errors.WelcomeError):
        return Trouble.REFUSED, str(error.args[0]) if error.args else ""
    return Trouble.NO_SERVER, ""
