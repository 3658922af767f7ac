"""The evaluation of any form but the standard and the short game.

It guesses at the hidden cards many times over, lets every seat peg by habit from each move, counts
the show, and reads the chance of winning off the board. Every function sees only a `View`, keeps no
state, and gives the same answer each time. A chance is that of the viewer's side.

`points` are to the viewer's good: in lowball, the fewer that it scores, the more they are.
"""

from collections.abc import Sequence

import numpy as np

from cribbage_qt.ai.any_form import form_tables
from cribbage_qt.ai.any_form.guesses import Guesses
from cribbage_qt.ai.any_form.hidden_hands import pile_of
from cribbage_qt.ai.any_form.playouts import Playouts
from cribbage_qt.ai.any_form.show_means import ShowMeans
from cribbage_qt.ai.any_form.turn_order import in_turn_order, shares, turn_of, wanted
from cribbage_qt.ai.evaluation import ranks
from cribbage_qt.ai.evaluation.options import PlayOption, ThrowOption, ranked
from cribbage_qt.ai.evaluation.ranks import OF_SIZE, Floats, Ints
from cribbage_qt.engine.cards import Cards, total
from cribbage_qt.engine.consequences import HEELS, winner_of
from cribbage_qt.engine.rules import Rules
from cribbage_qt.engine.scoring import count_cards
from cribbage_qt.engine.view import View

GUESSES = 2000
WIN_PLACES = 5  # So that in a game all but decided, chances tie.


def win_chance(scores: tuple[int, ...], dealer_at: int, rules: Rules) -> float:
    """Before a deal. `scores` run clockwise from my side's, and the dealer is so far to my left."""
    if rules.game_hole in scores:
        return float(winner_of(scores, rules) == 0)
    by_turn = np.array(in_turn_order(scores, dealer_at, rules))[:, None]
    side = rules.side_of(turn_of(0, dealer_at, rules))
    return _rounded(form_tables.race_home(rules).before_deal(by_turn)[side, 0])


class ThrowMeans:
    """Each throw's mean points, which need no guesses. With `uniform`, others throw anything."""

    def __init__(self, view: View, uniform: bool = False) -> None:
        rules, tables = view.rules, form_tables.of(view.rules)
        turn = turn_of(0, view.dealer_at, rules)
        share = shares(rules.side_of(turn), rules)
        self.show = ShowMeans(view.hand, rules, None if uniform else tables.cribs[turn])
        self.pegs = tables.pegging[
            turn, self.show.kept - OF_SIZE[rules.kept].start
        ]  # [throw, side]
        self.pegging: Floats = self.pegs @ share  # [throw]
        self.points: Floats = wanted(rules) * (self.show.net(view.own_crib) + self.pegging)


def throws(view: View, uniform: bool = False, guesses: int = GUESSES) -> list[ThrowOption]:
    """Every throw, best first."""
    means = ThrowMeans(view, uniform)
    show = means.show
    wins = throw_chances(view, means, range(len(show.throws)), guesses)
    figures = np.column_stack([show.hand, show.crib, means.pegging, means.points, wins])
    rows = zip(show.throws, show.keeps, figures.tolist(), show.counts.tolist(), strict=True)
    return ranked(
        ThrowOption(
            throw, keep, hand, crib, pegs, net, win, view.own_crib, show.starters, (*counts,)
        )
        for throw, keep, (hand, crib, pegs, net, win), counts in rows
    )


def throw_chances(view: View, means: ThrowMeans, some: Sequence[int], guesses: int) -> list[float]:
    """The chance of winning with `some` of the throws, by their numbers."""
    rules, show, guess = view.rules, means.show, Guesses(view, None, guesses)
    held, hands = np.tile(guess.held, len(some)), np.tile(guess.hands(), len(some))  # [turn, row]
    held[guess.turn] = show.kept[some].repeat(guesses)
    hands[guess.turn] = show.counts[some][:, guess.starter].ravel()
    crib = np.concatenate([guess.crib(show.throws[number]) for number in some])
    pegs = Playouts(form_tables.pegger(rules), held).finish()
    heels = np.tile(HEELS * guess.heels, len(some))
    wins = wins_after(view, deal_steps(heels, pegs, hands, crib, rules))

    guessed = np.vstack([hands[guess.turn], crib, pegs.sum(axis=0)])  # [figure, row]
    known = np.vstack([show.hand, show.crib, means.pegs.T])[:, some]  # [figure, throw]
    by_throw = np.split(wins, len(some)), np.split(guessed, len(some), axis=1), known.T
    return [_rounded(_steadied(*each, guess.weights)) for each in zip(*by_throw, strict=True)]


def _steadied(wins: Floats, guessed: Ints, known: Floats, weights: Floats) -> float:
    """The mean of `wins` [row], less the effect of `guessed` [figure, row] missing `known`."""
    mean, means = wins @ weights, guessed @ weights
    apart = guessed - means[:, None]
    spread = (apart * weights) @ apart.T + 1e-6 * np.eye(len(known))
    slopes = np.linalg.solve(spread, (apart * weights) @ (wins - mean))
    return float(mean + slopes @ (known - means))


