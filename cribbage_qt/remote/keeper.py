"""Keeps a sitting in the store, and puts each game that ends at it into the history."""

import sqlite3
from collections.abc import Callable
from dataclasses import replace
from secrets import token_hex

from cribbage_qt.engine.record import Record, turned_to
from cribbage_qt.remote import sitting as sitting_file
from cribbage_qt.remote.party import Party
from cribbage_qt.remote.report import Report
from cribbage_qt.remote.sitting import Sitting
from cribbage_qt.storage import friends
from cribbage_qt.storage.friends import StoredSitting
from cribbage_qt.storage.saved_game import Assist, Participant, SavedGame, Status, Who, now

Change = Callable[[Callable[[sqlite3.Connection], bool]], bool | None]


def new_row(profile: int, server: str) -> StoredSitting:
    return StoredSitting(token_hex(16), profile, server, now(), "", now(), "")


class Keeper:
    """What cannot be written now is written with the next change."""

    def __init__(self, change: Change, row: StoredSitting) -> None:
        self._change, self.row = change, row
        self._number = sitting_file.loads(row.state).report.number if row.state else 0
        self._ended: dict[int, tuple[SavedGame, int]] = {}

    def keep(self, sitting: Sitting, party: Party) -> None:
        report = sitting.report
        if report.number != self._number:
            self._number, self.row = report.number, self.row._replace(began=now(), assisted="")
        if (record := party.finished) and (result := party.result):
            rules = record.rules
            winner = (result.winner - rules.side_of(report.seat)) % rules.sides
            self._ended.setdefault(report.number, (self._saved(report, record), winner))
        self.row = self.row._replace(played=now(), state=sitting_file.dumps(sitting))
        self._write(forget=False)

    def mark(self, assist: Assist) -> None:
        if assist not in self.row.assisted.split():
            self.row = self.row._replace(assisted=f"{self.row.assisted} {assist}".strip())
            self._write(forget=False)

    def forget(self) -> None:
        self._write(forget=True)

    def _write(self, forget: bool) -> None:
        def write(db: sqlite3.Connection) -> bool:
            for number, (game, winner) in self._ended.items():
                friends.add_game(db, self.row.id, number, game, winner)
            if forget:
                friends.forget(db, self.row.id)
            else:
                friends.write(db, self.row)
            return True

        if self._change(write):
            self._ended.clear()

    def _saved(self, report: Report, record: Record) -> SavedGame:
        """The game as the history has it, where the person here is always player 0."""
        others = (report.seats[n] for n in record.rules.round_from(report.seat)[:-1])
        participants = (
            Participant(Who.PERSON, profile=self.row.profile),
            *(Participant(Who.COMPUTER if one.level else Who.FRIEND, one.level) for one in others),
        )
        assisted = {assist for assist in Assist if assist in self.row.assisted.split()}
        assisted |= {Assist.UNDO} if report.undos else set()
        assisted |= {Assist.STAND_IN} if report.stood_in_for else set()
        resigned = report.ending is not None and report.ending.resigned is not None
        match, first = report.terms.match, report.number - len(report.results)
        return SavedGame(
            turned_to(report.seat, record),
            participants,
            began=self.row.began,
            ended=now(),
            status=Status.ABANDONED if resigned else Status.FINISHED,
            match=match and replace(match, id=f"{self.row.id}-{first}"),
            watched=record.rules.seats + 1,
            assisted=assisted,
        )
