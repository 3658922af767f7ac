"""The figures of a match so far."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from cribbage_qt.analysis.statistics.deal_points import PARTS, Heading
from cribbage_qt.arena import intervals
from cribbage_qt.arena.game_figures import GameFigures, ThrownRanks
from cribbage_qt.arena.intervals import Estimate, Sample
from cribbage_qt.engine.cards import RANKS
from cribbage_qt.engine.record import PLAYERS


class ThrowShare(NamedTuple):
    """How often one side threw two ranks to one kind of crib."""

    ranks: tuple[str, str]
    times: int
    share: float


class MatchFigures:
    def __init__(self) -> None:
        self.games = 0
        self._wins: tuple[Sample, Sample] = (Counter(), Counter())
        self._skunks: tuple[Sample, Sample] = (Counter(), Counter())
        self._first_dealer_wins: Sample = Counter()
        self._points: defaultdict[Heading, Sample] = defaultdict(Counter)
        self._throws: Counter[ThrownRanks] = Counter()

    def add(self, pair: Sequence[GameFigures]) -> None:
        games = len(pair)
        self.games += games
        self._first_dealer_wins[sum(game.winner == game.first_dealer for game in pair), games] += 1
        for side in PLAYERS:
            won = [game for game in pair if game.winner == side]
            self._wins[side][len(won), games] += 1
            self._skunks[side][sum(game.skunk > 0 for game in won), games] += 1
            self._add_points(pair, side, "dealer", dealer=side)
            self._add_points(pair, side, "pone", dealer=1 - side)
        for game in pair:
            self._throws.update(game.throws)

    def _add_points(self, pair: Sequence[GameFigures], side: int, seat: str, dealer: int) -> None:
        deals = sum([game.dealers.count(dealer) for game in pair])
        if not deals:
            return
        parts = {part: sum([g.points[side, seat, part] for g in pair]) for part in PARTS[seat]}
        for part, points in (*parts.items(), ("total", sum(parts.values()))):
            self._points[side, seat, part][points, deals] += 1

    def wins(self, side: int) -> Estimate:
        return intervals.share(self._wins[side])

    def skunks(self, side: int) -> Estimate:
        """The share of all games that `side` won by a skunk of either kind."""
        return intervals.share(self._skunks[side])

    def first_dealer_wins(self) -> Estimate:
        return intervals.share(self._first_dealer_wins)

    def points(self, side: int, seat: str) -> dict[str, Estimate]:
        """Mean points a deal, by part and in total."""
        parts = (*PARTS[seat], "total")
        return {part: intervals.mean(self._points[side, seat, part]) for part in parts}

    def habits(self, side: int, own_crib: bool) -> list[ThrowShare]:
        """Every throw that `side` made to that crib, the most common first."""
        times = {key[2:]: n for key, n in self._throws.items() if key[:2] == (side, own_crib)}
        throws = sum(times.values())
        return [
            ThrowShare((RANKS[low - 1], RANKS[high - 1]), n, n / throws)
            for (low, high), n in sorted(times.items(), key=lambda item: (-item[1], item[0]))
        ]
