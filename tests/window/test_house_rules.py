"""The first crib, match points and muggins both ways, as they are played."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from cribbage_qt.engine import events
from cribbage_qt.engine.match import Match
from cribbage_qt.engine.record import Counting
from cribbage_qt.engine.rules import PARTNERS, STANDARD, FirstCrib
from cribbage_qt.model.game.prompt import Waiting
from cribbage_qt.table.new_games import one_person
from cribbage_qt.views.shell.robot import Robot, wait_until
from tests.helpers import card, only
from tests.window.tables import choose, figures, headline, open_deal, press, prompt
from tests.window.test_characters import new_game

FULL = {"counting": "by_hand", "muggins": True, "both_ways": True}


def finish_from(window, scores):
    window.feed.live.rewrite(window.feed.live.game.record._replace(scores=scores))
    Robot(window).reach(Waiting.OVER)
    return window.feed.live.game


@pytest.mark.parametrize("match", [None, Match(3)], ids=["again", "match"])
@pytest.mark.parametrize("rule", FirstCrib)
def test_the_next_game_begins_as_the_house_says_even_after_a_restart(window, launch, rule, match):
    window.settings.change(first_crib=rule.value)
    window.session.games.start(one_person(1, "easy"), match=match)
    for scores in ((120, 20), (20, 120)):
        last = finish_from(window, scores)
        Robot(window).step()
        window = launch()
        dealer = {"loser": 1 - last.winner, "turns": 1 - last.record.first_dealer}.get(rule)
        assert (window.feed.waiting is Waiting.CUT) == (dealer is None)
        assert dealer in (None, window.feed.live.game.record.first_dealer)
    assert window.feed.standing.before == (1, 1) if match else not window.feed.standing


def test_a_match_goes_on_under_the_rules_that_it_began_with(window, launch):
    window.show_preferences()
    preferences = QApplication.activeModalWidget()
    choose(preferences.controls["match_points"], "1 for a win, 2 for a skunk, 4 for a double")
    preferences.close()
    dialog = new_game(window)
    choose(dialog.length, "First to 5 match points")
    QTest.mouseClick(dialog.start, Qt.MouseButton.LeftButton)
    finish_from(window, (120, 10))
    window.settings.change(match_points="2-3-3", first_crib="cut")
    window = launch()
    Robot(window).step()
    assert Robot(window).wait() is Waiting.THROW
    assert window.feed.standing.before == (4, 0) and window.feed.view.stakes.skunk_for == 1
    finish_from(window, (120, 91))
    assert (window.feed.standing.after, window.feed.standing.winner) == ((5, 0), 0)
    Robot(window).step()
    assert window.feed.waiting is Waiting.CUT and window.feed.saved.match.target == 7


def test_i_peg_my_own_points_and_hard_takes_what_i_miss(window, robot):
    terms = {"counting": Counting.FULL_MUGGINS, "players": ("You", "hard"), "first_dealer": 0}
    open_deal(robot, "5D AS AH 2C 9C KD", "KC 9H 8S 7D QC 2S", plays="KC", **terms)
    robot.click_card(card("5D"))
    assert (robot.wait(), figures(window)) == (Waiting.PEG, (0, 0))
    assert "ifteen" not in headline(window) + prompt(window) + window.log.toPlainText()
    press(window, Qt.Key.Key_Return)
    assert (robot.wait(), figures(window)) == (Waiting.CALL, (0, 2))
    press(window, Qt.Key.Key_Z, Qt.KeyboardModifier.ControlModifier)
    robot.wait()
    press(window, Qt.Key.Key_2)
    assert (robot.wait(), figures(window)) == (Waiting.CALL, (2, 0))


@pytest.mark.parametrize(("call", "scores"), [(2, (2, 0)), (4, (2, 2)), (None, (0, 0))])
def test_i_can_call_a_missed_fifteen_or_play_on_and_let_it_go(
    window, robot, call, scores, monkeypatch
):
    monkeypatch.setattr("cribbage_qt.model.game.computer.claim_by", lambda *_: 0)
    terms = {"counting": Counting.FULL_MUGGINS, "plays": "KC 5D"}
    assert open_deal(robot, theirs="5D AS AH 2C 9C KD", **terms) is Waiting.CALL
    assert headline(window).startswith("Rusty claimed nothing.")
    if call:
        robot.click_widget(window.table.keypad.key(call))
    else:
        robot.click_card(card("9H"))
    assert (robot.wait(), figures(window)) == (Waiting.PLAY if call else Waiting.PEG, scores)


@pytest.mark.parametrize("rules", [STANDARD, PARTNERS], ids=str)
def test_a_whole_game_of_full_muggins_with_a_hand_called(window, robot, launch, rules):
    window.settings.change(**FULL, chance=True, par=True)
    window.session.games.new_game("easy", "muggins", rules)

    def miscounted():
        game = window.feed.live.game
        due = window.feed.waiting is Waiting.CALL and game.showing
        return due and game.deal.claims[-1] < sum(one.points for one in game.to_be_claimed)

    robot.play_until(miscounted)
    window = launch()
    game, robot = window.feed.live.game, Robot(window)
    truth = sum(one.points for one in game.to_be_claimed)
    assert robot.wait() is Waiting.CALL and window.table.button.text() == "Agreed"
    QTest.keyClicks(window.focusWidget(), str(truth))
    assert window.table.button.text() == f"Muggins! {truth}"
    robot.click_widget(window.table.button)
    robot.wait()
    assert figures(window)[0] == game.scores[0] + truth - game.deal.claims[-1]
    assert "You called muggins" in prompt(window)
    robot.reach(Waiting.OVER)
    assert len(only(events.Checked, window.feed.story)) > 30
    assert wait_until(lambda: window.playback.ending and window.playback.ending.luck)
