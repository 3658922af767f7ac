"""The players of a match, and one game between them, each shown only its own seat."""

from collections.abc import Sequence
from contextlib import AbstractContextManager, closing, nullcontext

from cribbage_qt.ai.players import registry
from cribbage_qt.ai.players.bot_command import find_program
from cribbage_qt.ai.players.outside_bot import OutsideBot
from cribbage_qt.ai.players.player import Player, move_by
from cribbage_qt.arena.match_plan import MatchError, MatchPlan
from cribbage_qt.engine.game import Game, Outcome, Phase, opening
from cribbage_qt.engine.loop import play_on
from cribbage_qt.engine.moves import Move, Play
from cribbage_qt.engine.record import Record


def play_game(players: Sequence[Player], record: Record) -> Outcome:
    """Play from the first deal of `record`'s seed to the end. `players` are by seat."""

    def choose(game: Game, seat: int) -> Move:
        if game.phase is Phase.PLAY and len(choices := game.playable(seat)) == 1:
            return Play(choices[0])  # Without the cost of a view.
        return move_by(players[seat], game.view(seat))

    game, first = opening(record)
    story = list(first)
    for outcome in play_on(game, choose):
        game = outcome[0]
        story += outcome[1]
    return game, tuple(story)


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
