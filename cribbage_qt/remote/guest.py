"""A guest: it asks the host's referee for everything, and checks all that it is told."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from enum import Enum, auto
from itertools import pairwise
from random import Random

from cribbage_qt.engine import events
from cribbage_qt.engine.cards import spell
from cribbage_qt.engine.deals import fingerprint, new_seed
from cribbage_qt.engine.events import Event
from cribbage_qt.engine.game import Game
from cribbage_qt.engine.match import next_dealer
from cribbage_qt.engine.moves import Claim, Move, Peg
from cribbage_qt.engine.record import Counting, new_record, put
from cribbage_qt.engine.replay import replay
from cribbage_qt.engine.rules import STANDARD
from cribbage_qt.engine.seen import imagined, seen_by
from cribbage_qt.remote import checks
from cribbage_qt.remote import messages as m
from cribbage_qt.remote.checks import Unfair, require
from cribbage_qt.remote.link import Allowance, Home, Link
from cribbage_qt.remote.transport import Trouble
from cribbage_qt.storage.friends import Friend
from cribbage_qt.storage.saved_game import Assist, Look, Meeting, Participant, SavedGame, Who
from cribbage_qt.table import requests as r
from cribbage_qt.table.live_game import Agreements, Keep, LiveGame, watched_after_undo

_SHUFFLES = 200


class Fault(Enum):
    """Why the host's last report was not believed."""

    AGAINST_THE_RULES = auto()
    UNFAIR = auto()


def at_the_door(person: Participant, name: str, host: Friend | None, table: str = "") -> SavedGame:
    """Stands for a game until the host's first report. It is never stored."""
    record = new_record(STANDARD)._replace(players=(host.name if host else "", name))
    seated = Participant(Who.FRIEND, friend=host.id if host else ""), person
    return SavedGame(record, seated, meeting=Meeting(table, number=0))


