"""A match of several games. Its standing follows from their results."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from secrets import token_hex
from typing import NamedTuple

from cribbage_qt.engine.game import Game
from cribbage_qt.engine.rules import CLUB_POINTS, FirstCrib, House, MatchPoints
from cribbage_qt.engine.view import WIN_OR_LOSE, Stakes

# Of wins between good players, near enough for weighing the games to come.
_PLAIN_SHARE, _SKUNK_SHARE, _DOUBLE_SHARE = 0.85, 0.145, 0.005
_TARGETS = {2: 7, 1: 5}  # The match points that win, by what a plain win is worth.
CARD_GAMES = 9
AT_A_CLUB = Stakes(1.5, 1, 0, 0)  # One's own game points are 3, 2, 0 or 0.
HEAD_TO_HEAD = Stakes(1.25, 1, 0, -0.25)  # The lead in game points moves by 3, 2, -2 or -3.


class GameResult(NamedTuple):
    winner: int  # A side.
    skunk: int
    margin: int = 0  # In holes, over the nearest side.

    @property
    def points(self) -> int:
        """As a club scores it."""
        return CLUB_POINTS[self.skunk]


def result_of(game: Game) -> GameResult:
    winner, scores = game.winner, game.scores
    assert winner is not None, "the game is not over"
    way = -1 if game.rules.out_loses else 1
    leads = (way * (scores[winner] - score) for side, score in enumerate(scores) if side != winner)
    return GameResult(winner, game.skunk, max(min(leads), 0))  # A leader may resign.


def next_dealer(ended: Game, house: House) -> int | None:
    """Who deals first in the game after this one, unless they cut for it.

    Of several losers it is the one who resigned, the furthest behind, or the next in turn.
    """
    rules, record = ended.rules, ended.record
    seats = rules.round_from(record.first_dealer)
    if house.first_crib is not FirstCrib.LOSER:
        return seats[0] if house.first_crib is FirstCrib.TURNS else None
    losers = [seat for seat in seats if rules.side_of(seat) != ended.winner]
    return min(losers, key=lambda n: (n != record.resigned, ended.scores[rules.side_of(n)]))


def spread(results: Iterable[GameResult], side: int) -> int:
    """The holes by which a side won its games, less those by which it lost the rest."""
    return sum(one.margin if one.winner == side else -one.margin for one in results)


@dataclass(frozen=True)
class Match:
    """First to `target` games, or to `target` match points.

    A club `card` is for two sides, and by points: all of its `target` games are played. On a club
    `night` each is against another opponent.
    """

    target: int
    by_points: bool = False
    id: str = field(default_factory=lambda: token_hex(16))
    card: bool = False
    night: bool = False
    points: MatchPoints = CLUB_POINTS  # Those of its games' house rules.

    def afresh(self) -> "Match":
        return replace(self, id=token_hex(16))

    def under(self, house: House) -> "Match":
        """For a match that has not begun. With a win worth less, fewer points win it."""
        if self.points == house.match_points or not self.by_points:
            return self
        return replace(self, points=house.match_points, target=_TARGETS[house.match_points[0]])

    @property
    def best_of(self) -> int:
        return 2 * self.target - 1

    def standing(self, results: Iterable[GameResult], sides: int = 2) -> tuple[int, ...]:
        """Games won, or match points."""
        totals = [0] * sides
        for result in results:
            totals[result.winner] += self.points[result.skunk] if self.by_points else 1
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
            return AT_A_CLUB if self.night else HEAD_TO_HEAD
        if not self.by_points or self.winner(standing) is not None:
            return WIN_OR_LOSE
        needs = [self.target - points for points in standing[side:] + standing[:side]]
        chances = _after_a_game(self.points, *needs)
        _, win, loss, _ = chances
        return Stakes(*(round((chance - loss) / (win - loss), 2) for chance in chances))


USUAL_MATCHES = (Match(2), Match(3), Match(4), Match(_TARGETS[CLUB_POINTS[0]], True))
CLUB_CARD = Match(CARD_GAMES, True, card=True)
CLUB_NIGHT = replace(CLUB_CARD, night=True)


def _after_a_game(worth: MatchPoints, need: int, *theirs: int) -> tuple[float, ...]:
    """My chance of the match after each finish, in the order of `Stakes`.

    A skunk takes in the double skunk, by how often the one becomes the other.
    """

    def lost(points: int) -> float:
        return sum(
            _match_chance(worth, need, *theirs[:n], winner - points, *theirs[n + 1 :])
            for n, winner in enumerate(theirs)
        ) / len(theirs)

    def either(single: float, double: float) -> float:
        return single + (double - single) * _DOUBLE_SHARE / (_SKUNK_SHARE + _DOUBLE_SHARE)

    win, *skunks_for = (_match_chance(worth, need - points, *theirs) for points in worth)
    loss, *skunks_against = map(lost, worth)
    return either(*skunks_for), win, loss, either(*skunks_against)


@cache
def _match_chance(worth: MatchPoints, need: int, *theirs: int) -> float:
    """Between equal sides, which lack these match points."""
    if min(need, *theirs) <= 0:
        return float(need <= 0)
    skunk_for, win, loss, skunk_against = _after_a_game(worth, need, *theirs)
    won = _PLAIN_SHARE * win + (1 - _PLAIN_SHARE) * skunk_for
    lost = _PLAIN_SHARE * loss + (1 - _PLAIN_SHARE) * skunk_against
    return (won + len(theirs) * lost) / (1 + len(theirs))
