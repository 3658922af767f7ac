"""The current profile's ratings, habits and past errors, which fill in as games are reviewed."""

import sqlite3
import sys
from array import array
from collections.abc import Iterator, Sequence
from functools import lru_cache, partial
from itertools import islice
from typing import NamedTuple

from cribbage_qt.analysis.insights.examples import Example, example
from cribbage_qt.analysis.insights.habits import Habit, habits
from cribbage_qt.analysis.insights.study import Slip, Tally, total
from cribbage_qt.analysis.insights.themes import Skill, Theme
from cribbage_qt.analysis.marks import Mark
from cribbage_qt.analysis.statistics.past_game import PastGame
from cribbage_qt.engine.rules import FORMS, STANDARD, Rules, trained_form
from cribbage_qt.model.past.backfill import Checkpoint, as_played
from cribbage_qt.model.past.history import History
from cribbage_qt.model.stored.store import Store
from cribbage_qt.storage import studies
from cribbage_qt.storage.steps import Steps, in_batches

_BATCH = 500  # Games whose studies are read in one step.
_MOST_SEARCHED = 2000  # Of the latest games, for examples.
_MOST_KEPT = 200  # Examples.


class Findings(NamedTuple):
    games: list[PastGame]  # Those studied so far, oldest first.
    tallies: dict[Skill, Tally]
    habits: list[Habit]


def of_latest_form(games: Sequence[PastGame], most: int | None) -> tuple[Rules, list[PastGame]]:
    """Those that can be studied, newest first. The short game goes with the standard one."""
    counted = [game for game in games if game.is_graded]
    rules = trained_form(FORMS[counted[0].form]) if counted else STANDARD
    names = {name for name, form in FORMS.items() if trained_form(form) == rules}
    return rules, list(islice((game for game in counted if game.form in names), most))


class Insights:
    """Ask again after `history.reloaded` or `history.backfill.advanced`."""

    def __init__(self, history: History, store: Store) -> None:
        self.history, self._store = history, store
        # Each takes a few milliseconds to set up, and the pages ask for them over and over.
        self._example = lru_cache(_MOST_KEPT)(partial(_example, store))

    def findings(self, games: list[PastGame]) -> Steps[Findings]:
        profile, done = self.history.profiles.current.id, set[int]()
        costs: list[tuple[list[str], Sequence[int], Sequence[float]]] = []  # Packed, by batch.
        tallies = dict.fromkeys(Skill, Tally())

        def read(ids: Sequence[int], db: sqlite3.Connection) -> None:
            some, sums = studies.costs(db, profile, ids), studies.tallies(db, profile, ids)
            done.update(studies.studied(db, profile, ids))
            if some:
                themes, whose, lost = zip(*some, strict=True)
                costs.append((list(map(sys.intern, themes)), array("q", whose), array("d", lost)))
            tallies.update({skill: total((tallies[skill], sums[skill])) for skill in Skill})

        def slips(checkpoint: Checkpoint) -> Iterator[tuple[str, int, float]]:
            for batch in costs:
                checkpoint()
                yield from zip(*batch, strict=True)

        graded = [game.id for game in games if game.grade]
        yield from in_batches(graded, _BATCH, lambda ids: self._store.query(partial(read, ids)))
        studied = [game for game in reversed(games) if game.id in done]
        add_up = partial(habits, [game.id for game in studied])
        if len(studied) <= _BATCH:
            return Findings(studied, tallies, add_up(slips(lambda: None)))
        found = yield partial(add_up, slips(self.history.worker.checkpoint))
        return Findings(studied, tallies, found)

    def examples(
        self,
        most: int,
        theme: Theme | None = None,
        least: Mark = Mark.DOUBTFUL,
        games: Sequence[PastGame] | None = None,
    ) -> Iterator[Example]:
        """The latest errors that were `least` or worse, in `games`, which are newest first."""
        profile = self.history.profiles.current.id
        every = (game for game in self.history.games.values() if game.is_graded)
        latest = islice(every if games is None else games, _MOST_SEARCHED)
        graded = {game.id: game for game in latest if game.grade}
        places = {game: place for place, game in enumerate(graded)}
        slips = self._store.query(lambda db: studies.slips(db, profile, graded, theme, least)) or []
        slips.sort(key=lambda found: places[found[0]])
        return filter(None, (self._example(graded[game], slip) for game, slip in slips[:most]))


def _example(store: Store, game: PastGame, slip: Slip) -> Example | None:
    played = store.query(lambda db: as_played(db, game))
    return played and example(game.id, game.ended, played[0], slip, played[1])
