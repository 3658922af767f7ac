"""Sets Hard beside experts' published moves, and plays out those in which it differs.

    python benchmarks/experts.py positions.jsonl [--deals 1000] [--seed S]

Each line of the file has a `request` in the bot protocol and the `expert` moves. Hard plays both
seats to the end of the deal, with the same hidden cards for each move, and the chance before the
next gives the rest.
"""

import argparse
import json
import os
from functools import cache
from pathlib import Path
from random import Random
from statistics import fmean, stdev

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

from cribbage_qt.ai import ranks
from cribbage_qt.ai.judge import evaluate, views
from cribbage_qt.ai.players import registry
from cribbage_qt.arena.intervals import Z
from cribbage_qt.engine.cards import DECK, Cards, names
from cribbage_qt.engine.formats.protocol import from_request
from cribbage_qt.engine.game import Game, Phase, start
from cribbage_qt.engine.moves import Play, Throw
from cribbage_qt.engine.record import Deal, Record
from cribbage_qt.engine.replay import replay
from cribbage_qt.engine.view import View

HARD = registry.named("hard")
throw, play = cache(HARD.throw), cache(HARD.play)
believe = cache(lambda view: evaluate.beliefs(view).holdings(1))


def dealt(view: View, dice: Random) -> Game:
    """A game in which seat 0 has this view, with the hidden cards drawn as Hard believes them."""
    seen = {*view.hand, *view.thrown, *view.plays, view.starter}
    pack = [card for card in DECK if card not in seen]
    dice.shuffle(pack)
    record = Record(int(not view.dealer), scores=view.scores)
    if view.must_throw:
        game, _ = start(record).deal_next(Deal((view.hand, tuple(sorted(pack[:6]))), pack[6]))
        return game.apply(Throw(throw(game.view(1))))[0]
    (holding,) = dice.choices(*believe(view))
    kept = list(views.laid_from(1, view))
    for rank in ranks.SLOTS[holding, : ranks.SIZES[holding]]:
        kept.append(next(card for card in pack if card.rank == rank + 1))
        pack.remove(kept[-1])
    dice.shuffle(pack)
    hands = (*view.hand, *view.laid, *view.thrown), (*kept, *pack[:2])
    deal = Deal(hands, view.starter, (view.thrown, tuple(pack[:2])), view.plays)
    return replay(record._replace(scores=(0, 0), deals=(deal,)))[0]._replace(scores=view.scores)


def chance_after(game: Game, move: Cards) -> float:
    game, _ = game.apply(Throw(move) if len(move) == 2 else Play(move[0]))
    while game.phase is Phase.PLAY:
        game, _ = game.apply(Play(play(game.view(game.turn))))
    return evaluate.before_deal(game.scores, 1 - game.dealer, game.rules)


def chances(view: View) -> dict[Cards, float]:
    """Of each move, best first."""
    if view.must_throw:
        return {option.cards: option.win for option in evaluate.throws(view)}
    return {(option.card,): option.win for option in evaluate.plays(view)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("positions", type=Path)
    parser.add_argument("--deals", type=int, default=1000)
    parser.add_argument("--seed", default="experts")
    args = parser.parse_args()
    rows = list(map(json.loads, args.positions.read_text(encoding="utf-8").splitlines()))
    print("| Position | Hard | Experts | Hard's gain as it reckons | In rollouts |")
    print("|---|---|---|---|---|")
    for number, row in enumerate(rows, 1):
        view = from_request(row["request"])
        wins = chances(view)
        named = [{move} if isinstance(move, str) else set(move) for move in row["expert"]]
        hards, theirs = next(iter(wins)), next(m for m in wins if set(names(m)) in named)
        if [card.rank for card in hards] == [card.rank for card in theirs]:
            continue
        dice = Random(f"{args.seed}:{number}")
        games = (dealt(view, dice) for _ in range(args.deals))
        gains = [100 * (chance_after(game, hards) - chance_after(game, theirs)) for game in games]
        print(
            f"| {number} | {'-'.join(names(hards))} | {'-'.join(names(theirs))} "
            f"| {100 * (wins[hards] - wins[theirs]):.1f} "
            f"| {fmean(gains):+.1f} ± {Z * stdev(gains) / len(gains) ** 0.5:.1f} |",
            flush=True,
        )


if __name__ == "__main__":
    main()
