"""One program's memory of a table of friends: enough to take it up again after a crash."""

import json
from typing import NamedTuple

from cribbage_qt.engine.formats import fields
from cribbage_qt.engine.record import Record
from cribbage_qt.remote import codec
from cribbage_qt.remote.messages import Moved
from cribbage_qt.remote.report import Report

# What is stored outlives this version. Renaming or adding a field here, in a `Report` or in
# `Moved` needs a new format, and a step in `loads` from the old one.
FORMAT = 1


class Hosting(NamedTuple):
    """Each tuple but the last is by seat."""

    secrets: tuple[str, ...]
    promised: tuple[str, ...]  # Commitments for the next game.
    next_shares: tuple[str, ...]
    shares: tuple[str, ...] = ()
    record: Record | None = None
    owed: tuple[int, ...] = ()  # The guests who have yet to learn how the game ended.


class Visiting(NamedTuple):
    secret: str
    next_share: str = ""
    sent: Moved | None = None  # A move that no report has shown yet.
    agreed_undos: int = 0  # How many undos this game may have had.
    resigning: bool = False


class Sitting(NamedTuple):
    report: Report
    hosting: Hosting | None = None
    visiting: Visiting | None = None


def dumps(sitting: Sitting) -> str:
    return json.dumps({"format": FORMAT} | codec.encode(sitting))


def loads(text: str) -> Sitting:
    source = fields.parse_object(text)
    fields.a_number(fields.need(source, "format"), "format", FORMAT, FORMAT)
    return codec.decode(Sitting, source)
