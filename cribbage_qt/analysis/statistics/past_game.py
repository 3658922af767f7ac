"""A game in one person's history, as they see it from their own seat."""

from typing import NamedTuple

from cribbage_qt.analysis.statistics.summaries import GameSummary, ReviewTotals
from cribbage_qt.engine.match import Match
from cribbage_qt.engine.rules import STANDARD


class OtherPlayer(NamedTuple):
    """A computer player, which has a level, or else a person."""

    level: str = ""
    name: str = ""
    profile: int = 0  # If they have one here.
    friend: str = ""  # Their id, if they are a friend far away who has been met.
    nth: int = 0  # Of the seats that its level fills.


Opponents = tuple[OtherPlayer, ...]


class PastGame(NamedTuple):
    id: int
    began: str
    ended: str
    level: str  # The first computer player's.
    finished: bool
    match_id: str | None
    assisted: str  # The words of `Assist`, with spaces between.
    from_file: bool
    after_the_end: bool = False
    in_progress: bool = False
    form: str = STANDARD.name
    seat: int = 0
    opponents: Opponents = ()  # Sorted, so that it does not matter where each sat.
    partner: OtherPlayer | None = None
    summary: GameSummary | None = None  # Until it has been built.
    grade: ReviewTotals | None = None  # Until the game has been reviewed.
    resigned: int | None = None  # A seat.
    terms: Match | None = None  # Of its match, without the id.
    real_cards: bool = False

    @property
    def apart(self) -> bool:
        """Whether it is left out of every statistic."""
        return self.from_file or self.after_the_end or self.in_progress

    @property
    def counts(self) -> bool:
        """Whether it is a win or a loss in the statistics."""
        return self.finished and not (self.from_file or self.after_the_end)

    @property
    def is_graded(self) -> bool:
        """Whether it has a part in the luck, the errors and the rating."""
        return self.counts and not self.real_cards
