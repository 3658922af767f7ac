import re
from functools import cache
from itertools import combinations_with_replacement

import pytest

from cribbage_qt.ai.evaluation import evaluate
from cribbage_qt.ai.evaluation.options import ThrowOption
from cribbage_qt.ai.players import registry
from cribbage_qt.analysis.advice import Advice, Mark, Play, advise
from cribbage_qt.analysis.explanations import holdings
from cribbage_qt.analysis.explanations.reasons import describe, why, why_not
from cribbage_qt.analysis.explanations.voice import Voice
from cribbage_qt.analysis.marks import graded
from cribbage_qt.arena.referee import play_game
from cribbage_qt.engine.cards import DECK, SUITS, Card, spell
from cribbage_qt.engine.record import Record
from cribbage_qt.engine.replay import decisions
from cribbage_qt.engine.scoring import count_hand
from cribbage_qt.engine.view import View
from tests.helpers import card, cards, one_deal


def to_throw(hand, dealer=False, scores=(0, 0)):
    return advise(View(dealer, scores, tuple(sorted(cards(hand)))))


def to_play(plays, scores=(0, 0)):
    game, _ = one_deal("4C 9H 8S KD QC 2S", "6D 7S AH 7C 9C KH", "3D", plays, scores=scores)
    return advise(game.view(game.turn))


@cache
def positions():
    """From the start, the middle and the end of the board."""
    easy = registry.named("easy")
    starts = [(0, 0), (70, 100), (105, 98), (112, 113), (117, 110), (96, 116)]
    records = [Record(n % 2, seed=f"advice {n}", scores=s) for n, s in enumerate(starts)]
    games = [play_game([easy, easy], record)[0] for record in records]
    return [advise(move.view) for game in games for move in list(decisions(game.record))[:30]]


def test_advice_is_hards_evaluation():
    for advice in positions()[:12]:
        view = advice.view
        options = evaluate.throws(view) if view.must_throw else evaluate.plays(view)
        assert [(o.points, o.win) for o in advice.options] == [(o.points, o.win) for o in options]
        assert advice.grade(advice.best) == (0, 0, Mark.BEST)


def test_a_throw_is_graded_in_either_order_and_other_cards_are_refused():
    advice = to_throw("5H 5D JC KS 2C 9D")
    assert advice.best == cards("2C 9D")
    assert advice.grade(cards("5H 5D")) == advice.grade(cards("5D 5H"))
    assert advice.grade(cards("5H 5D")).mark is Mark.BLUNDER
    with pytest.raises(ValueError, match="AS 5H is not a move here"):
        advice.grade(cards("5H AS"))


@pytest.mark.parametrize(
    ("win", "loss", "points", "mark"),
    [
        (0.5, 0, 4, Mark.BEST),
        (0.5, 0.005, 4, Mark.GOOD),
        (0.5, 0.01, 0, Mark.DOUBTFUL),
        (0.5, 0.025, 0, Mark.MISTAKE),
        (0.5, 0.06, 0, Mark.BLUNDER),
        (0.01, 0, 0.6, Mark.DOUBTFUL),
        (0.99, 0, 4, Mark.BLUNDER),
        (0.99, 0.3, 0, Mark.BLUNDER),
    ],
)
def test_a_mark_goes_by_chance_and_in_a_decided_game_by_points_too(win, loss, points, mark):
    assert graded(win, loss, points).mark is mark


def test_a_bad_throw_in_a_won_game_is_marked_by_its_points():
    advice = to_throw("5H 5D JC KS 2C 9D", scores=(95, 20))
    grade = advice.grade(cards("5H 5D"))
    assert grade.loss < 0.01 and grade.points > 8 and grade.mark is Mark.BLUNDER
    assert "all but decided" in why_not(advice, cards("5H 5D"))


def test_points_past_the_game_hole_are_no_loss():
    advice = to_throw("5H 5D JC KS 2C 9D", dealer=True, scores=(120, 20))
    assert {advice.grade(option.cards).mark for option in advice.options} == {Mark.BEST}


def test_a_throws_least_mean_and_most_are_those_of_every_starter():
    advice = to_throw("4H 5H 6H JH 2C 9D", scores=(107, 100))
    for throw in advice.options:
        counts = [count_hand(throw.keep, c).points for c in DECK if c not in advice.view.hand]
        assert (throw.least, throw.most) == (min(counts), max(counts))
        assert throw.hand == pytest.approx(sum(counts) / 46)
        assert advice.enough(throw) == pytest.approx(sum(count >= 14 for count in counts) / 46)


def test_a_card_lists_the_replies_that_score_and_what_answers_them():
    seven = to_play("8S").option(cards("7S"))
    assert (seven.makes, seven.pegs) == (15, 2)
    assert seven.replies == ((6, 3, 2), (7, 2, 6), (9, 3, 4))
    held = evaluate.rank_chances(to_play("8S").view)
    assert max(held[6], held[7], held[9]) < seven.risk < held[6] + held[7] + held[9]


