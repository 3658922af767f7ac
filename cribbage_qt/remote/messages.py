"""Everything that two programs say to each other: one JSON object a message."""

import json
from typing import NamedTuple, get_args

from cribbage_qt.engine.cards import Cards
from cribbage_qt.engine.formats import fields
from cribbage_qt.engine.moves import Claim, Move, Play, Throw
from cribbage_qt.remote import codec
from cribbage_qt.remote.report import Report

# Raise it with any change to a message or to the rules. Only equal versions play together.
VERSION = 1
MAX_BYTES = 128_000


class Hello(NamedTuple):
    """Each side's first message. Its type and these keys are the same in every version."""

    version: int
    hosting: bool
    name: str


class Beat(NamedTuple):
    """Says only that the sender is still there."""


class Goodbye(NamedTuple):
    for_good: bool


class Commit(NamedTuple):
    """Ready for game `number`, on the terms reported."""

    number: int
    commitment: str


class Reveal(NamedTuple):
    share: str


class Moved(NamedTuple):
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


class AskUndo(NamedTuple):
    number: int
    undos: int


class AnswerUndo(NamedTuple):
    number: int
    undos: int
    agreed: bool


class AllowHelp(NamedTuple):
    allowed: bool


class Resign(NamedTuple):
    number: int


class Checked(NamedTuple):
    """The guest has the whole record of game `number`."""

    number: int


class Chat(NamedTuple):
    seat: int  # The host goes by the link that a line came on, and not by this.
    text: str


Request = Commit | Reveal | Moved | AskUndo | AnswerUndo | AllowHelp | Resign | Checked | Chat
Message = Hello | Beat | Goodbye | Report | Request

_KINDS: dict[str, type[Message]] = {kind.__name__: kind for kind in get_args(Message)}


def dumps(message: Message) -> bytes:
    written = {"type": type(message).__name__} | codec.encode(message)
    return json.dumps(written, separators=(",", ":")).encode()


def loads(data: bytes) -> Message:
    """A `ValueError` says why this is no message."""
    if len(data) > MAX_BYTES:
        raise ValueError("the message is too large")
    source = fields.parse_object(data)
    kind = _KINDS.get(fields.a_text(fields.need(source, "type"), "type"))
    if kind is None:
        raise ValueError("the message is of no known type")
    return codec.decode(kind, source)
