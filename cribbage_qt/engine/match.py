"""A match of several games. Its standing follows from their results."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from secrets import token_hex
from typing import NamedTuple


class GameResult(NamedTuple):
    winner: int
    skunk: int


@dataclass(frozen=True)
class Match:
    """First to `target` games, or to `target` match points."""

    target: int
    by_points: bool = False
    id: str = field(default_factory=lambda: token_hex(16))

    @property
    def best_of(self) -> int:
        return 2 * self.target - 1

    def standing(self, results: Iterable[GameResult]) -> tuple[int, int]:
        """Games won, or match points: 2 for a win and 3 for a skunk of either kind."""
        totals = [0, 0]
        for winner, skunk in results:
            totals[winner] += (3 if skunk else 2) if self.by_points else 1
        return totals[0], totals[1]

    def winner(self, standing: tuple[int, int]) -> int | None:
        return standing.index(max(standing)) if max(standing) >= self.target else None
