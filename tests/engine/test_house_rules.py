"""The first crib, match points and full muggins, and a game with real cards."""

import json
from itertools import product
from random import Random

import pytest

from cribbage_qt import api
from cribbage_qt.ai.players import registry
from cribbage_qt.ai.players.claims import call_by, claim_by
from cribbage_qt.ai.players.player import move_by
from cribbage_qt.analysis.review import review
from cribbage_qt.engine import events
from cribbage_qt.engine.cards import DECK
from cribbage_qt.engine.events import Source
from cribbage_qt.engine.formats import record_file
from cribbage_qt.engine.game import CLAIMING, Phase, start
from cribbage_qt.engine.match import GameResult, Match, next_dealer
from cribbage_qt.engine.moves import Claim, Peg
from cribbage_qt.engine.record import Counting, Record, new_record, turned_to
from cribbage_qt.engine.replay import RecordError, replay, taken_back, walk
from cribbage_qt.engine.rules import (
    FORMS,
    LOWBALL,
    PARTNERS,
    SCORINGS,
    STANDARD,
    THREE_PLAYER,
    FirstCrib,
    House,
    to_hole,
)
from cribbage_qt.engine.scoring import count_cards
from cribbage_qt.engine.seen import imagined, seen_by
from tests.helpers import SAMPLES, jumps, one_deal, only

FULL = Counting.FULL_MUGGINS
PONE, DEALER = "KC 9H 8S 7D QC 2S", "5D AS AH 2C 9C KD"


def careless_game(rules, house, counting, seed):
    """Half of all claims are wrong, and so are half of all calls."""
    dice = Random(seed)
    record = new_record(rules, seed=seed)._replace(house=house, counting=counting)
    game = start(record._replace(scores=(rules.game_hole - 40,) * rules.sides))
    while game.phase is not Phase.OVER:
        if game.phase is Phase.DEAL:
            game, _ = game.deal_next()
        elif game.phase in CLAIMING:
            truth = sum(combo.points for combo in game.to_be_claimed)
            game, _ = game.apply(Claim(dice.choice([truth, dice.randrange(7)])))
        else:
            game, _ = game.apply(dice.choice(game.legal_moves(dice.choice(game.to_move))))
    return game


@pytest.mark.parametrize("rules", FORMS.values(), ids=FORMS)
def test_games_under_every_mix_of_house_rules_replay_from_their_files(rules):
    countings = list(Counting) if rules.allows_claims else [Counting.AUTOMATIC]
    for first_crib, points, counting in product(FirstCrib, SCORINGS, countings):
        house = House(first_crib, points)
        game = careless_game(rules, house, counting, f"{house}{counting}")
        read = record_file.loads(record_file.dumps(game.record))
        again = replay(read)[0]
        assert (again.scores, again.back_pegs) == (game.scores, game.back_pegs)
        assert (read.house, read.counting) == (house, counting)


@pytest.mark.parametrize(
    ("claim", "call", "pegged"),
    [
        (2, 2, [(1, Source.PLAY, 2)]),
        (0, 0, []),  # Missed by both.
        (0, 2, [(0, Source.MUGGINS, 2)]),
        (4, 4, [(1, Source.PLAY, 4)]),  # Overpegged, and it stands.
        (4, 2, [(1, Source.PLAY, 2), (0, Source.MUGGINS, 2)]),
        (2, 5, [(1, Source.PLAY, 2), (1, Source.FALSE_CALL, 3)]),
        (0, 3, [(0, Source.MUGGINS, 2), (1, Source.FALSE_CALL, 1)]),
        (4, 6, [(1, Source.PLAY, 2), (1, Source.FALSE_CALL, 2)]),
    ],
)
def test_a_fifteen_in_the_play_is_claimed_and_checked(claim, call, pegged):
    game, story = one_deal(PONE, DEALER, "4D", "KC 5D", (claim, call), counting=FULL)
    assert (jumps(story), game.phase, game.turn) == (pegged, Phase.PLAY, 0)


def test_nothing_tells_the_true_score_until_the_claim_has_been_checked():
    game, story = one_deal(PONE, DEALER, "4D", "KC 5D", (0,), counting=FULL)
    assert (game.phase, game.to_move, story[-1]) == (Phase.CALL, (0,), events.Claimed(1, 0))
    with pytest.raises(RecordError, match="9H is played while a claim waits"):
        one_deal(PONE, DEALER, "4D", "KC 5D 9H", (0,), counting=FULL)


@pytest.mark.parametrize("rules", [STANDARD, THREE_PLAYER, PARTNERS], ids=str)
def test_full_muggins_can_be_undone_told_to_a_guest_and_reviewed_at_any_move(rules):
    record = careless_game(rules, House(), FULL, "at any move").record
    turns, blank = list(walk(record)), record._replace(deals=())
    for turn in turns[:-1]:
        seen = seen_by((0,), turn.after)
        assert seen_by((0,), replay(imagined(blank, seen))[0]) == seen
        if isinstance(turn.move, Claim):
            assert taken_back(turn.after.record, [turn.seat]) == turn.before.record
    waiting = next(turn.after.record for turn in turns if turn.after.phase is Phase.CALL)
    assert not review(waiting).finished
    counts = only(events.Counted, replay(record)[1])
    short = sum(one.claim < one.count.points for one in counts)
    assert sum(not one.too_high for one in review(record).miscounts) == short > 0


