"""Weighs what a position does not say, by what sound players would have kept and thrown.

Importing this loads no NumPy. Its functions do, and belong on a worker.
"""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from random import Random
from statistics import fmean

from cribbage_qt.ai.judge.options import Skunks
from cribbage_qt.ai.players.registry import named
from cribbage_qt.analysis.advice import Advice, Option, advise
from cribbage_qt.analysis.reasons import explain, explained
from cribbage_qt.engine.cards import Card, Cards
from cribbage_qt.engine.game import Game
from cribbage_qt.engine.position import Impossible, Position, Task, game_at, view_of
from cribbage_qt.engine.view import View

_TRIES = 400
_THROWS_WEIGHED = 6


def advice_on(position: Position) -> Advice:
    """For a position to throw or peg from. An unknown throw is averaged over some likely ones."""
    if position.task is Task.THROW or position.thrown:
        return explain(view_of(position))
    throws = _likely_throws(position) or [()]
    each = [advise(view_of(position._replace(thrown=throw))) for throw in throws]
    options = [_mean([advice.option(one.cards) for advice in each]) for one in each[0].options]
    options.sort(key=lambda option: (-option.worth, -round(option.points, 9)))
    return explained(each[0]._replace(options=tuple(options), guessed=each[0].view.thrown))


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
    others = range(1, position.rules.seats) if position.task is Task.PEG else ()
    for _ in range(_TRIES):
        with suppress(Impossible):  # One seat has drawn a high card that another's go needs.
            deal = (game := game_at(position, dice=dice)).deal
            if all(_is_sound(position, n, deal.kept(n), deal.thrown[n]) for n in others):
                return game
    with suppress(Impossible):
        return game_at(position, dice=dice)
    return game_at(position)


def _likely_throws(position: Position) -> list[Cards]:
    """Throws that would have left a sound player with these cards, of as many ranks as can be."""
    dice, unseen, size = Random(0), position.unseen, position.rules.thrown
    found: list[Cards] = []
    used: Counter[int] = Counter()
    for _ in range(_TRIES):
        throw = tuple(sorted(dice.sample(unseen, size)))
        if any(used[card.rank] > 1 for card in throw):
            continue
        if _is_sound(position, 0, position.cards, throw):
            with suppress(Impossible):  # The opponent may need one of them, to have said go.
                game_at(position._replace(thrown=throw))
                found.append(throw)
                used.update(card.rank for card in throw)
        if len(found) == _THROWS_WEIGHED:
            break
    return found


def _is_sound(position: Position, seat: int, kept: Cards, throw: Sequence[Card]) -> bool:
    rules, hand = position.rules, tuple(sorted((*kept, *throw)))
    dealer_at = rules.left_of(position.dealer_at, -seat)
    view = View(not dealer_at, (0,) * rules.sides, hand, rules=rules, other_dealer=dealer_at or 1)
    return set(named("normal").throw(view)) == set(throw)
