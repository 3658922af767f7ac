"""Fills in what a position does not say: the opponent's cards, and the player's throw.

Importing this loads no NumPy. Its functions do, and belong on a worker.
"""

from collections import Counter
from contextlib import suppress
from random import Random
from statistics import fmean

from cribbage_qt.ai.evaluation.options import Skunks
from cribbage_qt.ai.players.registry import named
from cribbage_qt.analysis.advice import Advice, Option, advise
from cribbage_qt.engine.cards import Cards
from cribbage_qt.engine.game import Game
from cribbage_qt.engine.position import Impossible, Position, Task, game_at, view_of
from cribbage_qt.engine.view import View

_TRIES = 400
_THROWS_WEIGHED = 6


def advice_on(position: Position) -> Advice:
    """For a position to throw or peg from. An unknown throw is averaged over some likely ones."""
    if position.task is Task.THROW or position.thrown:
        return advise(view_of(position))
    throws = _likely_throws(position) or [()]
    each = [advise(view_of(position._replace(thrown=throw))) for throw in throws]
    options = [_mean([advice.option(one.cards) for advice in each]) for one in each[0].options]
    options.sort(key=lambda option: (-option.worth, -round(option.points, 9)))
    return each[0]._replace(options=tuple(options))


def _mean(options: list[Option]) -> Option:
    skunks = zip(*(option.skunks for option in options if option.skunks), strict=True)
    return options[0]._replace(
        win=round(fmean(option.win for option in options), 5),
        points=fmean(option.points for option in options),
        skunks=options[0].skunks and Skunks(*(round(fmean(each), 5) for each in skunks)),
    )


def dealt_around(position: Position, dice: Random) -> Game:
    """A game at the position, with the hidden cards dealt afresh.

    They agree with every go, and if it can be had, each player has kept what a sound one would.
    """
    if position.task is Task.PEG and not position.thrown:
        position = position._replace(thrown=dice.choice(_likely_throws(position) or [()]))
    pack, size, laid = list(position.unseen), position.rules.dealt, position.theirs
    legal: Game | None = None
    for _ in range(_TRIES):
        dice.shuffle(pack)
        if position.task is Task.THROW:
            return game_at(position, tuple(pack))
        drawn = pack[: size - len(laid)]
        throw = _sound_throw(position, (*laid, *drawn), not position.dealer)
        sound = set(throw) <= set(drawn)
        if sound or not legal:
            drawn.sort(key=throw.__contains__)
            with suppress(Impossible):
                legal = game_at(position, (*drawn, *pack[len(drawn) :]))
                if sound:
                    break
    return legal or game_at(position)


def _likely_throws(position: Position) -> list[Cards]:
    """Throws that would have left a sound player with these cards, of as many ranks as can be."""
    dice, unseen, size = Random(0), position.unseen, position.rules.thrown
    found: list[Cards] = []
    used: Counter[int] = Counter()
    for _ in range(_TRIES):
        throw = tuple(sorted(dice.sample(unseen, size)))
        if any(used[card.rank] > 1 for card in throw):
            continue
        if set(_sound_throw(position, position.cards + throw, position.dealer)) == set(throw):
            with suppress(Impossible):  # The opponent may need one of them, to have said go.
                game_at(position._replace(thrown=throw))
                found.append(throw)
                used.update(card.rank for card in throw)
        if len(found) == _THROWS_WEIGHED:
            break
    return found


def _sound_throw(position: Position, hand: Cards, dealer: bool) -> Cards:
    return named("normal").throw(View(dealer, (0, 0), tuple(sorted(hand)), rules=position.rules))
