"""Measures how much a best response would gain from the endgame's stored pegging.

    python benchmarks/best_response.py [--deals 400] [--seed S]

Both seats throw as Hard does and peg as the solution does. At each choice a full search, which
knows the other's play exactly, says what the solution's cards give up. Their sum over a deal has
the same mean as the gain of that search playing the whole of it.
"""

import argparse
import os
from random import Random
from statistics import fmean, stdev
from unittest.mock import patch

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import numpy as np

from cribbage_qt.ai.evaluation import belief, endgame_play, evaluate, opponent, search, tables
from cribbage_qt.ai.evaluation.reading import Turns
from cribbage_qt.arena.intervals import Z
from cribbage_qt.engine import count_hand
from cribbage_qt.engine.game import Phase, start
from cribbage_qt.engine.moves import Play, Throw
from cribbage_qt.engine.record import Record
from cribbage_qt.engine.view import View

BANDS = (105, 109), (110, 114), (115, 119)


def shares(view: View) -> list[float]:
    """How often the solution lays each card held."""
    _, state = evaluate.believe(view, my_turn=True)
    facts = state.position, state.pile, *state.needs, *state.laid, state.tells[1]
    turn = Turns(*np.array((*facts, *state.first_needs, state.starter))[:, None])
    hand = count_hand((*view.hand, *view.laid), view.starter).points
    guess = np.array([[0], [state.holding], [hand]])
    return tables.endgame_play(int(view.dealer)).shares(turn, *guess)[: len(view.hand), 0].tolist()


def given_up(band: tuple[int, int], seed: str) -> list[float]:
    """By pone and by the dealer, in one deal."""
    dice, losses = Random(seed), [0.0, 0.0]
    scores = dice.randint(*band), dice.randint(*band)
    game, _ = start(Record(1, scores=scores, seed=seed)).deal_next()
    for seat in (0, 1):
        game, _ = game.apply(Throw(evaluate.throws(game.view(seat))[0].throw))
    while game.phase is Phase.PLAY:
        view = game.view(game.turn)
        wins, mix = {option.card: option.win for option in evaluate.plays(view)}, shares(view)
        mean = fmean([wins.get(card, 0) for card in view.hand], mix)
        losses[game.turn] += 100 * (max(wins.values()) - mean)
        game, _ = game.apply(Play(dice.choices(view.hand, mix)[0]))
    return losses


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=400, help="for each band of scores")
    parser.add_argument("--seed", default="response")
    args = parser.parse_args()
    print("| Both scores | As pone | As dealer |\n|---|---|---|")
    with (
        patch.object(opponent, "HEEDLESS", 1e-6),
        patch.multiple(belief, SLIPS=1e-4, LEEWAY=endgame_play.CLOSE),
        patch.object(search, "_SELDOM", 0.02),
        patch.object(evaluate, "_habit", return_value=None),
    ):
        for band in BANDS:
            deals = [given_up(band, f"{args.seed}:{band}:{n}") for n in range(args.deals)]
            means = (
                f"{fmean(seat):.1f} ± {Z * stdev(seat) / len(seat) ** 0.5:.1f}"
                for seat in zip(*deals, strict=True)
            )
            print(f"| {band[0]} to {band[1]} | {' | '.join(means)} |", flush=True)


if __name__ == "__main__":
    main()
