"""What a table is told besides the events: who sits where, and what it is waiting for."""

from dataclasses import dataclass
from enum import Enum, auto

from cribbage_qt.engine.cards import Cards
from cribbage_qt.engine.cut import Cut
from cribbage_qt.engine.match import GameResult, Match
from cribbage_qt.engine.record import Record
from cribbage_qt.engine.rules import Rules


class Waiting(Enum):
    """What must happen next."""

    CUT = auto()
    THROW = auto()
    STARTER = auto()  # Pone cuts the deck by hand.
    PLAY = auto()
    CLAIM = auto()
    OTHER = auto()  # The computer, or a person elsewhere, is to move.
    HANDOVER = auto()  # One of several people here asks to see their hand.
    SHOW = auto()  # The viewer moves on to the next hand's count.
    DEAL = auto()  # The viewer moves on to the next deal.
    OVER = auto()
    NOTHING = auto()  # The table only shows, as in a review.


@dataclass(frozen=True)
class Seating:
    rules: Rules
    names: tuple[str, ...]  # By seat, as a record has them.
    start: tuple[int, ...]  # The scores, by side.
    people: tuple[int, ...] = (0,)  # The seats that are played from this table.
    far: tuple[int, ...] = ()  # Those of people elsewhere, who take their own time to think.

    @classmethod
    def of(cls, record: Record, people: tuple[int, ...] = (0,)) -> "Seating":
        return cls(record.rules, record.players, record.scores, people)

    @property
    def you(self) -> int | None:
        """The seat that the table speaks to, unless several people share it."""
        return self.people[0] if len(self.people) == 1 else None

    def track(self, side: int) -> int:
        """Its place on the board, where the first person here has the first track."""
        return (side - self.people[0]) % self.rules.sides


@dataclass(frozen=True)
class Standing:
    """A match, by side."""

    match: Match
    before: tuple[int, ...]
    after: tuple[int, ...]  # With this game, once the viewer has seen it end.
    results: tuple[GameResult, ...] = ()  # Those that `after` comes from.

    @property
    def winner(self) -> int | None:
        return self.match.winner(self.after, self.results)

    @property
    def is_over(self) -> bool:
        return self.winner is not None


@dataclass(frozen=True)
class Prompt:
    waiting: Waiting
    seat: int | None = None  # Whose move it is.
    cut: Cut | None = None
    standing: Standing | None = None
    can_swap: bool = False  # Whether the game, now over, can be played from another seat.
    remark: str = ""  # To be said in place of the table's own prompt.
    can_play_on: bool = True  # Whether, the game being over, another can be asked for.


@dataclass(frozen=True)
class Facing:
    """The table turns to one of several people, and shows them the cards that they `kept`.

    With none, their hand is put face down again.
    """

    seat: int
    kept: Cards = ()
