"""Everything that a phone's page may say: one small JSON object a message."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from cribbage_qt import serial
from cribbage_qt.engine.cards import DECK, Cards

MAX_BYTES = 1000
_CARDS = {str(card): card for card in DECK}

_Word = Annotated[str, Meta(max_length=64)]
_Number = Annotated[int, Meta(ge=0, le=10**9)]
_SomeCards = Annotated[list[Annotated[str, Meta(pattern="^[A2-9TJQK][CDHS]$")]], Meta(max_length=5)]


class _Message(Struct, tag=str.lower, forbid_unknown_fields=True):
    pass


class Hello(_Message):
    """The page makes its own `secret`. With a seat's `key`, that secret becomes the seat's."""

    secret: Annotated[str, Meta(pattern="^[0-9a-f]{32}$")]
    key: _Word = ""


class Code(_Message):
    """From the computer's screen, in exchange for a seat's key."""

    code: _Word


class Name(_Message):
    """One of the computer's players, or the name of a new one."""

    profile: _Number = 0
    name: _Word = ""


class Lay(_Message):
    """A throw, or a card."""

    cards: _SomeCards


class Total(_Message):
    """This and the next two name the `moment` that they answer, so that none is taken twice."""

    moment: _Number
    points: _Number


class Step(_Message):
    moment: _Number
    step: Literal["cut", "on", "undo", "hint", "hurry", "unpick"]


class Pegged(_Message):
    moment: _Number
    side: _Number
    points: _Number


class Pick(_Message):
    """A combination, in counting by hand."""

    kind: Literal["fifteen", "pair", "run", "flush", "nobs"]
    cards: _SomeCards


Message = Hello | Code | Name | Lay | Total | Step | Pegged | Pick


def loads(text: str | bytes) -> Message:
    """A `ValueError` says why this is no message."""
    message: Message = serial.loads(Message, text)  # type: ignore[arg-type]
    return message


def cards_of(message: Lay | Pick) -> Cards:
    return tuple(_CARDS[name] for name in message.cards if name in _CARDS)
