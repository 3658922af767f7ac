from itertools import pairwise

import pytest

from cribbage_qt.analysis.par_holes import Par, Stance, board_position, par_holes
from cribbage_qt.engine.rules import SHORT


@pytest.mark.parametrize("dealer", [True, False])
def test_par_holes_are_a_round_of_two_deals_apart(dealer):
    holes = par_holes(dealer)
    assert len(holes) == 5 - dealer
    assert all(24 <= later - hole <= 28 for hole, later in pairwise(holes))


def test_a_pone_at_par_reaches_the_dealers_par_with_a_usual_deal():
    assert all(8 <= d - p <= 12 for p, d in zip(par_holes(False), par_holes(True), strict=False))


def test_the_short_game_has_the_par_holes_of_the_last_two_streets():
    assert par_holes(True, SHORT) == tuple(hole - 60 for hole in par_holes(True)[-2:])
    assert board_position((30, 20), True, SHORT).ratio == board_position((90, 80), True).ratio


def test_a_player_is_measured_against_the_par_hole_within_reach():
    leads = [Par((17, 43, 69), score).lead for score in (0, 10, 17, 30, 40, 100)]
    assert leads == [9, -7, 0, 13, -3, 31]


def test_whoever_is_on_the_edge_of_par_presses_and_the_other_holds_back():
    on_the_edge, well_past = par_holes(True)[-1] - 2, par_holes(False)[-2] + 12
    assert board_position((on_the_edge, well_past), True).stance is Stance.PRESS
    assert board_position((well_past, on_the_edge), False).stance is Stance.HOLD_BACK
    assert board_position((0, 0), True).stance is Stance.EVEN


def test_far_behind_is_a_time_to_press_and_far_ahead_to_hold_back():
    assert board_position((40, 110), True).stance is Stance.PRESS
    assert board_position((110, 40), True).stance is Stance.HOLD_BACK
