"""The judge's figures for each card, with what a player would notice about it."""

import numpy as np

from cribbage_qt.ai.judge import evaluate
from cribbage_qt.ai.judge.beliefs import Beliefs
from cribbage_qt.ai.judge.options import PlayOption
from cribbage_qt.ai.ranks import COUNTS, RANKS, VALUES, Flags, Floats
from cribbage_qt.analysis.card_facts import CardOption, Reply
from cribbage_qt.engine.cards import Cards, total
from cribbage_qt.engine.scoring import MAX_COUNT, peg_points, score_play
from cribbage_qt.engine.view import View, playable

_RULED_OUT = 1e-20
Hand = tuple[Flags, Floats]  # [guess, rank]: whether it is held, and [guess]: its chance


def plays(view: View) -> tuple[CardOption, ...]:
    """Best first. It must be the viewer's turn."""
    options, beliefs = evaluate.plays(view), evaluate.beliefs(view)
    hands = {place: _hand(beliefs, place) for place in range(1, view.rules.seats)}
    return tuple(_play(view, option, beliefs.unseen, hands) for option in options)


def _hand(beliefs: Beliefs, place: int) -> Hand:
    holdings, chances = beliefs.holdings(place)
    possible = chances > _RULED_OUT
    return COUNTS[holdings[possible]] > 0, chances[possible]


def _play(view: View, option: PlayOption, unseen: Cards, hands: dict[int, Hand]) -> CardOption:
    rules, pile = view.rules, (*view.pile, option.card)
    count, left = total(pile), tuple(card for card in view.hand if card != option.card)
    fitting = {card.rank - 1: card for card in playable(unseen, pile)}
    pegs = np.array([peg_points((*pile, fitting[n])) if n in fitting else 0 for n in range(RANKS)])

    # The next card of this count comes from the first of the others who has one that fits.
    passes, held, risk, fatal = 1.0, np.zeros(RANKS), 0.0, 0.0
    for place, (holds, chances) in hands.items():
        if side := rules.side_of(place):
            most = (holds * pegs).max(axis=1)  # [guess]
            held += passes * (chances @ holds)
            risk += passes * float(chances @ (most > 0))
            fatal += passes * float(chances @ (most >= rules.game_hole - view.scores[side]))
        passes *= float(chances @ ~holds[:, count + VALUES <= MAX_COUNT].any(axis=1))
    replies = [
        Reply(card.rank, int(pegs[n]), most_pegged((*pile, card), left), min(float(held[n]), 1.0))
        for n, card in sorted(fitting.items())
        if pegs[n] and held[n]
    ]
    says_go = count < MAX_COUNT and any(holds.any() for holds, _ in hands.values())
    return CardOption(
        (option.card,),
        option.points,
        option.win,
        count,
        score_play(pile).combos,
        tuple(replies),
        risk=min(risk, 1.0),
        fatal=min(fatal, 1.0),
        go=min(passes, 1.0) if says_go else 0.0,
        outlook=option.outlook,
        skunks=option.skunks,
    )


def most_pegged(pile: Cards, hand: Cards) -> int:
    return max((score_play((*pile, card)).points for card in playable(hand, pile)), default=0)
