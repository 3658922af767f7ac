"""A friend's seat at the referee's table, and the shuffle that nobody chooses.

Each program commits to a random share of the seed. Only when all the commitments are sealed do
the guests give the host their shares. The host's own stays secret until the game is over.
"""

from cribbage_qt.engine.deals import fingerprint, new_seed, seed_of
from cribbage_qt.engine.formats import record_file
from cribbage_qt.engine.record import Counting, put
from cribbage_qt.engine.seen import seen_by
from cribbage_qt.remote import messages as m
from cribbage_qt.remote.link import Allowance, Home, Link
from cribbage_qt.remote.transport import Trouble
from cribbage_qt.storage.saved_game import Assist, Look, Participant, Who
from cribbage_qt.table.new_games import counted_as_wished
from cribbage_qt.table.referee import Referee, Seat
from cribbage_qt.table.requests import Say, Wish


class FarSeat(Seat):
    def __init__(self, referee: Referee, seat: int, home: Home) -> None:
        self._referee, self._seat, self._home = referee, seat, home
        friend = next((one for one in home.known() if one.id == self._sitter.friend), None)
        self.link = Link(home, self._hello, self._hear, self._on_change, friend)
        self._sent: m.Report | None = None
        self._chat = Allowance(10, 1)

    def open(self) -> None:
        self.link.connect()

    def notice(self) -> None:
        referee = self._referee
        if referee.gathering:
            _shuffle(referee)
        if self._sitter.kind is Who.COMPUTER or not (self.link.open or referee.unfinished):
            self.link.close(True, self.link.trouble)
        elif self.link.open and (report := report_for(referee, self._seat)) != self._sent:
            self._sent = report
            self.link.send(report)

    def overhear(self, seat: int, text: str) -> None:
        self.link.send(m.Said(seat, text))

    def close(self, for_good: bool) -> None:
        self.link.close(for_good)

    @property
    def _sitter(self) -> Participant:
        return self._referee.saved.participants[self._seat]

    def _hello(self) -> m.Hello:
        referee = self._referee
        meeting, people = referee.meeting, len(referee.here) + len(referee.agreements.voices)
        begun = int(meeting.sealed or bool(meeting.earlier))
        name = referee.game.record.players[referee.voice]
        return m.Hello(m.VERSION, True, name, meeting.table, (begun, people))

    def _on_change(self) -> None:
        link = self.link
        if link.trouble is Trouble.THEY_HOST and link.friend and link.theirs:
            self._home.go_to_table(link.friend, link.theirs.table)
            return
        if link.trouble is Trouble.LEFT:
            self._owe_nothing()
        if not (link.open or (meeting := self._referee.meeting).sealed):  # Another may come.
            self._referee.note(commitments=put(meeting.commitments, self._seat, ""))
        self._referee.set_present(self._seat, link.open)

    def _hear(self, message: m.Message) -> None:
        referee, seat, meeting = self._referee, self._seat, self._referee.meeting
        match message:
            case m.Hello(name=name):
                self._arrive(name)
            case m.Commit(meeting.number) if not meeting.sealed:
                self._commit(message)
            case m.Reveal(share) if meeting.sealed and referee.gathering:
                if fingerprint(share) == meeting.commitments[seat]:
                    referee.note(shares=put(meeting.shares, seat, share))
            case m.Checked(meeting.number):
                self._owe_nothing()
            case m.Moved(referee.moment):
                referee.rule_on(seat, message.move)
                return
            case Say(text):
                if (line := m.one_line(text)) and self._chat.spend(self.link.now):
                    referee.rule_on(seat, Say(line))
                return
            case _:
                if isinstance(message, Wish):
                    referee.rule_on(seat, message)
                return
        referee.publish()

    def _arrive(self, name: str) -> None:
        """A friend sits down, or takes their seat back from the computer."""
        referee, friend, self._sent = self._referee, self.link.friend, None
        assert friend
        if friend.id != self._sitter.friend and (referee.meeting.sealed or referee.earlier):
            self.link.close(True, Trouble.STRANGER)
            self.link.friend = next(
                (f for f in self._home.known() if f.id == self._sitter.friend), None
            )
            return
        referee.reseat(self._seat, Participant(Who.FRIEND, friend=friend.id), name)
        referee.set_present(self._seat, True)

    def _commit(self, commit: m.Commit) -> None:
        referee, seat, record = self._referee, self._seat, self._referee.game.record
        look = Look(*(m.one_line(word, m.LONGEST_NAME) for word in commit.look))
        commitments = put(referee.meeting.commitments, seat, m.one_line(commit.commitment))
        referee.note(commitments=commitments, looks=put(referee.meeting.looks, seat, look))
        counting = record.counting is not Counting.AUTOMATIC
        committed = (n for n, promise in enumerate(commitments) if promise)
        wishes = dict.fromkeys((*referee.here, *committed), Counting.AUTOMATIC)
        wishes |= dict.fromkeys(record.claimers if counting else (), record.counting)
        referee.rewrite(counted_as_wished(record, wishes | {seat: commit.counting}))

    def _owe_nothing(self) -> None:
        self._referee.note(owed=tuple(n for n in self._referee.meeting.owed if n != self._seat))


def _shuffle(referee: Referee) -> None:
    meeting, (host, *guests) = referee.meeting, referee.agreements.voices
    if not meeting.sealed:
        if all(meeting.commitments[n] for n in guests) and not referee.agreements.away:
            share = new_seed()
            commitments = put(meeting.commitments, host, fingerprint(share))
            shares = put(meeting.shares, host, share)
            referee.note(commitments=commitments, shares=shares, sealed=True)
            referee.publish()
    elif all(meeting.shares[n] for n in guests):
        referee.shuffled(seed_of(meeting.shares))


def report_for(referee: Referee, seat: int) -> m.Report:
    saved, game, meeting = referee.saved, referee.game, referee.meeting
    record, ending = game.record, None
    if referee.over:
        thrown = tuple(deal.thrown for deal in record.deals)
        ending = m.Ending(meeting.shares, thrown, record.resigned)
    kinds = [Who.COMPUTER if p.kind is Who.COMPUTER else Who.FRIEND for p in saved.participants]
    kinds[seat] = Who.PERSON
    levels = [one.level.partition(":")[0] for one in saved.participants]
    return m.Report(
        meeting.table,
        meeting.number,
        seat,
        record_file.dumps(record._replace(deals=(), seed=None, resigned=None)),
        tuple(zip(kinds, levels, strict=True)),
        meeting.looks,
        saved.match,
        meeting.earlier,
        tuple(sorted(saved.assists(seat))),
        meeting.commitments,
        meeting.sealed,
        referee.agreements,
        referee.cut if len(record.deals) < 2 else None,
        seen_by(range(len(kinds)) if Assist.OPEN_HANDS in saved.assisted else (seat,), game),
        meeting.undos,
        ending,
        not saved.has_cut,
    )
