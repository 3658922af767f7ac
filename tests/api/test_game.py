import copy
import pickle
import subprocess
import sys
import tomllib
from random import Random

import pytest

from cribbage_qt.api import FORMS, Game, View, count_hand, parse_cards
from cribbage_qt.engine.formats import record_file
from cribbage_qt.engine.replay import replay
from tests.helpers import ROOT, SAMPLES


def at_random(game, dice):
    while not game.is_over:
        game.apply(dice.choice(game.legal_moves()))
        yield game


def test_a_game_is_played_without_qt_or_numpy():
    program = (
        "import sys; from cribbage_qt.api import *; game = Game()\n"
        "while not game.is_over: game.apply(choose(game.view(), 'random'))\n"
        "print({'PySide6', 'numpy'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", program], cwd=ROOT).strip() == b"set()"


def test_the_wheel_says_that_it_is_typed():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    assert "py.typed" in project["tool"]["setuptools"]["package-data"]["cribbage_qt"]
    assert (ROOT / "cribbage_qt" / "py.typed").exists()


@pytest.mark.parametrize("form", FORMS)
def test_the_jumps_add_up_to_the_scores_and_the_record_replays_to_them(form):
    game = Game(form, seed=1, first_dealer=1)
    jumps = game.pegged + [jump for _ in at_random(game, Random(1)) for jump in game.pegged]
    for side, score in enumerate(game.scores):
        points = sum(jump.points for jump in jumps if game.side_of(jump.seat) == side)
        assert min(points, max(game.scores)) == score
    end, _ = replay(record_file.loads(game.dumps()))
    assert (end.scores, end.winner, end.skunk) == (game.scores, game.winner, game.skunk)
    assert (game.to_move, game.legal_moves()) == (None, [])


@pytest.mark.parametrize("form", FORMS)
def test_undo_goes_back_through_every_position(form):
    game = Game(form, seed=2)
    positions = [(game.dumps(), game.view(0), repr(game))]
    positions += [(game.dumps(), game.view(0), repr(game)) for _ in at_random(game, Random(2))]
    for move in reversed(game.moves):
        assert (game.dumps(), game.view(0), repr(game)) == positions.pop()
        assert game.undo() == move
    assert [(game.dumps(), game.view(0), repr(game))] == positions
    with pytest.raises(ValueError, match="no move to take back"):
        game.undo()


@pytest.mark.parametrize("form", FORMS)
def test_a_view_offers_the_legal_moves_and_can_be_set_up_from_what_it_shows(form):
    for game in at_random(Game(form, seed=3), Random(3)):
        if not game.is_over:
            view = game.view()
            assert [*view.throws, *view.playable] == game.legal_moves()
            keys = "dealer scores form dealer_at thrown starter laid plays pile laid_by"
            assert View(view.hand, **{key: getattr(view, key) for key in keys.split()}) == view


@pytest.mark.parametrize(
    "duplicate",
    [Game.copy, copy.copy, copy.deepcopy, lambda game: pickle.loads(pickle.dumps(game))],
)
def test_a_copy_goes_its_own_way_with_the_same_deals(duplicate):
    game = Game.load(SAMPLES / "unfinished.crib")
    game.apply(game.legal_moves()[0])
    twin, before = duplicate(game), game.dumps()
    list(at_random(twin, Random(1)))
    assert game.dumps() == before
    list(at_random(game, Random(1)))
    assert game.dumps() == twin.dumps()


def test_a_game_with_real_cards_has_no_moves_to_make():
    with pytest.raises(ValueError, match="real cards"):
        Game.load(SAMPLES / "real-cards.crib")


@pytest.mark.parametrize(
    "sample",
    sorted({*SAMPLES.glob("*.crib")} - {SAMPLES / "real-cards.crib"}),
    ids=lambda path: path.name,
)
def test_a_record_is_saved_as_it_was_loaded_even_after_every_move_is_made_again(sample, tmp_path):
    game = Game.load(sample)
    for move in reversed([game.undo() for _ in game.moves]):
        game.apply(move)
    game.save(tmp_path / "again.crib")
    again, first = (record_file.read(path) for path in (tmp_path / "again.crib", sample))
    assert replay(again)[0].scores == replay(first)[0].scores
    assert [deal.plays for deal in again.deals] == [deal.plays for deal in first.deals]
    assert Game.load(sample).dumps() == record_file.dumps(first)


def test_a_game_counted_by_hand_waits_for_a_claim():
    game = Game.loads('{"format": 2, "muggins": true, "first_dealer": 1, "seed": "1", "deals": []}')
    next(game for game in at_random(game, Random(1)) if game.to_claim)
    points = count_hand(*game.to_claim).points
    assert (game.to_move, game.legal_moves(), points > 0) == (0, list(range(30)), True)
    game.apply(0)
    assert (game.pegged[0].seat, game.pegged[0].points, game.pegged[0].reason) == (
        1,
        points,
        "muggins",
    )


@pytest.mark.parametrize(
    ("move", "cause"),
    [
        ("5C", "a throw is two cards, not 1"),
        (parse_cards("5C")[0], "a throw is two cards, not 1"),
        (["5C", "5C"], "5C is thrown twice"),
        ("5C AS", "AS is thrown, but is in nobody's hand"),
        ("5C KD", "KD is thrown, but is not in"),
        ("5C 1H", "'1H' is not a card"),
        (7, "a claim of 7 is made before both players have thrown"),
    ],
)
def test_an_illegal_move_names_its_cause_and_changes_nothing(move, cause):
    game = Game(seed="sample")
    with pytest.raises(ValueError, match=cause):
        game.apply(move)
    assert (game.moves, game.view()) == ([], Game(seed="sample").view())


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: Game("nine-card"), "choose from standard"),
        (lambda: Game(first_dealer=2), "first_dealer"),
        (lambda: Game("short", scores=(61, 0)), "0 to 60"),
        (lambda: Game("partners", players=["a", "b"]), "list of 4"),
        (lambda: Game().view(-1), "seat"),
        (lambda: Game.load("absent.crib"), "absent.crib: No such file"),
        (lambda: Game.loads("{}"), '"format" is missing'),
        (lambda: View("5H 5D", dealer=True), "list of 6"),
        (lambda: View("5H 5D 6C 7S", dealer=True, thrown="JD KC"), "needs its starter"),
        (lambda: View("5H 5D 6C 7S", dealer=True, thrown="JD KC", starter="2C"), "turn"),
        (lambda: count_hand("5H 5D 6C 7S", "2C", form="five-card"), "3 cards and the starter"),
    ],
)
def test_bad_arguments_name_their_cause(call, cause):
    with pytest.raises(ValueError, match=cause):
        call()
