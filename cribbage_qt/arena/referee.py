"""One game between players, each shown only its own seat."""

from collections.abc import Sequence

from cribbage_qt.ai.players.player import Player, move_by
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
