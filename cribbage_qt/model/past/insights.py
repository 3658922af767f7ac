"""The current profile's ratings, habits and past errors, which fill in as games are reviewed."""

import sqlite3
from typing import NamedTuple

from PySide6.QtCore import QObject

from cribbage_qt.analysis.insights.examples import Example, example
from cribbage_qt.analysis.insights.habits import Habit, habits
from cribbage_qt.analysis.insights.study import STUDIED_FORM, Tally
from cribbage_qt.analysis.insights.themes import Skill, Theme
from cribbage_qt.analysis.marks import Mark
from cribbage_qt.analysis.statistics.past_game import PastGame
from cribbage_qt.model.past.history import History
from cribbage_qt.model.stored.store import Store
from cribbage_qt.storage import studies


class Findings(NamedTuple):
    games: list[PastGame]  # Those studied so far, oldest first.
    tallies: dict[Skill, Tally]
    habits: list[Habit]


class Insights(QObject):
    """Ask again after `history.reloaded` or `history.backfill.advanced`. Close `history` after."""

    def __init__(self, history: History, store: Store) -> None:
        super().__init__()
        self.history, self._store = history, store
        history.setParent(self)

    def games(self, latest: int | None = None, unassisted: bool = False) -> list[PastGame]:
        """Those that can be studied, newest first."""
        every = self.history.games.values()
        wanted = [game for game in every if game.counts and game.form == STUDIED_FORM]
        return [game for game in wanted if not (unassisted and game.assisted)][:latest]

    def findings(self, games: list[PastGame]) -> Findings:
        whose = self.history.profiles.current.id, [game.id for game in games]

        def read(db: sqlite3.Connection) -> Findings:
            done = studies.studied(db, *whose)
            studied = [game for game in reversed(games) if game.id in done]
            found = habits([game.id for game in studied], studies.costs(db, *whose))
            return Findings(studied, studies.tallies(db, *whose), found)

        return self._store.query(read) or Findings([], dict.fromkeys(Skill, Tally()), [])

    def examples(
        self,
        most: int,
        theme: Theme | None = None,
        least: Mark = Mark.DOUBTFUL,
        games: list[PastGame] | None = None,
    ) -> list[Example]:
        """The latest errors that were `least` or worse. Each takes a few milliseconds to set up."""
        ended = {game.id: game.ended for game in (self.games() if games is None else games)}
        profile = self.history.profiles.current.id
        slips = self._store.query(
            lambda db: studies.latest_slips(db, profile, ended, theme, least, most)
        )
        records = {game: self.history.record_of(game) for game in dict(slips or ())}
        found = (
            example(game, ended[game], record, slip)
            for game, slip in slips or ()
            if (record := records[game])
        )
        return [each for each in found if each]
