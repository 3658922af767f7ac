"""Before the first deal: the codes to read out, who has come, and what is to be played."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QFrame, QVBoxLayout, QWidget

from cribbage_qt.model.session import Session
from cribbage_qt.remote.link import Link
from cribbage_qt.views.friends import words
from cribbage_qt.views.text.names import level_name, listed
from cribbage_qt.views.text.players import players_of
from cribbage_qt.views.widgets.keys import announce
from cribbage_qt.views.widgets.page import Page, button, row
from cribbage_qt.views.widgets.style import label

_MOST_SEATS = 4
_STYLE = """
#seat { background: rgba(0, 0, 0, 70); border-radius: 10px; }
QLabel { color: white; }
#code { color: #ffe08a; }
"""


class SeatCard(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("seat")
        self.name, self.state = label("", 1.3, True), label("", 1.1)
        self.code = label("", 2.2, True)
        self.code.setObjectName("code")
        self.code.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.copy, self.renew = button(self.tr("Copy")), button(self.tr("New Code"))
        self.computer = button(self.tr("Seat the Computer"))
        self.copy.clicked.connect(lambda: QGuiApplication.clipboard().setText(self.code.text()))
        self.state.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        column = QVBoxLayout(self)
        column.setContentsMargins(18, 12, 18, 12)
        column.addLayout(row(self.name, self.state, grows=self.state))
        column.addWidget(self.code)
        column.addLayout(row(self.copy, self.renew, self.computer, None))


class Lobby(Page):
    code_wanted = Signal()  # A guest would type another.

    def __init__(self, session: Session) -> None:
        super().__init__(session.settings)
        self._session, self._said = session, ""
        self.title, self.terms, self.note = label("", 1.9, True), label("", 1.15), label("", 1.15)
        self.cards = [SeatCard() for _ in range(_MOST_SEATS)]
        self.again, self.cancel = button(self.tr("&Try Again")), button(self.tr("Cancel"))
        self._lay_out()
        self.again.clicked.connect(self._try_again)
        self.cancel.clicked.connect(session.games.go_home)
        for seat, card in enumerate(self.cards):
            card.renew.clicked.connect(partial(self._invite, seat))
            card.computer.clicked.connect(partial(session.games.let_the_computer_play, seat))

    def refresh(self) -> None:
        feed, links = self._session.feed, self._session.friends.links
        live, players = feed.live, players_of(feed.seating)
        hosting, seated = live.meeting.host in live.here, bool(live.meeting.number)
        for seat, card in enumerate(self.cards):
            card.setVisible(seated and seat < live.game.rules.seats)
            if card.isVisibleTo(self):
                self._show_seat(card, seat, links.get(seat) if hosting else None)
        host = players.full[live.meeting.host]
        title, note = self.tr("{host}’s table"), self.tr("Waiting for the others to come.")
        if hosting and any(link.code for link in links.values()):
            note = self.tr("Your friend chooses Game ▸ Join a Friend’s Game, and types the code.")
        elif hosting and (
            sought := [k.friend.name for k in links.values() if k.friend and not k.open]
        ):
            note = self.tr("No code is needed. Ask {names} to choose Game ▸ Play {host} Again.")
            note = note.format(names=listed(sought), host=host)
        line = None if hosting else links[live.meeting.host]
        if line and not line.open:
            title, note = self.tr("Looking for your friend"), self.tr("One moment…")
            note = words.trouble(line, False, line.friend.name if line.friend else "") or note
            title = self.tr("Could not join") if line.stopped else title
        self.again.setVisible(line is not None and line.stopped)
        self.title.setText(title.format(host=host))
        self.terms.setText(words.terms(live.saved) if seated else "")
        notices = dict.fromkeys(filter(None, map(words.notice, links.values())))
        self.note.setText("\n\n".join((note, *notices)))
        parts = self.title, *(w for c in self.cards for w in (c.name, c.state, c.code)), self.note
        text = ". ".join(one.text() for one in parts if one.text() and one.isVisibleTo(self))
        if text != self._said:
            self._said = text
            announce(self, text)

    def _show_seat(self, card: SeatCard, seat: int, link: Link | None) -> None:
        feed = self._session.feed
        live, one = feed.live, feed.saved.participants[seat]
        name = players_of(feed.seating).full[seat]
        away, met = seat in live.agreements.away, link.friend.name if link and link.friend else ""
        if seat != live.voice and live.game.rules.side_of(seat - live.voice) == 0:
            name = self.tr("{name} (partner)").format(name=met or name)
        state = self.tr("Has not come yet") if away else self.tr("Here")
        if one.level:
            state = self.tr("Computer: {level}").format(level=level_name(one.level))
        elif link and link.trouble:
            state = words.trouble(link, True, met)
        elif link and link.code:
            state = self.tr("Tell them this code:")
        elif link and away and not met:
            state = self.tr("Getting a code…")
        code = words.spoken(link.code) if link else ""
        card.name.setText(name)
        card.state.setText(state)
        card.code.setText(code)
        for widget in (card.code, card.copy):
            widget.setVisible(bool(code))
        card.renew.setVisible(away and link is not None)
        card.renew.setText(self.tr("Use a Code") if met and not code else self.tr("New Code"))
        others = live.head_count > 2
        card.computer.setVisible(away and link is not None and others and not live.meeting.sealed)

    def _invite(self, seat: int) -> None:
        self._session.friends.links[seat].by_code(None)

    def _try_again(self) -> None:
        (link,) = self._session.friends.links.values()
        link.connect() if link.friend else self.code_wanted.emit()

    def _lay_out(self) -> None:
        middle = QWidget()
        middle.setStyleSheet(_STYLE)
        middle.setMaximumWidth(self.terms.fontMetrics().horizontalAdvance("n" * 72))
        column = QVBoxLayout(middle)
        column.setSpacing(10)
        for widget in (self.title, self.terms, self.note, *self.cards):
            column.addWidget(widget)
        for text in (self.title, self.terms, self.note):
            text.setAlignment(Qt.AlignmentFlag.AlignHCenter)
        column.addLayout(row(None, self.again, self.cancel, None))
        self.column.addStretch()
        self.column.addLayout(across := row(None, middle, None))
        self.column.addStretch()
        across.setStretchFactor(middle, 100)
