"""Named tuples as JSON, and back. Their annotations say what a reader will accept."""

import unicodedata
from enum import Enum
from functools import cache
from types import NoneType
from typing import Any, TypeVar, cast, get_args, get_origin, get_type_hints

from cribbage_qt.engine.cards import DECK, Card
from cribbage_qt.engine.formats import fields, record_file
from cribbage_qt.engine.record import Record
from cribbage_qt.engine.rules import Rules, form_named

T = TypeVar("T")

LONGEST_TEXT = 200
_LONGEST_LIST = 400  # Every deal moves a peg, so no game has as many.
_LARGEST_NUMBER = 1_000_000
_CARDS = {str(card): card for card in DECK}
_TURNS_TEXT = ("LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI")


def one_line(text: str) -> str:
    """Without line breaks, control codes, or marks that would turn the text after it around."""
    plain = (
        " " if unicodedata.category(letter) in ("Cc", "Cs") else letter
        for letter in text
        if unicodedata.bidirectional(letter) not in _TURNS_TEXT
    )
    return " ".join("".join(plain).split())


def encode(value: object) -> Any:
    if isinstance(value, Card):
        return str(value)
    if isinstance(value, Rules):
        return value.name
    if isinstance(value, Record):
        return record_file.dumps(value)
    if isinstance(value, Enum):
        return value.name.lower()
    if not isinstance(value, tuple):
        return value
    items = [encode(item) for item in value]
    names = getattr(value, "_fields", None)
    return items if names is None else dict(zip(names, items, strict=True))


def decode(kind: type[T], value: object) -> T:
    """A `ValueError` names the key that is missing, or of the wrong type or size."""
    return cast(T, _read(kind, value, kind.__name__))


def _read(kind: Any, value: object, key: str) -> object:
    if kind is Card:
        if not isinstance(value, str) or value not in _CARDS:
            raise ValueError(f'"{key}" must hold cards')
        return _CARDS[value]
    if kind is bool:
        return fields.a_flag(value, key)
    if kind is int:
        return fields.a_number(value, key, 0, _LARGEST_NUMBER)
    if kind is str:
        return one_line(_short(fields.a_text(value, key), key, LONGEST_TEXT))
    if kind is Rules:
        return form_named(fields.a_text(value, key))
    if kind is Record:
        return record_file.loads(fields.a_text(value, key))
    if get_origin(kind) is tuple:
        items, of = _short(fields.a_list(value, key), key, _LONGEST_LIST), get_args(kind)[0]
        return tuple([_read(of, item, key) for item in items])
    if NoneType in get_args(kind):
        return None if value is None else _read(get_args(kind)[0], value, key)
    if issubclass(kind, Enum):
        if (member := kind.__members__.get(fields.a_text(value, key).upper())) is None:
            raise ValueError(f'"{key}" is not one of its choices')
        return member
    source = fields.an_object(value, f'"{key}"')
    return kind(*[_read(of, fields.need(source, name), name) for name, of in _parts(kind)])


def _short(value: Any, key: str, most: int) -> Any:
    if len(value) > most:
        raise ValueError(f'"{key}" is longer than {most}')
    return value


@cache
def _parts(kind: Any) -> tuple[tuple[str, Any], ...]:
    return tuple(get_type_hints(kind).items())