def plays(view: View, guesses: int = GUESSES) -> list[PlayOption]:
    """Every playable card, best first. It must be the viewer's turn.

    `means` are my side's pegs, a rival's, and the chances that I peg out, that a rival does, and
    that my pegs and hand together reach the game hole.
    """
    if not view.playable:
        raise ValueError("there is no card to play")
    rules, guess = view.rules, Guesses(view, 0, guesses)
    order = sorted({card.rank - 1 for card in view.playable})
    pegs, show = _rest_of_deal(view, guess, 0, len(order), np.repeat(order, guesses))
    wins = wins_after(view, np.concatenate([pegs, show]))

    side = rules.side_of(guess.turn)
    needs = rules.game_hole - np.array(in_turn_order(view.scores, view.dealer_at, rules))[:, None]
    totals = pegs.cumsum(axis=0, dtype=np.int16)  # [card, side, row]
    playing = (totals - pegs < needs).all(axis=1)  # [card, row]
    pegged = (pegs * playing[:, None]).sum(axis=0)  # [side, row]: until the game ends
    out = pegged >= needs
    mine, beaten = pegged[side], out.any(axis=0) & ~out[side]
    theirs = (pegged.sum(axis=0) - mine) / (rules.sides - 1)
    home = (mine + show[guess.turn, side] >= needs[side]) & ~beaten
    figures = np.stack(
        [wins, wanted(rules) * (mine - theirs), mine, theirs, out[side], beaten, home]
    )
    by_rank = figures.reshape(len(figures), len(order), guesses) @ guess.weights

    options = []
    for card in view.playable:
        win, points, *means = by_rank[:, order.index(card.rank - 1)].tolist()
        options.append(PlayOption(card, points, _rounded(win), tuple(means)))
    return sorted(options, key=lambda option: (-option.win, -round(option.points, 9)))


def waiting_chance(view: View, mover: int) -> float:
    """In the play, while the seat so far to my left is to lay a card."""
    guess = Guesses(view, mover, GUESSES)
    steps = np.concatenate(_rest_of_deal(view, guess, mover))
    return _rounded(wins_after(view, steps) @ guess.weights)


def show_chance(view: View, shown: tuple[Cards, ...]) -> float:
    """Once the play is over, with the hands that are `shown` counted and in the scores."""
    guess = Guesses(view, None, GUESSES, shown)
    return _rounded(wins_after(view, _show(view, guess)[len(shown) :]) @ guess.weights)


def deal_steps(heels: Ints, pegs: Ints, hands: Ints, crib: Ints, rules: Rules) -> Ints:
    """[step, side, row]: all that a deal scores, in order. `heels` [row] are in points."""
    turned = _step(rules.seats - 1, heels, rules)
    return np.concatenate([turned, pegs, _show_steps(hands, crib, rules)])


def _show_steps(hands: Ints, crib: Ints, rules: Rules) -> Ints:
    """[count, side, row], from `hands` [turn, row] and the `crib` [row]."""
    counts = [*enumerate(hands), (rules.seats - 1, crib)]
    return np.concatenate([_step(turn, points, rules) for turn, points in counts])


def _step(turn: int, points: Ints, rules: Rules) -> Ints:
    step = np.zeros((1, rules.sides, len(points)), np.int16)
    step[0, rules.side_of(turn)] = points
    return step


def _show(view: View, guess: Guesses) -> Ints:
    if view.starter is None:
        raise ValueError("the play begins once the starter is turned")
    hands = guess.hands()
    hands[guess.turn] = count_cards((*view.hand, *view.laid), view.starter).points
    return _show_steps(hands, guess.crib(view.thrown), view.rules)


def _rest_of_deal(
    view: View, guess: Guesses, mover: int, times: int = 1, first: Ints | None = None
) -> tuple[Ints, Ints]:
    """[step, side, row] of the play and of the show, with all the guesses so many `times` over."""
    pegger, held = form_tables.pegger(view.rules), np.tile(guess.held, times)
    held[guess.turn] = ranks.holding(view.hand)
    turn = turn_of(mover, view.dealer_at, view.rules)
    play = Playouts(pegger, held, turn, pile_of(view.pile, pegger), total(view.pile))
    return play.finish(first), np.tile(_show(view, guess), times)


def wins_after(view: View, steps: Ints) -> Floats:
    """[row]: my chance once these `steps` [step, side, row] have ended the deal."""
    rules = view.rules
    wins = form_tables.race_home(rules).after(
        in_turn_order(view.scores, view.dealer_at, rules), steps
    )
    return np.asarray(wins[rules.side_of(turn_of(0, view.dealer_at, rules))])


def _rounded(chance: float | Floats) -> float:
    return round(min(max(float(chance), 0.0), 1.0), WIN_PLACES)
