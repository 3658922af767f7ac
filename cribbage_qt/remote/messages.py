"""Everything that two programs say to each other: one JSON object a message."""

import unicodedata
from dataclasses import dataclass
from typing import NamedTuple, get_args

from cribbage_qt import serial
from cribbage_qt.engine.cards import Cards
from cribbage_qt.engine.cut import Cut
from cribbage_qt.engine.match import GameResult, Match
from cribbage_qt.engine.moves import Claim, Move, Play, Throw
from cribbage_qt.engine.names import DIRECTION_MARKS
from cribbage_qt.engine.record import Counting
from cribbage_qt.engine.seen import SeenDeal
from cribbage_qt.storage.saved_game import Assist, Look, Who
from cribbage_qt.table.live_game import Agreements
from cribbage_qt.table.requests import Wish

# Raise it with any change to a message or to the rules. Only equal versions play together.
VERSION = 3
MAX_BYTES = 128_000
LONGEST_NAME, LONGEST_TEXT = 40, 200


@dataclass(frozen=True)
class Hello:
    """The one message that goes by the mailbox. Its first three keys are the same for ever."""

    version: int
    hosting: bool
    name: str
    table: str = ""
    claim: tuple[int, ...] = ()  # Of two hosts who look for each other, the greater hosts.
    proofs: tuple[str, ...] = ()  # By which someone who has been met before is known.


@dataclass(frozen=True)
class Beat:
    """Says only that the sender is still there."""


@dataclass(frozen=True)
class Goodbye:
    for_good: bool


@dataclass(frozen=True)
class Commit:
    """A guest's promise of a share in a game's seed, and how they would like to play it."""

    number: int
    commitment: str
    look: Look
    counting: Counting


@dataclass(frozen=True)
class Reveal:
    share: str


@dataclass(frozen=True)
class Moved:
    moment: tuple[int, ...]
    thrown: Cards = ()
    laid: Cards = ()
    claim: int | None = None

    @classmethod
    def of(cls, moment: tuple[int, ...], move: Move) -> "Moved":
        if isinstance(move, Claim):
            return cls(moment, claim=move.points)
        return cls(moment, move.cards) if isinstance(move, Throw) else cls(moment, laid=move.cards)

    @property
    def move(self) -> Move:
        if self.claim is not None:
            return Claim(self.claim)
        return Play(self.laid[0]) if self.laid else Throw(self.thrown)


@dataclass(frozen=True)
class Checked:
    """The guest has the whole record of game `number`."""

    number: int


@dataclass(frozen=True)
class Said:
    seat: int
    text: str


class Ending(NamedTuple):
    """What was hidden until the game was over."""

    shares: tuple[str, ...]  # Of the seed, by seat.
    thrown: tuple[tuple[Cards, ...], ...]  # By deal and seat.
    resigned: int | None


@dataclass(frozen=True)
class Report:
    """All that one seat may know. A repeated one does nothing, and a missed one costs nothing."""

    table: str
    number: int
    seat: int
    blank: str  # The record, with no seed and no deals.
    seated: tuple[tuple[Who, str], ...]  # Each seat's kind and level, as the guest is to have them.
    looks: tuple[Look, ...]
    match: Match | None
    earlier: tuple[GameResult, ...]
    assists: tuple[Assist, ...]
    commitments: tuple[str, ...]
    sealed: bool
    agreements: Agreements
    cut: Cut | None
    seen: tuple[SeenDeal, ...]
    undos: int
    ending: Ending | None
    appointed: bool = False  # There is no cut for deal.


Message = Hello | Beat | Goodbye | Commit | Reveal | Moved | Checked | Said | Report | Wish
_KINDS: dict[str, type[Message]] = {kind.__name__: kind for kind in get_args(Message)}


@dataclass
class _Kind:
    type: str


def dumps(message: Message) -> bytes:
    return serial.dumps({"type": type(message).__name__} | vars(message)).encode()


def loads(data: bytes) -> Message:
    """A `ValueError` says why this is no message."""
    if len(data) > MAX_BYTES or (kind := _KINDS.get(serial.loads(_Kind, data).type)) is None:
        raise ValueError("the message is too large, or of no known type")
    return serial.loads(kind, data)


def one_line(text: str, longest: int = LONGEST_TEXT) -> str:
    """Without line breaks, control codes, or marks that would turn the text after it around."""
    plain = (
        " " if unicodedata.category(letter) in ("Cc", "Cs") else letter
        for letter in text
        if unicodedata.bidirectional(letter) not in DIRECTION_MARKS
    )
    return " ".join("".join(plain).split())[:longest].rstrip()
