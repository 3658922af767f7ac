"""One game between two players, each shown only its own seat."""

from collections.abc import Sequence

from cribbage_qt.ai.players.player import Player
from cribbage_qt.engine import moves
from cribbage_qt.engine.events import Event
from cribbage_qt.engine.game import Game, Phase, start
from cribbage_qt.engine.record import Record


def play_game(players: Sequence[Player], record: Record) -> moves.Outcome:
    """Play from the first deal of `record`'s seed to the end."""
    game = start(record)
    story: list[Event] = []
    while game.phase is not Phase.OVER:
        game, events = _next_move(game, players)
        story += events
    return game, tuple(story)


def _next_move(game: Game, players: Sequence[Player]) -> moves.Outcome:
    if game.phase is Phase.PLAY:
        choices = game.playable(game.turn)
        if len(choices) == 1:
            return moves.play(game, choices[0])
        return moves.play(game, players[game.turn].play(game.view(game.turn)))
    if game.phase is Phase.THROW:
        seat = game.to_move[0]
        return moves.throw(game, seat, players[seat].throw(game.view(seat)))
    return moves.deal(game)
