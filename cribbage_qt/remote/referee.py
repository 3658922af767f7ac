"""The host's rulings. It alone holds the whole game, and it knows nothing of the network."""

from typing import Any

from cribbage_qt.engine.deals import new_seed, shuffled
from cribbage_qt.engine.game import Game, Phase, start
from cribbage_qt.engine.moves import IllegalMove, Move
from cribbage_qt.engine.record import Record, put
from cribbage_qt.engine.replay import replay, taken_back
from cribbage_qt.remote import fairness
from cribbage_qt.remote import messages as m
from cribbage_qt.remote.report import LONGEST_NAME, Ending, Report, Seat
from cribbage_qt.remote.sight import sight_of
from cribbage_qt.remote.sitting import Hosting, Sitting


class Referee:
    """A request that is illegal, repeated or out of turn changes nothing."""

    def __init__(self, report: Report, hosting: Hosting) -> None:
        self.report, self.hosting = report, hosting
        self.game: Game | None = replay(hosting.record)[0] if hosting.record else None

    @property
    def sitting(self) -> Sitting:
        return Sitting(self.report, self.hosting)

    def report_for(self, seat: int) -> Report:
        return self.report._replace(seat=seat, sight=sight_of(self.game, seat) if self.game else ())

    def arrive(self, seat: int, name: str, secret: str) -> None:
        """A friend sits down, or takes their seat back from the computer."""
        name = self.report.seats[seat].name or self._distinct(name)
        self._change_seat(seat, name=name, present=True, stand_in="")
        self._keep(secrets=put(self.hosting.secrets, seat, secret))

    def depart(self, seat: int) -> None:
        self._change_seat(seat, present=False)

    def reseat(self, seat: int, level: str) -> None:
        """Give a friend's seat to a computer player, or with no level empty it."""
        self._tell(seats=put(self.report.seats, seat, Seat(level, level, present=bool(level))))
        hosting = self.hosting
        self._keep(secrets=put(hosting.secrets, seat, ""), promised=put(hosting.promised, seat, ""))
        self._seal()

    def stand_in(self, seat: int, level: str) -> None:
        self._change_seat(seat, stand_in=level, ready=False)
        self._keep(promised=put(self.hosting.promised, seat, ""))
        if self.report.playing:
            self._tell(stood_in_for=tuple(sorted({*self.report.stood_in_for, seat})), undo_votes=())
        self._seal()

    def host_is_ready(self) -> None:
        report, share = self.report, new_seed()
        if not (report.playing or report.seats[report.host].ready):
            self._keep(next_shares=put(self.hosting.next_shares, report.host, share))
            self._commit(report.host, fairness.commitment(share))

    def rule_on(self, seat: int, request: m.Request) -> None:
        report = self.report
        now = (report.number, report.undos) if report.playing else None
        match request:
            case m.Commit(number, commitment) if number == report.number + 1 and commitment:
                self._commit(seat, commitment)
            case m.Reveal(share) if report.sealed:
                if fairness.commitment(share) == report.sealed[seat]:
                    self._keep(next_shares=put(self.hosting.next_shares, seat, share))
                    self._begin()
            case m.Moved(moment) if report.playing and moment == report.moment:
                self._move(seat, request.move)
            case m.AskUndo(number, undos) if (number, undos) == now and not report.undo_votes:
                self._vote(seat)
            case m.AnswerUndo(number, undos, agreed) if (number, undos) == now:
                if not agreed:
                    self._tell(undo_votes=())
                elif report.undo_votes and seat not in report.undo_votes:
                    self._vote(seat)
            case m.AllowHelp(True):
                self._change_seat(seat, allows_help=True)
            case m.AllowHelp(False):  # One refusal answers everyone who asked.
                self._tell(seats=tuple(one._replace(allows_help=False) for one in report.seats))
            case m.Resign(number) if report.playing and number == report.number:
                self._end(seat)
            case m.Checked(number) if number == report.number:
                self._keep(owed=tuple(other for other in self.hosting.owed if other != seat))

    def _commit(self, seat: int, commitment: str) -> None:
        report = self.report
        if not (report.playing or report.sealed or report.seats[seat].ready):
            self._change_seat(seat, ready=True)
            self._keep(promised=put(self.hosting.promised, seat, commitment))
            self._seal()

    def _seal(self) -> None:
        report = self.report
        if not report.playing and all(report.seats[n].ready for n in report.voters):
            self._tell(sealed=self.hosting.promised)
            self._begin()

    def _begin(self) -> None:
        """Deal the next game, if every share of its seed is in."""
        last, shares = self.report, self.hosting.next_shares
        if tuple(map(fairness.commitment, shares)) != last.sealed:
            return
        seed, rules = fairness.seed_of(shares), last.terms.rules
        if results := last.carried_on(self.game):
            cut, dealer = shuffled(seed, 0)[:0], rules.left_of(last.first_dealer)
        else:
            cut, dealer = fairness.cut_from(shuffled(seed, 0), rules.seats)
        # Whoever had no share in this game has lost their seat to the computer.
        seats = tuple(
            seat._replace(ready=False) if share or seat.level else _computer_for(seat)
            for seat, share in zip(last.seats, shares, strict=True)
        )
        self.report = Report(last.terms, last.seat, last.host, seats, number=last.number + 1)
        self._tell(results=results, commitments=last.sealed, cut=cut, first_dealer=dealer)
        secrets = tuple(s and old for s, old in zip(shares, self.hosting.secrets, strict=True))
        nothing = ("",) * rules.seats
        self.hosting = Hosting(secrets, nothing, nothing, shares)
        self._play_on(start(self.report.blank._replace(seed=seed)))

    def _move(self, seat: int, move: Move) -> None:
        assert self.game
        if self.game.mover_of(move) != seat:
            return
        try:
            game, _ = self.game.apply(move)
        except IllegalMove:
            return
        if self.report.undo_votes[:1] == (seat,):
            self._tell(undo_votes=())
        self._play_on(game)

    def _vote(self, seat: int) -> None:
        assert self.game
        votes = (*self.report.undo_votes, seat)
        record: Record | None = taken_back(self.game.record, votes[:1])
        if record and set(votes) >= set(self.report.voters):
            self._tell(undo_votes=(), undos=self.report.undos + 1)
            self._play_on(replay(record)[0])
        elif record:
            self._tell(undo_votes=votes)

    def _play_on(self, game: Game) -> None:
        """The next deal waits for nobody: each person watches the show at their own pace."""
        self.game = game.deal_next()[0] if game.phase is Phase.DEAL else game
        self._keep(record=self.game.record)
        self._tell(sight=sight_of(self.game, self.report.seat))
        if game.phase is Phase.OVER:
            self._end(None)

    def _end(self, resigned: int | None) -> None:
        assert self.game
        thrown = tuple(deal.thrown for deal in self.game.record.deals)
        self._tell(ending=Ending(self.hosting.shares, thrown, resigned), undo_votes=())
        self._keep(owed=tuple(n for n in self.report.voters if n != self.report.host))

    def _distinct(self, name: str) -> str:
        name = name[:LONGEST_NAME].strip() or "?"
        taken = [seat.name.casefold() for seat in self.report.seats]
        tries = (name, *(f"{name[: LONGEST_NAME - 2]} {n}" for n in range(2, len(taken) + 2)))
        return next(one for one in tries if one.casefold() not in taken)

    def _change_seat(self, seat: int, **changes: Any) -> None:
        seats = self.report.seats
        self._tell(seats=put(seats, seat, seats[seat]._replace(**changes)))

    def _tell(self, **changes: Any) -> None:
        self.report = self.report._replace(**changes)

    def _keep(self, **changes: Any) -> None:
        self.hosting = self.hosting._replace(**changes)


def _computer_for(seat: Seat) -> Seat:
    level = seat.stand_in or "normal"  # They came back, but only after the seal.
    return Seat(level, level, present=True)
