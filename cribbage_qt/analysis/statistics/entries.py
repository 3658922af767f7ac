"""The lines of a list of past games: a game on its own, or a whole match."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from cribbage_qt.ai.turn_order import wanted
from cribbage_qt.analysis.statistics.past_game import PastGame
from cribbage_qt.analysis.statistics.summaries import GameSummary
from cribbage_qt.engine.match import GameResult, Match
from cribbage_qt.engine.rules import FORMS


class Entry(NamedTuple):
    games: tuple[PastGame, ...]  # Newest first.
    match: Match | None = None

    @property
    def latest(self) -> PastGame:
        return self.games[0]

    @property
    def results(self) -> list[GameResult]:
        """With the player's side as side 0, and all the others as side 1."""
        return [
            result(game.form, game.summary) for game in self.games if game.summary and game.counts
        ]

    @property
    def luck(self) -> float | None:
        """A game's, on average, if any has been reviewed."""
        return _mean([game.grade.luck for game in self.games if game.grade])

    @property
    def loss(self) -> float | None:
        return _mean([game.grade.own_loss for game in self.games if game.grade])

    @property
    def won(self) -> bool | None:
        """Of a match. None if it is undecided, or if one of two other sides may have won it."""
        assert self.match
        winner = self.match.winner(self.match.standing(self.results), self.results)
        if FORMS[self.latest.form].sides > 2:
            return self.match.standing(self.results)[0] >= self.match.target or None
        return None if winner is None else winner == 0


def result(form: str, summary: GameSummary) -> GameResult:
    """As in `Entry.results`."""
    way = (1 if summary.won else -1) * wanted(FORMS[form])
    margin = max(way * (summary.own_score - summary.their_score), 0)  # A leader may resign.
    return GameResult(0 if summary.won else 1, summary.skunk, margin)


def entries(chosen: Iterable[PastGame], every: Iterable[PastGame]) -> list[Entry]:
    """Both are newest first. A match comes whole if any of its games is `chosen`."""
    matches = defaultdict(list)
    for game in every:
        if game.match_id:
            matches[game.match_id].append(game)
    return [
        Entry(tuple(matches.pop(game.match_id)), game.terms) if game.match_id else Entry((game,))
        for game in chosen
        if not game.match_id or game.match_id in matches
    ]


def _mean(values: list[float]) -> float | None:
    return sum(values) / len(values) if values else None
