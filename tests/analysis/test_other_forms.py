"""Advice, its reasons and the review, in the forms other than the standard game."""

from functools import cache

import pytest

from cribbage_qt import serial
from cribbage_qt.ai.judge import evaluate
from cribbage_qt.analysis.advice import Mark, advise
from cribbage_qt.analysis.explanations import game_verdict
from cribbage_qt.analysis.explanations.reasons import compare, why, why_not
from cribbage_qt.analysis.explanations.voice import Voice
from cribbage_qt.analysis.reasons import explain
from cribbage_qt.analysis.review import Review, review
from cribbage_qt.analysis.review.chances import chance_between_moves
from cribbage_qt.analysis.review.findings import Occasion
from cribbage_qt.engine.cards import DECK
from cribbage_qt.engine.game import Phase
from cribbage_qt.engine.moves import Claim
from cribbage_qt.engine.record import Counting, Deal, new_record, turned_to
from cribbage_qt.engine.replay import decisions, replay, walk
from cribbage_qt.engine.rules import FIVE_CARD, LOWBALL, PARTNERS, SHORT, STANDARD, THREE_PLAYER
from cribbage_qt.engine.view import Stakes
from tests.ai.other_forms import each_form, played, to_play, to_throw
from tests.helpers import cards


@cache
def reviewed(rules):
    record = played(rules, "easy", 1, to_go=18)
    return record, review(record)


@each_form()
def test_a_review_accounts_for_the_whole_game(rules):
    record, found = reviewed(rules)
    assert found.finished
    assert found.end == (replay(record)[0].winner == 0)
    assert len(found.loss) == rules.seats
    assert sum(found.loss) > 0
    assert found.cards.deals != 0 != found.cards.their_deals
    assert serial.loads(Review, serial.dumps(found)) == found
    assert game_verdict.verdict(found, "Easy", Voice()).startswith("The cards")


@each_form()
def test_a_fine_hand_is_luck_for_its_side_and_against_the_others(rules):
    fine = cards("5C 5D 5H JS 5S KC")[: rules.dealt]
    rest = [card for card in DECK[::-1] if card not in fine and card.rank % 3 != 2]
    hands = [tuple(rest[seat :: rules.seats][: rules.dealt]) for seat in range(1, rules.seats)]
    deal = Deal(
        (fine, *hands), rest[0], ((),) * rules.seats, from_pack=(rest[-1],) * rules.from_pack
    )
    record = new_record(rules)._replace(deals=(deal,))
    own, rivals = (review(turned_to(seat, record)).cards for seat in (0, 1))
    sign = -1 if rules.out_loses else 1
    assert sign * own.deals > 0.05
    assert sign * rivals.their_deals < -0.02
    assert own.starters == 0


@each_form()
def test_every_choice_is_graded_as_its_hint_would_have_it_and_can_be_explained(rules):
    record, found = reviewed(rules)
    moves = list(decisions(record))
    assert len(found.decisions) == sum(len(move.view.moves) > 1 for move in moves)
    for decision in found.decisions:
        move = moves[decision.number]
        advice = explain(move.view)
        assert (decision.player, decision.grade) == (move.seat, advice.grade(move.cards))
        assert (decision.kind is Occasion.THROW) == move.view.must_throw
        for option in advice.options:
            said = f"{compare(advice, option.cards)} {why_not(advice, option.cards)}"
            assert "{" not in said
            assert "  " not in said
            assert rules.seats == 2 or "the opponent" not in said


@each_form()
def test_a_game_can_be_reviewed_wherever_it_stops(rules):
    record, whole = reviewed(rules)
    for turn in list(walk(record))[:-1:5]:
        found = review(turn.after.record)
        assert not found.finished
        assert 0 < found.end < 1 or rules.game_hole - max(turn.after.scores) < 6
        assert found.moments == whole.moments[: len(found.moments)]
    assert review(record._replace(deals=())).end == whole.start


def test_the_short_game_is_reviewed_as_the_end_of_a_standard_one():
    record = played(SHORT, "easy", 1, to_go=12)
    assert review(record) == review(record._replace(rules=STANDARD, scores=(109, 109)))
    short, long = (
        to_throw(r, "2C 5D 7H 8S JC KC", 1, (r.game_hole - 9, 50)) for r in (SHORT, STANDARD)
    )
    assert advise(short).options == advise(long._replace(scores=(112, 110))).options
    assert advise(short).needs == (9, 11)


