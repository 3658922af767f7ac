"""Checked reading of JSON values, for records and bot requests. Errors name the key."""

import json
from typing import Any

from cribbage_qt.engine.cards import Card, Cards, parse_card

Json = dict[str, Any]


def parse_object(data: str | bytes) -> Json:
    try:
        value = json.loads(data)
    except (ValueError, RecursionError) as error:
        raise ValueError(f"not valid JSON ({error})") from None
    return an_object(value, "the whole")


def need(source: Json, key: str) -> Any:
    if key not in source:
        raise ValueError(f'"{key}" is missing')
    return source[key]


def _wrong(key: str, wanted: str, value: object) -> ValueError:
    if isinstance(value, list):
        found = f"a list of {len(value)}"
    else:
        found = "an object" if isinstance(value, dict) else json.dumps(value)[:40]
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


def two_scores(value: object) -> tuple[int, int]:
    first, second = (a_number(score, "scores", 0, 120) for score in a_list(value, "scores", 2))
    return first, second
