"""The host: a referee, a link to each guest, and the computer players' turns."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from cribbage_qt.engine.game import Phase
from cribbage_qt.engine.moves import Claim, Move
from cribbage_qt.engine.record import Record
from cribbage_qt.engine.replay import replay
from cribbage_qt.engine.scoring import count_cards
from cribbage_qt.engine.view import View
from cribbage_qt.remote.codec import one_line
from cribbage_qt.remote.link import Allowance, Link
from cribbage_qt.remote.messages import VERSION, Chat, Hello, Message, Moved, Request
from cribbage_qt.remote.party import Owner, Party
from cribbage_qt.remote.referee import Referee
from cribbage_qt.remote.report import LONGEST_NAME, Report, Seat, Terms
from cribbage_qt.remote.sitting import Hosting, Sitting
from cribbage_qt.remote.transport import Transport, Trouble


class ComputerTurn(NamedTuple):
    seat: int
    moment: tuple[int, ...]
    level: str
    view: View


def new_sitting(name: str, terms: Terms, levels: Sequence[str]) -> Sitting:
    """`levels` are for the seats from the host's left, with "" for a friend."""
    own = Seat(one_line(name)[:LONGEST_NAME], present=True)
    seats = (own, *(Seat(level, level, present=bool(level)) for level in levels))
    nothing = ("",) * len(seats)
    return Sitting(Report(terms, 0, 0, seats), Hosting(nothing, nothing, nothing))


class Host(Party):
    report: Report

    def __init__(self, transport: Transport, owner: Owner, sitting: Sitting) -> None:
        super().__init__(owner)
        assert sitting.hosting
        self._transport = transport
        self._referee = referee = Referee(sitting.report, sitting.hosting)
        self._kept: Sitting | None = None
        self._sent: dict[int, Report] = {}
        self._chat = [Allowance(10, 1) for _ in referee.report.seats]
        own = referee.report.host
        hello = Hello(VERSION, True, referee.report.seats[own].name)
        for seat, one in enumerate(referee.report.seats):
            secret = sitting.hosting.secrets[seat]
            if one.is_person and seat != own and (secret or not one.name):
                hear = partial(self._hear, seat)
                self.links[seat] = Link(transport, hello, hear, self._publish, secret)
                referee.depart(seat)
        self._look()

    @property
    def unfinished(self) -> bool:
        return super().unfinished or bool(self._referee.hosting.owed)

    @property
    def finished(self) -> Record | None:
        record = super().finished
        # A game taken over from its host did not come from one seed.
        return record and (record if self.report.commitments else record._replace(seed=None))

    @property
    def computer_turn(self) -> ComputerTurn | None:
        for seat in self.to_move:
            one = self.report.seats[seat]
            if self._game and not one.has_a_say:
                view = self._game.view(seat, self._stakes(seat))
                return ComputerTurn(seat, self.report.moment, one.level or one.stand_in, view)
        return None

    def computer_moved(self, turn: ComputerTurn, move: Move) -> None:
        if not self.report.seats[turn.seat].has_a_say:
            self._hear(turn.seat, Moved.of(turn.moment, move))

    def connect(self) -> None:
        for seat in [seat for seat, link in self.links.items() if link.stopped]:
            link = self.links[seat]
            link.seek() if link.secret else link.invite()
        self._publish()

    def get_ready(self) -> None:
        self._referee.host_is_ready()
        self._publish()

    def invite(self, seat: int) -> None:
        """A new code for a seat, in place of whoever had it. Only before the first game."""
        if self._can_replace(seat) and not self.report.number:
            self._referee.reseat(seat, "")
            self.links[seat].invite()

    def hand_over(self, seat: int, level: str) -> None:
        """Let the computer play for someone who is not here. They may come back to this game."""
        if self._can_replace(seat):
            if self.report.number:
                self._referee.stand_in(seat, level)
            else:
                self._referee.reseat(seat, level)
            self._publish()

    def _can_replace(self, seat: int) -> bool:
        return seat in self.links and not (self.links[seat].open or self.report.sealed)

    def _request(self, request: Request) -> None:
        self._hear(self.report.host, request)

    def _hear(self, seat: int, message: Message) -> None:
        if isinstance(message, Chat):
            self._relay(Chat(seat, message.text))
            return
        if isinstance(message, Hello):
            self._sent.pop(seat, None)
            self._referee.arrive(seat, message.name, self.links[seat].secret)
        elif isinstance(message, Request):
            before = self._referee.sitting
            self._referee.rule_on(seat, message)
            if self._referee.sitting == before:
                return
        else:
            return
        self._publish()

    def _relay(self, chat: Chat) -> None:
        if chat.text and self._chat[chat.seat].spend(self._transport.now()):
            for link in self.links.values():
                link.send(chat)
            self._owner.said(*chat)

    def _publish(self) -> None:
        """Store what has changed, and then tell everyone."""
        referee = self._referee
        self._count_for_the_absent()
        for seat, link in list(self.links.items()):
            if not referee.report.seats[seat].is_person:
                self.links.pop(seat).close(for_good=True)
            elif link.trouble is Trouble.LEFT and not (self.report.number or self.report.sealed):
                self.invite(seat)
            elif not link.open:
                referee.depart(seat)
        if referee.sitting != self._kept:
            self._kept = referee.sitting
            self._look()
            self._owner.keep(self._kept)
        for seat, link in self.links.items():
            if link.open and (report := referee.report_for(seat)) != self._sent.get(seat):
                self._sent[seat] = report
                link.send(report)
        self._owner.changed()

    def _count_for_the_absent(self) -> None:
        referee = self._referee
        while (game := referee.game) and referee.report.playing and game.phase is Phase.CLAIM:
            if referee.report.seats[game.turn].has_a_say:
                return
            shown = game.up_for_count
            claim = Claim(count_cards(shown.cards, shown.starter, shown.crib).points)
            referee.rule_on(game.turn, Moved.of(referee.report.moment, claim))

    def _look(self) -> None:
        game = self._referee.game
        self._take(self._referee.report, game, replay(game.record)[1] if game else ())
