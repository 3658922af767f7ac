"""The statistics of a list of past games, which is always newest first."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import groupby
from operator import attrgetter
from typing import Literal, NamedTuple

from cribbage_qt.ai.players.registry import NAMES
from cribbage_qt.analysis.statistics.deal_points import PARTS
from cribbage_qt.analysis.statistics.past_game import Opponents, PastGame
from cribbage_qt.analysis.statistics.summaries import GameSummary, deals_field
from cribbage_qt.engine.rules import FORMS

Means = dict[tuple[str, str], float | None]  # As dealer or pone, and by part or "total".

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


def mean_points(games: Sequence[PastGame], whose: Literal["own", "their"]) -> Means:
    """One player's points a deal. The games should all be of one form."""
    summaries = _counted(games)

    def total(field: str) -> int:
        return sum(map(attrgetter(field), summaries))

    means: Means = {}
    for role, parts in PARTS.items():
        deals = total(deals_field(whose, role))
        made = {part: total(f"{whose}_{role}_{part}") for part in parts}
        for part, amount in (*made.items(), ("total", sum(made.values()))):
            means[role, part] = amount / deals if deals else None
    return means


def by_opponents(games: Iterable[PastGame]) -> dict[Opponents, list[PastGame]]:
    """The built-in players in their usual order, and then any others."""

    def order(opponents: Opponents) -> tuple[object, ...]:
        usual = [NAMES.index(one.level) if one.level in NAMES else len(NAMES) for one in opponents]
        return len(opponents), usual, opponents

    groups = defaultdict(list)
    for game in games:
        groups[game.opponents].append(game)
    return {opponents: groups[opponents] for opponents in sorted(groups, key=order)}


def by_form(games: Iterable[PastGame]) -> dict[str, list[PastGame]]:
    groups = defaultdict(list)
    for game in games:
        groups[game.form].append(game)
    return {form: groups[form] for form in FORMS if form in groups}


def _counted(games: Iterable[PastGame]) -> list[GameSummary]:
    return [game.summary for game in games if game.summary and game.counts]
