"""What the public functions make of wrong types, and of text as players write it."""

import inspect
from types import SimpleNamespace

import numpy as np
import pytest

from cribbage_qt import api, engine
from cribbage_qt.api import Card, Game, View, choose, count_hand, parse_cards, score_play

*HAND, CUT = parse_cards("2H 4H 6H 8H KS")
GAME = Game(seed="sample")
IN_PLAY = {"hand": "7C 8D KS", "dealer": False, "thrown": "2C 9D", "starter": "QH", "laid": "4S"}

NO_TEXT = [5, b"hard", ["hard"]]
NO_INT = ["1", 1.0, True]
NO_FLAG = ["standard", 1, None]
NO_CARD = [5, (5, "H"), [CUT]]
NO_CARDS = [5, b"5H", [5], [None], {"5H": 1}]
NO_NUMBERS = [5, "12", b"12", ["1", "2"], [True, False], {1, 2}]
WRONG = {
    **dict.fromkeys(["form", "level", "suit"], (*NO_TEXT, None)),
    **dict.fromkeys(["first_dealer", "games", "rank"], (*NO_INT, None)),
    **dict.fromkeys(["seat", "dealer_at"], NO_INT),
    **dict.fromkeys(["crib", "dealer"], NO_FLAG),
    **dict.fromkeys(["hand", "thrown", "laid"], (*NO_CARDS, None)),
    **dict.fromkeys(["plays", "pile"], NO_CARDS),
    **dict.fromkeys(["scores", "laid_by"], (*NO_NUMBERS, [1.0, 2.0])),
    **dict.fromkeys(["first", "second"], (None, 5, object, object())),
    **dict.fromkeys(["view", "game"], ("x.crib", None)),
    **dict.fromkeys(["text", "path"], (None, 5, ["5H"])),
    "starter": NO_CARD,
    "stakes": NO_NUMBERS,
    "seed": [1.5, True, b"seed", ["seed"]],
    "players": ["ab", [1, 2], {"a", "b"}],
    "move": [None, True, 1.5, b"5H", (5, "C")],
}
# Each public callable, with good arguments.
CALLS = [
    (Card, {"rank": 5, "suit": "H"}),
    (parse_cards, {"text": "5H"}),
    *((each.count_hand, {"hand": HAND, "starter": CUT}) for each in (api, engine)),
    *((each.score_play, {"pile": HAND}) for each in (api, engine)),
    (Game, {}),
    (Game.load, {"path": "absent.crib"}),
    (Game.loads, {"text": "{}"}),
    (GAME.save, {"path": ""}),
    (GAME.apply, {"move": "6C TD"}),
    (GAME.view, {}),
    (GAME.side_of, {"seat": 0}),
    (View, IN_PLAY | {"plays": "4S 3H"}),
    (View.loads, {"text": ""}),
    (choose, {"view": GAME.view()}),
    (api.rank_moves, {"view": GAME.view()}),
    (api.review, {"game": GAME}),
    (api.play_match, {"first": "easy", "second": "easy"}),
]


@pytest.mark.parametrize(("call", "good"), CALLS, ids=[call.__qualname__ for call, _ in CALLS])
def test_a_wrong_type_for_any_argument_is_a_type_error_that_names_it(call, good):
    for name in inspect.signature(call).parameters:
        for wrong in WRONG[name]:
            with pytest.raises(TypeError, match=f"^(each item of )?{name} must be"):
                call(**good | {name: wrong})


def test_no_public_function_or_method_that_takes_arguments_is_left_out():
    public = [getattr(module, name) for module in (api, engine) for name in module.__all__]
    public += [
        getattr(kind, name) for kind in (Game, View) for name in vars(kind) if name[0] != "_"
    ]
    wanted = {
        each.__qualname__
        for each in public
        if inspect.isroutine(each) and set(inspect.signature(each).parameters) - {"self"}
    }
    assert wanted - {call.__qualname__ for call, _ in CALLS} == set()


def test_a_player_that_answers_with_no_cards_is_named():
    mute = SimpleNamespace(throw=lambda view: None, play=lambda view: None)
    with pytest.raises(TypeError, match="SimpleNamespace's move must be"):
        api.play_match(mute, "easy")


def test_numbers_may_come_from_numpy():
    game = Game(seed=np.int64(3), first_dealer=np.int64(1), scores=np.array([7, 9]))
    assert game.dumps() == Game(seed=3, first_dealer=1, scores=[7, 9]).dumps()
    assert repr(Card(np.int8(5), "H")) == "<5H>"
    assert choose(game.view(), "easy", stakes=np.array([2.0, 1, 0, 0])) in game.legal_moves()


def test_text_means_what_it_says():
    assert score_play("KH (10), 5D (15-2)").points == 2
    assert count_hand("crib 2H 4H 6H 8H", "KS").points == 0
    view = View(**IN_PLAY, plays="4S (4) 3H (7)", scores=(86, 94))
    assert view.plays == tuple(parse_cards("4S 3H"))
    assert View.loads("4S-7C-8D-KS (2C-9D) with a QH cut, 86-94*, plays 4S (4) 3H (7)") == view


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: score_play("KH (10), 5D (16)"), "is 15, not 16"),
        (lambda: count_hand("5H 5D 5C + JS", "5S"), "JS is marked as the starter"),
        (lambda: View(**IN_PLAY, plays="he led 4S 3H"), "not laid by “he”"),
        (lambda: View.loads("4 5 6 J, pone, cut 2"), "needs the cards that were thrown"),
        (lambda: View.loads("4 5 6 J, cut 2"), "dealer or pone"),
        (lambda: View.loads("4 5 6 J Q K, pone, stakes 2 1 0 0"), "has no stakes"),
    ],
)
def test_text_that_says_something_else_is_refused(call, cause):
    with pytest.raises(ValueError, match=cause):
        call()
