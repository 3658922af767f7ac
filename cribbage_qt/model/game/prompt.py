"""What a table is told besides the events: who sits where, and what it is waiting for."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cached_property
from itertools import product

from cribbage_qt.engine.cards import Cards
from cribbage_qt.engine.cut import Cut
from cribbage_qt.engine.match import GameResult, Match
from cribbage_qt.engine.record import Record
from cribbage_qt.engine.rules import Rules
from cribbage_qt.model.stored.settings import PEGS
from cribbage_qt.storage.saved_game import Assist, Look, SavedGame, Who


class Waiting(Enum):
    """What must happen next."""

    CUT = auto()
    THROW = auto()
    STARTER = auto()  # Pone cuts the deck by hand.
    PLAY = auto()
    PEG = auto()  # Under full muggins, what the card just laid scores.
    CLAIM = auto()
    CALL = auto()  # Under full muggins, whether another's claim is right.
    BOARD = auto()  # Points made with real cards.
    OTHER = auto()  # The computer, or a person elsewhere, is to move.
    HANDOVER = auto()  # One of several people here asks to see their hand.
    SHOW = auto()  # The viewer moves on to the next hand's count.
    DEAL = auto()  # The viewer moves on to the next deal.
    OVER = auto()
    NOTHING = auto()  # The table only shows, as in a review, or waits for the network.


@dataclass(frozen=True)
class Seating:
    rules: Rules
    names: tuple[str, ...]  # By seat, as a record has them.
    start: tuple[int, ...]  # The scores, by side.
    people: tuple[int, ...] = (0,)  # The seats that are played from this table.
    far: tuple[int, ...] = ()  # Those of people elsewhere, who take their own time to think.

    open_hands: bool = False
    looks: tuple[Look, ...] = ()  # By seat, as `coats` are.
    coats: tuple[int, ...] = ()
    real_cards: bool = False
    phones: tuple[int, ...] = ()  # The seats that are on one.

    @classmethod
    def of(cls, record: Record) -> "Seating":
        return cls(record.rules, record.players, record.scores, coats=record.coats)

    @classmethod
    def at(cls, saved: SavedGame, record: Record, looks: Sequence[Look] = ()) -> "Seating":
        return replace(
            cls.of(record),
            people=saved.seats_of(Who.PERSON),
            far=saved.seats_of(Who.FRIEND),
            open_hands=Assist.OPEN_HANDS in saved.assisted,
            looks=tuple(looks),
            real_cards=record.real_cards,
            phones=saved.phones,
        )

    @property
    def you(self) -> int | None:
        """The seat that the table speaks to, unless several people share it."""
        return self.people[0] if len(self.people) == 1 else None

    @property
    def nearest(self) -> int:
        """The first person here or, at a table that only looks on, the first elsewhere."""
        return (self.people or self.far)[0]

    @property
    def sides(self) -> list[int]:
        """That of the nearest seat comes first."""
        return [self.rules.side_of(self.nearest + n) for n in range(self.rules.sides)]

    @cached_property
    def colours(self) -> tuple[str, ...]:
        """By side, and the same on every computer. Of two who want one, the first seat has it."""
        chosen: dict[int, str] = {}
        wishes = [(self.rules.side_of(seat), look.peg) for seat, look in enumerate(self.looks)]
        usual = [(side, PEGS[side]) for side in range(self.rules.sides)]
        for side, peg in (*wishes, *usual, *product(range(self.rules.sides), PEGS)):
            if peg in PEGS and peg not in chosen.values():
                chosen.setdefault(side, peg)
        return tuple(chosen[side] for side in range(self.rules.sides))


@dataclass(frozen=True)
class MatchScore:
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
    standing: MatchScore | None = None
    can_swap: bool = False  # Whether the game, now over, can be played from another seat.
    awaited: tuple[int, ...] = ()  # The other seats that are to cut, to move or to be ready.
    away: tuple[int, ...] = ()  # Friends who are not connected.
    ready: tuple[int, ...] = ()  # For another game.
    is_ready: bool = False  # Whether the people here are.


@dataclass(frozen=True)
class Facing:
    """The table turns to one of several people, and shows them the cards that they `kept`.

    With none, their hand is put face down again.
    """

    seat: int
    kept: Cards = ()
