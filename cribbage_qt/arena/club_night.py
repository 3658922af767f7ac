"""The room on a club night: who is in it, who meets whom, and the games at the other tables."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from random import Random
from typing import NamedTuple

from cribbage_qt.ai.players import registry
from cribbage_qt.ai.players.player import move_by
from cribbage_qt.engine.club import Total, total_of
from cribbage_qt.engine.cut import first_dealer
from cribbage_qt.engine.game import Game, start
from cribbage_qt.engine.loop import play_on
from cribbage_qt.engine.match import AT_A_CLUB, CARD_GAMES, GameResult, result_of
from cribbage_qt.engine.moves import Move
from cribbage_qt.engine.record import new_record
from cribbage_qt.engine.rules import Rules

_LEVELS = {"easy": 2, "casual": 2, "normal": 3, "hard": 2}


class Member(NamedTuple):
    level: str
    coat: int  # Which of that level's family.


class Meeting(NamedTuple):
    sides: tuple[Member | None, Member | None]  # None is the person.
    result: GameResult


class Place(NamedTuple):
    member: Member | None
    total: Total


def room(night: str) -> list[Member]:
    """The person's opponents, in the order in which they are met."""
    members = [Member(level, coat) for level, many in _LEVELS.items() for coat in range(many)]
    return sorted(members, key=lambda member: Random(f"{night}:{member}").random())


def other_tables(night: str, game: int) -> list[tuple[Member, Member]]:
    """In a round, from 0. The person stays seated and the rest move on, so all meet once."""
    members, apart = room(night), range(1, CARD_GAMES // 2 + 1)
    return [(members[(game + n) % CARD_GAMES], members[game - n]) for n in apart]


def meetings(
    night: str, rules: Rules, own: Iterable[GameResult], checkpoint: Callable[[], None]
) -> list[Meeting]:
    """Every game of the rounds in which the person, as side 0, has had `own` results."""
    played = []
    for game, result in enumerate(own):
        played.append(Meeting((None, room(night)[game]), result))
        for pair in other_tables(night, game):
            checkpoint()
            played.append(Meeting(pair, _played(night, rules, pair)))
    return played


def standings(night: str, played: Iterable[Meeting]) -> list[Place]:
    """The best card first."""
    results: dict[Member | None, list[GameResult]] = {one: [] for one in (None, *room(night))}
    for sides, result in played:
        for side, member in enumerate(sides):
            results[member].append(result._replace(winner=int(result.winner != side)))
    places = (Place(member, total_of(own)) for member, own in results.items())
    return sorted(places, key=lambda place: place.total, reverse=True)


@lru_cache(maxsize=CARD_GAMES**2)
def _played(night: str, rules: Rules, pair: tuple[Member, Member]) -> GameResult:
    """From a seed, so that it ends the same after a restart."""

    def choose(game: Game, seat: int) -> Move:
        return move_by(registry.named(pair[seat].level), game.view(seat, AT_A_CLUB))

    seed = f"{night}:{pair}"
    *_, (ended, _) = play_on(start(new_record(rules, first_dealer(seed), seed)), choose)
    return result_of(ended)
