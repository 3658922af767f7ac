"""One game as the store keeps it: its record, and the facts around it."""

from dataclasses import dataclass, field
from datetime import UTC, datetime
from enum import StrEnum
from typing import NamedTuple

from cribbage_qt.engine.deals import dealt_from_seed
from cribbage_qt.engine.match import GameResult, Match
from cribbage_qt.engine.record import Record
from cribbage_qt.engine.rules import FirstCrib

FIRST_PROFILE = 1  # Every store begins with it, and it has the games from before profiles.
ANY_PHONE = "any"  # The first to come with the seat's key.


class Status(StrEnum):
    PLAYING = "playing"  # Until the people at the table have been shown the end.
    FINISHED = "finished"
    ABANDONED = "abandoned"


class Assist(StrEnum):
    """Help that keeps a game from being a fair test of the player."""

    UNDO = "undo"
    HINT = "hint"
    TUTOR = "tutor"
    SAVED = "saved"  # To a file, by an earlier release, whose files showed the hidden cards.
    SEED = "seed"  # Known beforehand.
    AFTER_THE_END = "after_the_end"  # Carried on by undo from a finished game. It never counts.
    STAND_IN = "stand_in"  # The computer moved for a friend who had dropped out.
    OPEN_HANDS = "open_hands"
    HEAD_START = "head_start"


class Who(StrEnum):
    PERSON = "person"  # At this computer.
    COMPUTER = "computer"
    FRIEND = "friend"  # A person elsewhere.


class Participant(NamedTuple):
    """Who sits in a seat. Their name is in the record."""

    kind: Who
    level: str = ""  # A computer's, or that of the computer standing in for a friend.
    profile: int | None = None  # A person's here, unless they are a guest.
    friend: str = ""  # A friend's id, once they have been met.
    phone: str = ""  # For a person on one, the fingerprint of its secret, or `ANY_PHONE`.


ON_A_PHONE = Participant(Who.PERSON, phone=ANY_PHONE)  # They say who they are when they come.


class Look(NamedTuple):
    """How a person likes to appear at the table. With nothing chosen, it is the seat's usual."""

    portrait: str = ""
    peg: str = ""


@dataclass(frozen=True)
class Meeting:
    """What a game with friends far away needs besides its record, to be taken up after a crash.

    It is stored by these names, so a field may be added with a default, but not renamed.
    """

    table: str = ""  # The same on every computer, from game to game.
    host: int = 0  # A seat.
    number: int = 1  # Of this game at the table.
    earlier: tuple[GameResult, ...] = ()  # Of the match's other games.
    commitments: tuple[str, ...] = ()  # By seat, as `shares` and `looks` are.
    shares: tuple[str, ...] = ()  # Of the seed. A guest knows only its own.
    looks: tuple[Look, ...] = ()
    sealed: bool = False  # Every commitment is in, so the shares may be given.
    undos: int = 0
    owed: tuple[int, ...] = ()  # The guests who have yet to learn how the game ended.
    sent: str = ""  # A guest's move that no report has shown yet.
    agreed_undos: int = 0  # How many undos a guest has allowed this game.
    resigning: bool = False  # The host has yet to hear of it.
    appointed: bool = False  # The game before said who deals first.


def against(level: str, profile: int = FIRST_PROFILE) -> tuple[Participant, ...]:
    """The usual game: a person in the first seat, and a computer player in the second."""
    return Participant(Who.PERSON, profile=profile), Participant(Who.COMPUTER, level)


def now() -> str:
    """Exact enough that a seed and the time that it began tell one game from any other."""
    return datetime.now(UTC).isoformat(timespec="microseconds")


@dataclass(eq=False)
class SavedGame:
    record: Record
    participants: tuple[Participant, ...]  # By seat.
    began: str = field(default_factory=now)
    ended: str | None = None
    status: Status = Status.PLAYING
    match: Match | None = None
    watched: int = 0  # Hands of the last deal's show that the player has been shown.
    assisted: set[Assist] = field(default_factory=set)  # For everybody at the table.
    source: Record | None = None  # The file that it was opened from, as it was then.
    id: int | None = None
    goes_on: bool = False  # The game is over, but its match is not, or a friend has yet to hear.
    played: int = 0  # When it was last saved, in microseconds since 1970, if that is known.
    standing: tuple[int, ...] = ()  # Its match's before it, where the other rows may not tell.
    helped: set[tuple[Assist, int]] = field(default_factory=set)  # With the seat that took it.
    meeting: Meeting | None = None

    def assists(self, seat: int | None = None) -> set[Assist]:
        """A seat's, or else those of anybody at this computer."""
        seats = self.seats_of(Who.PERSON) if seat is None else (seat,)
        return self.assisted | {assist for assist, whose in self.helped if whose in seats}

    def seats_of(self, kind: Who) -> tuple[int, ...]:
        return tuple(n for n, one in enumerate(self.participants) if one.kind is kind)

    @property
    def waits(self) -> bool:
        """Whether it, or its match, can be taken up again."""
        begun = not self.uncut or self.meeting is not None or bool(self.standing)
        return self.goes_on or (self.status is Status.PLAYING and (begun or bool(self.phones)))

    @property
    def phones(self) -> tuple[int, ...]:
        """The seats of people here who hold their cards on a phone or tablet."""
        return tuple(n for n, one in enumerate(self.participants) if one.phone)

    def is_same(self, other: "SavedGame") -> bool:
        """Whether the two are one game, though either may have been read from the store."""
        return self is other or (self.id is not None and self.id == other.id)

    @property
    def level(self) -> str:
        """The first computer player's, or nothing if only people play."""
        return next((one.level for one in self.participants if one.kind is Who.COMPUTER), "")

    @property
    def profiles(self) -> set[int]:
        return {one.profile for one in self.participants if one.profile is not None}

    @property
    def seed(self) -> str | None:
        """The seed of all its deals. One from a file, or finished alone by a guest, has none."""
        return self.record.seed if dealt_from_seed(self.source or self.record) else None

    @property
    def uncut(self) -> bool:
        """Still at the cut for deal, so that the record's `first_dealer` means nothing yet."""
        return not (self.record.deals or self.record.real_cards) and self.source is None

    @property
    def has_cut(self) -> bool:
        """With friends: whether the shuffle is followed by a cut for deal."""
        assert self.meeting
        by_turns = self.meeting.earlier and self.record.house.first_crib is FirstCrib.TURNS
        return not (self.meeting.appointed or by_turns)
