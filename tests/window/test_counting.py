import json

import pytest
from PySide6.QtCore import Qt

from cribbage_qt.engine import count_hand
from cribbage_qt.engine.combos import Kind
from cribbage_qt.engine.events import Source
from cribbage_qt.engine.formats import record_file
from cribbage_qt.engine.record import Counting
from cribbage_qt.model.game.prompt import Waiting
from cribbage_qt.views.shell.robot import Robot
from tests.helpers import card, cards
from tests.window.tables import CTRL, PLAYS, figures, lit, open_deal, press, prompt


def type_total(window, points):
    for digit in str(points):
        press(window, Qt.Key(Qt.Key.Key_0 + int(digit)))
    press(window, Qt.Key.Key_Return)


def pick(robot, kind, picked):
    for one in cards(picked):
        robot.click_card(one)
    robot.click_widget(robot.table.claims.kinds[kind])


@pytest.mark.parametrize(
    ("counting", "claim", "scores", "said"),
    [
        (Counting.BY_HAND, 5, (8, 3), "right"),
        (Counting.BY_HAND, 3, (8, 3), "missed 2"),
        (Counting.MUGGINS, 3, (6, 5), "Muggins for 2"),
        (Counting.MUGGINS, 12, (8, 10), "7 too many"),
    ],
)
def test_a_typed_total_is_checked(window, robot, counting, claim, scores, said):
    assert open_deal(robot, plays=PLAYS, counting=counting) is Waiting.CLAIM
    assert window.table.cloth.count.text == "?"
    type_total(window, claim)
    assert (figures(window), window.feed.live.game.deal.claims) == (scores, (claim,))
    assert said in prompt(window)
    assert lit(window) == ("7D 8S" if claim == 3 else "")
    assert window.playback.state.shown.seat == 0, "Enter must not also move on"


def test_picked_combinations_make_the_total_and_the_missed_one_is_lit(window, robot):
    open_deal(robot, plays=PLAYS, counting=Counting.MUGGINS)
    pick(robot, Kind.FIFTEEN, "8S 7D")
    pick(robot, Kind.FIFTEEN, "7D 8S")
    assert (window.table.button.text(), "already" in prompt(window)) == ("Claim 2", True)
    robot.click_widget(window.table.button)
    assert (lit(window), figures(window)) == ("7D 8S 9H", (5, 6))
    assert "You missed the run" in window.table.cloth.correction.text


@pytest.mark.parametrize("picked", ["", "8S 7D"], ids=["typed", "picked"])
def test_the_log_names_the_cards_that_the_table_does_for_muggins(window, robot, picked):
    open_deal(robot, plays=PLAYS, counting=Counting.MUGGINS)
    pick(robot, Kind.FIFTEEN, picked) if picked else press(window, Qt.Key.Key_3)
    press(window, Qt.Key.Key_Return)
    on_table = window.table.cloth.correction.text.split()
    correction, _own_peg, _their_peg, muggins, _why = window.log.toPlainText().splitlines()[-5:]
    assert correction.split() == on_table != []
    assert muggins == f"Muggins for {3 if picked else 2}"


def test_a_combination_that_does_not_score_is_shown_on_its_cards(window, robot):
    open_deal(robot, plays=PLAYS, counting=Counting.BY_HAND)
    for kind, picked in ((Kind.FIFTEEN, "8S 7D"), (Kind.RUN, "7D 8S 9H"), (Kind.FIFTEEN, "KC 4D")):
        pick(robot, kind, picked)
    robot.click_widget(window.table.button)
    assert (lit(window), figures(window)) == ("KC 4D", (8, 3))
    assert "There is no score for the fifteen" in window.table.cloth.correction.text


def test_combinations_can_be_picked_by_keyboard(window, robot):
    open_deal(robot, plays=PLAYS, counting=Counting.BY_HAND)
    for key in ("Escape", "7", "8", "Tab", "Space"):
        press(window, getattr(Qt.Key, f"Key_{key}"))
    press(window, Qt.Key.Key_Return)
    assert window.feed.live.game.deal.claims == (2,)


def test_nothing_is_claimed_until_a_total_is_given_and_undo_still_works(window, robot):
    open_deal(robot, plays=PLAYS, counting=Counting.MUGGINS)
    press(window, Qt.Key.Key_Return)
    robot.click_widget(window.table.button)
    assert window.feed.waiting is Waiting.CLAIM
    window.table.claims.total.setFocus()
    press(window, Qt.Key.Key_Z, CTRL)
    assert window.feed.waiting is Waiting.PLAY


