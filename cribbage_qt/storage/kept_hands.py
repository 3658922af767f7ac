"""The hands that each profile has kept from Study, with what they did and a note."""

import sqlite3
from contextlib import suppress
from datetime import datetime
from typing import NamedTuple

from cribbage_qt.analysis.insights.themes import Theme
from cribbage_qt.analysis.marks import Mark
from cribbage_qt.engine.cards import Cards, spell
from cribbage_qt.engine.formats import position_line
from cribbage_qt.engine.formats.typed_cards import parse_cards
from cribbage_qt.engine.position import Position


class KeptHand(NamedTuple):
    id: str
    kept: datetime
    position: Position
    move: Cards
    best: Cards
    mark: Mark
    theme: Theme
    note: str

    @property
    def was_wrong(self) -> bool:
        return self.mark > Mark.GOOD


def of(db: sqlite3.Connection, profile: int) -> list[KeptHand]:
    """The latest first. A row that makes no sense is passed over."""
    rows = db.execute("SELECT * FROM kept_hands WHERE profile = ? ORDER BY kept DESC", (profile,))
    return [hand for row in rows if (hand := _hand_of(row))]


def write(db: sqlite3.Connection, profile: int, hand: KeptHand) -> None:
    cards = position_line.dumps(hand.position), spell(hand.move), spell(hand.best)
    row = hand.id, profile, hand.kept.isoformat(), *cards, hand.mark, hand.theme, hand.note
    db.execute("REPLACE INTO kept_hands VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", row)


def forget(db: sqlite3.Connection, hand: str) -> None:
    db.execute("DELETE FROM kept_hands WHERE id = ?", (hand,))


def _hand_of(row: sqlite3.Row) -> KeptHand | None:
    with suppress(ValueError, TypeError):
        return KeptHand(
            row["id"],
            datetime.fromisoformat(row["kept"]),
            position_line.loads(row["line"]),
            tuple(parse_cards(row["move"])),
            tuple(parse_cards(row["best"])),
            Mark(row["mark"]),
            Theme(row["theme"]),
            str(row["note"]),
        )
    return None
