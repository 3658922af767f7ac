"""Playing a game through with no table, for matches and the learning environment."""

from collections.abc import Callable, Iterator

from cribbage_qt.engine.game import Game, Outcome, Phase
from cribbage_qt.engine.moves import Move


def play_on(
    game: Game,
    choose: Callable[[Game, int], Move | None],
    deal: Callable[[Game], Outcome | None] = Game.deal_next,
) -> Iterator[Outcome]:
    """Each deal and move in turn, until the game is over or has to wait.

    `choose` is asked for the move of each seat that may make one. It, and `deal`, give None for
    "not yet": call this again once they are ready.
    """
    while game.phase is not Phase.OVER:
        outcome = deal(game) if game.phase is Phase.DEAL else None
        for seat in game.to_move:
            if move := choose(game, seat):
                outcome = game.apply(move)
                break
        if outcome is None:
            return
        yield outcome
        game = outcome[0]
