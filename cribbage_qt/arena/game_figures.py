"""What a match keeps of a finished game."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from cribbage_qt.analysis.statistics.deal_points import Heading, ordinary_points
from cribbage_qt.engine.events import Event
from cribbage_qt.engine.game import Game
from cribbage_qt.engine.record import PLAYERS

ThrownRanks = tuple[
    int, bool, int, int
]  # A side, whether it has the crib, the low rank and the high.


class GameFigures(NamedTuple):
    number: int
    first_dealer: int
    winner: int
    skunk: int
    dealers: list[int]  # Of the ordinary deals.
    points: Counter[Heading]  # In the ordinary deals.
    throws: list[ThrownRanks]  # In every deal.
    record_text: str | None = None


def summarise(number: int, game: Game, story: Iterable[Event]) -> GameFigures:
    assert game.winner is not None
    record = game.record
    points, dealers = ordinary_points(game, story)
    throws = []
    for deal_number, deal in enumerate(record.deals, 1):
        for side in PLAYERS:
            low, high = sorted(deal.thrown[side])
            throws.append((side, side == record.dealer_of(deal_number), low.rank, high.rank))
    return GameFigures(
        number, record.first_dealer, game.winner, game.skunk, dealers, points, throws
    )
