from random import Random

import pytest

from cribbage_qt.api import FORMS, LEVELS, Game, View, choose, parse_cards, rank_moves, review
from tests.helpers import SAMPLES, json_output

HAND = "5H 5D 6C 7S JD KC"


@pytest.mark.parametrize("form", FORMS)
def test_every_level_moves_and_every_move_is_ranked_and_reviewed_in_each_form(form):
    game, dice, made = Game(form, seed=1), Random(1), []
    while game.deal == 1:
        view, legal = game.view(), game.legal_moves()
        assert {choose(view, level) for level in LEVELS} <= set(legal)
        options = rank_moves(view)
        assert sorted(option.move for option in options) == legal
        assert 0 < options[-1].win <= options[0].win < 1
        chosen = dice.choice(options)
        if len(legal) > 1:
            made.append((game.to_move, view, chosen.move, options[0].move))
        game.apply(chosen.move)
    found = review(game)
    assert {(d.seat, d.view, d.chosen, d.best) for d in found.decisions} == set(made)
    losses = [sum(d.loss for d in found.decisions if d.seat == s) for s in range(len(game.players))]
    assert found.loss == pytest.approx(losses, abs=1e-4)


def test_throws_have_the_figures_that_the_command_prints(capsys):
    printed = json_output(capsys, "discard", HAND, "--pone", "--scores", "88-97")["options"]
    options = rank_moves(View(HAND, dealer=False, scores=(88, 97)))
    keys = "win", "points", "hand", "crib", "pegging"
    assert [(list(o.move), [getattr(o, key) for key in keys]) for o in options] == [
        (parse_cards(" ".join(o["throw"])), [o[key] for key in keys]) for o in printed
    ]


def test_a_review_has_the_figures_that_the_command_prints(capsys):
    printed = json_output(capsys, "review", SAMPLES / "unfinished.crib")
    found = review(Game.load(SAMPLES / "unfinished.crib"))
    assert (list(found.loss), found.luck) == (printed["loss"], printed["luck"])
    assert [d.mark for d in found.decisions] == [d["mark"] for d in printed["decisions"]]


def test_stakes_change_how_hard_plays_for_a_skunk():
    views = [View(Game(seed=seed).view().hand, dealer=True, scores=(112, 82)) for seed in range(25)]
    for_a_skunk = [choose(view, stakes=(3, 1, 0, 0)) for view in views]
    assert for_a_skunk != [choose(view) for view in views]
    assert for_a_skunk == [rank_moves(view, stakes=(3, 1, 0, 0))[0].move for view in views]


def test_a_seat_is_not_advised_out_of_its_turn():
    game = Game(seed="sample")
    game.apply("6C TD")
    for waiting, move in (1, "JD KD"), (0, "9D"):
        assert game.view(waiting).playable == ()
        with pytest.raises(ValueError, match="not this seat's turn"):
            choose(game.view(waiting))
        game.apply(move)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: choose(Game().view(), "nromal"), "choose from random"),
        (lambda: rank_moves(Game().view(), stakes=(0, 1, 2, 3)), "from the best finish down"),
    ],
)
def test_bad_arguments_name_their_cause(call, cause):
    with pytest.raises(ValueError, match=cause):
        call()
