"""The play so far, retold from a `View` as the moves of the pile machine."""

from typing import NamedTuple

import numpy as np

from cribbage_qt.ai.evaluation import ranks, reading
from cribbage_qt.ai.evaluation.opponent_model import OPENING, PlayModel
from cribbage_qt.ai.evaluation.piles import EMPTY, PASS, UNPLAYABLE, Piles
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
    tells: tuple[int, int] = (0, 0)  # The same, of `reading.tells`.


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
    tells: tuple[int, int] = (0, 0)  # Mine and theirs. See `reading.tells`.
    first_needs: tuple[int, int] = (GAME_HOLE, GAME_HOLE)  # As the play began.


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
    return _retold(made, state, piles)


def _retold(
    made: list[tuple[bool, int, int, int, int]], state: PlayState, machine: Piles
) -> tuple[list[PlayStep], PlayState]:
    """How things stood before each move, and the `state` with what it owes to them."""
    needs, laid, tells, steps = list(state.needs), [0, 0], [0, 0], []
    for mine, *_, points in made:
        needs[not mine] += points
    first_needs = needs[0], needs[1]
    for mine, position, pile, move, points in made:
        mover, other = int(not mine), int(mine)
        before = ((pair[mover], pair[other]) for pair in (needs, laid, tells))
        steps.append(PlayStep(mine, position, pile, move, points, *before))
        tells[mover] |= reading.tells(machine, *np.array([[pile], [move], [needs[mover]]])).item()
        needs[mover] -= points
        if move != PASS:
            laid[mover] = ranks.WITH.item(laid[mover], move)
    return steps, state._replace(tells=(tells[0], tells[1]), first_needs=first_needs)
