from itertools import product
from random import Random

import pytest

from cribbage_qt.ai.judge import evaluate
from cribbage_qt.analysis.board import Count, Finish, Stance, board_position, par_holes
from cribbage_qt.analysis.explanations.board_position import working
from cribbage_qt.analysis.explanations.reasons import why
from cribbage_qt.analysis.reasons import explain
from cribbage_qt.engine.calls import english
from cribbage_qt.engine.cards import DECK
from cribbage_qt.engine.formats import position_line
from cribbage_qt.engine.position import view_of
from cribbage_qt.engine.rules import PARTNERS, SHORT, STANDARD, THREE_PLAYER
from cribbage_qt.engine.view import View


def at(scores, dealer, rules=STANDARD, other_dealer=1):
    return board_position(View(dealer, scores, (), rules=rules, other_dealer=other_dealer))


def test_the_par_holes_are_those_that_players_know():
    assert par_holes(True, STANDARD) == (17, 43, 69, 95)
    assert par_holes(False, STANDARD) == (7, 33, 59, 85, 111)
    assert par_holes(False, SHORT) == (25, 51)


@pytest.mark.parametrize("dealer", [True, False])
def test_from_a_par_hole_ordinary_cards_go_out_exactly_on_pones_count(dealer):
    for hole in par_holes(dealer, STANDARD)[1:]:
        finish = at((hole, 0), dealer).finish
        assert (finish.side, finish.on, finish.spare) == (0, Count.HAND, 0)


def test_far_behind_it_says_who_goes_out_and_by_how_much():
    assert working(at((19, 49), True), english) == (
        "On ordinary cards they go out first, with hand and crib 5 deals from now. "
        "They have 6 holes to spare, and you are 24 short."
    )


def test_when_they_have_first_count_and_need_nine_it_says_to_hold_back():
    position = at((63, 112), True)
    assert position == (Finish(1, 0, Count.HAND, 1, 55), Stance.HOLD_BACK)
    assert working(position, english).endswith("Keep 2 holes from them, and they miss that count.")


@pytest.mark.parametrize(("scores", "dealer"), list(product([(0, 0), (7, 23)], [True, False])))
def test_early_in_the_game_it_says_to_play_evenly(scores, dealer):
    assert at(scores, dealer).stance is Stance.EVEN


def test_whoever_is_just_short_presses_and_the_other_holds_back():
    assert at((110, 112), False).stance is Stance.PRESS
    assert at((112, 110), True).stance is Stance.HOLD_BACK


def test_whoever_goes_out_first_on_ordinary_cards_with_holes_in_hand_is_the_favourite():
    for mine, theirs, dealer in product(range(0, 121, 7), range(3, 121, 9), [True, False]):
        finish = at((mine, theirs), dealer).finish
        if finish.spare >= 3 and finish.short >= 6:
            win = evaluate.before_deal((mine, theirs), int(not dealer), STANDARD)
            assert (win > 0.5) == (finish.side == 0)


def test_in_the_play_ones_own_hand_counts_for_what_it_is():
    rich, poor = (
        board_position(view_of(position_line.loads(f"{hand}, pone, scores 105-110, starter 5C")))
        for hand in ("5H 5D JS QS", "AH 3D 8S 9S")
    )
    assert (rich.finish[:3], rich.stance) == ((0, 0, Count.HAND), Stance.HOLD_BACK)
    assert poor.finish.side == 1


def test_among_more_players_the_show_goes_round_in_order():
    assert at((115, 115, 115), False, THREE_PLAYER, other_dealer=2).finish.side == 0
    assert at((115, 115, 115), False, THREE_PLAYER, other_dealer=1).finish.side == 2
    assert at((112, 110), False, PARTNERS, other_dealer=3).finish[:3] == (0, 0, Count.HAND)


def test_a_hint_that_gives_a_five_away_when_the_board_says_hold_back_says_so():
    dice, fives = Random(1), 0
    for _ in range(300):
        view = View(False, (100, 105), tuple(sorted(dice.sample(DECK, 6))))
        if any(card.rank == 5 for card in explain(view).best):
            fives += 1
            assert board_position(view).stance is Stance.HOLD_BACK
            assert "The board says to hold back, but this is worth the risk." in why(explain(view))
    assert fives
