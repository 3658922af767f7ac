"""The family league: how the people who share a computer have fared against one another."""

from typing import NamedTuple

from cribbage_qt.analysis.statistics.entries import result
from cribbage_qt.analysis.statistics.past_game import PastGame
from cribbage_qt.engine.match import spread


class LeagueRow(NamedTuple):
    profile: int
    points: int = 0  # As on a club card. With the next three, from games against the family.
    won: int = 0
    lost: int = 0
    spread: int = 0
    won_elsewhere: int = 0  # Against the computer, and friends far away.
    played_elsewhere: int = 0
    best_hand: int = 0

    def after(self, game: PastGame) -> "LeagueRow":
        if not (game.counts and game.summary):
            return self
        row = self._replace(best_hand=max(self.best_hand, game.summary.best_hand))
        won, outcome = game.summary.won, result(game.form, game.summary)
        if not any(other.profile for other in game.opponents):
            played = row.played_elsewhere + 1
            return row._replace(won_elsewhere=row.won_elsewhere + won, played_elsewhere=played)
        return row._replace(
            points=row.points + won * outcome.points,
            won=row.won + won,
            lost=row.lost + (not won),
            spread=row.spread + spread([outcome], 0),
        )


def in_order(rows: list[LeagueRow]) -> list[LeagueRow]:
    """By points, then games won and then spread, as a club ranks its cards."""
    return sorted(rows, key=lambda r: (r.points, r.won, r.spread, r.won_elsewhere), reverse=True)
