"""A game with friends, told to the table at the pace of the person who sits at it."""

from PySide6.QtCore import QObject, Signal

from cribbage_qt.engine import events
from cribbage_qt.engine.cut import Cut
from cribbage_qt.engine.events import Event
from cribbage_qt.engine.game import Phase
from cribbage_qt.engine.moves import Move
from cribbage_qt.engine.view import View
from cribbage_qt.model.friends.connection import Connection
from cribbage_qt.model.game.narrator import Narrator
from cribbage_qt.model.game.prompt import Prompt, Seating, Standing, Waiting
from cribbage_qt.remote.guest import Guest
from cribbage_qt.remote.party import Party, moves_of
from cribbage_qt.remote.report import Report


class FriendsFeed(QObject):
    """The host deals as soon as a show is counted. The deal waits here until it is asked for.

    There is nothing to tell until the first game has `begun`.
    """

    reset = Signal()  # Set the table out afresh, from `seating`, `story` and `prompt`.
    told = Signal(object)  # Each `Event`, in order.
    changed = Signal()  # After either, and whenever `prompt` may have changed.

    def __init__(self, connection: Connection) -> None:
        super().__init__(connection)
        self._connection, self._narrator = connection, Narrator()
        self._cut: Cut | None = None
        self._following: tuple[object, ...] | None = None
        connection.updated.connect(self.follow)

    @property
    def party(self) -> Party:
        return self._connection.party

    @property
    def begun(self) -> bool:
        return self._following is not None

    @property
    def report(self) -> Report:
        assert self.party.report
        return self.party.report

    @property
    def seating(self) -> Seating:
        report = self.report
        blank = report.blank
        far = tuple(n for n, one in enumerate(report.seats) if one.is_person and n != report.seat)
        return Seating(blank.rules, blank.players, blank.scores, (report.seat,), far)

    @property
    def story(self) -> list[Event]:
        return self._narrator.told

    @property
    def waiting(self) -> Waiting:
        party = self.party
        if not self.begun:
            return Waiting.NOTHING
        if self._cut:
            return Waiting.CUT if self._cut.dealer is None else Waiting.DEAL
        if self._narrator.untold:
            return Waiting.SHOW
        if self._unheard:
            return Waiting.DEAL
        if party.phase is Phase.OVER:
            return Waiting.OVER
        if party.phase and party.may_move:
            return Waiting[party.phase.name]
        return Waiting.NOTHING if self.report.seat in party.to_move else Waiting.OTHER

    @property
    def over(self) -> bool:
        """The game has ended, and the person has been shown that."""
        return any(isinstance(event, events.Won) for event in self.story[-1:])

    @property
    def missing(self) -> list[int]:
        """Who has gone from a table that has nothing to bring them back for another game."""
        party, report = self.party, self.report
        if party.phase is not Phase.OVER or party.match_goes_on or report.sealed:
            return []
        if isinstance(party, Guest) and not party.in_touch:
            return [report.host]
        return [n for n in report.voters if not report.seats[n].present]

    @property
    def can_play_on(self) -> bool:
        return not (self.missing or self.report.seats[self.report.seat].ready)

    @property
    def view(self) -> View:
        assert self.party.view
        return self.party.view

    @property
    def prompt(self) -> Prompt:
        report, waiting, standing = self.report, self.waiting, None
        if match := report.terms.match:
            result = self.party.result if self.over else None
            results = (*report.results, result) if result else report.results
            after = match.standing(results, report.terms.rules.sides)
            standing = Standing(match, report.standing(None), after, results)
        seat = report.seat if waiting in (Waiting.THROW, Waiting.PLAY, Waiting.CLAIM) else None
        if waiting is Waiting.OTHER:
            seat = self.party.to_move[0]
        return Prompt(waiting, seat, self._cut, standing, can_play_on=self.can_play_on)

    def move(self, move: Move) -> None:
        if self.waiting in (Waiting.THROW, Waiting.PLAY, Waiting.CLAIM):
            self.party.move(move)
            self.follow()

    def cut_at(self, place: int) -> None:
        """The seed has settled which card each seat cuts, so each person cuts in their own time."""
        if self._cut and self._cut.dealer is None and place in self._cut.spread:
            self._cut = self._cut.of(self.report.cut, place, self.report.seat)
            self.changed.emit()

    def proceed(self) -> None:
        waiting = self.waiting
        if waiting is Waiting.SHOW:
            self._tell(self._narrator.next_count())
        elif waiting is Waiting.DEAL:
            self._cut = None
            self._hear(deals=1)
        elif waiting is Waiting.OVER and self.can_play_on:
            self.party.get_ready()
        self.follow()

    def follow(self) -> None:
        """Catch up with the party."""
        report = self.party.report
        if report and report.number:
            resigned = report.ending is not None and report.ending.resigned is not None
            following = report.number, report.undos, report.host, resigned
            # Only a stand-in can take a seat more than one deal ahead of its person.
            if following != self._following or _deals_in(self._unheard) > 1:
                self._following = following
                self._take_up()
            elif not self._cut:
                self._hear(deals=0)
        self.changed.emit()

    @property
    def _unheard(self) -> tuple[Event, ...]:
        return self.party.story[len(self._narrator.told) + len(self._narrator.untold) :]

    def _take_up(self) -> None:
        report, story = self.report, self.party.story
        fresh = report.playing and not report.undos and not moves_of(report.seat, story)
        self._cut = Cut(tuple(range(len(report.seats)))) if fresh and report.cut else None
        self._narrator = Narrator(() if fresh else story, watched=len(report.seats) + 1)
        if not fresh:
            self._narrator.watched = len(report.sight[-1].shown)
        if report.ending and report.ending.resigned is not None:
            self._narrator.add([self._won_by_resignation()])
        self.reset.emit()
        if fresh and not self._cut:
            self._hear(deals=1)

    def _won_by_resignation(self) -> events.Won:
        record, result, scores = self.party.finished, self.party.result, self.party.scores
        assert record and result
        kept = tuple(map(record.deals[-1].kept, range(record.rules.seats)))
        return events.Won(result.winner, scores, (0,) * len(scores), kept)

    def _hear(self, deals: int) -> None:
        """Take what has happened, but no more than this many new deals."""
        news = list(self._unheard)
        while _deals_in(news) > deals:
            news.pop()
        self._tell(self._narrator.add(news))

    def _tell(self, due: list[Event]) -> None:
        for event in due:
            self.told.emit(event)


def _deals_in(story: tuple[Event, ...] | list[Event]) -> int:
    return sum(isinstance(event, events.Dealt) for event in story)
