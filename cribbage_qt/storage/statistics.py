"""The statistics of a list of past games, which is always newest first."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from cribbage_qt.ai.players.registry import NAMES
from cribbage_qt.arena.game_figures import PARTS
from cribbage_qt.engine.record import PERSON
from cribbage_qt.storage.past_games import PastGame
from cribbage_qt.storage.summaries import HEADINGS, GameSummary

Means = dict[tuple[str, str], float | None]  # By seat, and by part or "total".

# John Chambers, American Cribbage Congress: http://www.cribbage.org/NewSite/tips/chambers6.asp
EXPERT_MEANS: Means = {
    ("dealer", "pegging"): 3.5,
    ("dealer", "hand"): 8.0,
    ("dealer", "crib"): 4.7,
    ("dealer", "total"): 16.2,
    ("pone", "pegging"): 2.0,
    ("pone", "hand"): 8.1,
    ("pone", "total"): 10.1,
}


class Results(NamedTuple):
    played: int
    won: int
    skunks_for: int  # Of either kind.
    skunks_against: int
    streak: int  # The run that is going on: wins if positive, and losses if negative.
    most_wins: int  # In a row.
    most_losses: int
    best: GameSummary | None  # Of the game with the best hand: the first, if it was made twice.
    assisted: int  # Among those played.
    abandoned: int  # Not among those played, and no part of any other figure.

    @property
    def share(self) -> float | None:
        return self.won / self.played if self.played else None


def results(games: Sequence[PastGame]) -> Results:
    summaries = _counted(games)
    outcomes = [summary.won for summary in summaries]
    runs = [len(list(run)) * (1 if won else -1) for won, run in groupby(outcomes)] or [0]
    skunks = [summary.won for summary in summaries if summary.skunk]
    with_hands = (summary for summary in reversed(summaries) if summary.best_cards)
    return Results(
        played=len(outcomes),
        won=sum(outcomes),
        skunks_for=skunks.count(True),
        skunks_against=skunks.count(False),
        streak=runs[0],
        most_wins=max(0, *runs),
        most_losses=-min(0, *runs),
        best=max(with_hands, key=lambda summary: summary.best_hand, default=None),
        assisted=sum(bool(game.assisted and game.summary and game.counts) for game in games),
        abandoned=sum(not (game.finished or game.apart) for game in games),
    )


def mean_points(games: Sequence[PastGame], side: int) -> Means:
    """One side's points a deal."""
    summaries = _counted(games)
    fields = GameSummary._fields[GameSummary._fields.index("dealer_deals") : -4]
    dealer_deals, pone_deals, *points = (sum(map(attrgetter(name), summaries)) for name in fields)
    totals = dict(zip(HEADINGS, points, strict=True))
    means: Means = {}
    for seat, parts in PARTS.items():
        deals = dealer_deals if (seat == "dealer") == (side == PERSON) else pone_deals
        made = {part: totals[side, seat, part] for part in parts}
        for part, amount in (*made.items(), ("total", sum(made.values()))):
            means[seat, part] = amount / deals if deals else None
    return means


def by_level(games: Iterable[PastGame]) -> dict[str, list[PastGame]]:
    """The built-in players in their usual order, and then any others."""
    groups = defaultdict(list)
    for game in games:
        groups[game.level].append(game)
    return {level: groups[level] for level in (*NAMES, *sorted(groups)) if level in groups}


def _counted(games: Iterable[PastGame]) -> list[GameSummary]:
    return [game.summary for game in games if game.summary and game.counts]
