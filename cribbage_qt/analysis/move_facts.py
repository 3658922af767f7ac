"""Hard's figures for each card, with what a player would notice about it."""

from cribbage_qt.ai.evaluation import evaluate
from cribbage_qt.ai.evaluation.belief import Belief
from cribbage_qt.ai.evaluation.options import PlayOption
from cribbage_qt.ai.evaluation.ranks import COUNTS, VALUES, Flags, Ints
from cribbage_qt.ai.evaluation.search import MY_PEGS, THEIR_PEGS
from cribbage_qt.analysis.card_facts import CardOption, Race, Reply
from cribbage_qt.engine.cards import DECK, Cards, total
from cribbage_qt.engine.rules import GAME_HOLE
from cribbage_qt.engine.scoring import MAX_COUNT, count_hand, score_play
from cribbage_qt.engine.view import View, playable


def plays(view: View) -> tuple[CardOption, ...]:
    options = evaluate.plays(view, figures=_race_figures(view))
    guess, _ = evaluate.believe(view, my_turn=True)
    return tuple(_play(view, option, guess) for option in options)


def _race_figures(view: View) -> tuple[Ints | Flags, ...]:
    """[pegged], for each field of a `Race`."""
    need, their_need = (GAME_HOLE - score for score in view.scores)
    hand = count_hand((*view.hand, *view.laid), view.starter).points if view.starter else 0
    out, beaten = need <= MY_PEGS, their_need <= THEIR_PEGS
    return MY_PEGS, THEIR_PEGS, out, beaten, (need - hand <= MY_PEGS) & ~beaten


def _play(view: View, option: PlayOption, guess: Belief) -> CardOption:
    pile = (*view.pile, option.card)
    count = total(pile)
    holds = COUNTS[guess.holdings] > 0  # [guess, rank]
    possible = holds.any(axis=0)  # [rank]
    seen = {*view.hand, *view.thrown, *view.plays, view.starter}
    one_of_each = {c.rank: c for c in DECK if c not in seen and possible[c.rank - 1]}
    left = tuple(card for card in view.hand if card != option.card)
    held = (guess.chances @ holds).tolist()  # [rank]
    replies = tuple(
        Reply(card.rank, points, most_pegged((*pile, card), left), held[card.rank - 1])
        for card in playable(tuple(one_of_each.values()), pile)
        if (points := score_play((*pile, card)).points)
    )

    def risk(least: int) -> float:
        ranks = [reply.rank - 1 for reply in replies if reply.points >= least]
        return min(float(guess.chances @ holds[:, ranks].any(axis=1)), 1.0)

    stuck = holds.any(axis=1) & ~holds[:, count + VALUES <= MAX_COUNT].any(axis=1)  # [guess]
    return CardOption(
        (option.card,),
        option.points,
        option.win,
        count,
        score_play(pile).combos,
        replies,
        risk=risk(1),
        fatal=risk(GAME_HOLE - view.scores[1]),
        go=min(float(guess.chances @ stuck), 1.0) if count < MAX_COUNT else 0.0,
        race=Race(*option.means),
        skunks=option.skunks,
    )


def most_pegged(pile: Cards, hand: Cards) -> int:
    return max((score_play((*pile, card)).points for card in playable(hand, pile)), default=0)
