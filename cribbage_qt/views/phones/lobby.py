"""Where phones join: a code to scan for each seat that wants one, and who has come."""

from contextlib import ExitStack
from functools import partial

from PySide6.QtCore import QRect, QSize, Qt, Signal
from PySide6.QtGui import QImage, QPainter, QPaintEvent
from PySide6.QtWidgets import QHBoxLayout, QLabel, QSizePolicy, QToolButton, QVBoxLayout, QWidget
from qrcode import ERROR_CORRECT_L, QRCode
from wakepy import keep

from cribbage_qt.engine.rules import FORMS
from cribbage_qt.model.session import Session
from cribbage_qt.storage.saved_game import ANY_PHONE
from cribbage_qt.views.art.board import peg_badge
from cribbage_qt.views.art.portraits import portrait
from cribbage_qt.views.text.players import players_of
from cribbage_qt.views.widgets.felt_panel import Paper
from cribbage_qt.views.widgets.keys import announce
from cribbage_qt.views.widgets.page import Page, button, row
from cribbage_qt.views.widgets.style import label

_LEAST_CODE, _LARGEST_CODE = 111, 380  # Pixels.
_LARGEST_CARD = 420, 440
_CENTRE = Qt.AlignmentFlag.AlignCenter


class QrCode(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.address, self._image = "", QImage()
        self.setAccessibleName(self.tr("A code to scan with the phone’s camera"))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def minimumSizeHint(self) -> QSize:
        return QSize(_LEAST_CODE, _LEAST_CODE)

    def show_address(self, address: str) -> None:
        self.setVisible(bool(address))
        if address and address != self.address:
            code = QRCode(error_correction=ERROR_CORRECT_L, border=3)
            code.add_data(address)
            rows = code.get_matrix()
            greys = bytes(255 * (not dark) for line in rows for dark in line)
            self._image = QImage(
                greys, len(rows), len(rows), len(rows), QImage.Format.Format_Grayscale8
            ).copy()
            self.update()
        self.address = address

    def paintEvent(self, event: QPaintEvent) -> None:
        """Each square is a whole number of pixels, as a camera needs."""
        across = self._image.width()
        side = min(self.width(), self.height(), _LARGEST_CODE) // across * across
        box = QRect(0, 0, side, side)
        box.moveCenter(self.rect().center())
        with QPainter(self) as painter:
            painter.drawImage(box, self._image)


class SeatCard(Paper):
    def __init__(self) -> None:
        super().__init__()
        self.name, self.state, self.code = (
            label(scale=1.15, bold=True),
            label(),
            label(scale=1.3, bold=True),
        )
        self.picture, self.move_on, self.move_back = QrCode(), button("", gold=True), button("")
        self.face, column = QLabel(), QVBoxLayout(self)
        self.face.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        column.setContentsMargins(5, 6, 5, 6)
        column.setSpacing(4)
        for part in (self.name, self.picture, self.face, self.code, self.state):
            column.addWidget(part, part in (self.picture, self.face))
        column.addWidget(self.move_on)
        column.addWidget(self.move_back)
        for line in (self.name, self.face, self.state, self.code):
            line.setAlignment(_CENTRE)
        self.setMaximumSize(*_LARGEST_CARD)
        self.name.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)


