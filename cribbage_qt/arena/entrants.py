"""Who plays for a name on the command line."""

from contextlib import AbstractContextManager, closing, nullcontext

from cribbage_qt.ai.players import registry
from cribbage_qt.ai.players.bot_command import find_program
from cribbage_qt.ai.players.outside_bot import OutsideBot
from cribbage_qt.ai.players.player import Player
from cribbage_qt.arena.match_plan import MatchError, MatchPlan


def entrant(name: str, match: MatchPlan) -> AbstractContextManager[Player]:
    """One of the players, or else the outside bot that the command `name` starts."""
    if registry.is_player(name):
        try:
            return nullcontext(registry.named(name))
        except ValueError as error:
            raise MatchError(str(error)) from None
    command = find_program(name)
    if command is None:
        raise MatchError(
            f"{name!r} is neither a player ({registry.CHOICES}) "
            "nor a command that can be run, such as 'python3 bot.py'"
        )
    return closing(OutsideBot(name, command, match.timeout, match.bot_stderr))