class Guest(LiveGame):
    def __init__(
        self, keep: Keep, saved: SavedGame, home: Home, wishes: Callable[[], tuple[Look, Counting]]
    ) -> None:
        super().__init__(keep)
        self._home, self._wishes = home, wishes
        self._take_up(saved, saved.meeting.earlier if saved.meeting else ())
        host = self.meeting.host
        friend = next((f for f in home.known() if f.id == saved.participants[host].friend), None)
        self.link = Link(home, self._hello, self._hear, self._on_link, friend)
        self.agreements = Agreements((host, self.voice), away=(host,))
        self.story = list(map(_in_order, self.story))
        self.fault: Fault | None = None
        self._caught_up = False  # A report has come since the link last opened.
        self._chat = Allowance(40, 4)

    @property
    def may_move(self) -> bool:
        return self._caught_up and not (self.meeting.sent or self.meeting.resigning)

    def open(self) -> None:
        if self.link.friend:
            self.link.connect()
        self.on_change()

    def close(self, for_good: bool) -> None:
        self.link.close(for_good)

    def save(self) -> None:
        if self.meeting.number:
            super().save()

    def ask(self, request: r.Request) -> None:
        message: m.Message
        if isinstance(request, Move):
            if not (self.may_move and self.allows(self.here, request)):
                return
            self.note(sent=_spelled(request))
            message = m.Moved.of(self.moment, request)
        elif isinstance(request, Peg):
            return
        else:
            message = request
            if isinstance(request, r.AskUndo) or request == r.AnswerUndo(True):
                self.note(agreed_undos=self.meeting.undos + 1)
            elif isinstance(request, r.Resign) and self.game.record.deals and not self.over:
                self.note(resigning=True)
        self.save()  # Before anything is sent that the next report will be checked against.
        if self._caught_up:
            self.link.send(message)
        self.on_change()

    def taken_over(self, level: str) -> SavedGame:
        """The game for this person to finish alone, with the computer in everyone else's seat.

        The cards that they have not seen are dealt afresh, since only the host knew them.
        """
        saved, record = self.saved, self.game.record
        hands = range(record.rules.seats) if Assist.OPEN_HANDS in saved.assisted else self.here
        seen = seen_by(hands, self.game)
        for _ in range(_SHUFFLES):
            with suppress(ValueError):  # One seat has drawn a high card that another's go needs.
                if seen_by(hands, replay(fresh := imagined(record, seen, Random()))[0]) == seen:
                    record = fresh
                    break
        seated = (
            p._replace(level=level) if p.kind is Who.FRIEND else p for p in saved.participants
        )
        saved.record, saved.participants = record._replace(seed=new_seed()), tuple(seated)
        saved.assisted, saved.meeting = saved.assisted | {Assist.STAND_IN}, None
        return saved

    def _hello(self) -> m.Hello:
        return m.Hello(m.VERSION, False, self.game.record.players[self.voice], self.meeting.table)

    def _on_link(self) -> None:
        if not self.link.open:
            self._caught_up = False
            self.agreements = Agreements(self.agreements.voices, away=(self.meeting.host,))
            if not self.unfinished:
                self.link.close(True, self.link.trouble)
        self.on_change()

    def _hear(self, message: m.Message) -> None:
        match message:
            case m.Hello(table=table) if table != self.meeting.table and self.link.friend:
                # The host's choice of game stands. It may be one that waits here.
                if self.meeting.number or self._home.has_table(self.link.friend, table):
                    self.link.close(for_good=False)
                    self._home.go_to_table(self.link.friend, table)
            case m.Said(seat, text) if seat in self.agreements.voices:
                if (line := m.one_line(text)) and self._chat.spend(self.link.now):
                    self.on_chat(seat, line)
            case m.Report():
                self._weigh(message)
                self.on_change()

    def _weigh(self, report: m.Report) -> None:
        fresh = report.number != self.meeting.number
        if not self.meeting.number and (report.sealed or report.earlier):
            self.link.close(True, Trouble.STRANGER)  # A guest is there from the start.
            return
        try:
            game, story = checks.game_of(report)
            self._check_next(report, game) if fresh else self._check_same(report, game, story)
        except ValueError as error:
            self.fault = Fault.UNFAIR if isinstance(error, Unfair) else Fault.AGAINST_THE_RULES
            return
        before = self.saved, self.game.record, self.meeting, self.saved.participants
        self._begin(report, game) if fresh else self._go_on(report, game, story)
        self._take_facts(report)
        self._caught_up, self.fault = True, None
        if before != (self.saved, self.game.record, self.meeting, self.saved.participants):
            self.save()
        self._press_on(report)

    def _check_next(self, report: m.Report, game: Game) -> None:
        require(not report.sealed, "a guest has a hand in the shuffle")
        if not self.meeting.number:
            return
        require(self.over and report.number == self.meeting.number + 1, "games come in order")
        results = tuple(self.results) if self.match_goes_on else ()
        # Of a resigned game, the first releases kept no margin.
        require(
            [one[:2] for one in report.earlier] == [one[:2] for one in results], "results stand"
        )
        last, house = self.game.record, game.record.house
        require((game.rules, report.seat) == (last.rules, self.voice), "a table has one form")
        require(not results or house == last.house, "a match keeps its house rules")
        dealer = game.record.first_dealer if report.appointed else None
        require(dealer == next_dealer(self.game, house), "the house rules give the first crib")

    def _check_same(self, report: m.Report, game: Game, story: Sequence[Event]) -> None:
        own, seat, old = self.meeting, self.voice, self.game.record
        fixed = report.seat, report.agreements.voices[0], report.earlier, game.rules
        require(fixed == (seat, own.host, own.earlier, old.rules), "seats and the match are fixed")
        if report.sealed and not own.sealed:
            promised = fingerprint(own.shares[seat]) == report.commitments[seat]
            require(promised, "the seed has this guest's share")
        if own.sealed:
            require(report.sealed and report.commitments == own.commitments, "a seal holds")
        require(report.appointed != self.saved.has_cut, "a cut is made or not, once and for all")
        if own.sealed or report.appointed or own.earlier:
            terms = [one._replace(deals=(), seed=None, resigned=None) for one in (old, game.record)]
            at_the_cut = not (old.deals or report.appointed)
            require(at_the_cut or old.first_dealer == game.record.first_dealer, "one seat deals")
            same = terms[0]._replace(first_dealer=0) == terms[1]._replace(first_dealer=0)
            require(old.house == game.record.house, "the house rules are fixed")
            require(same or not own.sealed, "a game's terms are fixed")
        if self.over:
            require(game.record == old, "a game ends once")
            return
        require(game.record.resigned != seat or own.resigning, "only a player resigns their game")
        was_away = Assist.STAND_IN in report.assists and not self._caught_up
        if report.undos == own.undos:
            seen = seen_by((seat,), self.game)
            require(checks.extends(seen, report.seen), "what is played stays played")
        else:
            agreed = report.undos == own.undos + 1 == own.agreed_undos
            require(agreed or was_away, "an undo needs everybody's consent")
        made = [*_moves_of(seat, self.story), own.sent]
        require(was_away or checks.begins(made, _moves_of(seat, story)), "players make their moves")

    def _begin(self, report: m.Report, game: Game) -> None:
        person, last = self.saved.participants[self.voice], self.saved.match
        host, blank = report.agreements.voices[0], ("",) * game.rules.seats
        shares = put(blank, report.seat, new_seed())
        meeting = Meeting(report.table, host, report.number, report.earlier, blank, shares)
        meeting = replace(meeting, appointed=report.appointed)
        match = last if report.earlier else report.match
        seated = put((Participant(Who.FRIEND),) * game.rules.seats, report.seat, person)
        self._take_up(SavedGame(game.record, seated, match=match, meeting=meeting), report.earlier)

    def _go_on(self, report: m.Report, game: Game, story: Sequence[Event]) -> None:
        own, was, saved = self.meeting, self.moment, self.saved
        if report.undos != own.undos or game.record.resigned != saved.record.resigned:
            self.story, self.restarts = [], self.restarts + 1
            saved.watched = game.rules.seats + 1 if report.ending else watched_after_undo(game)
        elif len(report.seen) > len(saved.record.deals):
            saved.watched = 0
        self.game, saved.record = game, game.record
        self.story += map(_in_order, _news(self.story, story) if report.seen else ())
        self.note(undos=report.undos, resigning=own.resigning and not self.over)
        answered = self.voice in self.agreements.for_undo or not self._caught_up
        if answered and self.voice not in report.agreements.for_undo:
            self.note(agreed_undos=0)
        # Or else it is still on its way. One that was sent on an earlier line has been lost.
        if was != self.moment or self.voice not in game.to_move or not self._caught_up:
            self.note(sent="")

    def _take_facts(self, report: m.Report) -> None:
        saved, host = self.saved, self.meeting.host
        seated = [Participant(*one) for one in report.seated]
        seated[report.seat] = saved.participants[report.seat]
        seated[host] = Participant(
            Who.FRIEND, friend=self.link.friend.id if self.link.friend else ""
        )
        saved.participants = tuple(seated)
        saved.assisted |= set(report.assists)
        self.cut, self.agreements = report.cut, report.agreements
        self.note(commitments=report.commitments, sealed=report.sealed, looks=report.looks)

    def _press_on(self, report: m.Report) -> None:
        """Send whatever the report shows that the host still lacks."""
        share, send = self.meeting.shares[self.voice], self.link.send
        if report.ending:
            send(m.Checked(report.number))
        elif self.meeting.resigning:
            send(r.Resign(self.voice))
        elif report.sealed and self.gathering:
            send(m.Reveal(share))
        elif not report.sealed and report.commitments[self.voice] != fingerprint(share):
            send(m.Commit(report.number, fingerprint(share), *self._wishes()))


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
    if isinstance(event, events.Counted):
        return replace(event, shown=replace(event.shown, cards=tuple(sorted(event.shown.cards))))
    if isinstance(event, events.Shown):
        return replace(event, cards=tuple(sorted(event.cards)))
    return event


def _spelled(move: Move) -> str:
    return str(move.points) if isinstance(move, Claim) else spell(move.cards)


def _moves_of(seat: int, story: Sequence[Event]) -> list[str]:
    moves = []
    for before, event in pairwise((None, *story)):
        match event:
            case events.Threw(by, cards) if by == seat:
                moves.append(spell(cards))
            case events.Played(by, card) if by == seat:
                moves.append(str(card))
            case events.Claimed(by, points) | events.Checked(by, points) if by == seat:
                moves.append(str(points))
            case events.Counted(shown, claim=int(points)) if shown.seat == seat and before == shown:
                moves.append(str(points))
    return moves
