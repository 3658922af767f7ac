"""A table with no window for each phone: it is paced and worded as the computer's own is."""

from dataclasses import replace
from itertools import count
from random import choice
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer

from cribbage_qt import serial
from cribbage_qt.engine.combos import Kind
from cribbage_qt.engine.moves import Claim, Peg, Play, Throw
from cribbage_qt.engine.own_count import could_be, with_pick
from cribbage_qt.engine.view import View
from cribbage_qt.model.coaching.coach import Coach
from cribbage_qt.model.game.feed import Feed
from cribbage_qt.model.game.prompt import Waiting
from cribbage_qt.model.session import Session
from cribbage_qt.model.stored.profiles import ProfileError
from cribbage_qt.model.stored.settings import Settings
from cribbage_qt.remote.phones import messages as m
from cribbage_qt.table import requests
from cribbage_qt.views.art.felt import FELTS
from cribbage_qt.views.art.sprites import Glow
from cribbage_qt.views.phones import art
from cribbage_qt.views.phones.picture import Json, picture
from cribbage_qt.views.table.board_item import style_for
from cribbage_qt.views.table.ending import ending_of
from cribbage_qt.views.table.playback import Playback
from cribbage_qt.views.text.names import profile_name

if TYPE_CHECKING:
    from cribbage_qt.analysis.advice import Advice


