"""Checked reading of JSON values, for records and bot requests. Errors name the key."""

import json
from collections.abc import Collection
from typing import Any

from cribbage_qt.engine.cards import Card, Cards
from cribbage_qt.engine.formats.typed_cards import parse_card

Json = dict[str, Any]

LONGEST_LINE = 65_536  # Bytes in a request or a reply of the bot protocol, with the line's end.
_AS_TEXT = "save it as plain text in UTF-8"


def parse_object(data: str | bytes) -> Json:
    try:
        value = json.loads(data.removeprefix("\ufeff") if isinstance(data, str) else data)
    except (ValueError, RecursionError) as error:
        raise ValueError(f"not valid JSON: {_cause(error)}") from None
    return an_object(value, "the whole")


def _cause(error: Exception) -> str:
    """What whoever typed or saved the text has to change."""
    if isinstance(error, UnicodeDecodeError):
        line = error.object.count(b"\n", 0, error.start) + 1
        return f"line {line} is not in UTF-8 (perhaps it was saved as ANSI): {_AS_TEXT}"
    if not isinstance(error, json.JSONDecodeError):
        return "it is nested too deeply" if isinstance(error, RecursionError) else str(error)
    if not error.doc.strip():
        return "it is empty"
    if error.doc.startswith(("{\\rtf", "PK\x03")):
        return f"it is a word processor's document: {_AS_TEXT}"
    before, here = error.doc[: error.pos].rstrip()[-1:], error.doc[error.pos : error.pos + 1]
    where = f"line {error.lineno}, column {error.colno}"
    if not here or error.msg.startswith("Unterminated"):
        return f"it ends too soon: a closing quote or bracket is missing after {where}"
    if here in "“”„‘’«»'":
        kind = "single" if here == "'" else "curly"
        return f'{where} has a {kind} quote: use straight double quotes, as in "5H"'
    if not here.isascii() and (here.isspace() or not here.isprintable()):
        return f"{where} has a non-breaking or invisible space: use ordinary spaces"
    if here == "," or (before == "," and here in "]}"):
        return f"{where} has a comma too many"
    if here in "/#":
        return f"{where} has a comment, which JSON does not allow"
    if error.msg.startswith("Invalid control"):
        return f"{where} has a line break or tab inside quotes: is a straight quote missing?"
    return f"{error.msg.lower()} at {where}, before {error.doc[error.pos :][:20]!r}"


def with_keys(source: Json, keys: Collection[str]) -> Json:
    """`source` with any of `keys` that has other capitals or spacing, such as "Scores", put right.

    A likely slip for a key that is absent, such as "score", is refused, since to pass over it
    would change the result unseen. Other unknown keys are left alone.
    """
    strange = [key for key in source if key not in keys]
    if not strange:
        return source
    source = dict(source)
    absent = {_letters(key): key for key in keys if key not in source}
    for key in strange:
        if meant := absent.pop(_letters(key), None):
            source[meant] = source.pop(key)
    for key in strange:
        for letters, meant in absent.items() if key in source else ():
            if _is_slip(_letters(key), letters, source[key]):
                raise ValueError(f'{json.dumps(key)} is not a key: is it meant for "{meant}"?')
    return source


def _letters(key: str) -> str:
    return "".join(filter(str.isalnum, key.casefold()))


def _is_slip(written: str, key: str, value: object) -> bool:
    if type(value) is int or value is None:  # No key that may be left out holds a number.
        return False
    if sorted(written.removesuffix("s")) == sorted(key.removesuffix("s")):
        return True
    from difflib import get_close_matches

    # Looser likeness needs the value to fit too, or `"scorer": "Ann"` would be refused.
    return isinstance(value, list | bool) and bool(get_close_matches(written, [key], cutoff=0.8))


def need(source: Json, key: str) -> Any:
    if key not in source:
        raise ValueError(f'"{key}" is missing')
    return source[key]


def _wrong(key: str, wanted: str, value: object) -> ValueError:
    if isinstance(value, list):
        found = f"a list of {len(value)}"
    else:
        found = "an object" if isinstance(value, dict) else json.dumps(value, default=repr)[:40]
    return ValueError(f"{key} must be {wanted}, not {found}")


def an_object(value: object, what: str) -> Json:
    if not isinstance(value, dict):
        raise _wrong(what, "a JSON object", value)
    return value


def a_list(value: object, key: str, length: int | None = None) -> list[Any]:
    if not isinstance(value, list) or length not in (None, len(value)):
        raise _wrong(f'"{key}"', "a list" if length is None else f"a list of {length}", value)
    return value


def a_number(value: object, key: str, least: int, most: int) -> int:
    if type(value) is not int or not least <= value <= most:
        raise _wrong(f'"{key}"', f"a whole number from {least} to {most}", value)
    return value


def a_flag(value: object, key: str) -> bool:
    if not isinstance(value, bool):
        raise _wrong(f'"{key}"', "true or false", value)
    return value


def a_text(value: object, key: str) -> str:
    if not isinstance(value, str):
        raise _wrong(f'"{key}"', "text", value)
    return check_text(value, f'"{key}"')


def check_text(text: str, what: str) -> str:
    """Refuse a lone surrogate, which could be neither hashed nor saved."""
    try:
        text.encode()
    except UnicodeEncodeError:
        raise ValueError(f"{what} is not valid Unicode text") from None
    return text


def a_card(value: object, key: str) -> Card:
    if not isinstance(value, str):
        raise _wrong(f'a card in "{key}"', 'text such as "5H"', value)
    return parse_card(value)


def some_cards(value: object, key: str, length: int | None = None) -> Cards:
    return tuple([a_card(word, key) for word in a_list(value, key, length)])
