"""What a review finds. Chances are player 0's unless they belong to a decision."""

from enum import StrEnum
from typing import NamedTuple

from cribbage_qt.analysis.marks import Grade, Mark
from cribbage_qt.engine.cards import Cards
from cribbage_qt.engine.rules import PARTNERS, THREE_PLAYER
from cribbage_qt.engine.view import WIN_OR_LOSE, Stakes

REVIEWED = 0  # The seat whose game it is. A record is turned to put any player there.


class Occasion(StrEnum):
    START = "start"
    DEAL = "deal"
    THROW = "throw"
    STARTER = "starter"
    PLAY = "play"
    HAND = "hand"
    CRIB = "crib"


class Moment(NamedTuple):
    """A point of the graph."""

    step: Occasion
    deal: int  # From 1, and 0 at the start.
    player: int  # Who threw, laid or counted. Otherwise the dealer.
    told: int  # How many of the game's events have happened.
    chance: float  # From what player 0 could then see.


class Graded(NamedTuple):
    """A throw, or a card laid when another could have been."""

    moment: int
    number: int  # Among all the record's moves, as `engine.decisions` lists them.
    deal: int
    player: int
    chosen: Cards
    best: Cards
    win: float  # That player's chance after the best move.
    loss: float
    points: float
    mark: Mark
    at_stake: bool = True  # Whether any move here was worse than the best.
    lone_throw: bool = False  # A throw of one card, which is otherwise like a card laid.

    @property
    def kind(self) -> Occasion:
        return Occasion.THROW if len(self.chosen) == 2 or self.lone_throw else Occasion.PLAY

    @property
    def grade(self) -> Grade:
        return Grade(self.loss, self.points, self.mark)


class Miscount(NamedTuple):
    """A claim that gave the opponent points under muggins."""

    moment: int
    deal: int
    taken: int  # By the opponent.
    loss: float
    mark: Mark
    player: int = 0
    too_high: bool = False
    number: int = 0  # Among all the record's counts.

    @property
    def points(self) -> int:
        """What it cost. Each point missed is one lost, and one more for an opponent."""
        return self.taken if self.too_high else 2 * self.taken


class CardLuck(NamedTuple):
    """What each fall of the cards did to the chance, beyond what was to be expected of it."""

    deals: float = 0.0  # Player 0's own cards.
    their_deals: float = 0.0
    starters: float = 0.0  # For both hands and the crib.


class Review(NamedTuple):
    """`end - start == luck - loss[0] - partner_loss + handed_over + left_over`."""

    end: float  # 1 or 0, or the chance where an unfinished record stops.
    finished: bool
    loss: tuple[float, ...]  # By player, with their miscounts.
    moments: tuple[Moment, ...]
    decisions: tuple[Graded, ...]
    miscounts: tuple[Miscount, ...]
    cards: CardLuck = CardLuck()
    stakes: Stakes = WIN_OR_LOSE
    resigned: int | None = None  # A player. The cards' own story is then unfinished.

    @property
    def start(self) -> float:
        return self.moments[0].chance

    @property
    def luck(self) -> float:
        """Measured directly, so that it averages nothing whoever plays."""
        return round(sum(self.cards), 9)

    @property
    def left_over(self) -> float:
        """How the hands met in the play and the crib, and any error in the losses."""
        decided = self.handed_over - self.loss[REVIEWED] - self.partner_loss
        return round(self.end - self.start - self.luck - decided, 9)

    def costly(self, player: int) -> list[Graded]:
        """The player's decisions that were doubtful or worse."""
        return [d for d in self.decisions if d.player == player and d.mark >= Mark.DOUBTFUL]

    @property
    def partner_loss(self) -> float:
        return self.loss[2] if len(self.loss) == PARTNERS.seats else 0.0

    @property
    def handed_over(self) -> float:
        """What the opponents' errors gave player 0. Among three, half of each goes to the third."""
        if len(self.loss) == THREE_PLAYER.seats:
            return sum(self.loss[1:]) / 2
        return sum(self.loss[1::2])
