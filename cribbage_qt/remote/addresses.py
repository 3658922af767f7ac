"""What people type to reach each other: a server's address, and a code."""

import os
import re
import unicodedata
from collections.abc import Collection
from difflib import get_close_matches
from urllib.parse import urlsplit

SERVER_VARIABLE = "CRIBBAGE_QT_SERVER"
_PUBLIC_SERVER = "ws://relay.magic-wormhole.io:4000/v1"  # The library's own default.
_PUBLIC_RELAY = "tcp:transit.magic-wormhole.io:4001"
_USUAL_PORT = 4000
_NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_LONGEST = 200


class BadCode(ValueError):
    def __init__(self, word: str = "") -> None:
        super().__init__(f"{word!r} is in no code" if word else "a code is a number and two words")
        self.word = word


def default_server() -> str:
    return os.environ.get(SERVER_VARIABLE) or _PUBLIC_SERVER


def server_url(typed: str) -> str:
    """A bare `host` or `host:port` is a server that was started in the usual way."""
    text = typed.strip()
    whole = "://" in text
    try:
        parts = urlsplit(text if whole else f"ws://{text}")
        port = parts.port
    except ValueError:
        parts = None
    if (
        parts is None
        or len(text) > _LONGEST
        or parts.scheme != "ws"
        or not re.fullmatch(r"([a-z0-9_-]{1,63}\.?)++|[0-9a-f:]+", parts.hostname or "")
        or not re.fullmatch(r"[\w.:\[\]-]+[\w./~-]*", parts.netloc + parts.path, re.ASCII)
        or port == 0
    ):
        raise ValueError(f"{text[:60]!r} is not a server's address, such as ws://HOST:4000/v1")
    place = parts.netloc.lower() + ("" if whole or port else f":{_USUAL_PORT}")
    return f"{parts.scheme}://{place}{parts.path.rstrip('/') or '/v1'}"


def relay_of(server: str) -> str:
    """Any server but the public one has its relay on the same computer, at the next port."""
    parts = urlsplit(server)
    host = parts.netloc.removesuffix(f":{parts.port}")
    return _PUBLIC_RELAY if server == _PUBLIC_SERVER else f"tcp:{host}:{(parts.port or 80) + 1}"


def read_code(typed: str, firsts: Collection[str], seconds: Collection[str]) -> str:
    """A code as it was heard over the telephone, given the words that may stand in each place.

    A wrong word would use the code up for the host as well, so a slip is put right or refused.
    """
    text = unicodedata.normalize("NFKC", typed[:_LONGEST]).casefold()
    number, *words = re.findall(r"[0-9]+|[^\W\d_]+", text) or [""]
    number = str(_NUMBERS.index(number) + 1) if number in _NUMBERS else number.lstrip("0")
    if not (number.isascii() and number.isdigit() and words):
        raise BadCode
    letters = "".join(words)
    for first in firsts:
        if letters.startswith(first) and letters[len(first) :] in seconds:
            return f"{number}-{first}-{letters[len(first) :]}"
    if len(words) != 2:
        raise BadCode
    return f"{number}-{_meant(words[0], firsts)}-{_meant(words[1], seconds)}"


def _meant(word: str, words: Collection[str]) -> str:
    close = [word] if word in words else get_close_matches(word, words, 2, 0.8)
    if len(close) != 1:
        raise BadCode(word)
    return close[0]
