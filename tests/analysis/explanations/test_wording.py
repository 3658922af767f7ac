import re

import pytest

from cribbage_qt.analysis.explanations.reasons import compare, why, why_not
from cribbage_qt.analysis.explanations.sentences import sentence
from cribbage_qt.analysis.explanations.voice import Voice
from cribbage_qt.analysis.facts import Idea
from cribbage_qt.analysis.hidden_cards import advice_on
from cribbage_qt.engine.calls import english
from cribbage_qt.engine.cards import spell
from cribbage_qt.engine.formats import position_line
from tests.analysis.advised import holding, positions, to_play, to_throw
from tests.helpers import cards


def test_a_reason_is_whole_sentences_in_points_alone_and_the_fault_hides_the_better_move():
    for advice in positions():
        best = spell(advice.best) if advice.view.must_throw else Voice().the(advice.best[0].rank)
        assert re.match(f"(Throw|Lead|Play) {best}\\.", why(advice))
        for option in advice.options[1:]:
            assert re.fullmatch(r"[A-Z][^{}%]*[^ ]\.", compare(advice, option.cards))
            if advice.grade(option.cards).mark:
                assert best.lower() not in why_not(advice, option.cards).lower()


def said(line, move=""):
    advice = advice_on(position_line.loads(line))
    return compare(advice, cards(move)) if move else why(advice)


@pytest.mark.parametrize(
    ("line", "move", "words"),
    [
        (
            "2C 4D 7H TS, dealer, starter 9C, plays KD",
            "",
            "With the 4 it is a magic eleven: their ten-card makes 27, and the 4 makes 31.",
        ),
        (
            "AC 4D TH KS, pone, starter 9C",
            "",
            "no card makes fifteen. If they play a ten-card, the ace makes fifteen-two.",
        ),
        (
            "4C 5H 6D KS, dealer, starter 9C, thrown 2S 8H, plays TC 5H 5S",
            "4C",
            "It makes 30, and takes the go unless they hold an ace. The 4 invites a run from",
        ),
        (
            "6C 6D JS JH, pone, scores 20-15, starter TC, plays JH 5D",
            "6C",
            "The 6 makes 21, which gives any ten-card 31.",
        ),
        ("2C 7D 9H 9S QC QD, dealer", "", "gets a pair, which is as good there as in your hand."),
        (
            "AC 2D 8H 9S, dealer, scores 16-10, starter 6C, thrown JS QS, plays TC 2D 5H AC AD",
            "8H",
            "They passed up fifteen-two to play the 5, and so should not hold a 3.",
        ),
        (
            "4C 6D 8H JS, pone, scores 11-18, starter TC, thrown 9S KS, plays 4C 7D 6D 8S",
            "8H",
            "They said go at 25, and so cannot hold a 5.",
        ),
        ("4C 4S 5C 6D, pone, starter 6H", "", "You are leading from a pair"),
        ("3C 3H 4D 4S, dealer, starter QC, plays 5C 3C KD", "", "It sets a trap for a 5"),
        ("2S 8H 8S 9D TC KC, pone", "", "Cut an 8, a 9 or a 10, and you have 15 or more. It balks"),
    ],
)
def test_a_reason_names_the_idea_that_a_club_player_would(line, move, words):
    assert words in said(line, move)


def test_a_throw_that_is_only_guessed_at_is_not_among_the_cards_seen():
    advice = advice_on(position_line.loads("2C 4D 7H TS, dealer, starter 9C, plays KD"))
    assert len(advice.unseen) == 52 - 6 and set(advice.view.thrown) <= set(advice.unseen)


def test_every_idea_has_a_whole_sentence():
    for idea in Idea:
        assert re.fullmatch(r"[A-Z{].*\.", sentence(idea, english))


def test_a_card_that_pegs_out_needs_no_other_reason():
    advice = to_play("8S", scores=(100, 119))
    assert why(advice).startswith("Play the 7. It scores fifteen for 2, and that is game.")


def test_only_the_replies_that_would_win_are_named():
    advice = holding("7S KH 2D 3C", "8S", scores=(100, 118))
    assert why_not(advice, cards("7S")) == (
        "They need only 3, so safety comes first. "
        "You could score fifteen for 2, but at a price. The 7 lets a 6 or a 9 peg out."
    )


@pytest.mark.parametrize(
    ("hand", "dealer", "throw", "fault"),
    [
        ("2S 7C 7H 8S 9C KD", False, "9C KD", "breaks up the run."),
        ("2H 4H 8H QH KC 9D", False, "QH KC", "gives up a flush."),
        ("AC 3D 7H 7S 9C 9D", False, "9C 9D", "hands the dealer a pair, worth about"),
        ("4S 5S 6D 7C JD KD", True, "7C KD", "less to your crib."),
    ],
)
def test_a_poor_throw_is_faulted_where_it_falls_shortest(hand, dealer, throw, fault):
    assert fault in why_not(to_throw(hand, dealer), cards(throw))


@pytest.mark.parametrize(
    ("dealer", "scores"),
    [(True, (120, 117)), (False, (117, 120)), (True, (110, 119)), (True, (120, 60))],
)
def test_no_reason_rests_on_a_hand_or_crib_that_will_not_be_counted(dealer, scores):
    advice = to_throw("AS 2D 2H 4C 6C 9H", dealer, scores)
    said = [why(advice), *(compare(advice, option.cards) for option in advice.options)]
    assert not re.search("crib|hand", " ".join(said))


def test_the_crib_is_no_reason_when_pone_is_sure_to_count_out():
    advice = to_throw("AC AD 3D 4H 7S QH", scores=(119, 116))
    sure = [option.cards for option in advice.options if option.least >= 2]
    assert len(sure) > 5 and advice.best in sure
    assert not any("crib" in why_not(advice, throw) for throw in sure)


def test_near_home_pone_is_told_what_it_needs_and_how_many_starters_bring_it():
    advice = to_throw("5D 7H 8H 9C 9D TC", scores=(108, 104))
    enough = sum(points >= 13 for points in advice.options[0].counts)
    assert f"You need 13, and {enough} of the 46 starters get you there." in why(advice)


def test_in_lowball_points_are_a_fault():
    line = "2C 4D 8H QS, dealer, starter KD, thrown 6C AH, plays 7S, game lowball"
    assert said(line, "8H").endswith("The 8 pegs fifteen for 2, which you do not want.")


def test_the_wording_can_be_translated():
    shouted = Voice(lambda *text: english(*text).replace("Throw", "THROW"), lambda cards: "<>")
    assert why(to_throw("5H 5D JC KS 2C 9D"), shouted).startswith("THROW <>. ")
