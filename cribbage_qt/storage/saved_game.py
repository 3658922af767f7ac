"""One game as the store keeps it: its record, and the facts around it."""

from dataclasses import dataclass, field
from datetime import UTC, datetime
from enum import StrEnum
from typing import NamedTuple

from cribbage_qt.engine.deals import dealt_from_seed
from cribbage_qt.engine.match import Match
from cribbage_qt.engine.record import Record

FIRST_PROFILE = 1  # Every store begins with it, and it has the games from before profiles.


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


class Who(StrEnum):
    PERSON = "person"  # At this computer.
    COMPUTER = "computer"
    FRIEND = "friend"  # A person elsewhere.


class Participant(NamedTuple):
    """Who sits in a seat. Their name is in the record."""

    kind: Who
    level: str = ""  # A computer's.
    profile: int | None = None  # A person's here, unless they are a guest.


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
    assisted: set[Assist] = field(default_factory=set)
    source: Record | None = None  # The file that it was opened from, as it was then.
    id: int | None = None
    match_goes_on: bool = False  # The game is over, and the next of its match is yet to begin.
    played: int = 0  # When it was last saved, in microseconds since 1970, if that is known.
    standing: tuple[int, ...] = ()  # Its match's before it, once an earlier game is deleted.

    @property
    def waits(self) -> bool:
        """Whether it, or its match, can be taken up again."""
        return self.match_goes_on or (self.status is Status.PLAYING and not self.uncut)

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
        """The seed of all its deals. A game from a file may have none."""
        return self.record.seed if self.source is None or dealt_from_seed(self.source) else None

    @property
    def uncut(self) -> bool:
        """Still at the cut for deal, so that the record's `first_dealer` means nothing yet."""
        return not self.record.deals and self.source is None
