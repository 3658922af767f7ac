"""What the people at one computer may ask for, besides a move."""

from dataclasses import dataclass

from cribbage_qt.engine.moves import Move, Peg


@dataclass(frozen=True)
class CutAt:
    place: int  # In the spread.


@dataclass(frozen=True)
class NextDeal:
    """The first to ask has it dealt. The others come to it at their own pace."""


@dataclass(frozen=True)
class AskUndo:
    """For the last move that was made at this computer, or by one `seat` of it."""

    seat: int | None = None


@dataclass(frozen=True)
class AnswerUndo:
    agreed: bool


@dataclass(frozen=True)
class Redo:
    pass


@dataclass(frozen=True)
class AllowHelp:
    allowed: bool


@dataclass(frozen=True)
class Resign:
    seat: int


@dataclass(frozen=True)
class PlayAgain:
    """The match's next game, or else a fresh one."""


@dataclass(frozen=True)
class Say:
    text: str


Wish = CutAt | NextDeal | AskUndo | AnswerUndo | Redo | AllowHelp | Resign | PlayAgain | Say
Request = Move | Peg | Wish
