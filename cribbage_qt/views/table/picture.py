"""All that the scene needs to draw one moment."""

from dataclasses import dataclass, field
from enum import Enum

from cribbage_qt.engine.cards import Card, Cards
from cribbage_qt.engine.cut import Cut
from cribbage_qt.views.table.tableau import Tableau

# A card of the deal, a place in the spread for the cut, or a layer of the deck.
Key = Card | int | str

ALL_DEALT = 13  # Twelve cards one by one, and then the person's are turned up.


class Glow(Enum):
    LIT = "#ffd23e"
    FOCUS = "#5ee6ff"
    WRONG = "#ff7a6b"
    HINT = "#e6a8ff"


@dataclass(frozen=True)
class Marks:
    """What the player, or the count, has singled out."""

    picked: Cards = ()  # Lifted: chosen for the crib, or for a combination.
    in_crib: Cards = ()  # Those of `picked` that were dragged to the crib.
    lit: Cards = ()
    glow: Glow = Glow.LIT
    focus: Key | None = None


@dataclass(frozen=True)
class Words:
    """The table's text. `headline` is HTML; the rest is plain."""

    names: tuple[str, str] = ("", "")
    headline: str = ""
    prompt: str = ""
    crib: str = ""
    count_title: str = ""
    count: str = ""
    standing: str = ""
    correction: str = ""  # Of a count by hand.
    result: str = ""
    result_detail: str = ""


@dataclass(frozen=True)
class Picture:
    tableau: Tableau
    words: Words = field(default_factory=Words)
    marks: Marks = field(default_factory=Marks)
    cut: Cut | None = None
    dealt: int = ALL_DEALT
    turn: int | None = None
    open_hands: bool = False  # The computer's cards face up too, as in a review.
