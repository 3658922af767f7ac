"""The strip above the table: who has dropped out, or asks for something, and what can be done."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame, QHBoxLayout, QPushButton

from cribbage_qt.model.friends.connection import Connection
from cribbage_qt.model.stored.settings import Settings
from cribbage_qt.remote.guest import Fault, Guest
from cribbage_qt.remote.link import Link
from cribbage_qt.remote.party import Party
from cribbage_qt.remote.report import Report
from cribbage_qt.remote.transport import Trouble
from cribbage_qt.views.art.theme import reading_font
from cribbage_qt.views.dialogs.messages import confirm
from cribbage_qt.views.friends import words
from cribbage_qt.views.friends.invitation import chosen_server
from cribbage_qt.views.widgets.announce import announce
from cribbage_qt.views.widgets.style import label

Choice = tuple[str, Callable[[], object]]
Notice = tuple[str, list[Choice]]

_STYLE = "#notices { background: #ffe9a6; } #notices QLabel { color: #2a1c05; }"


class Notices(QFrame):
    """It shows the most pressing one, and no box ever interrupts the play."""

    answered = Signal()

    def __init__(self, connection: Connection, settings: Settings) -> None:
        super().__init__()
        self._connection, self._settings = connection, settings
        self._choices: list[Choice] = []
        self._help_declined = False
        self.setObjectName("notices")
        self.setStyleSheet(_STYLE)
        self.label, self.buttons = label(), [QPushButton(autoDefault=True) for _ in range(2)]
        self.label.setFont(reading_font())
        row = QHBoxLayout(self)
        row.setContentsMargins(12, 6, 8, 6)
        row.addWidget(self.label, 1)
        for n, button in enumerate(self.buttons):
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            button.clicked.connect(partial(self._choose, n))
            row.addWidget(button)

    def refresh(self) -> None:
        party, notice = self._connection.party, None
        if report := party.report:
            notice = self._absence(party, report) or self._request(party, report)
        text, self._choices = notice or ("", [])
        if text and text != self.label.text():
            announce(self, text)
        self.label.setText(text)
        for n, button in enumerate(self.buttons):
            button.setText(self._choices[n][0] if n < len(self._choices) else "")
            button.setVisible(n < len(self._choices))
        self.setVisible(bool(text))

    def _choose(self, n: int) -> None:
        self.answered.emit()
        self._choices[n][1]()
        self.refresh()

    def _absence(self, party: Party, report: Report) -> Notice | None:
        if isinstance(party, Guest):
            if not party.link.open:
                return self._away(party, report, report.host, party.link)
            if party.fault:
                return self._fault(party.fault, report), self._computer(report, report.host)
        for seat in report.voters if report.number else ():
            if not report.seats[seat].present:
                link = party.links.get(seat) if report.seat == report.host else None
                return self._away(party, report, seat, link)
        return None

    def _away(self, party: Party, report: Report, seat: int, link: Link | None) -> Notice:
        name, hosting = report.seats[seat].name, report.seat == report.host
        text = self.tr(
            "{name} is not connected. The game is saved, and goes on when they rejoin it from "
            "their History."
        ).format(name=name)
        if not party.unfinished:
            text = self.tr("{name} is not connected.").format(name=name)
        if link is None:
            return text, []
        choices: list[Choice] = []
        if link.trouble:
            text = words.trouble(link.trouble, self._connection.server, hosting, name)
            other = chosen_server(self._settings)
            lost = link.trouble in (Trouble.NO_SERVER, Trouble.REFUSED)
            if lost and other not in ("", self._connection.server):
                text += " " + self.tr("You could all move to {server}.").format(server=other)
                choices.append((self.tr("&Move"), partial(self._connection.move_to, other)))
            elif link.stopped and link.trouble is not Trouble.LEFT:
                choices.append((self.tr("&Try Again"), party.connect))
        if isinstance(party, Guest) and party.resigning:
            told = self.tr("{name} will be told that you resign when you next meet.")
            return f"{text} {told.format(name=name)}", choices
        if report.playing or (hosting and party.match_goes_on and not report.sealed):
            choices += self._computer(report, seat)
        return text, choices

    def _computer(self, report: Report, seat: int) -> list[Choice]:
        hand_over = partial(self._connection.hand_over, seat, self._settings.now.level)
        if report.seat == report.host:
            return [(self.tr("&Let the Computer Play"), hand_over)]
        question = self.tr(
            "Finish this game against the computer? Your friends cannot come back to it, and the "
            "cards that you have not seen are dealt afresh."
        )
        ask = partial(confirm, self, question, self.tr("Play On"), self.tr("Wait"), hand_over)
        return [(self.tr("&Let the Computer Play…"), ask)] if report.playing else []

    def _fault(self, fault: Fault, report: Report) -> str:
        text = self.tr(
            "{name}’s program has sent something that the rules do not allow. Your game is kept "
            "as it stood."
        )
        if fault is Fault.UNFAIR:
            text = self.tr(
                "The cards that {name}’s program dealt were not those of the agreed shuffle. "
                "This game will not be counted."
            )
        return text.format(name=report.seats[report.host].name)

    def _request(self, party: Party, report: Report) -> Notice | None:
        seats, votes = report.seats, report.undo_votes
        refuse = partial(party.answer_undo, False)
        if votes and report.seat not in votes:
            text = self.tr("{name} asks to take back their last move.")
            allow = self.tr("&Allow"), partial(party.answer_undo, True)
            return text.format(name=seats[votes[0]].name), [allow, (self.tr("&Refuse"), refuse)]
        if votes:
            names = words.listed(seats[n].name for n in report.voters if n not in votes)
            text = self.tr("Waiting for {names} to allow the undo.").format(names=names)
            return text, [(self.tr("&Never Mind"), refuse)]
        keen = [seats[n].name for n in report.voters if seats[n].allows_help]
        self._help_declined = bool(keen) and (self._help_declined or seats[report.seat].allows_help)
        if keen and not self._help_declined:
            text = self.tr(
                "{names} would allow hints, the tutor and the chance of winning, for all."
            )
            agree = self.tr("&Agree"), partial(party.allow_help, True)
            return text.format(names=words.listed(keen)), [
                agree,
                (self.tr("&No Thanks"), self._no_help),
            ]
        if seats[report.seat].allows_help and not report.help_allowed:
            others = [seats[n].name for n in report.voters if not seats[n].allows_help]
            names = words.listed(others) if all(others) else self.tr("everyone")
            text = self.tr("Help is off. Waiting for {names} to allow it too.").format(names=names)
            return text, [(self.tr("&Never Mind"), self._no_help)]
        return None

    def _no_help(self) -> None:
        self._help_declined = True
        self._connection.party.allow_help(False)