def test_a_missed_count_is_charged_to_the_seat_that_made_it():
    record = played(PARTNERS, "normal", 2)
    record = record._replace(deals=record.deals[:1], counting=Counting.MUGGINS, claimers=(3,))
    game, _ = replay(record)
    assert game.phase is Phase.CLAIM
    (miscount,) = review(game.apply(Claim(0))[0].record).miscounts
    assert (miscount.player, miscount.too_high) == (3, False)
    assert miscount.loss > 0.01


def test_the_chance_in_the_show_uses_no_card_that_is_still_hidden():
    record = played(FIVE_CARD, "normal", 0)
    deal = next(deal for deal in record.deals[::2] if {*deal.kept(1)} - {*deal.plays})
    spare = next(c for c in cards("5C 5D 5H 5S") if c not in (*sum(deal.hands, ()), deal.starter))
    hidden = next(card for card in deal.kept(1) if card not in deal.plays)
    other = tuple(spare if card == hidden else card for card in deal.hands[1])
    twins = [
        record._replace(deals=(d,)) for d in (deal, deal._replace(hands=(deal.hands[0], other)))
    ]
    assert len({chance_between_moves(twin, (5, 5), 0) for twin in twins}) == 1


def test_before_the_first_deal_the_seats_chances_add_up():
    record = new_record(THREE_PLAYER)
    chances = [chance_between_moves(turned_to(seat, record), (0, 0, 0), 0) for seat in range(3)]
    assert sum(chances) == pytest.approx(1, abs=1e-4)
    assert chances[0] > chances[1] > chances[2]


def test_a_partners_crib_is_called_so():
    advice = explain(to_throw(PARTNERS, "5H 2C 2D 9S 9H", 2))
    assert advice.best == cards("5H")
    advice = explain(to_throw(PARTNERS, "5H 7C 7D 8S KH", 2))
    assert "partner" in compare(advice, cards("KH"))


def test_only_the_dealers_left_is_told_that_it_counts_first():
    counts_first = [
        advise(to_throw(THREE_PLAYER, "5H 7C 7D 8S KH", at)).counts_first for at in range(3)
    ]
    assert counts_first == [False, False, True]


def test_in_lowball_points_are_explained_as_faults():
    advice = explain(to_throw(LOWBALL, "5H 5D 2C 4S 8H KD", 1))
    assert advice.best == cards("5D 5H")
    assert advice.grade(cards("2C 4S")).mark >= Mark.MISTAKE
    assert "which you do not want" in why_not(advice, cards("2C 4S"))
    advice = explain(to_play(LOWBALL, "2C 5D 8H 9S", "KS QS", "TH"))
    assert why_not(advice, cards("5D")).startswith(
        "The 5 pegs fifteen for 2, which you do not want."
    )
    assert "scores" not in why(advice)


def test_only_a_rivals_reply_is_a_risk():
    five = advise(to_play(PARTNERS, "4C 5D 8H 9S", "KS")).option(cards("5D"))
    assert 0.6 < five.risk < 0.95


def test_with_any_throws_alike_lowball_ranks_the_least_show_first():
    options = evaluate.throws(to_throw(LOWBALL, "5H 5D 2C 4S 8H KD", 0), uniform=True)
    shows = [round(option.hand + option.crib, 9) for option in options]
    assert shows == sorted(shows)


def test_the_short_game_plays_for_the_lurch_as_the_standard_one_does_for_the_skunk():
    stakes, hand = Stakes(2, 1, 0, -1), "2C 5D 7H 8S JC KC"
    short = to_throw(SHORT, hand, 1, (50, 22))._replace(stakes=stakes)
    long = to_throw(STANDARD, hand, 1, (110, 82))._replace(stakes=stakes)
    assert advise(short).options == advise(long).options
    assert 0 < advise(short).options[0].skunks.given < 1


@pytest.mark.parametrize(("starter", "lucky"), [("5S", True), ("8S", False)])
def test_the_starter_that_makes_twenty_nine_is_lucky(starter, lucky):
    hands = tuple(map(cards, ("5C 5D 5H JS KC", "AC 7D 7H 9S 2C", "AD 6H 8C 8D 3C")))
    thrown = tuple(hand[-1:] for hand in hands)
    deal = Deal(hands, *cards(starter), thrown, from_pack=cards("QD"))
    found = review(new_record(THREE_PLAYER)._replace(deals=(deal,)))
    assert found.cards.starters > 0.1 if lucky else found.cards.starters < 0
