"""Counting by hand. The person is pone, with a hand of 5, and has pegged 3 like the dealer."""

import json
from random import Random

import pytest

from cribbage_qt.engine import events
from cribbage_qt.engine.events import Source
from cribbage_qt.engine.formats import record_file
from cribbage_qt.engine.game import Phase, start
from cribbage_qt.engine.moves import Claim, IllegalMove
from cribbage_qt.engine.record import Counting, new_record
from cribbage_qt.engine.recount import recounted
from cribbage_qt.engine.replay import replay
from cribbage_qt.engine.rules import FORMS
from tests.helpers import jumps, one_deal, only

DEAL = "KC 9H 8S 7D QC 2S", "6D AS AH 2C 9C KD", "4D", "KC 6D 9H AS AH 2C 8S 7D"
DEALERS_SHOW = [(1, Source.HAND, 2), (1, Source.CRIB, 2)]


def test_the_show_waits_for_the_persons_claim():
    game, story = one_deal(*DEAL, counting=Counting.BY_HAND)
    assert (game.phase, game.scores) == (Phase.CLAIM, (3, 3))
    assert only(events.Shown, story) == [story[-1]]


@pytest.mark.parametrize(
    ("counting", "claim", "pegged"),
    [
        (Counting.BY_HAND, 2, [(0, Source.HAND, 5)]),
        (Counting.BY_HAND, 9, [(0, Source.HAND, 5)]),
        (Counting.MUGGINS, 5, [(0, Source.HAND, 5)]),
        (Counting.MUGGINS, 9, [(0, Source.HAND, 5), (1, Source.MUGGINS, 4)]),
        (Counting.MUGGINS, 29, [(0, Source.HAND, 5), (1, Source.MUGGINS, 24)]),
        (Counting.MUGGINS, 2, [(0, Source.HAND, 2), (1, Source.MUGGINS, 3)]),
        (Counting.MUGGINS, 0, [(1, Source.MUGGINS, 5)]),
    ],
)
def test_a_wrong_claim_is_corrected_unless_muggins_takes_the_rest(counting, claim, pegged):
    game, story = one_deal(*DEAL, counting=counting)[0].apply(Claim(claim))
    assert jumps(story) == pegged + DEALERS_SHOW
    assert [counted.claim for counted in only(events.Counted, story)] == [claim, None, None]
    assert game.phase is Phase.DEAL


@pytest.mark.parametrize(("claim", "scores"), [(3, (121, 120)), (2, (120, 121))])
def test_claimed_points_peg_before_the_muggins(claim, scores):
    game, _ = one_deal(*DEAL, claims=(claim,), counting=Counting.MUGGINS, scores=(115, 117))
    assert game.scores == scores


def test_the_dealer_claims_the_hand_and_then_the_crib():
    record = one_deal(*DEAL, counting=Counting.MUGGINS)[0].record
    deal = record.deals[0]
    swapped = deal._replace(hands=deal.hands[::-1], thrown=deal.thrown[::-1])
    game, story = replay(record._replace(first_dealer=0, deals=(swapped,)))
    assert jumps(story)[-1] == (1, Source.HAND, 5)
    game, story = game.apply(Claim(2))
    assert (game.phase, jumps(story)) == (Phase.CLAIM, [(0, Source.HAND, 2)])
    game, story = game.apply(Claim(1))
    assert jumps(story) == [(0, Source.CRIB, 1), (1, Source.MUGGINS, 1)]


@pytest.mark.parametrize("claim", [-1, 30])
def test_a_claim_is_from_0_to_29(claim):
    with pytest.raises(IllegalMove, match="from 0 to 29"):
        one_deal(*DEAL, counting=Counting.BY_HAND)[0].apply(Claim(claim))


def written(**options):
    return json.loads(record_file.dumps(one_deal(*DEAL, **options)[0].record))


@pytest.mark.parametrize(("claim", "version"), [(2, 2), (5, 2), (6, 3)])
def test_only_a_penalty_for_too_high_a_claim_needs_format_3(claim, version):
    assert written(claims=(claim,), counting=Counting.MUGGINS)["format"] == version
    assert written(claims=(claim,), counting=Counting.BY_HAND)["format"] == 2


def test_a_format_2_record_keeps_its_scores_and_its_later_deals_have_the_penalty():
    old = written(claims=(29,), counting=Counting.MUGGINS, seed="later") | {"format": 2}
    del old["claimers"]
    record = record_file.loads(json.dumps(old))
    game, _ = replay(record)
    assert game.scores == (8, 7)
    assert json.loads(record_file.dumps(record))["format"] == 2
    game, _ = game.deal_next()
    while game.phase is not Phase.CLAIM:
        game, _ = game.apply(game.legal_moves(game.to_move[0])[0])
    game, story = game.apply(Claim(29))
    assert Source.MUGGINS in [source for _, source, _ in jumps(story)]
    assert replay(record_file.loads(record_file.dumps(game.record)))[0] == game


@pytest.mark.parametrize("claim", [0, 5, 29])
def test_turning_counting_off_moves_no_peg_and_asks_for_no_more_claims(claim):
    before, _ = one_deal(*DEAL, claims=(claim,), counting=Counting.MUGGINS, seed="off")
    game, _ = replay(recounted(before.record, Counting.AUTOMATIC, (0,), seen=3))
    assert (game.scores, game.back_pegs) == (before.scores, before.back_pegs)
    game, _ = game.deal_next()
    while game.to_move:
        assert game.phase is not Phase.CLAIM
        game, _ = game.apply(game.legal_moves(game.to_move[0])[0])


@pytest.mark.parametrize(("seen", "phase"), [(0, Phase.CLAIM), (1, Phase.DEAL)])
def test_a_hand_that_has_been_seen_counted_is_not_asked_for_again(seen, phase):
    record = recounted(one_deal(*DEAL)[0].record, Counting.MUGGINS, (0,), seen)
    assert replay(record)[0].phase is phase


@pytest.mark.parametrize("form", [name for name, rules in FORMS.items() if rules.allows_claims])
def test_counting_can_change_at_any_moment_and_the_record_holds_it(form):
    rules, dice = FORMS[form], Random(form)
    for seed in range(3):
        game = start(new_record(rules, seed=f"{form} {seed}"))
        while game.winner is None:
            if game.phase is Phase.DEAL:
                game, _ = game.deal_next()
            game, _ = game.apply(dice.choice(game.legal_moves(game.to_move[0])[:9]))
            if game.winner is None and dice.random() < (0.1, 0.6)[game.phase is not Phase.PLAY]:
                counting = dice.choice([Counting.AUTOMATIC, Counting.BY_HAND, Counting.MUGGINS])
                claimers = tuple(sorted(dice.sample(range(rules.seats), 2)))
                before, record = game, recounted(game.record, counting, claimers, game.counted)
                game, story = replay(record)
                earlier = jumps(replay(before.record)[1])
                assert jumps(story)[: len(earlier)] == earlier
                assert replay(record_file.loads(record_file.dumps(record)))[1] == story