def test_a_play_is_told_with_its_score_and_its_risk():
    assert re.fullmatch(
        r"The 7S scores fifteen for 2 and risks a 6, a 7 or a 9 pegging up to 3 \(\d\d% likely\), "
        r"but a 7 can be answered for 6\.",
        describe(to_play("8S"), cards("7S")),
    )


def test_a_card_that_pegs_out_needs_no_other_reason():
    advice = to_play("8S", scores=(100, 119))
    assert re.fullmatch(r"The 7[CS] scores fifteen for 2, and that is game\.", why(advice))


def test_a_reply_that_would_win_is_called_the_game():
    assert "a 5 or a king for the game" in describe(to_play("", (100, 119)), cards("KD"))


def test_only_the_replies_that_would_win_are_named_when_some_would():
    advice = to_play("8S", scores=(118, 100))
    assert "risks a 6 or a 9 for the game" in describe(advice, cards("7S"))
    assert 0 < advice.option(cards("7S")).fatal < advice.option(cards("7S")).risk


def test_a_rank_that_the_opponent_cannot_hold_is_no_risk():
    game, _ = one_deal("4C 4H 8S KD 4D 2S", "6D 7S AH 7C 9C KH", "4S")
    assert describe(advise(game.view(0)), cards("4C")).endswith("nothing scores in reply.")


def test_a_throw_is_told_with_whose_crib_it_is():
    told = r"Throwing 2C 9D keeps four fifteens and a pair, for a hand of about 12\.\d, and {}"
    crib = r" wide cards, for a crib of about \d\.\d\."
    for dealer, gives in ((False, "gives the dealer"), (True, "lays away")):
        advice = to_throw("5H 5D JC KS 2C 9D", dealer)
        assert re.fullmatch(told.format(gives + crib), describe(advice, cards("2C 9D")))


@pytest.mark.parametrize(
    ("four", "words"),
    [
        ("2C 4D 6H 8S", "nothing that counts yet"),
        ("7C 7D 8H 9S", "two fifteens and a double run"),
        ("2C 2D KH KS", "two pairs"),
        ("5C 5D 5H KS", "four fifteens and three of a kind"),
        ("4H 5H 6H 7H", "a fifteen, a run of four and a flush"),
    ],
)
def test_four_cards_are_named_by_what_they_count(four, words):
    assert holdings.kept(cards(four), Voice()) == words


def test_every_four_ranks_have_a_name():
    fours = combinations_with_replacement(range(1, 14), 4)
    assert all(holdings.kept(tuple(map(Card, four, SUITS)), Voice()) for four in fours)


@pytest.mark.parametrize(
    ("two", "words"),
    [
        ("5C 5D", "a pair of fives"),
        ("KC KD", "a pair"),
        ("8C 7D", "a fifteen"),
        ("5C 6D", "a five"),
        ("2C 3D", "cards that make five"),
        ("QC JD", "touching cards"),
        ("6C 8D", "close cards"),
        ("AC KD", "wide cards"),
    ],
)
def test_two_cards_are_named_by_what_they_bring_to_a_crib(two, words):
    assert holdings.thrown(cards(two), Voice()) == words


@pytest.mark.parametrize(
    ("hand", "dealer", "throw", "fault"),
    [
        ("2S 7C 7H 8S 9C KD", False, "9C KD", "by breaking up a double run"),
        ("2H 4H 8H QH KC 9D", False, "QH KC", "by breaking up a flush"),
        ("AC 2S 5S JD JH KH", True, "2S 5S", "by keeping too little in hand"),
        ("AC 3D 7H 7S 9C 9D", False, "9C 9D", "by feeding the dealer’s crib"),
        ("4S 5S 6D 7C JD KD", True, "7C KD", "by starving the crib"),
        ("5C 6C 8H 9D TC TD", False, "6C TD", "by keeping poorer cards for the play"),
    ],
)
def test_a_poor_throw_is_faulted_where_it_falls_shortest(hand, dealer, throw, fault):
    assert f"points {fault}, and wins" in why_not(to_throw(hand, dealer), cards(throw))


def test_the_board_is_the_reason_when_the_best_throw_has_fewer_points():
    hand = False, cards("AC 3C"), (6, 14)
    safe = ThrowOption(cards("9D KS"), cards("2C 5D 5H JC"), 7.0, 3.4, -1.6, 2.0, 0.31, *hand)
    rich = ThrowOption(cards("5D 5H"), cards("2C 9D JC KS"), 9.0, 4.9, -1.6, 2.5, 0.25, *hand)
    advice = Advice(View(False, (90, 104), cards("2C 5D 5H 9D JC KS")), (safe, rich))
    reason = "wins 6.0% less often: with the dealer 17 from home, the board calls for a safe crib."
    assert why(advice).endswith(f"Throwing 5D 5H averages 0.5 more but {reason}")
    assert why_not(advice, rich.cards).endswith(f"That {reason}")


