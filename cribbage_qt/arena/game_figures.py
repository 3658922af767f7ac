"""What a match keeps of a finished game."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from cribbage_qt.analysis.statistics.deal_points import Heading, ordinary_points
from cribbage_qt.engine.consequences import skunks_of
from cribbage_qt.engine.events import Event
from cribbage_qt.engine.game import Game

ThrownRanks = tuple[int, bool, tuple[int, ...]]  # A seat, whether its side has the crib, the ranks.


class GameFigures(NamedTuple):
    number: int
    first_dealer: int
    winner: int  # A side.
    skunks: tuple[int, ...]  # By side.
    dealers: list[int]  # Of the ordinary deals.
    points: Counter[Heading]  # In the ordinary deals. Every seat but the dealer's is a pone.
    throws: list[ThrownRanks]  # In every deal.
    record_text: str | None = None


def summarise(number: int, game: Game, story: Iterable[Event]) -> GameFigures:
    assert game.winner is not None
    record, rules = game.record, game.rules
    points, dealers = ordinary_points(game, story)
    throws = []
    for deal_number, deal in enumerate(record.deals, 1):
        crib_side = rules.side_of(record.dealer_of(deal_number))
        for seat, cards in enumerate(deal.thrown):
            ranks = tuple(sorted([card.rank for card in cards]))
            throws.append((seat, rules.side_of(seat) == crib_side, ranks))
    skunks = skunks_of(game.scores, record)
    return GameFigures(number, record.first_dealer, game.winner, skunks, dealers, points, throws)
