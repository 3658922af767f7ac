"""What the game needs of a network: a private channel to whoever has the same code."""

from enum import Enum, auto
from typing import Protocol


class Trouble(Enum):
    """Why two programs are not talking."""

    NO_SERVER = auto()
    REFUSED = auto()  # By the server.
    CROWDED = auto()  # Two others have used the code's number.
    WRONG_CODE = auto()
    NO_ANSWER = auto()
    THEIRS_IS_OLDER = auto()
    THEIRS_IS_NEWER = auto()
    NO_HOST = auto()  # Both are guests, or both hosts.
    LEFT = auto()  # For good.


class Listener(Protocol):
    """Hears from one channel, on the thread that opened it, and not once it is closed."""

    def reached(self, code: str) -> None:
        """The server has answered, and the channel waits under this code."""

    def answered(self) -> None:
        """Someone has used the code's number, though they may since have gone."""

    def joined(self, secret: str) -> None:
        """They have the same code. Only the two ends know `secret`."""

    def received(self, data: bytes) -> None: ...

    def failed(self, trouble: Trouble) -> None: ...


class Channel(Protocol):
    def send(self, data: bytes) -> None: ...

    def close(self) -> None: ...


class Transport(Protocol):
    def open(self, code: str | None, listener: Listener) -> Channel:
        """With no code, a new one is made."""

    def now(self) -> float:
        """Seconds, on a clock that never goes back."""
