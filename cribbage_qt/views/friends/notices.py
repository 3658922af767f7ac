"""The strip above the table: who is away, who asks for something, and what can be done."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QPushButton

from cribbage_qt.model.game.prompt import Waiting
from cribbage_qt.model.session import Session
from cribbage_qt.remote.guest import Fault, Guest
from cribbage_qt.remote.transport import Trouble
from cribbage_qt.storage.saved_game import SavedGame, Who
from cribbage_qt.table.requests import AllowHelp, AnswerUndo
from cribbage_qt.views.dialogs.messages import confirm
from cribbage_qt.views.friends import words
from cribbage_qt.views.text.names import listed
from cribbage_qt.views.text.players import players_of
from cribbage_qt.views.widgets.note_panel import Choice
from cribbage_qt.views.widgets.strip import Strip

Notice = tuple[str, list[Choice]]

_MOST_CHOICES = 3


class Notices(Strip):
    """It shows the most pressing one, and no box ever interrupts the play."""

    answered = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__(
            *(buttons := [QPushButton(autoDefault=True) for _ in range(_MOST_CHOICES)])
        )
        self._session, self._feed, self.buttons = session, session.feed, buttons
        self._choices: list[Choice] = []
        self._offered: SavedGame | None = None
        for n, button in enumerate(self.buttons):
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            button.clicked.connect(partial(self._choose, n))

    def offer(self, saved: SavedGame | None) -> None:
        """A game with friends that waits. The network is not touched until it is taken up."""
        self._offered = saved
        self.refresh()

    def refresh(self) -> None:
        live, notice = self._feed.live, None
        if live.saved.meeting:
            self._offered = None
            notice = self._fault() or (
                None if live.gathering else self._absence() or self._request()
            )
        elif saved := self._offered:
            names = listed(saved.record.players[n] or "?" for n in saved.seats_of(Who.FRIEND))
            rejoin = self.tr("R&ejoin"), partial(self._session.games.resume, saved)
            later = self.tr("&Not Now"), partial(self.offer, None)
            notice = (
                self.tr("Your game with {names} is waiting.").format(names=names),
                [rejoin, later],
            )
        text, self._choices = notice or ("", [])
        for n, button in enumerate(self.buttons):
            button.setText(self._choices[n][0] if n < len(self._choices) else "")
            button.setVisible(n < len(self._choices))
        self.say(text)

    def _choose(self, n: int) -> None:
        self.answered.emit()
        self._choices[n][1]()

    def _names(self, *seats: int) -> str:
        return listed(map(players_of(self._feed.seating).who, seats))

    def _absence(self) -> Notice | None:
        live, links = self._feed.live, self._session.friends.links
        if not live.agreements.away or (live.over and self._feed.waiting is not Waiting.OVER):
            return None
        seat, hosting = live.agreements.away[0], not isinstance(live, Guest)
        name, link = self._names(seat), links.get(seat)
        text = self.tr("{name} is not connected. The game is saved, and goes on when they rejoin.")
        if not live.unfinished:
            return self.tr("{name} has left the table.").format(name=name), []
        if link is None:
            return text.format(name=name), []
        text, choices = words.trouble(link, hosting, name) or text.format(name=name), list[Choice]()
        if link.code:
            text = self.tr("Tell {name} to choose Game ▸ Join a Friend’s Game, and type: {code}")
            text = text.format(name=name, code=words.spoken(link.code))
        if link.stopped and link.trouble is not Trouble.LEFT:
            choices.append((self.tr("&Try Again"), link.connect))
        if hosting and link.trouble not in (None, Trouble.LEFT):
            choices.append((self.tr("&New Code"), partial(link.by_code, None)))
        if live.meeting.resigning:
            told = self.tr("{name} will be told that you resign when you next meet.")
            return f"{text} {told.format(name=name)}", choices
        return text, choices + self._computer(seat)

    def _computer(self, seat: int) -> list[Choice]:
        live, hand_over = self._feed.live, partial(self._session.games.let_the_computer_play, seat)
        if not isinstance(live, Guest):
            wanted = live.match_goes_on or not live.over
            return [(self.tr("&Let the Computer Play"), hand_over)] if wanted else []
        question = self.tr(
            "Finish this game against the computer? Your friends cannot come back to it, and the "
            "cards that you have not seen are dealt afresh."
        )
        ask = partial(confirm, self, question, self.tr("Play On"), self.tr("Wait"), hand_over)
        return [] if live.over or live.saved.uncut else [(self.tr("&Let the Computer Play…"), ask)]

    def _fault(self) -> Notice | None:
        live = self._feed.live
        if not (isinstance(live, Guest) and live.fault):
            return None
        text = self.tr(
            "{name}’s program has sent something that the rules do not allow. Your game is kept "
            "as it stood."
        )
        if live.fault is Fault.UNFAIR:
            text = self.tr(
                "The cards that {name}’s program dealt were not those of the agreed shuffle. "
                "This game will not be counted."
            )
        return text.format(name=self._names(live.meeting.host)), self._computer(live.meeting.host)

    def _request(self) -> Notice | None:
        live, agreed = self._feed.live, self._feed.live.agreements
        answer: type[AnswerUndo | AllowHelp]
        if agreed.for_undo:
            votes, answer = agreed.for_undo, AnswerUndo
            asks = self.tr("{names} asks to take back their last move.")
            waits = self.tr("Waiting for {names} to allow the undo.")
        elif agreed.for_help and not live.help_allowed:
            votes, answer = agreed.for_help, AllowHelp
            asks = self.tr(
                "{names} asks to allow hints, the tutor and the chance of winning, for all."
            )
            waits = self.tr("Waiting for {names} to allow help.")
        else:
            return None
        allow, refuse = partial(live.ask, answer(True)), partial(live.ask, answer(False))
        if live.voice in votes:
            names = self._names(*(n for n in agreed.voices if n not in votes))
            return waits.format(names=names), [(self.tr("&Never Mind"), refuse)]
        choices: list[Choice] = [(self.tr("&Allow"), allow), (self.tr("&Refuse"), refuse)]
        return asks.format(names=self._names(votes[0])), choices
