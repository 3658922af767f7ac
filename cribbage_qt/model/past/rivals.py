"""How a player has fared against each friend, each level in games for two, and the family."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import partial, reduce
from itertools import islice
from typing import NamedTuple

from cribbage_qt.ai.players.registry import LEVELS
from cribbage_qt.analysis.statistics.league import LeagueRow, in_order
from cribbage_qt.analysis.statistics.past_game import PastGame
from cribbage_qt.engine.rules import FORMS
from cribbage_qt.model.past.backfill import Checkpoint, summarise_all
from cribbage_qt.model.stored.store import Store
from cribbage_qt.storage import past_games
from cribbage_qt.storage.saved_game import Assist
from cribbage_qt.storage.steps import Progress, Steps

RUN = 4  # Wins, or losses, one after another.
_BATCH = 250  # Games. No more are in memory at once.


class Outcome(NamedTuple):
    rival: str  # A level, or a friend's id.
    won: bool


def records(
    store: Store, profile: int, checkpoint: Checkpoint, show: Callable[[Counter[Outcome]], object]
) -> Steps[None]:
    """Give `show` the count of each outcome so far, again and again, from the newest game back."""
    counts: Counter[Outcome] = Counter()
    ids = store.query(lambda db: past_games.ids_of(db, profile)) or []
    for start in range(0, max(len(ids), 1), _BATCH):
        if start:
            yield Progress(start, len(ids))
        counts.update(
            (yield from _outcomes(store, profile, ids[start : start + _BATCH], checkpoint))
        )
        show(counts)


def league(
    store: Store,
    profiles: Sequence[int],
    wanted: Callable[[PastGame], bool],
    checkpoint: Checkpoint,
) -> Steps[list[LeagueRow]]:
    rows = []
    for profile in profiles:
        row, ids = (
            LeagueRow(profile),
            store.query(partial(past_games.ids_of, profile=profile)) or [],
        )
        for start in range(0, len(ids), _BATCH):
            yield Progress(start, len(ids))
            read = partial(past_games.read, profile=profile, ids=ids[start : start + _BATCH])
            games = {n: game for n, game in (store.query(read) or {}).items() if wanted(game)}
            yield from summarise_all(store, games, checkpoint)
            row = reduce(LeagueRow.after, games.values(), row)
        rows.append(row)
    return in_order(rows)


def latest_outcomes(store: Store, profile: int, checkpoint: Checkpoint) -> Steps[list[Outcome]]:
    """Enough for `next_rival`, newest first."""
    ids = store.query(lambda db: past_games.ids_of(db, profile)) or []
    return list((yield from _outcomes(store, profile, ids[:_BATCH], checkpoint, RUN)))


def _outcomes(
    store: Store, profile: int, ids: Sequence[int], checkpoint: Checkpoint, most: int | None = None
) -> Steps[Iterable[Outcome]]:
    stored = (store.query(lambda db: past_games.read(db, profile, ids)) or {}).values()
    counted = (game for game in stored if game.counts and _rivals_in(game))
    games = {game.id: game for game in islice(counted, most)}
    yield from summarise_all(store, games, checkpoint)
    return (Outcome(r, g.summary.won) for g in games.values() if g.summary for r in _rivals_in(g))


def _rivals_in(game: PastGame) -> list[str]:
    if game.level and FORMS[game.form].seats == 2:
        return [game.level]
    return [
        one.friend for one in game.opponents if one.friend and Assist.STAND_IN not in game.assisted
    ]


def next_rival(outcomes: Sequence[Outcome]) -> str | None:
    """The level above after a run of wins against one, or the level below after losses."""
    run = outcomes[:RUN]
    if len(run) < RUN or len(set(run)) > 1 or run[0].rival not in LEVELS:
        return None
    place = LEVELS.index(run[0].rival) + (1 if run[0].won else -1)
    return LEVELS[place] if 0 <= place < len(LEVELS) else None