def test_a_program_plays_on_under_full_muggins():
    game = api.Game.load(SAMPLES / "full-muggins.crib")
    moves = game.moves
    for _ in moves:
        game.undo()
    for move in moves:
        assert isinstance(move, tuple) or move in game.legal_moves()
        game.apply(move)
    assert game.is_over


def test_weaker_levels_miscount_more_and_hard_never_does():
    dice, wrong = Random(1), dict.fromkeys(registry.LEVELS, 0)
    for _ in range(2000):
        *hand, starter = dice.sample(DECK, 5)
        count = count_cards(tuple(hand), starter, False)
        for level in wrong:
            wrong[level] += claim_by(level, count.combos) != count.points
            assert call_by(level, count.combos, count.points) == count.points
            assert call_by(level, count.combos, count.points + 2) == count.points
        assert call_by("hard", count.combos, 0) == count.points
    assert 500 > wrong["easy"] > wrong["casual"] > wrong["normal"] > wrong["hard"] == 0


def ended(rules, first_dealer, *scores):
    pegs = sorted((Peg(side, n) for side, n in enumerate(scores)), key=lambda peg: peg.points)
    return replay(new_record(rules, first_dealer)._replace(pegged=(tuple(pegs),)))[0]


@pytest.mark.parametrize(
    ("game", "loser", "in_turn"),
    [
        (ended(STANDARD, 0, 100, 121), 0, 1),
        (ended(STANDARD, 0, 121, 100), 1, 1),
        (ended(LOWBALL, 1, 100, 121), 1, 0),
        (ended(THREE_PLAYER, 0, 80, 121, 100), 0, 1),
        (ended(PARTNERS, 1, 121, 100), 3, 2),
    ],
)
def test_who_has_the_first_crib(game, loser, in_turn):
    assert [next_dealer(game, House(rule)) for rule in FirstCrib] == [loser, in_turn, None]


@pytest.mark.parametrize(
    ("points", "target", "standing"),
    [((2, 3, 3), 7, (5, 3)), ((1, 2, 3), 5, (3, 3)), ((1, 2, 4), 5, (3, 4))],
)
def test_a_match_is_scored_as_the_house_says(points, target, standing):
    match = Match(7, True).under(House(match_points=points))
    results = GameResult(0, 0), GameResult(0, 1), GameResult(1, 2)
    assert (match.target, match.standing(results)) == (target, standing)
    assert match.stakes((target - points[0], 0), 0).skunk_for == 1  # A plain win is enough.


def test_hard_plays_for_a_skunk_by_what_the_house_pays_for_one():
    """Two points short, a plain win is enough under one house and not under the other."""
    matches = [Match(7, True).under(House(match_points=points)) for points in SCORINGS[:2]]
    worth = [match.stakes((match.target - 2, match.target - 1), 0) for match in matches]
    assert worth[0].skunk_for == 1 < worth[1].skunk_for
    record = Record(1, scores=(104, 78))
    views = [start(record._replace(seed=str(n))).deal_next()[0].view(0) for n in range(60)]
    hard = registry.named("hard")
    throws = [[move_by(hard, view._replace(stakes=one)) for view in views] for one in worth]
    assert throws[0] != throws[1]


def test_changed_rules_are_played_by_hard_and_never_saved_as_other_rules():
    rules = STANDARD._replace(name="to 91", game_hole=91)
    game = start(new_record(rules, seed="changed")).deal_next()[0]
    assert move_by(registry.named("hard"), game.view(0)) in game.legal_moves(0)
    with pytest.raises(ValueError, match="cannot hold"):
        record_file.dumps(game.record._replace(rules=STANDARD._replace(game_hole=91)))


def test_a_game_with_real_cards_comes_back_from_its_file():
    record = record_file.read(SAMPLES / "real-cards.crib")
    game = replay(record)[0]
    assert (record.rules, game.scores, game.skunk) == (to_hole(THREE_PLAYER, 61), (61, 30, 42), 1)
    assert record_file.loads(record_file.dumps(record)) == record
    assert replay(turned_to(1, record))[0].scores == (30, 42, 61)


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        ({"pegged": [[[2, 6]]]}, "from 0 to 1"),
        ({"pegged": [[[0, 0]]]}, "from 1 to 121"),
        ({"pegged": [[[0, 121], [1, 2]]]}, "after the game ended"),
        ({"format": 3}, 'needs "format": 4'),
        ({"game_hole": 61}, "for three or four"),
        ({"first_crib": "winner"}, "loser, turns, cut"),
        ({"match_points": [1, 1, 1]}, "must be one of"),
    ],
)
def test_a_bad_record_of_real_cards_names_its_fault(change, fault):
    sound = {"format": 4, "first_dealer": 0, "deals": [], "pegged": [[[0, 6]]]}
    with pytest.raises(RecordError, match=fault):
        record_file.loads(json.dumps(sound | change))
