"""Three and four players, five-card, the short game and lowball."""

import json
from collections import Counter
from itertools import combinations, combinations_with_replacement
from math import comb, prod
from random import Random

import pytest

from cribbage_qt.engine import events
from cribbage_qt.engine.cards import DECK, SUITS, Card
from cribbage_qt.engine.cut import Cut, first_dealer, seed_dealt_by
from cribbage_qt.engine.deals import seeded_deal, shuffled
from cribbage_qt.engine.events import Source, seen_from
from cribbage_qt.engine.formats import record_file
from cribbage_qt.engine.formats.protocol import from_request, to_request
from cribbage_qt.engine.game import Phase, start
from cribbage_qt.engine.loop import play_on
from cribbage_qt.engine.match import Match
from cribbage_qt.engine.record import Deal, new_record, turned_to
from cribbage_qt.engine.replay import RecordError, decisions, replay
from cribbage_qt.engine.rules import FIVE_CARD, FORMS, LOWBALL, PARTNERS, SHORT, THREE_PLAYER
from cribbage_qt.engine.scoring import count_cards
from tests.helpers import SAMPLES, card, cards, jumps, only

PEGGING = (Source.PLAY, Source.GO, Source.LAST_CARD)


def deal(rules, hands, starter, plays, from_pack=""):
    """Each seat throws the last of its cards."""
    dealt = tuple(map(cards, hands))
    thrown = tuple(hand[rules.kept :] for hand in dealt)
    return Deal(dealt, card(starter), thrown, cards(plays), from_pack=cards(from_pack))


def played(rules, *deals, **record):
    return replay(new_record(rules, rules.seats - 1)._replace(deals=deals, **record))


def pegged(story):
    points = Counter()
    for jump in only(events.Scored, story):
        points[jump.side] += jump.points * (jump.source in PEGGING)
    return [points[side] for side in sorted(points)]


def at_random(rules, seed):
    dice, game = Random(seed), start(new_record(rules, seed % rules.seats, f"forms {seed}"))
    *_, (last, _) = play_on(game, lambda game, seat: dice.choice(game.legal_moves(seat)))
    return last


def test_three_pass_over_whoever_cannot_play():
    hands = "KC 9H 8S 7D AC", "QD TS 9C 8H AD", "5H 3C 2D KS AH"
    plays = "KC QD 5H 3C 2D 7D 8H KS 9H TS 8S 9C"
    _, story = played(THREE_PLAYER, deal(THREE_PLAYER, hands, "4S", plays, "AS"))
    assert pegged(story) == [4, 3, 2]
    shown = only(events.Shown, story)
    assert [hand.seat for hand in shown] == [0, 1, 2, 2]
    assert set(shown[-1].cards) == set(cards("AC AD AH AS"))


def test_partners_peg_together():
    hands = "4C KH 9S 2H 3C", "5D QH 8C 7C 3D", "6S JD 8D AH 3H", "TC 9D 7H KS 3S"
    plays = "4C 5D 6S TC 2H AH 7H 9S 7C 8D KS KH 8C JD 9D QH"
    assert pegged(played(PARTNERS, deal(PARTNERS, hands, "AC", plays))[1]) == [13, 2]


def test_two_deals_of_five_card_from_hoyle():
    first = deal(FIVE_CARD, ("6H 7S 8D QH 9C", "TH TC 5S AH 4D"), "QC", "7S TH 8D 5S")
    second = deal(FIVE_CARD, ("5D 3S TH 6C 9D", "8H 8D 7S KH 3C"), "6D", "8H TH 8D 5D")
    game, story = played(FIVE_CARD, first)
    assert (game.scores, jumps(story)[0]) == ((8, 15), (0, Source.FOR_LAST, 3))
    assert played(FIVE_CARD, first, second)[0].scores == (20, 27)


@pytest.mark.parametrize(("given", "scores"), [({}, (3, 0)), ({"scores": [0, 0]}, (0, 0))])
def test_three_for_last_is_pegged_only_without_starting_scores(given, scores):
    text = json.dumps({"format": 3, "game": "five-card", "first_dealer": 1, "deals": []} | given)
    game, _ = replay(record_file.loads(record_file.dumps(record_file.loads(text))))
    assert (game.scores, game.back_pegs) == (scores, (0, 0))


@pytest.mark.parametrize(
    ("text", "crib", "points"),
    [("2H 4H 8H KS", False, 3), ("2H 4H 8H KH", False, 4), ("2H 4H 6H 8H KH", True, 5)],
)
def test_a_flush_is_a_point_a_card(text, crib, points):
    *hand, starter = cards(text)
    assert count_cards(tuple(hand), starter, crib).points == points


def test_all_three_card_hands_have_the_published_spread():
    """Each set of ranks once, with every way of giving it suits in which suits can score."""
    spread = Counter()
    for ranks in combinations_with_replacement(range(1, 14), 3):
        held = [Card(rank, suit) for rank in set(ranks) for suit in SUITS]
        hands = [hand for hand in combinations(sorted(held), 3) if ranks == _ranks(hand)]
        assert len(hands) == prod(comb(4, n) for n in Counter(ranks).values())
        for hand in hands:
            for starter in DECK[::4]:  # Clubs stand for all four suits.
                if starter not in hand:
                    spread[count_cards(hand, starter).points] += 4
    assert spread.total() == 1_082_900
    assert round(sum(points * n for points, n in spread.items()) / spread.total(), 5) == 2.59235
    assert [spread[points] for points in (0, 16, 17, 18, 19, 20)] == [260_220, 0, 0, 0, 0, 4]


def _ranks(hand):
    return tuple(card.rank for card in hand)


