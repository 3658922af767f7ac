"""The figures for each card in the other forms, with what a player would notice about it."""

import numpy as np

from cribbage_qt.ai.any_form import evaluate
from cribbage_qt.ai.any_form.guesses import Guesses
from cribbage_qt.ai.any_form.hidden_hands import laid_from
from cribbage_qt.ai.any_form.playouts import LOWEST
from cribbage_qt.ai.evaluation.options import PlayOption
from cribbage_qt.ai.evaluation.ranks import COUNTS, RANKS
from cribbage_qt.analysis.card_facts import CardOption, Race, Reply
from cribbage_qt.analysis.move_facts import most_pegged
from cribbage_qt.engine.cards import Card, total
from cribbage_qt.engine.scoring import MAX_COUNT, peg_points, score_play
from cribbage_qt.engine.view import View

_IN_DOUBT = 0.001  # No number of guesses makes a thing certain that the cards leave open.


def plays(view: View) -> tuple[CardOption, ...]:
    guess = Guesses(view, 0, evaluate.GUESSES)
    return tuple(_play(view, option, guess) for option in evaluate.plays(view))


def _play(view: View, option: PlayOption, guess: Guesses) -> CardOption:
    rules, pile = view.rules, (*view.pile, option.card)
    count, left = total(pile), tuple(card for card in view.hand if card != option.card)
    possible = {place: _could_lay(place, view, guess, count) for place in range(1, rules.seats)}
    by_rank = {c.rank: c for place, some in possible.items() if rules.side_of(place) for c in some}
    scoring = np.zeros(RANKS, int)  # [rank]
    for rank, card in by_rank.items():
        scoring[rank - 1] = peg_points((*pile, card))

    held = np.roll(guess.held, -guess.turn, axis=0)  # [place, guess]
    # [guess]: who lays the next card of this count, with 0 for none of the others.
    place = (LOWEST[held] + count <= MAX_COUNT).argmax(axis=0)
    side = place % rules.sides
    holds = (COUNTS[place.choose(held)] > 0) & (side > 0)[:, None]  # [guess, rank]: of a rival
    most, chances = (holds * scoring).max(axis=1), (guess.weights @ holds).tolist()
    replies = [
        Reply(rank, int(scoring[rank - 1]), most_pegged((*pile, card), left), chances[rank - 1])
        for rank, card in sorted(by_rank.items())
        if scoring[rank - 1]
    ]
    go = float(guess.weights @ (place == 0)) if held.any() and count < MAX_COUNT else 0.0
    needs = rules.game_hole - np.array(view.scores)
    return CardOption(
        (option.card,),
        option.points,
        option.win,
        count,
        score_play(pile).combos,
        tuple(replies),
        risk=min(float(guess.weights @ (most > 0)), 1.0),
        fatal=min(float(guess.weights @ (most >= needs[side])), 1.0),
        go=min(go, 1 - _IN_DOUBT * any(possible.values())),
        race=Race(*option.means),
    )


def _could_lay(place: int, view: View, guess: Guesses, count: int) -> list[Card]:
    if len(laid_from(place, view)) == view.rules.kept:
        return []
    return [c for c in guess.unseen if guess.hidden.too_low[place] < c.value <= MAX_COUNT - count]
