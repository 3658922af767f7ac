"""The seats that are on phones: their keys and codes, who holds each, and when to listen.

A seat's key is good once. The page that brings it leaves a secret of its own, whose fingerprint is
stored with the game, and by which it comes back.
"""

import os
from collections.abc import Callable
from hmac import compare_digest
from secrets import randbelow, token_urlsafe

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from PySide6.QtNetwork import QAbstractSocket, QNetworkInterface

from cribbage_qt import serial
from cribbage_qt.engine.deals import fingerprint
from cribbage_qt.model.game.feed import Feed
from cribbage_qt.model.game.games import Games
from cribbage_qt.model.stored.profiles import Profile, ProfileError, Profiles
from cribbage_qt.model.stored.settings import Settings
from cribbage_qt.remote.messages import one_line
from cribbage_qt.remote.phones import messages as m
from cribbage_qt.remote.phones.server import Line, Server, is_local
from cribbage_qt.storage.saved_game import ANY_PHONE
from cribbage_qt.table.referee import Referee, Seat

ADDRESS_VARIABLE = "CRIBBAGE_QT_PHONES"  # The one address to listen at, if it is set.
TRIES, CODE_DIGITS = 5, 6
_LOOK_MS = 5000  # For a change of network.


class PhoneSeat(Seat):
    """Its page is told the game by a feed of its own, as the computer's table is."""

    def __init__(self, referee: Referee, table: Feed, seat: int) -> None:
        self._referee, self._table, self.feed = referee, table, Feed(table, phone=seat)
        self.feed.live, referee.seats = referee, [*referee.seats, self]
        self.notice()

    def leave(self) -> None:
        self._referee.seats = [one for one in self._referee.seats if one is not self]
        self.feed.deleteLater()

    def notice(self) -> None:
        self.feed.looks = self._table.looks
        self.feed.catch_up()