@pytest.mark.parametrize(
    ("rules", "scores", "winner", "skunks"),
    [
        (SHORT, (30, 60), 1, (1, 0)),
        (SHORT, (31, 60), 1, (0, 0)),
        (LOWBALL, (10, 120), 0, (0, 0)),
        (THREE_PLAYER, (60, 91, 120), 2, (2, 0, 0)),
        (THREE_PLAYER, (91, 90, 120), 2, (0, 1, 0)),
        (PARTNERS, (90, 119), 1, (1, 0)),
    ],
)
def test_his_heels_ends_the_game_and_each_loser_is_judged_alone(rules, scores, winner, skunks):
    dealt = seeded_deal("heels 1", 1, 0, rules)
    used = {card for hand in dealt.hands for card in hand} | {*dealt.from_pack}
    jack = next(card for card in cards("JC JD JH JS") if card not in used)
    dealt = dealt._replace(starter=jack, thrown=tuple(hand[rules.kept :] for hand in dealt.hands))
    game, story = played(rules, dealt, scores=scores)
    assert (game.winner, game.skunk, story[-1].skunks) == (winner, max(skunks), skunks)


@pytest.mark.parametrize("rules", FORMS.values(), ids=FORMS)
def test_a_seed_deals_from_the_dealers_left(rules):
    dealt = seeded_deal("order", 2, 0, rules)
    order = [card for seat in rules.round_from(0) for card in dealt.hands[seat]]
    assert (*order, *dealt.from_pack, dealt.starter) == shuffled("order", 2)[
        : len(order) + 1 + rules.from_pack
    ]


@pytest.mark.parametrize("rules", FORMS.values(), ids=FORMS)
def test_games_survive_a_file_and_positions_the_protocol(rules):
    for seed in range(6):
        game = at_random(rules, seed)
        assert game.phase is Phase.OVER
        assert replay(record_file.loads(record_file.dumps(game.record)))[0] == game
        for decision in decisions(game.record):
            assert from_request(json.loads(json.dumps(to_request(decision.view)))) == decision.view


@pytest.mark.parametrize("rules", FORMS.values(), ids=FORMS)
def test_a_seat_is_told_of_no_other_seats_cards_before_they_are_laid_or_shown(rules):
    game = at_random(rules, 1)
    for event in replay(game.record)[1]:
        for seat in range(rules.seats):
            seen = seen_from(seat, event)
            if isinstance(event, events.Dealt):
                assert sum(seen.hands, ()) == event.hands[seat]
            elif isinstance(event, events.Threw):
                assert seen.cards == (event.cards if event.seat == seat else ())


@pytest.mark.parametrize("rules", FORMS.values(), ids=FORMS)
def test_no_seat_is_special(rules):
    game = at_random(rules, 2)
    for seat in range(rules.seats):
        turned, _ = replay(turned_to(seat, game.record))
        assert turned.view(0) == game.view(seat)


def test_only_those_who_tie_for_the_lowest_cut_again():
    ties = 0
    for seed in map(str, range(200)):
        cut, deck = Cut((0, 1, 2, 3)), list(shuffled(seed, 0))
        while cut.dealer is None:
            drawn = {seat: deck.pop(0).rank for seat in cut.cutting}
            cut = cut.picking(cut.cutting[-1], cut.spread[-1]).turned_up(seed)
            assert list(cut.cutting) == [s for s in drawn if drawn[s] == min(drawn.values())]
            ties += cut.dealer is None
        assert cut.dealer == first_dealer(seed, 4)
    assert ties > 10


def test_a_game_without_a_cut_gets_a_seed_whose_cut_agrees():
    assert [first_dealer(seed_dealt_by(seat, 3), 3) for seat in range(3)] == [0, 1, 2]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"game": "rummy"}, "'rummy' is not a form"),
        ({"game": "partners"}, '"hands" must be a list of 4'),
        ({"scores": [0, 0]}, '"scores" must be a list of 3'),
        ({"first_dealer": 3}, "from 0 to 2"),
        ({"game": "lowball", "muggins": True, "deals": []}, "never counted by hand"),
    ],
)
def test_a_record_that_does_not_fit_its_form_is_refused(change, cause):
    written = json.loads(record_file.dumps(at_random(THREE_PLAYER, 0).record))
    with pytest.raises(RecordError, match=cause):
        record_file.loads(json.dumps(written | change))


def test_a_skunk_is_worth_playing_for_only_while_it_matters_to_the_match():
    match = Match(7, by_points=True)
    assert Match(3).stakes((1, 0), 0) == match.stakes((5, 6), 0) == (1, 1, 0, 0)
    ahead, behind = match.stakes((4, 0), 0), match.stakes((4, 0), 1)
    assert ahead.skunk_for > 1 and behind.skunk_against < 0
    assert ahead.skunk_for - 1 == pytest.approx(-behind.skunk_against)


def test_among_three_the_stakes_follow_from_everybodys_standing():
    match = Match(7, by_points=True)
    assert match.stakes((5, 6, 5), 0) == (1, 1, 0, 0)
    # A skunk ends it. A win leaves me 1 short and them 2, and a loss ends it the other way.
    assert match.stakes((4, 5, 5), 0) == (3, 1, 0, 0)
    assert match.stakes((0, 4, 2), 1) == match.stakes((4, 2, 0), 0) != match.stakes((4, 0, 0), 0)


def test_the_sample_of_format_3_keeps_its_scores():
    game, story = replay(record_file.read(SAMPLES / "three-player.crib"))
    assert (game.scores, game.back_pegs) == ((120, 120, 121), (118, 116, 120))
    assert Source.MUGGINS in [source for _, source, _ in jumps(story)]
