from random import Random

import pytest

from cribbage_qt.engine.cards import DECK, total
from cribbage_qt.engine.game import Phase, start
from cribbage_qt.engine.moves import IllegalMove, Play, Throw
from cribbage_qt.engine.quick_game import QuickGame
from cribbage_qt.engine.record import Counting, new_record
from cribbage_qt.engine.rules import FORMS
from cribbage_qt.engine.scoring import count_cards, peg_points, score_play, show_points


def outcome(move, *arguments):
    try:
        return move(*arguments)
    except IllegalMove as error:
        return str(error)


@pytest.mark.parametrize("rules", FORMS.values(), ids=list(FORMS))
def test_it_makes_and_refuses_the_same_moves_as_the_game(rules):
    dice = Random(1)
    for seed in range(8):
        counting = Counting.MUGGINS if seed % 4 == 3 and rules.allows_claims else Counting.AUTOMATIC
        game = start(new_record(rules, 0, str(seed))._replace(counting=counting))
        while game.phase is not Phase.OVER:
            if game.phase in (Phase.DEAL, Phase.CLAIM):
                game, _ = (
                    game.apply(game.legal_moves(game.turn)[5]) if game.to_move else game.deal_next()
                )
                quick = QuickGame(game)
                continue
            cards = dice.choices(dice.choice(game.deal.hands), k=dice.randrange(4))
            wild = Play(dice.choice(cards or DECK)) if dice.random() < 0.5 else Throw(tuple(cards))
            move = dice.choice([wild, dice.choice(game.legal_moves(dice.choice(game.to_move)))])
            refusal = (
                outcome(quick.play, move.card)
                if isinstance(move, Play)
                else outcome(quick.throw, move.cards)
            )
            if refusal:
                assert outcome(game.apply, move) == refusal
            else:
                game, _ = game.apply(move)
            assert quick.game() == game


def test_the_points_alone_are_those_that_come_with_reasons():
    dice = Random(1)
    for _ in range(5000):
        deck = dice.choice([DECK, DECK[:28], DECK[::2]])  # Rich in runs, and in flushes.
        *hand, starter = pile = tuple(dice.sample(deck, dice.randint(4, 5)))
        for crib in False, True:
            assert show_points(hand, starter, crib) == count_cards(hand, starter, crib).points
        for some in (pile[:size] for size in range(1, 6)):
            assert total(some) > 31 or peg_points(some) == score_play(some).points