def test_undo_and_resume_honour_a_claim(window, robot, launch):
    open_deal(robot, plays=PLAYS, counting=Counting.MUGGINS)
    type_total(window, 2)
    window = launch()
    assert figures(window) == (5, 6)
    press(window, Qt.Key.Key_Z, CTRL)
    window = launch()
    assert (Robot(window).wait(), figures(window)) == (Waiting.CLAIM, (3, 3))


def test_a_whole_game_is_played_with_muggins(window, robot):
    window.settings.change(counting="by_hand", muggins=True)
    missed = []
    taken = []
    window.feed.told.connect(lambda event: taken.append(event))
    while (waiting := robot.wait()) is not Waiting.OVER:
        if waiting is Waiting.CLAIM:
            shown = window.feed.live.game.up_for_count
            points = count_hand(shown.cards, shown.starter, shown.crib).points
            missed.append(min(points, len(missed) % 3))
            type_total(window, points - missed[-1])
        else:
            robot.step()
    muggins = [j.points for j in taken if getattr(j, "source", None) is Source.MUGGINS]
    assert muggins == [points for points in missed if points][: len(muggins)]
    assert len(muggins) > 2
    stored = json.loads(record_file.dumps(window.session.store.latest().record))
    assert (stored["format"], stored["muggins"]) == (2, True)
    assert sum(len(deal["claims"]) for deal in stored["deals"]) == len(missed)


def test_counting_can_be_changed_in_the_middle_of_a_game(window, robot):
    open_deal(robot, plays=PLAYS[:-3])
    robot.click_card(card("7D"))
    window.settings.change(counting="by_hand")
    robot.step()
    assert (robot.wait(), figures(window)) == (Waiting.CLAIM, (3, 3))
    window.settings.change(counting="automatic")
    assert (robot.wait(), figures(window)) == (Waiting.SHOW, (8, 3))


def test_turning_muggins_on_or_off_never_moves_a_peg(window, robot):
    window.settings.change(counting="by_hand", muggins=True)
    open_deal(robot, plays=PLAYS, counting=Counting.MUGGINS)
    type_total(window, 2)
    window.settings.change(muggins=False)
    assert (figures(window), window.feed.live.game.record.counting) == ((5, 6), Counting.BY_HAND)
    window.session.games.new_game("easy")
    assert window.feed.live.game.record.counting is Counting.BY_HAND


@pytest.mark.parametrize("clicked", ["total", "button", "more", "cloth", "card", "combination"])
def test_a_total_can_be_typed_after_a_click_anywhere(window, robot, clicked):
    open_deal(robot, plays=PLAYS, counting=Counting.BY_HAND)
    table = window.table
    if clicked == "cloth":
        robot.click(robot.at(table.cloth.geometry.deck))
    elif clicked == "card":
        robot.click_card(card("KC"))
    elif clicked == "combination":
        pick(robot, Kind.FIFTEEN, "8S 7D")
    else:
        robot.click_widget(table.button if clicked == "button" else getattr(table.claims, clicked))
    type_total(window, 12)
    assert window.feed.live.game.deal.claims == (12,)


@pytest.mark.parametrize(("typed", "claim"), [("35", 5), ("127", 7), ("05", 5), ("29", 29)])
def test_a_digit_that_cannot_extend_the_total_begins_it_again(window, robot, typed, claim):
    open_deal(robot, plays=PLAYS, counting=Counting.BY_HAND)
    type_total(window, typed)
    assert window.feed.live.game.deal.claims == (claim,)


def test_counting_can_be_turned_off_after_a_loss_to_muggins(window, robot, launch):
    open_deal(robot, plays=PLAYS, counting=Counting.MUGGINS)
    type_total(window, 2)
    assert window.menus.actions["count"].isChecked()
    window.menus.actions["count"].trigger()
    window = launch()
    assert figures(window) == (5, 6)
    asked = set()
    Robot(window).play_until(lambda: asked.add(window.feed.waiting) or Waiting.OVER in asked)
    assert Waiting.CLAIM not in asked
    assert json.loads(record_file.dumps(window.session.store.latest().record))["format"] == 3