class PhoneLobby(Page):
    """It takes the table's place when a seat wants a phone, or when it is asked for."""

    changed = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__(session.settings)
        self._phones, self._feed = session.phones, session.feed
        self.is_wanted = False
        self._awaited: set[int] = set()
        self._awake, self._is_awake = ExitStack(), False
        self.sign = QToolButton(autoRaise=True)  # For the status bar.
        self.sign.setToolTip(self.tr("This table is open to phones on your network"))
        self.how, self.advice = label(scale=1.1), label(scale=0.9)
        self.cards = [SeatCard() for _ in range(max(rules.seats for rules in FORMS.values()))]
        self.new_codes = button(self.tr("&New Codes"), self._phones.new_codes)
        self.done = button(self.tr("&Back to the Table"), self.close_up, gold=True)
        seats = QHBoxLayout()
        for seat, card in enumerate(self.cards):
            seats.addWidget(card, 1)
            card.move_on.clicked.connect(partial(self._phones.move, seat, True))
            card.move_back.clicked.connect(partial(self._phones.move, seat, False))
        self.how.setAlignment(_CENTRE)
        self.column.addStretch(1)
        self.column.addWidget(self.how)
        self.column.addLayout(seats, 100)
        self.column.addStretch(1)
        self.column.addLayout(row(self.advice, self.new_codes, self.done, grows=self.advice))
        self.setFocusProxy(self.done)
        self._phones.changed.connect(self._refresh)
        self.destroyed.connect(self._awake.close)
        self._refresh()

    def follow(self) -> None:
        self._phones.follow()

    def open(self) -> None:
        self.is_wanted = True
        self._refresh()

    def close_up(self) -> None:
        self.is_wanted = False
        self.changed.emit()

    def _refresh(self) -> None:
        phones, saved = self._phones, self._feed.saved
        awaited = {n for n in saved.phones if saved.participants[n].phone == ANY_PHONE}
        if awaited - self._awaited or (self._awaited and not awaited):
            self.is_wanted = bool(awaited)
        self._awaited = awaited
        for seat, card in enumerate(self.cards):
            card.setVisible(seat in self._feed.live.here)
            if seat in self._feed.live.here:
                self._show_seat(seat, card)
        here = sum(phones.line_to(seat) is not None for seat in phones.seats)
        sign = self.tr("Phones: {here} of {seats}").format(here=here, seats=len(phones.seats))
        sign = sign if phones.listening else self.tr("Phones: no way in")
        if phones.seats and sign != self.sign.text():
            announce(self.sign, sign)
        self.sign.setText(sign)
        self.sign.setVisible(bool(phones.seats))
        self.new_codes.setVisible(
            any(phones.address_for(n) and not phones.code_for(n) for n in awaited)
        )
        self.how.setText(self._how(bool(awaited)))
        advice = self.tr(
            "If no phone gets through, check that it is on the same network as this computer, and "
            "that the firewall here lets Cribbage Qt in."
        )
        self.advice.setText(advice * bool(phones.seats))
        if phones.listening != self._is_awake:  # Nobody is touching the computer.
            self._is_awake = phones.listening
            self._awake.close()
            if phones.listening:
                self._awake.enter_context(keep.presenting(on_fail="pass"))
        self.changed.emit()

    def _how(self, awaited: bool) -> str:
        phones = self._phones
        if phones.seats and not phones.listening:
            text = self.tr("This computer is on no home network. Join it to your Wi-Fi.")
            cause = self.tr("Phones cannot be let in: {cause}.").format(cause=phones.trouble)
            return cause if phones.trouble else text
        if awaited:
            text = self.tr(
                "Scan your seat’s code, or open {address} in a browser and type its number."
            )
            return text.format(address=phones.short_address)
        if self._feed.seating.real_cards:
            return self.tr("Anybody’s phone or tablet can be a keypad for this board.")
        return self.tr("Anybody here can hold their cards on a phone or tablet.")

    def _show_seat(self, seat: int, card: SeatCard) -> None:
        phones, one = self._phones, self._feed.saved.participants[seat]
        address, code = phones.address_for(seat), phones.code_for(seat)
        state = self.tr("At the computer")
        if one.phone == ANY_PHONE:
            state = self.tr("Too many wrong numbers were typed.") * bool(address and not code)
        elif one.phone:
            away = self.tr("Their phone is away. It comes back by itself.")
            state = self.tr("On a phone") if phones.line_to(seat) else away
        players, side = players_of(self._feed.seating), self._feed.seating.rules.side_of(seat)
        subject, dpr = players.portrait(seat), self.devicePixelRatioF()
        peg = peg_badge(side, players.seating.colours[side], _LEAST_CODE, dpr)
        card.face.setPixmap(portrait(*subject, _LEAST_CODE, dpr) if subject else peg)
        card.face.setHidden(bool(address))
        card.name.setText(players.full[seat])
        card.picture.show_address(address)
        for line, text in ((card.code, f"{code[:3]} {code[3:]}".strip()), (card.state, state)):
            line.setText(text)
            line.setVisible(bool(text))
        card.move_on.setText(self.tr("New Phone") if one.phone else self.tr("To a Phone"))
        card.move_on.setVisible(one.phone != ANY_PHONE)
        card.move_back.setText(self.tr("Play Here"))
        card.move_back.setToolTip(self.tr("Move this seat back to the computer"))
        card.move_back.setVisible(bool(one.phone))
