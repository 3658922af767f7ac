"""What a match is: two sides, and games in pairs that share their deals."""

from typing import NamedTuple

from cribbage_qt.engine.record import Record

SIDES = "AB"


class MatchError(Exception):
    """The match cannot go on. The message says why, in one line."""


class MatchPlan(NamedTuple):
    names: tuple[str, str]  # Each a player's name or a bot's command.
    games: int
    seed: str
    timeout: float = 10.0  # Seconds that a bot has for each reply.
    bot_stderr: bool = False  # Whether bots write to this program's standard error.
    keep_records: bool = False

    @property
    def pairs(self) -> int:
        """The last pair of an odd match has only its first game."""
        return (self.games + 1) // 2

    def games_of(self, pair: int) -> range:
        """The numbers of the games in `pair`. Both are counted from 1."""
        return range(2 * pair - 1, min(2 * pair, self.games) + 1)

    def blank_record(self, game: int) -> Record:
        """A deals first in a pair's first game, and B in its second.

        A seed deals by seat, so each side then holds the cards that the other held.
        """
        seed = f"{self.seed}/{(game + 1) // 2}"
        return Record(first_dealer=(game - 1) % 2, players=self.names, seed=seed)
