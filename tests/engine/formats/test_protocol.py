import json

import pytest

from cribbage_qt.engine.formats.protocol import from_request, to_request
from cribbage_qt.engine.game import Phase
from tests.helpers import random_game

THROW = {"ask": "throw", "dealer": True, "scores": [0, 0]}
THROW["hand"] = ["5H", "5D", "6C", "7S", "JD", "KC"]
PLAY = THROW | {"ask": "play", "hand": ["5D", "6C", "7S"], "laid": ["5H"], "thrown": ["JD", "KC"]}
PLAY |= {"starter": "2C", "plays": ["4H", "5H", "9S"], "pile": ["4H", "5H", "9S"]}


def test_every_position_of_a_game_survives_as_a_request():
    for seed in range(20):
        for game, _ in random_game(seed):
            for view in map(game.view, () if game.phase is Phase.CLAIM else game.to_move):
                assert from_request(json.loads(json.dumps(to_request(view)))) == view


def test_a_request_has_the_protocols_keys_and_no_others():
    assert to_request(from_request(PLAY)) == PLAY
    assert to_request(from_request(THROW)).keys() == THROW.keys()


def test_order_spelling_and_unknown_keys_do_not_change_the_position():
    loose = PLAY | {"hand": ["7♠", "6c", "5D"], "thrown": ["kc", "JD"], "id": 9}
    assert from_request(loose) == from_request(PLAY)


@pytest.mark.parametrize("key", PLAY)
def test_a_missing_key_is_named(key):
    with pytest.raises(ValueError, match=f'"{key}" is missing'):
        from_request({name: value for name, value in PLAY.items() if name != key})


@pytest.mark.parametrize("key", PLAY)
@pytest.mark.parametrize("value", [None, 3, "x", {}, [[]], [None, None]], ids=str)
def test_a_value_of_the_wrong_type_is_refused(key, value):
    with pytest.raises(ValueError, match=f'"{key}"|is not a card'):
        from_request(PLAY | {key: value})


@pytest.mark.parametrize(
    ("request_", "cause"),
    [
        (THROW | {"hand": PLAY["hand"]}, "a list of 6"),
        (THROW | {"hand": ["5H"] * 6}, "5H appears twice"),
        (THROW | {"scores": [121, 0]}, "0 to 120"),
        (PLAY | {"starter": "9S"}, "9S appears twice"),
        (PLAY | {"hand": []}, "four cards between them"),
        (PLAY | {"plays": ["4H"]}, 'must hold the cards in "laid"'),
        (PLAY | {"plays": ["4H", "5H"]}, "not this player's turn"),
        (PLAY | {"dealer": False}, "out of turn"),
        (PLAY | {"pile": ["9S"]}, '"pile" is .4H 5H 9S'),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_impossible_position_is_refused(request_, cause):
    with pytest.raises(ValueError, match=cause):
        from_request(request_)


def test_a_slip_in_a_key_that_may_be_left_out_is_not_passed_over():
    hand = ["5H", "5D", "6C", "7S", "JD", "KC"]
    request = {
        "ask": "throw",
        "dealer": True,
        "scores": [0, 0],
        "hand": hand,
        "players": ["a", "b"],
    }
    assert from_request(request | {"Game": "lowball"}).rules.name == "lowball"
    with pytest.raises(ValueError, match='meant for "stakes"'):
        from_request(request | {"stake": [2, 1, 0, -1]})
