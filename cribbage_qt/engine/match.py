"""A match of several games. Its standing follows from their results."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cache
from secrets import token_hex
from typing import NamedTuple

from cribbage_qt.engine.game import Game
from cribbage_qt.engine.view import WIN_OR_LOSE, Stakes

WIN_POINTS, SKUNK_POINTS = 2, 3
_SKUNK_SHARE = 0.15  # Of wins between good players, near enough for weighing the games to come.
CARD_GAMES = 9
ON_A_CARD = Stakes(1.25, 1, 0, -0.25)  # The lead in game points moves by 3, 2, -2 or -3.


class GameResult(NamedTuple):
    winner: int  # A side.
    skunk: int
    margin: int = 0  # In holes, over the nearest side.

    @property
    def points(self) -> int:
        return SKUNK_POINTS if self.skunk else WIN_POINTS


def result_of(game: Game) -> GameResult:
    winner, scores = game.winner, game.scores
    assert winner is not None, "the game is not over"
    way = -1 if game.rules.out_loses else 1
    leads = (way * (scores[winner] - score) for side, score in enumerate(scores) if side != winner)
    return GameResult(winner, game.skunk, max(min(leads), 0))  # A leader may resign.


def spread(results: Iterable[GameResult], side: int) -> int:
    """The holes by which a side won its games, less those by which it lost the rest."""
    return sum(one.margin if one.winner == side else -one.margin for one in results)


@dataclass(frozen=True)
class Match:
    """First to `target` games, or to `target` match points.

    A club `card` is for two sides, and by points: all of its `target` games are played.
    """

    target: int
    by_points: bool = False
    id: str = field(default_factory=lambda: token_hex(16))
    card: bool = False

    @property
    def best_of(self) -> int:
        return 2 * self.target - 1

    def standing(self, results: Iterable[GameResult], sides: int = 2) -> tuple[int, ...]:
        """Games won, or match points: 2 for a win and 3 for a skunk of either kind."""
        totals = [0] * sides
        for result in results:
            totals[result.winner] += result.points if self.by_points else 1
        return tuple(totals)

    def winner(self, standing: tuple[int, ...], results: Sequence[GameResult] = ()) -> int | None:
        """A full card goes by game points, and then by games won."""
        if self.card:
            first, second = (
                (standing[side], sum(one.winner == side for one in results)) for side in range(2)
            )
            return None if len(results) < self.target else int(second > first)
        return standing.index(max(standing)) if max(standing) >= self.target else None

    def goes_on(self, results: Sequence[GameResult], sides: int) -> bool:
        return self.winner(self.standing(results, sides), results) is None

    def stakes(self, standing: tuple[int, ...], side: int) -> Stakes:
        """What each finish of the next game does for a side's match, with a win 1 and a loss 0."""
        if self.card:
            return ON_A_CARD
        if not self.by_points or self.winner(standing) is not None:
            return WIN_OR_LOSE
        needs = [self.target - points for points in standing[side:] + standing[:side]]
        chances = _after_a_game(*needs)
        _, win, loss, _ = chances
        return Stakes(*(round((chance - loss) / (win - loss), 2) for chance in chances))


USUAL_MATCHES = (Match(2), Match(3), Match(4), Match(7, True), Match(CARD_GAMES, True, card=True))


def _after_a_game(need: int, *theirs: int) -> tuple[float, float, float, float]:
    """My chance of the match after each finish, in the order of `Stakes`."""

    def lost(points: int) -> float:
        return sum(
            _match_chance(need, *theirs[:n], winner - points, *theirs[n + 1 :])
            for n, winner in enumerate(theirs)
        ) / len(theirs)

    skunk_for, win = (_match_chance(need - n, *theirs) for n in (SKUNK_POINTS, WIN_POINTS))
    return skunk_for, win, lost(WIN_POINTS), lost(SKUNK_POINTS)


@cache
def _match_chance(need: int, *theirs: int) -> float:
    """Between equal sides, which lack these match points."""
    if min(need, *theirs) <= 0:
        return float(need <= 0)
    skunk_for, win, loss, skunk_against = _after_a_game(need, *theirs)
    won = _SKUNK_SHARE * skunk_for + (1 - _SKUNK_SHARE) * win
    lost = _SKUNK_SHARE * skunk_against + (1 - _SKUNK_SHARE) * loss
    return (won + len(theirs) * lost) / (1 + len(theirs))
