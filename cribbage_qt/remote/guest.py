"""A guest: it asks the host for everything, and checks all that it is told."""

from enum import Enum, auto
from random import Random
from typing import Any

from cribbage_qt.engine.deals import new_seed
from cribbage_qt.engine.events import Event
from cribbage_qt.engine.replay import replay
from cribbage_qt.remote import checks
from cribbage_qt.remote import messages as m
from cribbage_qt.remote.checks import Unfair, require
from cribbage_qt.remote.codec import one_line
from cribbage_qt.remote.fairness import commitment
from cribbage_qt.remote.link import Allowance, Link
from cribbage_qt.remote.party import Owner, Party, moves_of
from cribbage_qt.remote.report import LONGEST_NAME, Report
from cribbage_qt.remote.sight import begins, extends, imagined, sight_of
from cribbage_qt.remote.sitting import Hosting, Sitting, Visiting
from cribbage_qt.remote.transport import Transport


class Fault(Enum):
    """Why the host's last report was not believed."""

    AGAINST_THE_RULES = auto()
    UNFAIR = auto()


class Guest(Party):
    def __init__(self, transport: Transport, owner: Owner, name: str, sitting: Sitting | None):
        """With no sitting, `join` comes next."""
        super().__init__(owner)
        self._transport = transport
        self._own = (sitting and sitting.visiting) or Visiting("")
        self._kept = sitting
        self._caught_up = False  # A report has come since the link last opened.
        self._chat = Allowance(40, 4)
        self.fault: Fault | None = None
        hello = m.Hello(m.VERSION, False, one_line(name)[:LONGEST_NAME])
        self.link = Link(transport, hello, self._hear, owner.changed, self._own.secret)
        self.links[0] = self.link
        if sitting:
            self._take(sitting.report, *checks.game_of(sitting.report) or (None, ()))

    @property
    def in_touch(self) -> bool:
        return self.link.open and self._caught_up

    @property
    def may_move(self) -> bool:
        return super().may_move and self.in_touch and not (self._own.sent or self.resigning)

    @property
    def can_undo(self) -> bool:
        return self.in_touch and super().can_undo

    @property
    def resigning(self) -> bool:
        """The host has yet to hear of it."""
        return self._own.resigning

    def join(self, code: str) -> None:
        self.link.join(code)

    def connect(self) -> None:
        if self.link.stopped and self.link.secret:
            self.link.seek()

    def get_ready(self) -> None:
        if self.report and not (self.report.playing or self._own.next_share):
            self._keep(next_share=new_seed())
            self._press_on(self.report)

    def taken_over(self, level: str) -> Sitting:
        """The game for this person to host alone, with the computer in everyone else's seat.

        The cards that they have not seen are dealt afresh, since only the host knew them.
        """
        assert self.report and self.report.playing
        old, own = self.report, self.report.seat
        record = imagined(old.blank, old.sight, own, Random())._replace(seed=new_seed())
        others = tuple(n for n, seat in enumerate(old.seats) if seat.is_person and n != own)
        seats = tuple(
            seat._replace(stand_in=level, present=False) if n in others else seat
            for n, seat in enumerate(old.seats)
        )
        report = old._replace(host=own, seats=seats, commitments=(), undo_votes=())
        report = report._replace(stood_in_for=others, sight=sight_of(replay(record)[0], own))
        nothing = ("",) * len(seats)
        return Sitting(report, Hosting(nothing, nothing, nothing, record=record))

    def _request(self, request: m.Request) -> None:
        match request:
            case m.Moved():
                self._keep(sent=request)
            case m.AskUndo(_, undos) | m.AnswerUndo(_, undos, True):
                self._keep(agreed_undos=undos + 1)
            case m.Resign():
                self._keep(resigning=True)
        if self.in_touch:
            self.link.send(request)
        self._owner.changed()

    def _hear(self, message: m.Message) -> None:
        if isinstance(message, m.Chat):
            known = self.report and message.seat < len(self.report.seats)
            if known and message.text and self._chat.spend(self._transport.now()):
                self._owner.said(*message)
            return
        if isinstance(message, m.Hello):
            self._caught_up = False
        elif isinstance(message, Report):
            self._weigh(message)
        self._owner.changed()

    def _weigh(self, report: Report) -> None:
        try:
            game, story = checks.game_of(report) or (None, ())
            self._check(report, story)
        except ValueError as error:
            self.fault = Fault.UNFAIR if isinstance(error, Unfair) else Fault.AGAINST_THE_RULES
            return
        old, own = self.report, self._own._replace(secret=self.link.secret)
        if old and old.number != report.number:
            own = Visiting(own.secret)
        if old and old.seat in old.undo_votes and old.seat not in report.undo_votes:
            own = own._replace(agreed_undos=0)
        moved = own.sent and own.sent.moment != report.moment
        threw = own.sent and own.sent.thrown and report.sight[-1].thrown
        if moved or threw or report.ending or not self._caught_up:  # Or else it was lost.
            own = own._replace(sent=None)
        self._own, self._caught_up, self.fault = own, True, None
        self._take(report, game, story)
        self._keep(resigning=own.resigning and report.playing)
        self._press_on(report)

    def _check(self, new: Report, story: tuple[Event, ...]) -> None:
        old, own = self.report, self._own
        require(new.seat != new.host, "a guest is not the host")
        if new.sealed:
            promised = own.next_share and commitment(own.next_share) == new.sealed[new.seat]
            require(promised, "the seed has this guest's share")
        if old is None:
            require(not new.number, "a guest is there from the start")
            return
        checks.check_follows(old, self._game, new)
        same_game = new.number == old.number
        if new.ending and new.ending.resigned == new.seat and not (same_game and old.ending):
            require(own.resigning, "only a player can resign their game")
        was_away = new.seat in new.stood_in_for and not self._caught_up
        undos = old.undos if same_game else 0
        if new.undos == undos:
            require(not same_game or extends(old.sight, new.sight), "what is played stays played")
        else:
            agreed = same_game and new.undos == undos + 1 == own.agreed_undos
            require(agreed or was_away, "an undo needs everybody's consent")
        made = moves_of(new.seat, self.story) if same_game else []
        made += [own.sent.move] if own.sent else []
        require(was_away or begins(made, moves_of(new.seat, story)), "players make their own moves")

    def _press_on(self, report: Report) -> None:
        """Send whatever the report shows that the host still lacks."""
        own = self._own
        if not self.in_touch:
            return
        if report.ending:
            self.link.send(m.Checked(report.number))
        if report.sealed:
            self.link.send(m.Reveal(own.next_share))
        elif own.next_share and not report.seats[report.seat].ready:
            self.link.send(m.Commit(report.number + 1, commitment(own.next_share)))
        elif own.resigning:
            self.link.send(m.Resign(report.number))

    def _keep(self, **changes: Any) -> None:
        assert self.report
        self._own = self._own._replace(**changes)
        if (sitting := Sitting(self.report, visiting=self._own)) != self._kept:
            self._kept = sitting
            self._owner.keep(sitting)
