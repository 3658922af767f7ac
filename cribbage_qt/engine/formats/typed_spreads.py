"""A game's spread as people write it on a club card: `+12`, `-5`, `(5)`, `W 12`, `lost by 5`."""

import re
import unicodedata

from cribbage_qt.engine.calls import Translate, english
from cribbage_qt.engine.rules import GAME_HOLE

_WON, _LOST = r"\+|w|won|win", r"[-−–—(]|l|lost|loss|lose"
_SIGN = rf"(?:({_WON})|({_LOST}))"
_SPREAD = re.compile(rf"{_SIGN}?\s*(?:by\s*)?(\d{{1,9}})(?:[.,]0+)?\)?\s*{_SIGN}?")


def outcome(text: str) -> bool | None:
    """Whether these words say won or lost, if they say either."""
    found = re.fullmatch(_SIGN, _plain(text))
    return bool(found[1]) if found else None


def read(text: str, translate: Translate = english) -> tuple[bool | None, int]:
    """Whether it was won, if it says, and the holes. A `ValueError` says what is wrong."""
    found = _SPREAD.fullmatch(_plain(text))
    if not found or ((found[1] or found[4]) and (found[2] or found[5])):
        fault = translate("Club", "“{text}” is not a spread: write it as +12 or -5")
        raise ValueError(fault.format(text=text[:20]))
    if not 0 < (holes := int(found[3])) <= GAME_HOLE:
        fault = translate("Club", "a game is won or lost by 1 to {most}, and not by {holes}")
        raise ValueError(fault.format(most=GAME_HOLE, holes=holes))
    return True if found[1] or found[4] else False if found[2] or found[5] else None, holes


def _plain(text: str) -> str:
    """A spreadsheet puts an apostrophe before what it must not take for a number."""
    return unicodedata.normalize("NFKC", text).casefold().strip().removeprefix("'")
