"""Serves the page, and carries messages to and from it. It knows nothing of seats or cards.

It runs on a thread of its own. All that it hears is handed to `post`, to be run on the caller's.
"""

import asyncio
import gzip
import socket
import threading
from collections.abc import Callable, Sequence
from contextlib import AsyncExitStack, ExitStack, suppress
from functools import partial
from http import HTTPStatus
from ipaddress import ip_address
from logging import CRITICAL, Logger
from pathlib import PurePosixPath
from typing import Protocol

from websockets import ConnectionClosed, Headers, Request, Response
from websockets.asyncio.server import ServerConnection, serve

from cribbage_qt.remote.link import Allowance
from cribbage_qt.remote.phones import messages
from cribbage_qt.remote.phones.messages import Message
from cribbage_qt.resources import FOLDER

MOST_LINES = 8  # From one address at once.
_BEAT_SECONDS, _HELLO_SECONDS = 4, 5
_BURST, _A_SECOND = 60, 30  # Messages.
_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css",
    ".js": "text/javascript",
    ".json": "application/json",
    ".svg": "image/svg+xml",
}
_POLICY = (
    "default-src 'self'; img-src 'self' data:; connect-src 'self' ws://{host}; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)


class Line:
    """To one page. Only the latest thing said is sent, so a slow phone holds up nothing."""

    def __init__(self, loop: asyncio.AbstractEventLoop) -> None:
        self._loop, self._news = loop, asyncio.Event()
        self._unsent: tuple[str, bool] | None = None

    def send(self, text: str, last: bool = False) -> None:
        with suppress(RuntimeError):  # The server has stopped.
            self._loop.call_soon_threadsafe(self._queue, text, last)

    async def speak(self, page: ServerConnection) -> None:
        """With nothing to say it beats, by which the page knows that the line is alive."""
        with suppress(ConnectionClosed):
            last = False
            while not last:
                with suppress(TimeoutError):
                    await asyncio.wait_for(self._news.wait(), _BEAT_SECONDS)
                self._news.clear()
                (text, last), self._unsent = self._unsent or ('{"type":"beat"}', False), None
                await page.send(text)
            await page.close()

    def _queue(self, text: str, last: bool) -> None:
        if not (self._unsent and self._unsent[1]):
            self._unsent = text, last
            self._news.set()


class Listener(Protocol):
    def hear(self, line: Line, message: Message) -> None: ...
    def lose(self, line: Line) -> None: ...


class Server:
    def __init__(
        self,
        addresses: Sequence[str],
        port: int,
        listener: Listener,
        post: Callable[[Callable[[], None]], object],
    ) -> None:
        """With port 0 it takes any that is free. An `OSError` says why it cannot listen."""
        self.addresses, self._listener, self._post = addresses, listener, post
        with ExitStack() as opened:
            sockets = []
            for address in addresses:
                sockets.append(opened.enter_context(socket.create_server((address, port))))
                self.port = port = sockets[-1].getsockname()[1]
            opened.pop_all()
        self._files: dict[str, bytes] = {}
        for path in (*(FOLDER / "phone").iterdir(), FOLDER / "art" / "icon.svg"):
            self.offer(f"/{path.name}", path.read_bytes())
        self._peers: list[str] = []
        self._loop, self._stopping = asyncio.new_event_loop(), asyncio.Event()
        self._thread = threading.Thread(target=self._run, args=(sockets,), daemon=True)
        self._thread.start()

    def offer(self, path: str, data: bytes) -> None:
        """A file for anybody on the network, and so one with nothing of a game in it."""
        self._files[path] = gzip.compress(data, 6)

    def offers(self, path: str) -> bool:
        return path in self._files

    def stop(self) -> None:
        self._loop.call_soon_threadsafe(self._stopping.set)
        self._thread.join()

    def _run(self, sockets: list[socket.socket]) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._serve(sockets))

    async def _serve(self, sockets: list[socket.socket]) -> None:
        async with AsyncExitStack() as stack:
            for one in sockets:
                server = serve(
                    self._converse,
                    sock=one,
                    process_request=self._answer,
                    server_header=None,
                    max_size=messages.MAX_BYTES,
                    open_timeout=_HELLO_SECONDS,
                    ping_interval=_BEAT_SECONDS,
                    ping_timeout=3 * _BEAT_SECONDS,
                    close_timeout=0.2,
                    logger=Logger("phones", CRITICAL),
                )
                stack.callback((await server).close)
            await self._stopping.wait()
        await asyncio.sleep(0.05)  # For the last words to go. Any who linger are not waited for.

    def _answer(self, page: ServerConnection, request: Request) -> Response | None:
        """None lets a WebSocket open.

        Another site's page, in a browser on this network, gives itself away by Host or Origin.
        """
        peer, hosts = page.remote_address[0], request.headers.get_all("Host")
        ours = [[f"{address}:{self.port}"] for address in self.addresses]
        if not is_local(peer) or hosts not in ours:
            return page.respond(HTTPStatus.FORBIDDEN, "")
        origins, own = request.headers.get_all("Origin"), [f"http://{hosts[0]}"]
        path = request.path.partition("?")[0]
        if origins != own and (origins or path == "/seat"):
            return page.respond(HTTPStatus.FORBIDDEN, "")
        if path == "/seat":
            crowded = self._peers.count(peer) >= MOST_LINES
            return page.respond(HTTPStatus.TOO_MANY_REQUESTS, "") if crowded else None
        path = "/index.html" if path == "/" else path
        if (body := self._files.get(path)) is None:
            return page.respond(HTTPStatus.NOT_FOUND, "")
        headers = Headers(
            {
                "Content-Type": _TYPES[PurePosixPath(path).suffix],
                "Content-Security-Policy": _POLICY.format(host=hosts[0]),
                "X-Content-Type-Options": "nosniff",
                "Referrer-Policy": "no-referrer",
                "Cache-Control": "max-age=604800" if path.startswith("/art/") else "no-cache",
                "Connection": "close",
            }
        )
        if "gzip" in "".join(request.headers.get_all("Accept-Encoding")):
            headers["Content-Encoding"] = "gzip"
        else:
            body = gzip.decompress(body)
        headers["Content-Length"] = str(len(body))
        return Response(HTTPStatus.OK, "OK", headers, body)

    async def _converse(self, page: ServerConnection) -> None:
        """A page that is silent at first, talks nonsense or talks too much is hung up on."""
        line, allowance, peer = (
            Line(self._loop),
            Allowance(_BURST, _A_SECOND),
            page.remote_address[0],
        )
        self._peers.append(peer)
        speaking = asyncio.create_task(line.speak(page))
        try:
            with suppress(ConnectionClosed, TimeoutError, ValueError):
                text = await asyncio.wait_for(page.recv(), _HELLO_SECONDS)
                while allowance.spend(self._loop.time()):
                    self._post(partial(self._listener.hear, line, messages.loads(text)))
                    text = await page.recv()
        finally:
            speaking.cancel()
            self._peers.remove(peer)
            self._post(partial(self._listener.lose, line))


def is_local(address: str) -> bool:
    return ip_address(address).is_private
