"""All that the scene needs to draw one moment."""

from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

from cribbage_qt.engine.cards import Card, Cards
from cribbage_qt.engine.cut import Cut
from cribbage_qt.model.game.table_state import TableState
from cribbage_qt.views.art.sprites import Glow

# A card that can be seen, a place in the spread for the cut, or the name of a face-down card.
Key = Card | int | str


@dataclass(frozen=True)
class Marks:
    """What the player, or the count, has singled out."""

    picked: Cards = ()  # Lifted: chosen for the crib, or for a combination.
    in_crib: Cards = ()  # Those of `picked` that were dragged to the crib.
    lit: Cards = ()
    glow: Glow = Glow.LIT
    focus: Key | None = None


class Ending(NamedTuple):
    """Where a finished game's points came from."""

    titles: tuple[str, ...]
    rows: tuple[tuple[str, tuple[int, ...]], ...]  # A side's name, and a figure for each title.
    best: str = ""
    luck: str = ""

    def lines(self) -> list[str]:
        """As plain text."""
        totals = []
        for name, row in self.rows:
            parts = (f"{title.lower()} {n}" for title, n in zip(self.titles, row, strict=True))
            totals.append(f"{name}: {', '.join(parts)}")
        return [line for line in (*totals, self.best, self.luck) if line]


class Occasion(NamedTuple):
    rosette: str
    cheered: bool  # It is to the good of someone at this table.


@dataclass(frozen=True)
class Words:
    """The table's text. `headline` is HTML; the rest is plain."""

    headline: str = ""
    prompt: str = ""
    crib: str = ""
    count_title: str = ""
    count: str = ""
    standing: str = ""
    correction: str = ""  # Of a count by hand.
    result: str = ""
    result_detail: str = ""
    ending: Ending | None = None
    reaction: tuple[int, str] | None = None  # A seat, and what its character says.
    keypad: bool = False  # The scores that a card can make lie under the headline.


class Landmark(Enum):
    CRIB = auto()
    DECK = auto()
    COUNT = auto()


class Hole(NamedTuple):
    side: int
    number: int


class Pointer(NamedTuple):
    """A few words of a lesson, and the cards or the place that they are about."""

    words: str
    at: Cards | Landmark | Hole
    alone: bool = False  # In place of the table's own message.


@dataclass(frozen=True)
class Snapshot:
    state: TableState
    words: Words = field(default_factory=Words)
    marks: Marks = field(default_factory=Marks)
    cut: Cut | None = None
    dealing: int | None = None  # How many cards are out, while they are being dealt.
    turn: int | None = None  # A seat.
    open_crib: bool = False  # Face up as far as it is known, as in a review.
    tally: int | None = None  # How many counts are finished, while they are set side by side.
    pointer: Pointer | None = None
    occasion: Occasion | None = None
    deck_is_cut: bool = False  # Its upper part is lifted aside, for the starter.
