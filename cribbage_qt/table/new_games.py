"""How a game is set up, and how one follows another."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from secrets import token_hex
from typing import NamedTuple

from cribbage_qt.engine.cut import seed_dealt_by
from cribbage_qt.engine.deals import new_seed
from cribbage_qt.engine.game import start
from cribbage_qt.engine.match import GameResult, Match
from cribbage_qt.engine.record import Counting, Record, new_record
from cribbage_qt.engine.recount import recounted
from cribbage_qt.engine.rules import STANDARD, Rules
from cribbage_qt.storage.saved_game import Assist, Look, Meeting, Participant, SavedGame, Who


class Lineup(NamedTuple):
    rules: Rules
    participants: tuple[Participant, ...]  # By seat.
    open_hands: bool = False
    scores: tuple[int, ...] = ()  # By side, if one has a head start.

    @classmethod
    def of(cls, saved: SavedGame) -> "Lineup":
        scores = saved.record.scores if Assist.HEAD_START in saved.assisted else ()
        open_hands = Assist.OPEN_HANDS in saved.assisted
        return cls(saved.record.rules, saved.participants, open_hands, scores)

    @property
    def people(self) -> tuple[int, ...]:
        return tuple(n for n, one in enumerate(self.participants) if one.kind is Who.PERSON)

    @property
    def has_friends(self) -> bool:
        return any(one.kind is Who.FRIEND for one in self.participants)

    @property
    def is_usual(self) -> bool:
        """One person against the computer, at the standard game."""
        return self.rules == STANDARD and self.people == (0,) and not self.has_friends


def one_person(profile: int, level: str, rules: Rules = STANDARD) -> Lineup:
    others = [Participant(Who.COMPUTER, level)] * (rules.seats - 1)
    return Lineup(rules, (Participant(Who.PERSON, profile=profile), *others))


def new_game(lineup: Lineup, seed: str | None = None, match: Match | None = None) -> SavedGame:
    """Its people have yet to be named. With friends it has no seed until all have had a hand."""
    marks = {
        Assist.SEED: seed is not None,
        Assist.OPEN_HANDS: lineup.open_hands,
        Assist.HEAD_START: any(lineup.scores),
    }
    record = new_record(lineup.rules)
    names = tuple(one.level.partition(":")[0] for one in lineup.participants)
    record = record._replace(players=names, scores=lineup.scores or record.scores)
    meeting = None
    if lineup.has_friends:
        blank, looks = ("",) * len(names), (Look(),) * len(names)
        meeting = Meeting(token_hex(16), lineup.people[0], 1, (), blank, blank, looks)
    else:
        record = record._replace(seed=new_seed() if seed is None else seed)
    assisted = {assist for assist, marked in marks.items() if marked}
    return SavedGame(record, lineup.participants, match=match, assisted=assisted, meeting=meeting)


def following(last: SavedGame, results: Sequence[GameResult]) -> SavedGame:
    """With the `results` of a match that goes on, its next game: the first crib passes left.

    A friend whom the computer has stood in for loses the seat.
    """
    seated = tuple(Participant(Who.COMPUTER, p.level) if p.level else p for p in last.participants)
    match = last.match if results else last.match and replace(last.match, id=token_hex(16))
    saved = new_game(Lineup.of(last)._replace(participants=seated), match=match)
    record, rules = saved.record, saved.record.rules
    names = tuple(new or old for new, old in zip(record.players, last.record.players, strict=True))
    dealer = rules.left_of(last.record.first_dealer)
    saved.record = record = record._replace(players=names, first_dealer=dealer if results else 0)
    if saved.meeting and last.meeting:
        table, number = last.meeting.table, last.meeting.number + 1
        saved.meeting = replace(saved.meeting, table=table, number=number, earlier=tuple(results))
    elif results:
        saved.record = dealt(record._replace(seed=seed_dealt_by(dealer, rules.seats)), dealer)
    return saved


def dealt(record: Record, dealer: int) -> Record:
    return start(record._replace(first_dealer=dealer)).deal_next()[0].record


def counted_as_wished(record: Record, wishes: Mapping[int, Counting], seen: int = 0) -> Record:
    """Each person counts as they prefer, and it is muggins only if all who count want it."""
    own = {seat: wish for seat, wish in sorted(wishes.items()) if wish is not Counting.AUTOMATIC}
    if not own:
        return recounted(record, Counting.AUTOMATIC, (0,), seen)
    gentle = Counting.BY_HAND in own.values()
    return recounted(record, Counting.BY_HAND if gentle else Counting.MUGGINS, tuple(own), seen)
