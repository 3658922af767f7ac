"""No player can be swayed by a card that its seat cannot see."""

from random import Random

import pytest

from cribbage_qt.ai.players.registry import NAMES, named
from cribbage_qt.arena.play import play_game
from cribbage_qt.engine.cards import DECK
from cribbage_qt.engine.game import Phase
from cribbage_qt.engine.record import Record, put
from cribbage_qt.engine.replay import RecordError, replay
from tests.helpers import random_game


def with_other_hidden_cards(game, seat, dice):
    """The same game as `seat` has seen it, with every unseen card dealt again, and a new seed."""
    deal, other = game.deal, 1 - seat
    seen = {*deal.hands[seat], *deal.plays, *([deal.starter] if all(deal.thrown) else [])}
    unseen = [card for card in DECK if card not in seen]
    while True:
        swap = dict(zip(unseen, dice.sample(unseen, len(unseen)), strict=True))
        hand, thrown, (starter,) = (
            tuple(swap.get(card, card) for card in some)
            for some in (deal.hands[other], deal.thrown[other], [deal.starter])
        )
        twin = deal._replace(
            hands=put(deal.hands, other, hand),
            thrown=put(deal.thrown, other, thrown),
            starter=starter,
        )
        try:
            changed = replay(game.record.with_last(twin)._replace(seed="another"))[0]
        except RecordError:
            continue  # These cards do not fit a go that was said.
        if (changed.to_move, changed.pile, changed.scores) == (
            game.to_move,
            game.pile,
            game.scores,
        ):
            return changed


@pytest.fixture(scope="module")
def twins():
    dice = Random(1)
    games = [game for seed in (0, 3, 9) for game, _ in random_game(seed) if game.to_move]
    return [
        (seat, game, with_other_hidden_cards(game, seat, dice))
        for game in dice.sample(games, 80)
        for seat in game.to_move
    ]


def move(player, game, seat):
    return (player.throw if game.phase is Phase.THROW else player.play)(game.view(seat))


def test_a_view_shows_nothing_of_the_hidden_cards(twins):
    assert {game.phase for _, game, _ in twins} == {Phase.THROW, Phase.PLAY}
    for seat, game, twin in twins:
        assert game.deal != twin.deal
        assert game.view(seat) == twin.view(seat)


@pytest.mark.parametrize("name", NAMES)
def test_changing_hidden_cards_never_changes_a_move(twins, name):
    player = named(name)
    first = [move(player, game, seat) for seat, game, _ in twins]
    # In another order, so that a player which remembered earlier positions would show it.
    assert [move(player, twin, seat) for seat, _, twin in reversed(twins)] == first[::-1]


def test_neither_seat_is_favoured_since_swapping_them_mirrors_the_game():
    hard = named("hard")
    for seed in map(str, range(4)):
        games = (play_game([hard, hard], Record(dealer, seed=seed))[0] for dealer in (0, 1))
        one, other = (game.scores for game in games)
        assert one == other[::-1]
