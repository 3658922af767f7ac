"""What a person can see and do at a table of friends, whether they are its host or a guest."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import replace
from typing import Protocol

from cribbage_qt.engine import events
from cribbage_qt.engine.events import Event, seen_from
from cribbage_qt.engine.game import Game, Phase
from cribbage_qt.engine.match import GameResult
from cribbage_qt.engine.moves import Claim, IllegalMove, Move, Play, Throw
from cribbage_qt.engine.record import Record
from cribbage_qt.engine.view import WIN_OR_LOSE, Stakes, View
from cribbage_qt.remote.codec import LONGEST_TEXT, one_line
from cribbage_qt.remote.link import Link
from cribbage_qt.remote.messages import AllowHelp, AnswerUndo, AskUndo, Chat, Moved, Request, Resign
from cribbage_qt.remote.report import Report
from cribbage_qt.remote.sitting import Sitting


class Owner(Protocol):
    def keep(self, sitting: Sitting) -> None:
        """Store this. Nothing that depends on it is sent before."""

    def changed(self) -> None: ...

    def said(self, seat: int, text: str) -> None: ...


class Party(ABC):
    """Nothing public here tells a card that the person's seat cannot see.

    A request that is not due is ignored, since a late click is no error.
    """

    def __init__(self, owner: Owner) -> None:
        self._owner = owner
        self.report: Report | None = None  # A guest has none until the host has answered.
        self.links: dict[int, Link] = {}  # By the seat at the other end. A guest's one is at 0.
        self.story: tuple[Event, ...] = ()  # It only grows, until an undo or the next game.
        self._game: Game | None = None

    @property
    def scores(self) -> tuple[int, ...]:
        return self._game.scores if self._game else ()

    @property
    def phase(self) -> Phase | None:
        if not (self.report and self._game):
            return None
        return self._game.phase if self.report.playing else Phase.OVER

    @property
    def to_move(self) -> tuple[int, ...]:
        return self._game.to_move if self._game and self.phase is not Phase.OVER else ()

    @property
    def may_move(self) -> bool:
        return self.report is not None and self.report.seat in self.to_move

    @property
    def view(self) -> View | None:
        if not (self.report and self._game):
            return None
        return self._game.view(self.report.seat, self._stakes(self.report.seat))

    @property
    def can_undo(self) -> bool:
        report = self.report
        if not report or not report.playing or report.undo_votes:
            return False
        return bool(moves_of(report.seat, self.story))

    @property
    def result(self) -> GameResult | None:
        return self.report.result(self._game) if self.report and self._game else None

    @property
    def standing(self) -> tuple[int, ...]:
        return self.report.standing(self._game) if self.report else ()

    @property
    def match_goes_on(self) -> bool:
        return self.report is not None and bool(self.report.carried_on(self._game))

    @property
    def finished(self) -> Record | None:
        """The whole record, once the game is over."""
        return self._game.record if self._game and self.phase is Phase.OVER else None

    @property
    def unfinished(self) -> bool:
        """Whether there is anything to come back for."""
        return self.report is not None and self.report.goes_on(self._game)

    @abstractmethod
    def connect(self) -> None:
        """Try each link that has stopped, or has not yet begun."""

    @abstractmethod
    def get_ready(self) -> None:
        """Agree to the next game."""

    def move(self, move: Move) -> None:
        report, game = self.report, self._game
        if report and game and self.may_move and game.mover_of(move) == report.seat:
            try:
                game.apply(move)
            except IllegalMove:
                return
            self._request(Moved.of(report.moment, move))

    def ask_undo(self) -> None:
        if self.report and self.can_undo:
            self._request(AskUndo(self.report.number, self.report.undos))

    def answer_undo(self, agreed: bool) -> None:
        if self.report and self.report.undo_votes:
            self._request(AnswerUndo(self.report.number, self.report.undos, agreed))

    def allow_help(self, allowed: bool) -> None:
        self._request(AllowHelp(allowed))

    def resign(self) -> None:
        if self.report and self.report.playing:
            self._request(Resign(self.report.number))

    def say(self, text: str) -> None:
        if self.report and (line := one_line(text)[:LONGEST_TEXT]):
            self._request(Chat(self.report.seat, line))

    def tick(self) -> None:
        for link in list(self.links.values()):
            link.tick()

    def close(self, for_good: bool = False) -> None:
        for link in self.links.values():
            link.close(for_good)

    @abstractmethod
    def _request(self, request: Request) -> None: ...

    def _stakes(self, seat: int) -> Stakes:
        if not (self.report and (match := self.report.terms.match)):
            return WIN_OR_LOSE
        return match.stakes(self.report.standing(None), self.report.terms.rules.side_of(seat))

    def _take(self, report: Report, game: Game | None, story: Sequence[Event]) -> None:
        """Move on to this report. `story` is the whole of `game`'s, in any order of throws."""
        old = self.report
        if old is None or (old.number, old.undos) != (report.number, report.undos):
            self.story = ()
        news = map(_in_order, _news(self.story, story))
        self.story += tuple(seen_from(report.seat, event) for event in news)
        self.report, self._game = report, game


def _news(told: Sequence[Event], story: Sequence[Event]) -> list[Event]:
    """A record does not keep who threw first, so the throws told last may stand later in it."""
    threw: list[int] = []
    for event in reversed(told):
        if not isinstance(event, events.Threw):
            break
        threw.append(event.seat)
    news = []
    for event in story[len(told) - len(threw) :]:
        if isinstance(event, events.Threw) and event.seat in threw:
            threw.remove(event.seat)
        else:
            news.append(event)
    return news


def _in_order(event: Event) -> Event:
    """Sorted, a hand that was shown among stand-ins is the same when the real record counts it."""

    def tidied(shown: events.Shown) -> events.Shown:
        return replace(shown, cards=tuple(sorted(shown.cards)))

    if isinstance(event, events.Counted):
        return replace(event, shown=tidied(event.shown))
    return tidied(event) if isinstance(event, events.Shown) else event


def moves_of(seat: int, story: Sequence[Event]) -> list[Move]:
    moves: list[Move] = []
    for event in story:
        match event:
            case events.Threw(by, cards) if by == seat:
                moves.append(Throw(cards))
            case events.Played(by, card) if by == seat:
                moves.append(Play(card))
            case events.Counted(shown, claim=int(points)) if shown.seat == seat:
                moves.append(Claim(points))
    return moves