class Screen(QObject):
    """It goes when its seat's feed does."""

    def __init__(self, seat: int, feed: Feed, session: Session, moments: "count[int]") -> None:
        super().__init__(feed)
        self.feed, self._seat, self._session, self._moments = feed, seat, session, moments
        self._settings = settings = Settings(self, self._profile)
        self.playback = playback = Playback(settings, self)
        self._coach = Coach(feed, session.analyst)
        self._moment, self._note = next(moments), ""
        self._sent: object = None
        self._hinted: View | None = None
        self._soon = QTimer(self, singleShot=True, interval=0)
        self._soon.timeout.connect(self._send)
        for signal in (feed.reset, feed.told):
            signal.connect(self._move_on)
        feed.reset.connect(playback.set_out)
        feed.told.connect(playback.tell)
        feed.asked.connect(playback.ask)
        playback.moved_on.connect(self._proceed)
        playback.settled.connect(self._sum_up)
        playback.drawn.connect(self._soon.start)
        session.settings.changed.connect(self.refresh)
        self.refresh()
        playback.set_out(feed.seating, feed.story, feed.prompt)
        playback.ask(feed.prompt)

    def refresh(self) -> None:
        """With its own player's preferences, but at the computer's pace, to keep all in step."""
        own, table = self._session.settings.of(self._profile), self._session.settings.now
        self._settings.now = now = replace(own, speed=table.speed, speech=table.speech)
        self.feed.cuts_by_hand = now.cut_by_hand
        self._soon.start()

    def hear(self, message: m.Message | ProfileError) -> None:
        """The feed and the referee ignore whatever is not this seat's to do now."""
        feed, playback = self.feed, self.playback
        match message:
            case ProfileError():
                self._note = str(message)
            case m.Lay() if cards := m.cards_of(message):
                playback.hurry()
                playing = feed.waiting is Waiting.PLAY and len(cards) == 1
                feed.move(Play(*cards) if playing else Throw(cards))
            case m.Total(self._moment, points):
                feed.move(Claim(points))
            case m.Pegged(self._moment, side, points):
                feed.live.ask(Peg(side, points))
            case m.Pick(kind):
                self._pick(Kind[kind.upper()], message)
            case m.Step(moment, step) if moment == self._moment or step == "hint":
                self._step(step)
        self._sent = None  # The page waits to be answered.
        self._soon.start()

    @property
    def _profile(self) -> int:
        return self.feed.saved.participants[self._seat].profile or self._session.settings.profile

    def _step(self, step: str) -> None:
        feed, playback = self.feed, self.playback
        match step:
            case "cut" if feed.cut:
                feed.cut_at(choice(feed.cut.spread))
            case "on" if feed.waiting is Waiting.BOARD:
                feed.live.ask(requests.NextDeal())
            case "on":
                self._proceed()
            case "hurry":
                playback.hurry()
            case "undo":
                feed.live.ask(requests.AskUndo(self._seat))
            case "hint" if self._may_hint:
                playback.hurry()
                self._coach.hint(self._show_hint)
            case "unpick":
                playback.own_count = playback.own_count[:-1]

    def _proceed(self) -> None:
        self.feed.proceed()
        self.feed.live.on_change()  # A computer that only looks on keeps up with the quickest.

    def _pick(self, kind: Kind, message: m.Pick) -> None:
        playback, cards = self.playback, tuple(set(m.cards_of(message)))
        shown, claiming = playback.state.shown, playback.waiting in (Waiting.CLAIM, Waiting.CALL)
        on_show = claiming and shown and set(cards) <= {*shown.cards, shown.starter}
        if on_show and could_be(kind, len(cards), playback.state.rules.kept):
            playback.own_count = with_pick(playback.own_count, kind, cards)

    @property
    def _may_hint(self) -> bool:
        allowed = self._settings.now.hints and self.feed.live.help_allowed
        return allowed and self._coach.position is not None

    def _show_hint(self, advice: "Advice") -> None:
        from cribbage_qt.analysis.explanations.reasons import why
        from cribbage_qt.views.text.advice import VOICE

        self._note, self._hinted = why(advice, VOICE), self._coach.position
        self.playback.mark(lit=advice.best, glow=Glow.HINT)

    def _move_on(self) -> None:
        self._moment = next(self._moments)
        if self._hinted is None or self._hinted != self._coach.position:
            self._note = ""

    def _sum_up(self) -> None:
        playback = self.playback
        if playback.waiting is Waiting.OVER and not playback.ending:
            playback.sum_up(ending_of(self.feed.story, playback.players))

    def _send(self) -> None:
        phones = self._session.phones
        if (phone := phones.seats.get(self._seat)) is None or phone.feed is not self.feed:
            return
        if (line := phones.line_to(self._seat)) and (said := (line, self._page())) != self._sent:
            self._sent = said
            line.send(serial.dumps(said[1]))

    def _page(self) -> Json:
        feed, playback, now = self.feed, self.playback, self._settings.now
        phones, seating = self._session.phones, playback.state.seating
        if feed.saved.participants[self._seat].profile is None and not seating.real_cards:
            free = [(one.id, profile_name(*one)) for one in phones.names_free()]
            return {"type": "names", "names": free, "note": self._note}
        assert phones.server
        style = style_for(seating, now)
        faces = tuple(map(playback.players.portrait, range(seating.rules.seats)))
        return picture(playback, style, now) | {
            "type": "table",
            "moment": self._moment,
            "art": [
                art.offered(phones.server, art.cards, now.deck, now.four_colour, now.back),
                art.offered(phones.server, art.board, style, faces),
            ],
            "felt": FELTS[now.felt].name(),
            "alone": len(feed.live.here) == 1,
            "undo": feed.live.may_undo((self._seat,)),
            "hint": self._may_hint,
            "note": self._note,
        }


class Screens(QObject):
    """Keeps one for each seat that is on a phone."""

    def __init__(self, session: Session, parent: QObject) -> None:
        super().__init__(parent)
        self._session, self._moments = session, count(choice(range(10**8)))
        self._screens: dict[int, Screen] = {}
        session.phones.changed.connect(self._follow)
        session.phones.heard.connect(self._hear)

    def _follow(self) -> None:
        session, old = self._session, self._screens
        self._screens = {}
        for seat, phone in session.phones.seats.items():
            kept = seat in old and old[seat].feed is phone.feed
            self._screens[seat] = (
                old[seat] if kept else Screen(seat, phone.feed, session, self._moments)
            )
            self._screens[seat].refresh()

    def _hear(self, seat: int, message: m.Message | ProfileError) -> None:
        self._screens[seat].hear(message)
