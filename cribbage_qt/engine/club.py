"""A club's card and its season, as clubs of the American Cribbage Congress keep them."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import date
from typing import NamedTuple

from cribbage_qt.engine.match import GameResult, spread
from cribbage_qt.engine.rules import STANDARD

QUALIFYING = 12  # The game points with which a card counts for the season.
MOST_GAMES = 30  # On one card.
_FIRST_MONTH = 9


class Total(NamedTuple):
    """Cards rank in the order of these fields."""

    points: int = 0
    won: int = 0
    spread: int = 0

    def __str__(self) -> str:
        return f"{self.points}/{self.won} {self.spread:+}"

    @property
    def earned(self) -> int:
        """For the season."""
        return self.points if self.points >= QUALIFYING else 0


def total_of(results: Sequence[GameResult], side: int = 0) -> Total:
    wins = [one for one in results if one.winner == side]
    return Total(sum(one.points for one in wins), len(wins), spread(results, side))


class ClubGame(NamedTuple):
    opponent: str
    spread: int  # Above 0 for a win.

    @property
    def result(self) -> GameResult:
        skunk = STANDARD.skunk(STANDARD.game_hole - abs(self.spread))
        return GameResult(int(self.spread < 0), skunk, abs(self.spread))


class ClubCard(NamedTuple):
    """One night with real cards."""

    day: date
    games: tuple[ClubGame, ...]
    id: str = ""  # Once it is stored.

    @property
    def total(self) -> Total:
        return total_of([game.result for game in self.games])

    @property
    def season(self) -> int:
        """The year that it began in. A summer's cards go with the season before."""
        return self.day.year - (self.day.month < _FIRST_MONTH)

    @property
    def in_season(self) -> bool:
        """From September to May."""
        return not 5 < self.day.month < _FIRST_MONTH

    @property
    def earned(self) -> int:
        return self.total.earned * self.in_season


class Rivalry(NamedTuple):
    opponent: str
    played: int
    total: Total


def rivalries(cards: Iterable[ClubCard]) -> list[Rivalry]:
    """The most played first. Capitals make no other person, and the first spelling stands."""
    games: dict[str, list[ClubGame]] = defaultdict(list)
    for game in (game for card in cards for game in card.games if game.opponent):
        games[game.opponent.casefold()].append(game)
    found = (
        Rivalry(some[0].opponent, len(some), total_of([game.result for game in some]))
        for some in games.values()
    )
    return sorted(found, key=lambda one: (-one.played, one.opponent.casefold()))
