"""The line between the host and one guest: greetings, heartbeat, limits, and meeting again."""

from collections.abc import Callable
from dataclasses import replace
from hashlib import sha256
from typing import Protocol

from cribbage_qt.engine.deals import fingerprint
from cribbage_qt.remote import messages
from cribbage_qt.remote.messages import LONGEST_NAME, Beat, Goodbye, Hello, Message, one_line
from cribbage_qt.remote.transport import Channel, Transport, Trouble
from cribbage_qt.storage.friends import Friend

# In seconds.
BEAT = 5
SILENCE = 20  # After this long the other side has dropped out.
HANDSHAKE = 5  # From an answer to the proof of the code, when meeting again.
CONNECTING = 12  # From the greeting to the relay's line.
REDIAL, LONGEST_REDIAL = 3, 60  # The pause doubles while a server is down.
RESTART = 30  # Of the search for a meeting place.
JOINING = 25
INVITING = 15 * 60
SEEKING = 60 * 60
_PLACES = 50  # Meeting places tried in one search.
_PROOFS = 100  # Of the friends met latest.


class Home(Protocol):
    """What a link needs of the program at its own end."""

    @property
    def transport(self) -> Transport: ...

    @property
    def server(self) -> str:
        """For a new code."""

    def known(self) -> list[Friend]: ...
    def remember(self, name: str, secret: str, server: str) -> Friend: ...

    def has_table(self, friend: Friend, table: str) -> bool:
        """Whether a game at it waits here."""

    def go_to_table(self, friend: Friend, table: str) -> None:
        """Leave the present one, and be this friend's guest."""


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
        home: Home,
        hello: Callable[[], Hello],
        hear: Callable[[Message], None],
        changed: Callable[[], object],
        friend: Friend | None,
    ) -> None:
        self._home, self._hello, self._hear, self._changed = home, hello, hear, changed
        self.friend = friend
        self.code = ""  # To be read out.
        self.open = False
        self.stopped = True  # It will not try again until it is told to.
        self.trouble: Trouble | None = None
        self.reason = self.notice = ""  # In the server's own words.
        self.theirs: Hello | None = None
        self._secret = self._server = ""  # There is no secret while it goes by a spoken code.
        self._channel: Channel | None = None
        self._offered = ""  # This channel's secret.
        self._greeted = False
        self._place = self._next_place = 0  # Where it waits now, and where after the deadline.
        self._allowance = Allowance(1000, 30)
        self._give_up = self._deadline = self._next_beat = self._redial = 0.0

    def connect(self) -> None:
        """Look for the friend again or, if none has been met, get a code."""
        if self.friend and self.friend.secret:
            self._begin(SEEKING, self.friend.secret, self.friend.server)
            self._wait_at(0)
        else:
            self.by_code(None)

    def by_code(self, code: str | None) -> None:
        """With none, get a new one to give out."""
        self._begin(JOINING if code else INVITING, "", self._home.server)
        self._dial(code, JOINING)

    def send(self, message: Message) -> None:
        if self._channel and self.open:
            self._channel.send(messages.dumps(message))
            self._next_beat = self.now + BEAT

    def close(self, for_good: bool, trouble: Trouble | None = None) -> None:
        self.send(Goodbye(for_good))
        self._hang_up()
        self.stopped, self.trouble, self.code = True, trouble, ""

    @property
    def now(self) -> float:
        return self._home.transport.now()

    def tick(self) -> None:
        """Call this every second or so."""
        if self.stopped:
            return
        if self.now < self._deadline:
            if self.now >= self._next_beat:
                self.send(Beat())
        elif self.open:
            self._drop()
        elif not self._secret:
            self._stop(Trouble.NO_ANSWER if self.code else Trouble.NO_SERVER)
        elif self.now >= self._give_up:
            self._stop(self.trouble or Trouble.NO_ANSWER)
        elif self._greeted:
            self._pause(Trouble.NO_RELAY)
        else:
            self._wait_at(self._next_place)

    def reached(self, code: str, notice: str) -> None:
        if not self._secret:
            self.code, self._deadline = code, self._give_up
        if self.trouble is Trouble.NO_SERVER:
            self.trouble = None
        self.notice = one_line(notice)
        self._changed()

    def answered(self) -> None:
        self._next_place = (self._place + 1) % _PLACES
        self._deadline = self.now + (HANDSHAKE if self._secret else JOINING)

    def joined(self, secret: str) -> None:
        self._offered, self._deadline, hello = secret, self.now + CONNECTING, self._hello()
        proofs = () if self._secret else tuple(self._proofs(hello.hosting))
        if self._channel:
            self._channel.greet(messages.dumps(replace(hello, proofs=proofs)))

    def opened(self) -> None:
        assert self.theirs
        self.open, self.trouble, self._redial, self._deadline = True, None, 0, self.now + SILENCE
        self._hear(self.theirs)

    def received(self, data: bytes) -> None:
        if not self._allowance.spend(self.now):
            self._drop()
            return
        try:
            message = messages.loads(data)
        except ValueError:
            return
        if not self.open:
            if isinstance(message, Hello) and not self._greeted:
                self._on_hello(replace(message, name=one_line(message.name, LONGEST_NAME) or "?"))
            return
        self._deadline = self.now + SILENCE
        if isinstance(message, Goodbye):
            self._stop(Trouble.LEFT) if message.for_good else self.connect()
        elif not isinstance(message, Hello | Beat):
            self._hear(message)

    def failed(self, trouble: Trouble, reason: str = "") -> None:
        self.reason = one_line(reason)
        if self.open:
            self._drop()
        elif not self._secret or trouble is Trouble.REFUSED:
            self._stop(trouble)
        elif trouble in (Trouble.CROWDED, Trouble.WRONG_CODE) and self._place < _PLACES:
            self._wait_at(self._place + 1)
        else:
            self._pause(trouble)

    def _proofs(self, hosting: bool) -> dict[str, str]:
        """Each friend's secret, by a proof that is good on this channel and for this role alone."""
        secrets = [one.secret for one in self._home.known() if one.secret][:_PROOFS]
        return {fingerprint(f"{self._offered}:{hosting}:{one}")[:24]: one for one in secrets}

    def _on_hello(self, theirs: Hello) -> None:
        ours, self.theirs = self._hello(), theirs
        if theirs.version != ours.version:
            older = theirs.version < ours.version
            self._stop(Trouble.THEIRS_IS_OLDER if older else Trouble.THEIRS_IS_NEWER)
        elif theirs.hosting != ours.hosting and self._channel:
            known = (
                one for key, one in self._proofs(theirs.hosting).items() if key in theirs.proofs
            )
            secret = self._secret or min(known, default=self._offered)
            self.friend = self._home.remember(theirs.name, secret, self._server)
            self._secret, self._greeted, self.code = secret, True, ""
            self._give_up, self._deadline = self.now + SEEKING, self.now + CONNECTING
            self._channel.connect(ours.hosting)
        elif not (ours.hosting and self._secret):
            self._stop(Trouble.NO_HOST)
        elif (theirs.claim, theirs.table) > (ours.claim, ours.table):
            self._stop(Trouble.THEY_HOST)
        else:
            self._wait_at(0)

    def _begin(self, patience: float, secret: str, server: str) -> None:
        self.stopped, self.trouble, self.code = False, None, ""
        self._secret, self._server, self._give_up = secret, server, self.now + patience

    def _wait_at(self, place: int) -> None:
        # The search starts again from the top, since a server forgets a spoiled place in time.
        self._place, self._next_place = place, 0
        self._dial(meeting_code(self._secret, place), RESTART)

    def _dial(self, code: str | None, patience: float) -> None:
        self._hang_up()
        self._deadline = self.now + patience
        try:
            self._channel = self._home.transport.open(self._server, code, self)
        except ValueError:  # It is no address.
            self.close(False, Trouble.NO_SERVER)
        self._changed()

    def _drop(self) -> None:
        self.send(Goodbye(for_good=False))
        self.connect() if self._secret else self._stop(Trouble.NO_ANSWER)

    def _pause(self, trouble: Trouble) -> None:
        self._hang_up()
        self._redial = min(2 * self._redial or REDIAL, LONGEST_REDIAL)
        self.trouble, self._next_place, self._deadline = trouble, 0, self.now + self._redial
        self._changed()

    def _stop(self, trouble: Trouble) -> None:
        self._hang_up()
        self.close(False, trouble)
        self._changed()

    def _hang_up(self) -> None:
        if self._channel:
            self._channel.close()
        self._channel, self.open, self._greeted = None, False, False