class Phones(QObject):
    changed = Signal()
    heard = Signal(int, object)  # A seat, and its page's `Message`.
    _posted = Signal(object)

    def __init__(self, table: Feed, games: Games, profiles: Profiles, settings: Settings) -> None:
        super().__init__(table)
        self._table, self._games, self._profiles, self._settings = table, games, profiles, settings
        self.server: Server | None = None
        self.trouble = ""  # The system's words for why it cannot listen, if it has any.
        self.seats: dict[int, PhoneSeat] = {}
        self._invitations: dict[int, tuple[str, str]] = {}  # By seat: a key, and its code.
        self._lines: dict[Line, str] = {}  # The fingerprint of each page that has a seat.
        self._tries, self._stopped = TRIES, False
        self._following: object = None
        self._network = QTimer(self, interval=_LOOK_MS)
        self._network.timeout.connect(self._listen)
        self._posted.connect(self._run, Qt.ConnectionType.QueuedConnection)

    @property
    def listening(self) -> bool:
        return self.server is not None

    @property
    def short_address(self) -> str:
        return f"{self.server.addresses[0]}:{self.server.port}" if self.server else ""

    def address_for(self, seat: int) -> str:
        """With its key, while a seat is to be had."""
        invited = self.server and seat in self._invitations
        return f"http://{self.short_address}/#{self._invitations[seat][0]}" if invited else ""

    def code_for(self, seat: int) -> str:
        """There is none after too many wrong ones, until `new_codes`."""
        return self._invitations[seat][1] if self.address_for(seat) and self._tries else ""

    def line_to(self, seat: int) -> Line | None:
        phone = self._table.saved.participants[seat].phone
        return next((line for line, its in self._lines.items() if its == phone), None)

    def names_free(self) -> list[Profile]:
        return [one for one in self._profiles.all() if one.id not in self._table.saved.profiles]

    def move(self, seat: int, to_a_phone: bool) -> None:
        """Whichever phone had the seat loses it."""
        if isinstance(referee := self._table.live, Referee) and seat in referee.here:
            self._invitations.pop(seat, None)
            referee.change_person(seat, phone=ANY_PHONE * to_a_phone)
            self.follow()
            referee.publish()

    def new_codes(self) -> None:
        self._tries, self._following = TRIES, None
        self._invitations.clear()
        self.follow()

    def follow(self) -> None:
        """Bring the seats, the lines and the listening into step with the game on the table."""
        live, seated = self._table.live, self._table.saved.participants
        if (live, seated) == self._following or self._stopped:
            return
        self._following = live, seated
        wanted = live.saved.phones if isinstance(live, Referee) else ()
        for seat, old in list(self.seats.items()):
            if seat not in wanted or old.feed.live is not live:
                self.seats.pop(seat).leave()

        for seat in set(wanted) - self.seats.keys():
            assert isinstance(live, Referee)
            self.seats[seat] = PhoneSeat(live, self._table, seat)
            self.seats[seat].feed.finished_with.connect(self._games.next_game)
        self._invitations = {
            seat: self._invitations.get(seat) or _invitation()
            for seat in wanted
            if seated[seat].phone == ANY_PHONE
        }
        for line, phone in list(self._lines.items()):
            if phone not in (seated[seat].phone for seat in wanted):
                self._send_away(line, "gone")
        self._listen()
        self.changed.emit()

    def stop(self) -> None:
        """For good. The pages go on looking for the table."""
        self._stopped = True
        self._listen()

    def hear(self, line: Line, message: m.Message) -> None:
        seat = self._seat_of(self._lines.get(line))
        if self._stopped:
            return
        if seat is None:
            self._at_the_door(line, message)
        elif not isinstance(message, m.Name):
            self.heard.emit(seat, message)
        elif self._table.saved.participants[seat].profile is None:
            self._name(seat, message)

    def lose(self, line: Line) -> None:
        if self._lines.pop(line, None) and not self._stopped:
            self.changed.emit()

    def _seat_of(self, phone: str | None) -> int | None:
        seated = self._table.saved.participants
        return next((seat for seat in self.seats if seated[seat].phone == phone), None)

    def _at_the_door(self, line: Line, message: m.Message) -> None:
        if isinstance(message, m.Code):
            self._try_code(line, message.code)
        elif isinstance(message, m.Hello) and self._admits(message):
            phone = fingerprint(message.secret)
            for other in [other for other, its in self._lines.items() if its == phone]:
                self._send_away(other, "replaced")
            self._lines[line] = phone
            self.changed.emit()
        else:
            self._send_away(line, "gone")

    def _admits(self, hello: m.Hello) -> bool:
        phone, referee = fingerprint(hello.secret), self._table.live
        if self._seat_of(phone) is not None:
            return True
        for seat, (key, _) in self._invitations.items():
            if compare_digest(key.encode(), hello.key.encode()) and isinstance(referee, Referee):
                referee.change_person(seat, phone=phone)
                referee.publish()
                self.follow()
                return True
        return False

    def _try_code(self, line: Line, typed: str) -> None:
        digits = "".join(str(int(letter)) for letter in typed if letter.isdecimal())
        for key, code in self._invitations.values() if self._tries else ():
            if compare_digest(code, digits):
                line.send(serial.dumps({"type": "key", "key": key}), last=True)
                return
        self._tries -= bool(self._tries and self._invitations)
        self._send_away(line, "wrong" if self._tries else "locked")
        self.changed.emit()

    def _name(self, seat: int, message: m.Name) -> None:
        """One of the players here who is not yet seated, or else a new one."""
        name = one_line(message.name)
        free = self.names_free()
        same = [one for one in free if one.id == message.profile]
        same += [one for one in free if name and one.name.casefold() == name.casefold()]
        try:
            profile = same[0] if same else self._profiles.add(name)
        except ProfileError as error:
            self.heard.emit(seat, error)
        else:
            self._games.people.take_seat(seat, profile.id)

    def _send_away(self, line: Line, why: str) -> None:
        self._lines.pop(line, None)
        line.send(serial.dumps({"type": "away", "why": why}), last=True)

    def _listen(self) -> None:
        """At the port of last time if it is free, so that a page finds its way back."""
        wanted = bool(self.seats) and not self._stopped
        addresses, before = own_addresses() if wanted else [], (self.server, self.trouble)
        self._network.start() if wanted else self._network.stop()
        if self.server and self.server.addresses != addresses:
            self.server.stop()
            self.server = None
            self._lines.clear()
        self.trouble = ""
        for port in (self._settings.phone_port, 0) if addresses and not self.server else ():
            try:
                self.server, self.trouble = Server(addresses, port, self, self._posted.emit), ""
            except OSError as error:
                self.trouble = error.strerror or str(error)
            else:
                self._settings.phone_port = self.server.port
                break
        if (self.server, self.trouble) != before and not self._stopped:
            self.changed.emit()

    def _run(self, posted: Callable[[], None]) -> None:
        posted()


def own_addresses() -> list[str]:
    """This computer's on any local network, with that of Wi-Fi or a cable first."""
    if chosen := os.environ.get(ADDRESS_VARIABLE):
        return [chosen]
    flag, kind = QNetworkInterface.InterfaceFlag, QNetworkInterface.InterfaceType
    found = [
        (card.type() is not kind.Wifi, not address.startswith("192.168."), address)
        for card in QNetworkInterface.allInterfaces()
        if card.flags() & flag.IsRunning and card.flags() & flag.CanBroadcast
        for entry in card.addressEntries()
        if entry.ip().protocol() is QAbstractSocket.NetworkLayerProtocol.IPv4Protocol
        if is_local(address := entry.ip().toString()) and not entry.ip().isLinkLocal()
    ]
    return [address for *_, address in sorted(found)]


def _invitation() -> tuple[str, str]:
    return token_urlsafe(16), f"{randbelow(10**CODE_DIGITS):0{CODE_DIGITS}}"
