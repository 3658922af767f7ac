"""The one evaluation, behind Hard, `discard`, hints and the review.

Every function sees only a `View`, keeps no state, and gives the same answer each time from any
thread. Each `win` is the viewer's chance of winning, from 0 to 1, with best play from then on
against a good opponent. Best is what gets the most at the view's stakes.
"""

from collections.abc import Sequence

import numpy as np

from cribbage_qt.ai.evaluation import (
    belief,
    opponent,
    play_so_far,
    play_wins,
    results,
    spreads,
    tables,
)
from cribbage_qt.ai.evaluation.belief import Belief
from cribbage_qt.ai.evaluation.opponent import Opponent
from cribbage_qt.ai.evaluation.options import PlayOption, Skunks, ThrowOption, ranked
from cribbage_qt.ai.evaluation.play_so_far import PlayState
from cribbage_qt.ai.evaluation.ranks import COUNTS, Flags, Floats, Ints, sums
from cribbage_qt.ai.evaluation.results import Result
from cribbage_qt.ai.evaluation.search import MY_PEGS, THEIR_PEGS, Habit, Search
from cribbage_qt.ai.evaluation.throw_means import ANY_THROW, Throws
from cribbage_qt.ai.evaluation.throw_wins import HEELS, ThrowChances
from cribbage_qt.engine.cards import DECK, JACK, Card, Cards
from cribbage_qt.engine.rules import GAME_HOLE
from cribbage_qt.engine.view import WIN_OR_LOSE, Stakes, View

# Chances are rounded to this many places, so that in a game all but decided they tie.
WIN_PLACES = 5
# What a point is worth beside the chance of winning in the choices to come: enough to break ties.
_A_POINT = 1e-6
# [cards that the opponent holds]: how much of the belief the search may leave out.
_DOUBT = (0, 0, 0, 0.005, 0.015)
_NET_PEGS = MY_PEGS - THEIR_PEGS


def win_chance(scores: Sequence[int], dealer: bool) -> float:
    """My chance before a deal, from my score and the opponent's, and whether I am to deal."""
    mine, theirs = (min(score, GAME_HOLE) for score in scores)
    return round(float(spreads.after_show(not dealer)[mine, theirs]), WIN_PLACES)


def throws(view: View, uniform: bool = False) -> list[ThrowOption]:
    """All 15 throws, best first. With `uniform`, the opponent adds any two cards alike."""
    means, chances = _throw_chances(view, uniform)
    scores = view.scores[0], view.scores[1]
    matter = results.that_matter(view.stakes)
    by_result = np.array([chances.by_starter(scores, result).mean(axis=1) for result in matter])
    wins, skunks = _reported(view.stakes, by_result)
    pegs = tables.pegging().net[int(view.dealer)].take(means.fours)
    figures = np.column_stack([means.hand, means.crib, pegs, means.net(view.dealer) + pegs, wins])
    starters = tuple([card for card in DECK if card not in view.hand])
    counts = map(tuple, means.hand_points.tolist())
    rows = zip(means.throws, means.keeps, figures.tolist(), counts, skunks, strict=True)
    return ranked(
        ThrowOption._make((throw, keep, *numbers, view.dealer, starters, counts, 0, skunks))
        for throw, keep, numbers, counts, skunks in rows
    )


def starter_chances(view: View, throw: Cards) -> dict[Card, float]:
    """My chance once each starter is turned, from the view before the throw. The mean is `win`."""
    means, chances = _throw_chances(view, uniform=False)
    number = [set(option) for option in means.throws].index(set(throw))
    wins = chances.by_starter((view.scores[0], view.scores[1]), Result.WIN)[number]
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
    chances, means = _search(view, order, figures)
    wins, skunks = _reported(view.stakes, chances)
    options = []
    for card in playable:
        number = order.index(card.rank - 1)
        points, *others = means[:, number].tolist()
        options.append(PlayOption(card, points, wins[number], tuple(others), skunks[number]))
    return sorted(options, key=lambda option: (-option.worth, -round(option.points, 9)))


def waiting_chance(view: View) -> float:
    """My chance while the opponent is to move: to throw after me, or to lay a card."""
    if max(view.scores) >= GAME_HOLE:
        return win_chance(view.scores, view.dealer)
    if view.starter is not None:
        return _reported(view.stakes, _search(view, [])[0])[0][0]
    options = throws(view._replace(hand=tuple(sorted(view.hand + view.thrown)), thrown=()))
    return next(o.win for o in options if view.must_throw or set(o.throw) == set(view.thrown))


