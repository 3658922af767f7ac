from random import Random

import pytest

from cribbage_qt.ai.players.normal_throw import best_throw
from cribbage_qt.engine.cards import DECK
from cribbage_qt.engine.view import View
from tests.ai.positions import show_by_throw


@pytest.mark.parametrize("deck", [DECK, [card for card in DECK if card.suit in "HS"]])
def test_the_quick_throw_is_the_best_by_the_exact_means(deck):
    rng = Random(1)
    for number in range(300):
        hand, dealer = tuple(sorted(rng.sample(deck, 6))), bool(number % 2)
        worth = show_by_throw(View(dealer, (0, 0), hand))
        assert worth[best_throw(hand, dealer)] == pytest.approx(max(worth.values()))
