"""Before the first deal: the codes to read out, who has come, and what is to be played."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import (
    QFrame,
    QHBoxLayout,
    QLabel,
    QLineEdit,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from cribbage_qt.model.friends.connection import Connection
from cribbage_qt.model.stored.settings import Settings
from cribbage_qt.remote.guest import Guest
from cribbage_qt.remote.host import Host
from cribbage_qt.remote.link import Link
from cribbage_qt.remote.report import Report
from cribbage_qt.views.friends import words
from cribbage_qt.views.friends.code_field import CodeField
from cribbage_qt.views.text.names import level_name
from cribbage_qt.views.widgets.announce import announce
from cribbage_qt.views.widgets.felt_panel import FeltPanel
from cribbage_qt.views.widgets.scrolling_column import ScrollingColumn
from cribbage_qt.views.widgets.style import label

_MOST_SEATS = 4
_STYLE = """
#seat { background: rgba(0, 0, 0, 70); border-radius: 10px; }
#code { color: #ffe08a; }
#ready { background: #f2c94c; color: #2a1c05; border: 2px solid #f2c94c; border-radius: 10px;
    padding: 8px 32px; }
#ready:hover, #ready:focus { background: #ffe08a; border-color: white; }
"""


class SeatCard(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("seat")
        self.name, self.state, self.code = (
            label("", 1.3, True),
            label("", 1.1),
            label("", 2.2, True),
        )
        self.code.setObjectName("code")
        self.code.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.copy, self.renew = QPushButton(self.tr("Copy")), QPushButton(self.tr("New Code"))
        self.computer = QPushButton(self.tr("Seat the Computer"))
        self.copy.clicked.connect(lambda: QGuiApplication.clipboard().setText(self.code.text()))
        self.state.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        top, buttons = QHBoxLayout(), QHBoxLayout()
        top.addWidget(self.name, 1)
        top.addWidget(self.state, 1)
        for button in (self.copy, self.renew, self.computer):
            buttons.addWidget(button)
        buttons.addStretch()
        column = QVBoxLayout(self)
        column.setContentsMargins(18, 12, 18, 12)
        column.addLayout(top)
        column.addWidget(self.code)
        column.addLayout(buttons)


class Lobby(FeltPanel):
    def __init__(self, connection: Connection, settings: Settings, code: str = "") -> None:
        """`code` is the one that a guest has typed."""
        super().__init__(settings)
        self._connection, self._preferences = connection, settings
        self.title, self.terms, self.note = label("", 1.9, True), label("", 1.15), label("", 1.15)
        self.cards = [SeatCard() for _ in range(_MOST_SEATS)]
        self.code, self.again = CodeField(), QPushButton(self.tr("&Try Again"))
        self.ready = QPushButton(self.tr("&Ready to Play"), autoDefault=True)
        self.ready.setObjectName("ready")
        self.ready.setFont(self.cards[0].name.font())
        self.code.setText(words.spoken(code))
        self._said, self._page = "", ScrollingColumn(16)
        self._lay_out()
        self._page.verticalScrollBar().rangeChanged.connect(self._show_ready)
        self.ready.clicked.connect(lambda: connection.party.get_ready())
        self.again.clicked.connect(self._try_again)
        self.code.returnPressed.connect(self._try_again)
        for seat, card in enumerate(self.cards):
            card.renew.clicked.connect(partial(self._invite, seat))
            card.computer.clicked.connect(partial(self._seat_the_computer, seat))

    def refresh(self) -> None:
        party = self._connection.party
        report, guest = party.report, party if isinstance(party, Guest) else None
        for seat, card in enumerate(self.cards):
            card.setVisible(report is not None and seat < len(report.seats))
            if report and seat < len(report.seats):
                self._show_seat(card, report, seat, None if guest else party.links.get(seat))
        self.terms.setText(words.terms(report.terms) if report else "")
        cause = guest and guest.link.trouble
        self.code.setVisible(bool(cause) and not report)
        self.again.setVisible(bool(cause) and not report)
        full = report is not None and all(seat.present for seat in report.seats)
        here = not guest or guest.in_touch
        due = bool(report and full and here and not report.seats[report.seat].ready)
        if due and not self.ready.isVisible():
            self.ready.show()
            if not isinstance(self.window().focusWidget(), QLineEdit):
                self.ready.setFocus()
        self.ready.setVisible(due)
        title, note = self._words(report, full)
        if guest and cause and not report:
            title = self.tr("Could not join")
            note = words.trouble(cause, self._connection.server, hosting=False)
        self.title.setText(title)
        self.note.setText(note)
        self._announce(
            self.title,
            self.terms,
            *(w for c in self.cards for w in (c.name, c.state, c.code)),
            self.note,
        )

    def _words(self, report: Report | None, full: bool) -> tuple[str, str]:
        if report is None:
            text = self.tr("Calling through {server}…")
            return self.tr("Looking for your friend"), text.format(server=self._connection.server)
        title = self.tr("{host}’s table").format(host=report.seats[report.host].name)
        if not full:
            hosting = report.seat == report.host
            how = self.tr(
                "Your friend chooses Game ▸ Play a Friend ▸ Join a Game, and types the code."
            )
            return title, how if hosting else self.tr("Waiting for the others to come.")
        if report.seats[report.seat].ready:
            names = words.listed(
                report.seats[n].name for n in report.voters if not report.seats[n].ready
            )
            return title, names and self.tr("Waiting for {names}…").format(names=names)
        return title, self.tr("Everyone is here. The cards are cut when you are all ready.")

    def _show_seat(self, card: SeatCard, report: Report, seat: int, link: Link | None) -> None:
        one, rules, name = report.seats[seat], report.terms.rules, words.names(report)[seat]
        if seat == report.seat:
            name = self.tr("{name} (you)").format(name=name)
        elif rules.side_of(seat) == rules.side_of(report.seat):
            name = self.tr("{name} (your partner)").format(name=name)
        state = self.tr("Ready") if one.ready else self.tr("Here")
        if one.level:
            state = self.tr("Computer: {level}").format(level=level_name(one.level))
        elif link and link.trouble:
            state = words.trouble(link.trouble, self._connection.server, True, one.name)
        elif not one.present and one.name:
            state = self.tr("Has dropped out")
        elif not one.present:
            state = self.tr("Has not come yet")
            if link:
                state = self.tr("Tell them this code:") if link.code else self.tr("Getting a code…")
        code = words.spoken(link.code) if link else ""
        away = link is not None and not link.open and not report.sealed
        card.name.setText(name)
        card.state.setText(state)
        card.code.setText(code)
        card.code.setVisible(bool(code))
        card.copy.setVisible(bool(code))
        card.renew.setVisible(away)
        card.renew.setText(self.tr("New Code") if code or one.name else self.tr("Try Again"))
        card.computer.setVisible(away and len(report.voters) > 2)

    def _announce(self, *labels: QLabel) -> None:
        text = ". ".join(one.text() for one in labels if one.text() and one.isVisibleTo(self))
        if text != self._said:
            self._said = text
            announce(self, text)

    def _show_ready(self) -> None:
        """In a short window it would be out of sight, below the seats."""
        if self.ready.isVisible():
            bar = self._page.verticalScrollBar()
            bar.setValue(bar.maximum())

    def _invite(self, seat: int) -> None:
        if isinstance(party := self._connection.party, Host):
            party.invite(seat)

    def _seat_the_computer(self, seat: int) -> None:
        self._connection.hand_over(seat, self._preferences.now.level)

    def _try_again(self) -> None:
        if code := self.code.read():
            self._connection.join(code)
        else:
            self.note.setText(self.code.problem)
            self._announce(self.note)

    def _lay_out(self) -> None:
        page, middle = self._page, QWidget()
        middle.setStyleSheet(_STYLE)
        middle.setMaximumWidth(self.terms.fontMetrics().horizontalAdvance("n" * 72))
        column = QVBoxLayout(middle)
        column.setSpacing(12)
        for widget in (self.title, self.terms, *self.cards, self.note, self.code):
            column.addWidget(widget)
        for text in (self.title, self.terms, self.note):
            text.setAlignment(Qt.AlignmentFlag.AlignHCenter)
        for button in (self.again, self.ready):
            column.addWidget(button, alignment=Qt.AlignmentFlag.AlignHCenter)
        row = QHBoxLayout()
        row.addStretch()
        row.addWidget(middle, 100)
        row.addStretch()
        page.column.addStretch()
        page.column.addLayout(row)
        page.column.addStretch()
        whole = QVBoxLayout(self)
        whole.setContentsMargins(0, 0, 0, 0)
        whole.addWidget(page)
