"""What the window adds for friends far away: the lobby, the strip of notices and the chat."""

from collections import Counter
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QApplication

from cribbage_qt.model.game.prompt import Waiting
from cribbage_qt.model.past.rivals import Outcome, records
from cribbage_qt.model.session import Session
from cribbage_qt.model.task import Task
from cribbage_qt.remote.messages import one_line
from cribbage_qt.storage.saved_game import Who
from cribbage_qt.table.live_game import Agreements
from cribbage_qt.table.requests import Say
from cribbage_qt.views.friends import words
from cribbage_qt.views.friends.chat import ChatPanel
from cribbage_qt.views.friends.lobby import Lobby
from cribbage_qt.views.friends.notices import Notices
from cribbage_qt.views.text.players import players_of


class _Known(NamedTuple):
    """What the chat has been told of."""

    table: str
    agreements: Agreements
    undos: int
    help_allowed: bool


class FriendsPanels(QObject):
    scored = Signal()  # `score` has changed.

    def __init__(self, session: Session, parent: QObject) -> None:
        super().__init__(parent)
        self._session, self._feed = session, session.feed
        self.lobby, self.notices, self.chat = Lobby(session), Notices(session), ChatPanel()
        self.score = ""  # The running score against each friend at the table.
        self._known: _Known | None = None
        self._counted: object = None
        self._counting, self._notices_told = Task(session.background, self), {""}
        self.chat.said.connect(self._say)
        session.feed.chatted.connect(self._on_chat)

    @property
    def in_the_lobby(self) -> bool:
        live = self._feed.live
        return live.gathering and bool(live.agreements.away)

    def refresh(self) -> None:
        feed, live, links = self._feed, self._feed.live, self._session.friends.links.values()
        self.notices.refresh()
        if not (meeting := live.saved.meeting):
            self._known = self._counted = None
            return
        if self.in_the_lobby:
            self.lobby.refresh()
        self.chat.allow_sending(any(link.open for link in links))
        known, self._known = (
            self._known,
            _Known(meeting.table, live.agreements, meeting.undos, live.help_allowed),
        )
        if known and known.table == meeting.table:
            for line in self._news(known, self._known):
                self.chat.add("", line)
        else:
            self.chat.lines.clear()
            self._notices_told = {""}
        for notice in set(map(words.notice, links)) - self._notices_told:
            self._notices_told.add(notice)
            self.chat.add("", notice)
        if (counted := (live.saved.participants, live.saved.ended)) != self._counted:
            self._counted, session = counted, self._session
            profile, checkpoint = session.settings.profile, session.background.checkpoint
            self._counting.start(records(session.store, profile, checkpoint, self._show_score))
        if feed.prompt.seat in live.here or feed.waiting is Waiting.CUT:
            QApplication.alert(self.chat.window())

    def _show_score(self, counts: Counter[Outcome]) -> None:
        saved, scores = self._feed.saved, []
        for seat in saved.seats_of(Who.FRIEND):
            won, lost = (
                counts[Outcome(saved.participants[seat].friend, won)] for won in (True, False)
            )
            text = self.tr("Against {name} you have won {won} of {games}")
            if won or lost:
                scores.append(
                    text.format(name=saved.record.players[seat], won=won, games=won + lost)
                )
        self.score = "  ·  ".join(scores)
        self.scored.emit()

    def _news(self, old: _Known, new: _Known) -> list[str]:
        was, now, lines = old.agreements, new.agreements, []
        for seat in self._feed.seating.far:
            text = ""
            if seat in was.voices and seat not in now.voices:
                text = self.tr("The computer is playing for {name}.")
            elif (
                seat in now.voices
                and seat not in now.away
                and (seat in was.away or seat not in was.voices)
            ):
                text = self.tr("{name} is here.")
            elif seat in now.away and seat in was.voices and seat not in was.away:
                text = self.tr("{name} has gone.")
            lines.append(text.format(name=players_of(self._feed.seating).who(seat)))
        if new.undos > old.undos:
            lines.append(self.tr("A move was taken back."))
        elif was.for_undo and not now.for_undo:
            lines.append(self.tr("No move was taken back."))
        if now.for_help and new.help_allowed and not old.help_allowed:
            lines.append(self.tr("Hints, the tutor and the chance of winning are allowed."))
        elif was.for_help and not now.for_help:
            lines.append(self.tr("Hints, the tutor and the chance of winning are off."))
        return list(filter(None, lines))

    def _say(self, text: str) -> None:
        if line := one_line(text):
            self._feed.live.ask(Say(line))

    def _on_chat(self, seat: int, text: str) -> None:
        self.chat.add(players_of(self._feed.seating).who(seat), text)
        QApplication.alert(self.chat.window())
