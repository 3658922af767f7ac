"""The figures of a match so far."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from cribbage_qt.analysis.statistics.deal_points import PARTS, Heading
from cribbage_qt.arena import intervals
from cribbage_qt.arena.game_figures import GameFigures, ThrownRanks
from cribbage_qt.arena.intervals import Estimate, Sample
from cribbage_qt.arena.match_plan import ENTRANTS, entrant_at
from cribbage_qt.engine.cards import RANKS
from cribbage_qt.engine.rules import STANDARD, Rules


class ThrowShare(NamedTuple):
    """How often one entrant threw these ranks to one kind of crib."""

    ranks: tuple[str, ...]
    times: int
    share: float


class MatchFigures:
    """By entrant. Where one has several seats, its points are the mean of a seat."""

    def __init__(self, rules: Rules = STANDARD) -> None:
        self.games = 0
        self._rules = rules
        self._entrants = [entrant_at(seat, rules) for seat in range(rules.seats)]
        self._wins: tuple[Sample, Sample] = (Counter(), Counter())
        self._skunks: tuple[Sample, Sample] = (Counter(), Counter())
        self._first_dealer_wins: Sample = Counter()
        self._points: defaultdict[Heading, Sample] = defaultdict(Counter)
        self._throws: Counter[ThrownRanks] = Counter()

    def add(self, games: Sequence[GameFigures]) -> None:
        """The games of one round."""
        size = len(games)
        self.games += size
        side_of = self._rules.side_of
        self._first_dealer_wins[sum(g.winner == side_of(g.first_dealer) for g in games), size] += 1
        for entrant in ENTRANTS:
            won = [game for game in games if self._entrants[game.winner] == entrant]
            skunks = sum(any(game.skunks[:1] if entrant else game.skunks) for game in won)
            self._wins[entrant][len(won), size] += 1
            self._skunks[entrant][skunks, size] += 1
            self._add_points(games, entrant)
        for game in games:
            self._throws.update(game.throws)

    def _add_points(self, games: Sequence[GameFigures], entrant: int) -> None:
        seats = [seat for seat, at in enumerate(self._entrants) if at == entrant]
        dealers = [dealer for game in games for dealer in game.dealers]
        dealt = sum(map(dealers.count, seats))
        for role, deals in ("dealer", dealt), ("pone", len(seats) * len(dealers) - dealt):
            if not deals:
                continue
            parts = {
                part: sum([game.points[seat, role, part] for game in games for seat in seats])
                for part in PARTS[role]
            }
            for part, points in (*parts.items(), ("total", sum(parts.values()))):
                self._points[entrant, role, part][points, deals] += 1

    def wins(self, entrant: int) -> Estimate:
        return intervals.share(self._wins[entrant], self._rules.sides)

    def skunks(self, entrant: int) -> Estimate:
        """The share of all games that it won with a side of the other's skunked."""
        return intervals.share(self._skunks[entrant], self._rules.sides)

    def first_dealer_wins(self) -> Estimate:
        return intervals.share(self._first_dealer_wins, self._rules.sides)

    def points(self, entrant: int, role: str) -> dict[str, Estimate]:
        """Mean points a deal, by part and in total."""
        parts = (*PARTS[role], "total")
        return {part: intervals.mean(self._points[entrant, role, part]) for part in parts}

    def throws(self, entrant: int, own_crib: bool) -> list[ThrowShare]:
        """Every throw that it made to that crib, the most common first."""
        times: Counter[tuple[int, ...]] = Counter()
        for (seat, own, ranks), n in self._throws.items():
            if (self._entrants[seat], own) == (entrant, own_crib):
                times[ranks] += n
        return [
            ThrowShare(tuple(RANKS[rank - 1] for rank in ranks), n, n / times.total())
            for ranks, n in sorted(times.items(), key=lambda item: (-item[1], item[0]))
        ]