@pytest.mark.parametrize(
    ("dealer", "scores"),
    [(True, (120, 117)), (False, (117, 120)), (True, (110, 119)), (True, (120, 60))],
)
def test_no_reason_rests_on_a_hand_or_crib_that_will_not_be_counted(dealer, scores):
    advice = to_throw("AS 2D 2H 4C 6C 9H", dealer, scores)
    said = [why(advice), *(why_not(advice, option.cards) for option in advice.options)]
    assert not re.search("crib|hand", " ".join(said))
    for option in advice.options:
        assert (
            advice.grade(option.cards).points
            <= abs(advice.options[0].pegging - option.pegging) + 1e-3
        )


def test_the_crib_is_no_reason_when_pone_is_sure_to_count_out():
    advice = to_throw("AC AD 3D 4H 7S QH", scores=(119, 116))
    sure = [option.cards for option in advice.options if option.least >= 2]
    assert len(sure) > 5 and advice.best in sure
    assert not any("crib" in why_not(advice, throw) for throw in sure)


def test_a_dealer_whom_pone_will_count_out_before_is_told_to_peg():
    advice = to_throw("3D 4H 5S 7S JH QC", dealer=True, scores=(115, 115))
    assert why_not(advice, cards("3D 4H")).endswith("the board calls for pegging cards.")


def test_near_home_pone_is_told_what_it_needs_and_how_many_starters_bring_it():
    advice = to_throw("5D 7H 8H 9C 9D TC", scores=(108, 104))
    counts = [count_hand(cards("7H 8H 9C 9D"), c).points for c in DECK if c not in advice.view.hand]
    share = sum(count >= 13 for count in counts) / 46
    assert why(advice).startswith(
        "With 13 to go and the first count, throwing 5D TC keeps a fifteen and a double run, "
        f"enough with {share:.0%} of starters"
    )
    assert why(advice).endswith("with 13 to go, the board calls for a hand that gets there.")


def test_the_race_agrees_with_the_net_pegging_and_with_pegging_out():
    for advice in positions():
        for play in (option for option in advice.options if isinstance(option, Play)):
            race = play.race
            assert race.pegs - race.their_pegs == pytest.approx(play.points)
            assert race.out <= race.home + 1e-9 and race.out + race.beaten <= 1 + 1e-9
            if play.pegs >= advice.needs[0]:
                assert race.out == pytest.approx(1)


def test_a_score_that_lets_the_opponent_out_is_faulted_for_that():
    game, _ = one_deal("2H 3H JC QH 4S 9D", "3D 4H 5S JH 7S QC", "KD", "3H 4H", scores=(115, 115))
    advice = advise(game.view(0))
    assert re.search(r"less often: .* calls for safety\.$", why_not(advice, cards("2H")))


def test_every_reason_is_one_or_two_whole_sentences_about_the_best_move():
    for advice in positions():
        text = why(advice)
        sentences = re.split(r"(?<=\.) ", text)
        assert len(sentences) <= 2 and spell(advice.best) in sentences[0]
        assert re.fullmatch(r"[A-Z][^{}]*\.", text) and not re.search(r"-\d|\b0\.0 points", text)


def test_the_cost_of_a_worse_move_is_its_grade_and_the_better_is_not_named():
    worse = [(a, o.cards) for a in positions() for o in a.options if a.grade(o.cards).mark]
    assert len(worse) > 200
    for advice, move in worse:
        text, grade = why_not(advice, move), advice.grade(move)
        assert f"{100 * grade.loss:.1f}%" in text or f"{grade.points:.1f} points" in text
        named = f"Throwing {spell(advice.best)}" if len(move) == 2 else spell(advice.best)
        assert named not in text


def test_the_wording_can_be_translated():
    shouted = Voice(lambda _, text: text.replace("Throwing", "THROWING"), lambda cards: "<>")
    assert why(to_throw("5H 5D JC KS 2C 9D"), shouted).startswith("THROWING <> keeps four")


@pytest.mark.parametrize(
    ("ranks", "words"),
    [
        ("AS", "an ace"),
        ("5S TS JS QS KS", "a 5 or any ten-card"),
        ("8S 2S QS", "a 2, an 8 or a queen"),
    ],
)
def test_ranks_are_listed_as_players_say_them(ranks, words):
    assert Voice().any_of(card(name).rank for name in ranks.split()) == words


def test_a_doubt_is_never_rounded_to_a_certainty():
    said = [Voice().odds(share) for share in (0, 0.001, 0.5, 0.999, 1)]
    assert said == ["0%", "under 1%", "50%", "over 99%", "100%"]
