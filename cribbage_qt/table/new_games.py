"""How a game is set up, and how one follows another."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from secrets import token_hex
from typing import NamedTuple

from cribbage_qt.engine.cut import seed_dealt_by
from cribbage_qt.engine.deals import new_seed
from cribbage_qt.engine.game import Game, start
from cribbage_qt.engine.match import GameResult, Match, next_dealer
from cribbage_qt.engine.record import Counting, Record, new_record
from cribbage_qt.engine.recount import recounted
from cribbage_qt.engine.rules import AT_THE_CLUB, STANDARD, House, Rules
from cribbage_qt.storage.saved_game import (
    ANY_PHONE,
    Assist,
    Look,
    Meeting,
    Participant,
    SavedGame,
    Who,
)


class Lineup(NamedTuple):
    rules: Rules
    participants: tuple[Participant, ...]  # By seat.
    open_hands: bool = False
    scores: tuple[int, ...] = ()  # By side, if one has a head start.
    real_cards: bool = False
    names: tuple[str, ...] = ()  # By seat, for guests at the peg board.

    @classmethod
    def of(cls, saved: SavedGame) -> "Lineup":
        scores = saved.record.scores if Assist.HEAD_START in saved.assisted else ()
        open_hands = Assist.OPEN_HANDS in saved.assisted
        return cls(
            saved.record.rules, saved.participants, open_hands, scores, saved.record.real_cards
        )

    @property
    def people(self) -> tuple[int, ...]:
        return tuple(n for n, one in enumerate(self.participants) if one.kind is Who.PERSON)

    @property
    def has_friends(self) -> bool:
        return any(one.kind is Who.FRIEND for one in self.participants)

    @property
    def is_usual(self) -> bool:
        """One person against the computer, at the standard game."""
        elsewhere = self.has_friends or any(one.phone for one in self.participants)
        return self.rules == STANDARD and self.people == (0,) and not elsewhere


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
    record = record._replace(players=lineup.names or names, scores=lineup.scores or record.scores)
    meeting = None
    if lineup.has_friends:
        blank, looks = ("",) * len(names), (Look(),) * len(names)
        meeting = Meeting(token_hex(16), lineup.people[0], 1, (), blank, blank, looks)
    elif lineup.real_cards:
        record = record._replace(pegged=((),))
    else:
        record = record._replace(seed=new_seed() if seed is None else seed)
    assisted = {assist for assist, marked in marks.items() if marked}
    return SavedGame(record, lineup.participants, match=match, assisted=assisted, meeting=meeting)


def following(last: SavedGame, results: Sequence[GameResult]) -> SavedGame:
    """With the `results` of a match that goes on, its next game, under the rules it began with.

    A friend whom the computer has stood in for loses the seat.
    """
    seated = tuple(Participant(Who.COMPUTER, p.level) if p.level else p for p in last.participants)
    match = last.match if results else last.match and last.match.afresh()
    saved = new_game(Lineup.of(last)._replace(participants=seated), match=match)
    record = saved.record
    names = tuple(new or old for new, old in zip(record.players, last.record.players, strict=True))
    saved.record = record._replace(players=names, house=last.record.house)
    if saved.meeting and last.meeting:
        table, number = last.meeting.table, last.meeting.number + 1
        saved.meeting = replace(saved.meeting, table=table, number=number, earlier=tuple(results))
    seat_the_club(saved, len(results))
    return saved


def with_the_phones_of(last: SavedGame, seated: Sequence[Participant]) -> tuple[Participant, ...]:
    """A phone that was at the last table takes a seat that wants one: its own, if that does."""
    had = {n: one for n, one in enumerate(last.participants) if one.phone not in ("", ANY_PHONE)}
    named = {one.profile for one in seated} - {None}
    had = {n: one for n, one in had.items() if one.profile not in named}
    wanting = [n for n, one in enumerate(seated) if one.phone == ANY_PHONE and not one.profile]
    taken = {n: had.pop(n) for n in wanting if n in had}
    taken |= zip((n for n in wanting if n not in taken), had.values(), strict=False)
    return tuple(taken.get(n, one) for n, one in enumerate(seated))


def under(house: House, saved: SavedGame) -> None:
    """Give a new game, and any match that it begins, these house rules. A club has its own."""
    house = AT_THE_CLUB if saved.match and saved.match.card else house
    saved.record = saved.record._replace(house=house)
    saved.match = saved.match and saved.match.under(house)


def seat_the_club(saved: SavedGame, game: int) -> None:
    """On a club night the person is in the first seat, and each game has another opponent."""
    if saved.match and saved.match.night:
        from cribbage_qt.arena.club_night import room

        level, coat = room(saved.match.id)[game]
        saved.participants = saved.participants[0], Participant(Who.COMPUTER, level)
        players = saved.record.players[0], level
        saved.record = saved.record._replace(players=players, coats=(0, coat) if coat else ())


def give_the_first_crib(saved: SavedGame, last: Game, results: Sequence[GameResult]) -> None:
    """As the house rules say. With friends, the deal waits for the shuffle."""
    record = saved.record
    dealer = next_dealer(last, record.house)
    if dealer is None:
        if saved.match and results:  # It must wait at its cut, as a first game does not.
            saved.standing = saved.match.standing(results, record.rules.sides)
    elif saved.meeting or record.real_cards:
        saved.record = record._replace(first_dealer=dealer)
        saved.meeting = saved.meeting and replace(saved.meeting, appointed=True)
    else:
        saved.record = dealt(
            record._replace(seed=seed_dealt_by(dealer, record.rules.seats)), dealer
        )


def dealt(record: Record, dealer: int) -> Record:
    return start(record._replace(first_dealer=dealer)).deal_next()[0].record


def counted_as_wished(record: Record, wishes: Mapping[int, Counting], seen: int = 0) -> Record:
    """Each person counts as they prefer, and it is muggins only if all who count want it.

    Full muggins leaves nobody out, so everybody must want that.
    """
    own = {seat: wish for seat, wish in sorted(wishes.items()) if wish is not Counting.AUTOMATIC}
    if not own:
        return recounted(record, Counting.AUTOMATIC, (0,), seen)
    if set(wishes.values()) == {Counting.FULL_MUGGINS}:
        return recounted(record, Counting.FULL_MUGGINS, tuple(own), seen)
    gentle = Counting.BY_HAND in own.values()
    return recounted(record, Counting.BY_HAND if gentle else Counting.MUGGINS, tuple(own), seen)
