"""The play so far, retold from a `View` as the moves of the pile machine."""

from typing import NamedTuple

import numpy as np

from cribbage_qt.ai.evaluation import ranks
from cribbage_qt.ai.evaluation.opponent_model import OPENING, PlayModel
from cribbage_qt.ai.evaluation.piles import EMPTY, PASS, UNPLAYABLE
from cribbage_qt.engine.rules import GAME_HOLE
from cribbage_qt.engine.view import View


class PlayStep(NamedTuple):
    mine: bool
    position: int
    pile: int
    move: int
    points: int
    needs: tuple[int, int]  # Before it: the mover's, then the other's.
    laid: tuple[int, int]  # The same, of the cards laid, as holdings.


class PlayState(NamedTuple):
    """Where the play stands."""

    my_turn: bool
    position: int
    pile: int
    holding: int  # Mine.
    their_size: int
    needs: tuple[int, ...]  # The points that I, and they, lack to win.
    laid: tuple[int, int] = (0, 0)  # My cards so far, and theirs, as holdings.
    starter: int = 0  # Its rank.


def trace(view: View, my_turn: bool, model: PlayModel) -> tuple[list[PlayStep], PlayState]:
    """Every card and pass that leads to a card of mine, or if not `my_turn`, of theirs."""
    piles = model.piles
    made: list[tuple[bool, int, int, int, int]] = []
    mine, position, pile = not view.dealer, OPENING, EMPTY

    def make(move: int) -> None:
        nonlocal mine, position, pile
        made.append((mine, position, pile, move, piles.points.item(pile, move)))
        position = model.positions.after(np.array(position), np.array(move)).item()
        mine, pile = not mine, piles.after.item(pile, move)

    for card in view.plays:
        while mine != (card in view.laid) or piles.points[pile, card.rank - 1] == UNPLAYABLE:
            make(PASS)
        make(card.rank - 1)
    while mine != my_turn or (pile != EMPTY and not view.pile):
        make(PASS)
    their_size = 4 - len(view.plays) + len(view.laid)
    needs = GAME_HOLE - view.scores[0], GAME_HOLE - view.scores[1]
    theirs = [card for card in view.plays if card not in view.laid]
    laid = ranks.holding(view.laid), ranks.holding(theirs)
    starter = view.starter.rank - 1 if view.starter else 0
    holding = ranks.holding(view.hand)
    state = PlayState(my_turn, position, pile, holding, their_size, needs, laid, starter)
    return _steps(made, state), state


def _steps(made: list[tuple[bool, int, int, int, int]], state: PlayState) -> list[PlayStep]:
    """Takes the moves back from `state`, to see how things stood before each."""
    steps, needs, laid = [], list(state.needs), list(state.laid)
    for mine, position, pile, move, points in reversed(made):
        mover, other = int(not mine), int(mine)
        needs[mover] += points
        laid[mover] = ranks.WITHOUT.item(laid[mover], move)
        before = (needs[mover], needs[other]), (laid[mover], laid[other])
        steps.append(PlayStep(mine, position, pile, move, points, *before))
    return steps[::-1]