def rank_chances(view: View, my_turn: bool = True) -> dict[int, float]:
    """For each rank from 1 to 13, the chance that the opponent has one still to lay."""
    guess, _ = believe(view, my_turn)
    chances = np.einsum("g,gr->r", guess.chances, COUNTS[guess.holdings] > 0)
    return dict(enumerate(np.minimum(chances, 1).tolist(), 1))


def believe(view: View, my_turn: bool) -> tuple[Belief, PlayState]:
    """The guesses at the opponent's cards, and where the play stands."""
    return _read_the_play(view, my_turn)[:2]


def _read_the_play(view: View, my_turn: bool) -> tuple[Belief, PlayState, Opponent]:
    steps, state = play_so_far.trace(view, my_turn, tables.play_model())
    mine, theirs = state.first_needs
    heels = HEELS * (view.starter is not None and view.starter.rank == JACK)
    needs = (mine + heels, theirs) if view.dealer else (mine, theirs + heels)
    them = opponent.at(int(not view.dealer), needs)
    guess = belief.dealt(
        belief.unseen_cards(view),
        belief.their_cards(view),
        them.seat,
        them.throws,
        tables.misfits(),
        them.endgame[1] if them.endgame else None,
    )
    return belief.after_play(guess, steps, state, them), state, them


def _throw_chances(view: View, uniform: bool) -> tuple[Throws, ThrowChances]:
    if len(view.hand) != 6:
        raise ValueError(f"a throw is made from six cards, not {len(view.hand)}")
    needs = GAME_HOLE - view.scores[0], GAME_HOLE - view.scores[1]
    them = opponent.at(int(not view.dealer), needs)
    means = Throws(view.hand, ANY_THROW if uniform else them.throws.pairs[them.seat])
    return means, ThrowChances(means, view.dealer, them.throws)


def _search(
    view: View, first: list[int], figures: Sequence[Ints | Flags] = ()
) -> tuple[Floats, Floats]:
    """[result that matters, card]: its chance, and [figure, card]: the net pegging and `figures`.

    The cards are the `first` ranks, or with none, there is one entry for waiting.
    """
    if view.starter is None:
        raise ValueError("the play begins once the starter is turned")
    guess, state, them = _read_the_play(view, my_turn=bool(first))
    guess = guess.likeliest(_DOUBT[state.their_size])
    shows = play_wins.Shows(view, view.starter, guess, them.throws.pairs[them.seat])
    search = Search(state, guess, them, first, _habit(view, them, shows.hand))
    matter = results.that_matter(view.stakes)
    chances = np.array([search.totals(shows.at_ends(search.ends, result)) for result in matter])
    means = [search.totals(figure.take(search.ends.pegged)) for figure in (_NET_PEGS, *figures)]
    worth = results.worth(view.stakes, chances) + _A_POINT * means[0]
    labels = search.best_play(worth, each_card=state.my_turn) + 1
    by_card = np.array([sums(labels, totals)[1:] for totals in (*chances, *means)])
    return by_card[: len(matter)], by_card[len(matter) :]


def _habit(view: View, them: Opponent, hand: int) -> Habit | None:
    """Before my first card of an endgame, my later ones are taken from the solution.

    A search of them all would be slow, and would count on the small faults of the opponent's model
    with none of its own. But the solution knows nothing of skunks.
    """
    for_a_skunk = view.stakes != WIN_OR_LOSE and min(view.scores) <= results.SKUNK_LINE
    if them.endgame is None or view.laid or for_a_skunk:
        return None
    return Habit(tables.endgame_play(int(view.dealer)), hand)


def _reported(stakes: Stakes, chances: Floats) -> tuple[list[float], list[Skunks | None]]:
    """Each move's `win` and `skunks`, from `chances` [result that matters, move]."""
    chances = chances.clip(0, 1)
    wins, *skunks = chances.round(WIN_PLACES).tolist()
    if not skunks:
        return wins, [None] * len(wins)
    worths = results.worth(stakes, chances).round(WIN_PLACES).tolist()
    return wins, list(map(Skunks, *skunks, worths))
