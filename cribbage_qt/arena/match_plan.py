"""What a match is: two entrants, and games in rounds that share their deals.

A takes every seat of side 0, and B all the others. A round has a game for each side.
"""

from collections.abc import Sequence
from typing import NamedTuple, TypeVar

from cribbage_qt.engine.record import Record, new_record
from cribbage_qt.engine.rules import STANDARD, Rules

T = TypeVar("T")

ENTRANTS = range(2)
LETTERS = "AB"


def entrant_at(seat: int, rules: Rules) -> int:
    """0 for A and 1 for B. A side's number is also its first seat's."""
    return min(rules.side_of(seat), 1)


class MatchError(Exception):
    """The match cannot go on. The message says why, in one line."""


class MatchPlan(NamedTuple):
    names: tuple[str, str]  # Each a player's name or a bot's command.
    games: int
    seed: str
    timeout: float = 10.0  # Seconds that a bot has for each reply.
    bot_stderr: bool = False  # Whether bots write to this program's standard error.
    keep_records: bool = False
    rules: Rules = STANDARD

    @property
    def rounds(self) -> int:
        """The last may be cut short."""
        return -(-self.games // self.rules.sides)

    def games_of(self, number: int) -> range:
        """The numbers of the games in a round. Both are counted from 1."""
        size = self.rules.sides
        return range(size * (number - 1) + 1, min(size * number, self.games) + 1)

    def by_seat(self, entrants: Sequence[T]) -> tuple[T, ...]:
        return tuple(entrants[entrant_at(seat, self.rules)] for seat in range(self.rules.seats))

    def blank_record(self, game: int) -> Record:
        """The first deal goes round the table, from A.

        A seed deals from the dealer's left, so in a round each side holds each side's cards once.
        """
        rules = self.rules
        seed = f"{self.seed}/{(game - 1) // rules.sides + 1}"
        record = new_record(rules, (game - 1) % rules.seats, seed)
        return record._replace(players=self.by_seat(self.names))
