"""The line between the host and one guest: greetings, heartbeat, limits, and meeting again."""

from collections.abc import Callable
from hashlib import sha256

from cribbage_qt.remote import messages
from cribbage_qt.remote.messages import Beat, Goodbye, Hello, Message
from cribbage_qt.remote.transport import Channel, Transport, Trouble

# In seconds.
BEAT = 5
SILENCE = 20  # After this long the other side has dropped out.
HANDSHAKE = 5  # From an answer to the greeting, when meeting again.
REDIAL = 5
RESTART = 30  # Of the search for a meeting place.
JOINING = 25
INVITING = 15 * 60
SEEKING = 60 * 60

_PLACES = 50  # Meeting places tried in one search.


class Allowance:
    """So many at once, and then so many a second."""

    def __init__(self, burst: int, rate: float) -> None:
        self._burst, self._rate = burst, rate
        self._left, self._then = float(burst), 0.0

    def spend(self, now: float) -> bool:
        self._left = min(self._burst, self._left + (now - self._then) * self._rate)
        self._then = now
        if self._left < 1:
            return False
        self._left -= 1
        return True


def meeting_code(secret: str, place: int) -> str:
    """A server lets two programs use a code's number, and one that crashed there still counts.

    So there is a row of places, and both sides wait at the first that is not spoiled.
    """
    digest = sha256(f"{secret}:{place}".encode()).hexdigest()
    return f"{int(digest[:24], 16)}-{digest[24:]}"


class Link:
    """`hear` is given a `Hello` each time that it opens, and then the other side's messages."""

    def __init__(
        self,
        transport: Transport,
        hello: Hello,
        hear: Callable[[Message], None],
        changed: Callable[[], None],
        secret: str = "",
    ) -> None:
        self._transport, self._hello, self._hear, self._changed = transport, hello, hear, changed
        self.secret = secret  # Known from the first greeting on.
        self.code = ""
        self.open = False
        self.trouble: Trouble | None = None
        self.stopped = True  # It will not try again until it is told to.
        self._channel: Channel | None = None
        self._offered = ""  # This channel's secret.
        self._place = self._next_place = 0  # Where it waits now, and where after the deadline.
        self._allowance = Allowance(1000, 30)
        self._give_up = self._deadline = self._next_beat = 0.0

    def invite(self) -> None:
        """Get a new code, for someone who has not been here before."""
        self.secret = ""
        self._begin(INVITING)
        self._dial(None, JOINING)

    def join(self, code: str) -> None:
        self._begin(JOINING)
        self._dial(code, JOINING)

    def seek(self) -> None:
        """Look for the same program again."""
        self._begin(SEEKING)
        self._wait_at(0)

    def send(self, message: Message) -> None:
        if self._channel and self._offered:
            self._channel.send(messages.dumps(message))
            self._next_beat = self._transport.now() + BEAT

    def close(self, for_good: bool) -> None:
        self.send(Goodbye(for_good))
        self._hang_up()
        self.stopped = True

    def tick(self) -> None:
        """Call this every second or so."""
        now = self._transport.now()
        if self.stopped:
            return
        if now < self._deadline:
            if self.open and now >= self._next_beat:
                self.send(Beat())
        elif self.open:
            self._drop()
        elif not self.secret:
            self._stop(Trouble.NO_ANSWER if self.code else Trouble.NO_SERVER)
        elif now >= self._give_up:
            self._stop(self.trouble or Trouble.NO_ANSWER)
        else:
            self._wait_at(self._next_place)

    def reached(self, code: str) -> None:
        if not self.secret:
            self.code, self._deadline = code, self._give_up
        self.trouble = None
        self._changed()

    def answered(self) -> None:
        self._next_place = (self._place + 1) % _PLACES
        self._deadline = self._transport.now() + (HANDSHAKE if self.secret else JOINING)

    def joined(self, secret: str) -> None:
        self._offered = secret
        self._deadline = self._transport.now() + SILENCE
        self.send(self._hello)

    def received(self, data: bytes) -> None:
        now = self._transport.now()
        if not self._allowance.spend(now):
            self._drop()
            return
        try:
            message = messages.loads(data)
        except ValueError:
            return
        if not self.open:
            if isinstance(message, Hello):
                self._greeted(message)
            return
        self._deadline = now + SILENCE
        if isinstance(message, Goodbye):
            if message.for_good:
                self._stop(Trouble.LEFT)
            else:
                self.seek()
        elif not isinstance(message, Hello | Beat):
            self._hear(message)

    def failed(self, trouble: Trouble) -> None:
        if self.open:
            self._drop()
        elif not self.secret:
            self._stop(trouble)
        elif trouble in (Trouble.CROWDED, Trouble.WRONG_CODE) and self._place < _PLACES:
            self._wait_at(self._place + 1)
        else:
            self._pause(trouble)

    def _greeted(self, hello: Hello) -> None:
        if hello.version != self._hello.version:
            older = hello.version < self._hello.version
            self._stop(Trouble.THEIRS_IS_OLDER if older else Trouble.THEIRS_IS_NEWER)
        elif hello.hosting == self._hello.hosting:
            self._stop(Trouble.NO_HOST)
        else:
            self.secret = self.secret or self._offered
            self.open, self.code, self.trouble = True, "", None
            self._hear(hello)

    def _begin(self, patience: float) -> None:
        self.stopped, self.trouble, self.code = False, None, ""
        self._give_up = self._transport.now() + patience

    def _wait_at(self, place: int) -> None:
        # The search starts again from the top, since a server forgets a spoiled place in time.
        self._place, self._next_place = place, 0
        self._dial(meeting_code(self.secret, place), RESTART)

    def _dial(self, code: str | None, patience: float) -> None:
        self._hang_up()
        self._deadline = self._transport.now() + patience
        self._channel = self._transport.open(code, self)
        self._changed()

    def _drop(self) -> None:
        if self.secret:
            self.send(Goodbye(for_good=False))
            self.seek()
        else:
            self._stop(Trouble.NO_ANSWER)

    def _pause(self, trouble: Trouble) -> None:
        self._hang_up()
        self.trouble, self._next_place = trouble, 0
        self._deadline = self._transport.now() + REDIAL
        self._changed()

    def _stop(self, trouble: Trouble) -> None:
        self._hang_up()
        self.stopped, self.trouble, self.code = True, trouble, ""
        self._changed()

    def _hang_up(self) -> None:
        if self._channel:
            self._channel.close()
        self._channel, self._offered, self.open = None, "", False
