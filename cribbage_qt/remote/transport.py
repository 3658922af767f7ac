"""What the game needs of a network: a private channel to whoever has the same code."""

from enum import Enum, auto
from typing import Protocol


class Trouble(Enum):
    """Why two programs are not talking."""

    NO_SERVER = auto()
    NO_RELAY = auto()
    REFUSED = auto()  # By the server.
    FORGOTTEN = auto()  # The server no longer has the code that it gave out.
    CROWDED = auto()  # Two others have used the code's number.
    WRONG_CODE = auto()
    NO_ANSWER = auto()
    THEIRS_IS_OLDER = auto()
    THEIRS_IS_NEWER = auto()
    NO_HOST = auto()  # Both are guests.
    THEY_HOST = auto()  # Both are hosts, and the other's table is to be used.
    STRANGER = auto()  # Not the one with whom the game was begun.
    LEFT = auto()  # For good.


class Listener(Protocol):
    """Hears from one channel, on the thread that opened it, and not once it is closed."""

    def reached(self, code: str, notice: str) -> None:
        """The server has answered, perhaps with a word for its users, and the channel waits."""

    def answered(self) -> None:
        """Someone has used the code's number, though they may since have gone."""

    def joined(self, secret: str) -> None:
        """They have the same code. Only the two ends know `secret`."""

    def opened(self) -> None:
        """After `Channel.connect`."""

    def received(self, data: bytes) -> None: ...
    def failed(self, trouble: Trouble, reason: str = "") -> None: ...


class Channel(Protocol):
    def greet(self, data: bytes) -> None:
        """By the mailbox, which keeps every message and is meant for a handful."""

    def connect(self, hosting: bool) -> None: ...
    def send(self, data: bytes) -> None: ...
    def close(self) -> None: ...


class Transport(Protocol):
    def open(self, server: str, code: str | None, listener: Listener) -> Channel:
        """With no code, a new one is made."""

    def now(self) -> float:
        """Seconds, on a clock that never goes back."""
