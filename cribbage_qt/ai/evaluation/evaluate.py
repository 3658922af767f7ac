"""The one evaluation, behind Hard, `discard`, hints and the review.

Every function sees only a `View`, keeps no state, and gives the same answer each time from any
thread. Each `win` is the viewer's chance of winning, from 0 to 1, with best play from then on
against a good opponent.
"""

from collections.abc import Sequence

import numpy as np

from cribbage_qt.ai.evaluation import belief, play_so_far, play_wins, spreads, tables
from cribbage_qt.ai.evaluation.belief import Belief
from cribbage_qt.ai.evaluation.options import PlayOption, ThrowOption, ranked
from cribbage_qt.ai.evaluation.play_so_far import PlayState
from cribbage_qt.ai.evaluation.ranks import COUNTS, Flags, Floats, Ints, sums
from cribbage_qt.ai.evaluation.search import MY_PEGS, THEIR_PEGS, Search
from cribbage_qt.ai.evaluation.tempering import temper, with_mean
from cribbage_qt.ai.evaluation.throw_means import ANY_THROW, Throws
from cribbage_qt.ai.evaluation.throw_wins import ThrowChances
from cribbage_qt.engine.cards import DECK, Card, Cards
from cribbage_qt.engine.rules import GAME_HOLE
from cribbage_qt.engine.view import View

# Chances are rounded to this many places, so that in a game all but decided they tie.
WIN_PLACES = 5
# What a point is worth beside the chance of winning in the choices to come: enough to break ties.
_A_POINT = 1e-6
# [cards that the opponent holds]: how much of the belief the search may leave out.
_DOUBT = (0, 0, 0, 0.005, 0.015)
_NET_PEGS = MY_PEGS - THEIR_PEGS


def win_chance(scores: tuple[int, ...], dealer: bool) -> float:
    """My chance before a deal, from my score and the opponent's, and whether I am to deal."""
    mine, theirs = (min(score, GAME_HOLE) for score in scores)
    return round(float(spreads.after_show(not dealer)[mine, theirs]), WIN_PLACES)


def throws(view: View, uniform: bool = False) -> list[ThrowOption]:
    """All 15 throws, best first. With `uniform`, the opponent adds any two cards alike."""
    means, chances = _throw_chances(view, uniform)
    wins = _tempered(chances.wins(view.scores, spreads.after_show(view.dealer)), view)
    pegs = tables.pegging().net[int(view.dealer)].take(means.fours)
    figures = np.column_stack([means.hand, means.crib, pegs, means.net(view.dealer) + pegs, wins])
    starters = tuple([card for card in DECK if card not in view.hand])
    rows = zip(means.throws, means.keeps, figures.tolist(), means.hand_points.tolist(), strict=True)
    return ranked(
        ThrowOption._make((throw, keep, *numbers, view.dealer, starters, tuple(counts), 0))
        for throw, keep, numbers, counts in rows
    )


def starter_chances(view: View, throw: Cards) -> dict[Card, float]:
    """My chance once each starter is turned, from the view before the throw. The mean is `win`."""
    means, chances = _throw_chances(view, uniform=False)
    by_style = chances.by_style(view.scores, spreads.after_show(view.dealer))
    number = [set(option) for option in means.throws].index(set(throw))
    wins = by_style[number].max(axis=1).astype(float).clip(0, 1)  # [starter]
    mean = temper(wins.mean(keepdims=True), view).item()
    if mean != wins.mean():
        wins = with_mean(wins, mean)
    return dict(zip([card for card in DECK if card not in view.hand], wins.tolist(), strict=True))


def plays(
    view: View, only: Cards | None = None, figures: Sequence[Ints | Flags] = ()
) -> list[PlayOption]:
    """Every playable card, or `only` some of them, best first. It must be the viewer's turn.

    `figures` [pegged] are anything else whose mean at the end of the play is wanted.
    """
    playable = [card for card in view.playable if only is None or card in only]
    if not playable:
        raise ValueError("there is no card to play")
    order = sorted({card.rank - 1 for card in playable})
    by_rank = dict(zip(order, zip(*_search(view, order, figures), strict=True), strict=True))
    options = []
    for card in playable:
        win, points, *means = by_rank[card.rank - 1]
        options.append(PlayOption(card, points, win, tuple(means)))
    return sorted(options, key=lambda option: (-option.win, -round(option.points, 9)))


def waiting_chance(view: View) -> float:
    """My chance while the opponent is to move: to throw after me, or to lay a card."""
    if max(view.scores) >= GAME_HOLE:
        return win_chance(view.scores, view.dealer)
    if view.starter is not None:
        return _search(view, [])[0][0]
    options = throws(View(view.dealer, view.scores, tuple(sorted(view.hand + view.thrown))))
    return next(o.win for o in options if view.must_throw or set(o.throw) == set(view.thrown))


def rank_chances(view: View, my_turn: bool = True) -> dict[int, float]:
    """For each rank from 1 to 13, the chance that the opponent has one still to lay."""
    guess, _ = believe(view, my_turn)
    chances = np.einsum("g,gr->r", guess.chances, COUNTS[guess.holdings] > 0)
    return dict(enumerate(np.minimum(chances, 1).tolist(), 1))


def believe(view: View, my_turn: bool) -> tuple[Belief, PlayState]:
    """The guesses at the opponent's cards, and where the play stands."""
    model, unseen = tables.play_model(), belief.unseen_cards(view)
    steps, state = play_so_far.trace(view, my_turn, model)
    seat = int(not view.dealer)
    guess = belief.dealt(unseen, belief.their_cards(view), seat, tables.throw_model())
    return belief.after_play(guess, steps, state, model), state


def _throw_chances(view: View, uniform: bool) -> tuple[Throws, ThrowChances]:
    if len(view.hand) != 6:
        raise ValueError(f"a throw is made from six cards, not {len(view.hand)}")
    model = tables.throw_model()
    means = Throws(view.hand, ANY_THROW if uniform else model.pairs[int(not view.dealer)])
    return means, ThrowChances(means, view.dealer, model, tables.pegging())


def _search(
    view: View, first: list[int], figures: Sequence[Ints | Flags] = ()
) -> list[list[float]]:
    """The chance of winning, the net pegging, and the means of any other `figures` [pegged].

    They are for each `first` rank, or with none, for waiting.
    """
    if view.starter is None:
        raise ValueError("the play begins once the starter is turned")
    guess, state = believe(view, my_turn=bool(first))
    guess = guess.likeliest(_DOUBT[state.their_size])
    search = Search(state, guess, tables.play_model(), first)
    their_throws = tables.throw_model().pairs[int(not view.dealer)]
    wins = search.totals(play_wins.at_ends(view, view.starter, guess, search.ends, their_throws))
    points = search.totals(_NET_PEGS.take(search.ends.pegged))
    labels = search.best_play(wins + _A_POINT * points, each_card=state.my_turn) + 1
    others = (search.totals(figure.take(search.ends.pegged)) for figure in figures)
    means = [sums(labels, total)[1:].tolist() for total in (points, *others)]
    return [_tempered(sums(labels, wins)[1:], view).tolist(), *means]


def _tempered(wins: Floats, view: View) -> Floats:
    tempered: Floats = temper(wins.clip(0, 1), view).round(WIN_PLACES)
    return tempered
