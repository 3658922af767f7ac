import json
import sys

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel, QLineEdit, QToolBar

from cribbage_qt.engine.cards import spell
from cribbage_qt.model.game.prompt import Waiting
from cribbage_qt.views.dialogs.help import HelpDialog
from cribbage_qt.views.shell.errors import ErrorReporter
from cribbage_qt.views.shell.robot import Robot
from tests.helpers import ROOT, SAMPLES, json_output, refusal, run_program
from tests.window.tables import (
    CTRL,
    answer,
    choose,
    figures,
    in_hand,
    message_box,
    open_deal,
    pegs,
    press,
)

LEFT = Qt.MouseButton.LeftButton
WEIGHTS = ROOT / "tests" / "rl" / "learner-1.npz"


def dialog(window, key):
    press(window, key, CTRL)
    return QApplication.activeModalWidget()


def refocus(window, qtbot):
    window.activateWindow()
    qtbot.waitUntil(window.isActiveWindow)


def name_file(window, key, path):
    choose_file(dialog(window, key), path)


def choose_file(chooser, path):
    edit = chooser.findChild(QLineEdit, "fileNameEdit")
    edit.setText(str(path))
    QTest.keyClick(edit, Qt.Key.Key_Return)


@pytest.mark.parametrize(("reply", "level"), [("Keep playing", "normal"), ("Abandon", "easy")])
def test_a_new_game_asks_before_abandoning_one(window, robot, reply, level):
    robot.reach(Waiting.PLAY)
    new_game = dialog(window, Qt.Key.Key_N)
    choose(new_game.seats[1], "Easy")
    QTest.mouseClick(new_game.start, LEFT)
    answer(reply)
    assert (window.feed.live.saved.level, window.feed.live.saved.uncut) == (
        level,
        reply == "Abandon",
    )


def test_a_match_gives_the_loser_the_first_crib_and_survives_a_restart(window, robot, launch):
    new_game = dialog(window, Qt.Key.Key_N)
    choose(new_game.seats[1], "Random")
    QTest.keyClick(new_game.length, Qt.Key.Key_Down)
    QTest.mouseClick(new_game.start, LEFT)
    wins, dealers, losers = [0, 0], [], []
    while max(wins) < 2:
        robot = Robot(window)
        if dealers:
            assert window.table.button.text() == "Next game"
            robot.step()
        robot.reach(Waiting.OVER)
        wins[window.feed.live.game.winner] += 1
        dealers.append(window.feed.live.game.record.first_dealer)
        losers.append(1 - window.feed.live.game.winner)
        window = launch()
        assert window.table.cloth.standing.text == f"Best of 3\nYou {wins[0]}, Puddle {wins[1]}"
    assert dealers[1:] == losers[:-1]
    assert "the match" in window.table.cloth.result_detail.text.lower()
    assert not window.session.games.in_progress


def test_a_file_saved_mid_game_has_only_the_deals_that_are_over(window, robot, tmp_path, qtbot):
    robot.reach(Waiting.DEAL)
    robot.step()
    robot.reach(Waiting.DEAL)
    before = pegs(window)
    robot.play_until(lambda: window.playback.state.number == 2 and window.feed.view.laid)
    name_file(window, Qt.Key.Key_S, tmp_path / "a game")
    path = tmp_path / "a game.crib"
    saved = json.loads(path.read_text())
    assert ("seed" not in saved, len(saved["deals"])) == (True, 1)
    assert "is left out" in message_box().text()
    answer("OK")
    refocus(window, qtbot)
    name_file(window, Qt.Key.Key_O, path)
    answer("Abandon")
    assert window.feed.live.saved.source is not None
    assert pegs(window) == before


@pytest.mark.parametrize("name", ["finished", "unfinished", "muggins"])
def test_an_opened_record_shows_the_scores_that_replay_gives(window, robot, capsys, name):
    window.commands.open_file(SAMPLES / f"{name}.crib")
    assert (
        list(figures(window)) == json_output(capsys, "replay", SAMPLES / f"{name}.crib")["scores"]
    )


def test_a_bad_file_is_named_and_the_game_is_left_alone(window, robot, tmp_path):
    robot.reach(Waiting.PLAY)
    before, path = window.feed.live.game, tmp_path / "bad.crib"
    path.write_text('{"format": 1, "deals": []}')
    name_file(window, Qt.Key.Key_O, path)
    assert message_box().text() == 'bad.crib cannot be opened: "first_dealer" is missing.'
    assert window.feed.live.game == before


def test_preferences_apply_at_once_and_are_kept(window, robot, launch):
    open_deal(robot, thrown=False)
    window.feed.live.saved.source = None
    window.sounds.problem = window.speech.problem = "Off, because of the test."
    snapshot = window.table.grab().toImage()
    preferences = dialog(window, Qt.Key.Key_Comma)
    preferences.tabs.setCurrentIndex(preferences.tabs.count() - 2)
    controls = preferences.controls
    QTest.keyClicks(controls["name"], "Ann <3")
    for choice in ("sort", "felt", "deck"):
        QTest.keyClick(controls[choice], Qt.Key.Key_Down)
    assert not controls["sound"].isEnabled()
    assert not controls["muggins"].isEnabled()
    for shown in (window, launch()):
        assert in_hand(shown) == "KC QC 9H 8S 7D 2S"
        assert shown.table.cloth.plates[0].name.text == "Ann <3"
        assert shown.table.grab().toImage().pixel(4, 400) != snapshot.pixel(4, 400)


def test_reduced_motion_moves_nothing_but_keeps_the_pauses(window, robot):
    open_deal(robot)
    window.settings.change(speed="normal", reduced_motion=True)
    card = window.feed.view.hand[0]
    robot.click_card(card)
    scene = window.table.cloth
    assert scene.cards.items[card].item.pos() == scene.poses[card].centre
    assert spell(window.playback.state.pile) == "7D"
    assert window.playback.pace.part > 0


@pytest.mark.parametrize(("action", "words"), [("help", "his nobs"), ("keys", "escape")])
def test_help_has_the_rules_and_the_keys(window, action, words):
    window.menus.actions[action].trigger()
    assert words in window.findChild(HelpDialog).browser.toPlainText().lower()


def test_an_unexpected_error_is_logged_and_shown_once(window, home, qtbot, monkeypatch, capsys):
    reporter = ErrorReporter(window)
    monkeypatch.setattr(sys, "excepthook", reporter.report)
    for _ in range(2):
        window.session.worker.ask(lambda: 1 / 0, print)
    qtbot.waitUntil(lambda: reporter.count == 2 and message_box() is not None)
    assert (home / "errors.log").read_text().count("ZeroDivisionError") == 2
    assert str(home / "errors.log") in message_box().text()
    answer("OK")
    assert message_box() is None


def test_the_self_test_plays_a_game_and_leaves_saved_games_alone(home, tmp_path):
    done = run_program("--self-test", "--screenshot", tmp_path / "end.png")
    assert (done.returncode, b"121" in done.stdout) == (0, True), done.stderr
    assert (tmp_path / "end.png").read_bytes().startswith(b"\x89PNG")
    assert list(home.iterdir()) == []


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--level", "expert"], "expert"),
        (["--level", "learner:nowhere.npz"], "nowhere.npz"),
        (["--open", "nowhere.crib"], "nowhere.crib"),
        (["--seed", ""], "empty"),
        (["--screenshot", "a.png"], "--self-test"),
        (["--open", SAMPLES / "finished.crib", "--seed", "1"], "--seed"),
    ],
)
def test_bad_options_are_refused_before_the_window_opens(capsys, options, cause):
    assert cause in refusal(capsys, *options)


def test_a_learner_of_one_s_own_is_played_even_after_its_file_has_gone(window, launch, tmp_path):
    weights = tmp_path / "mine.npz"
    new_game = dialog(window, Qt.Key.Key_N)
    for content in (b"not weights", WEIGHTS.read_bytes()):
        assert new_game.seats[1].currentText() == "Normal"
        weights.write_bytes(content)
        choose(new_game.seats[1], "A player that you trained…")
        choose_file(QApplication.activeModalWidget(), weights)
        if message_box():
            assert "damaged" in message_box().text()
            answer("OK")
    QTest.mouseClick(new_game.start, LEFT)
    weights.unlink()
    window = launch()
    Robot(window).reach(Waiting.SHOW)
    assert window.feed.live.saved.level.startswith("learner:")
    assert window.feed.live.game.record.players[1] == "learner"


def test_a_tip_in_the_status_line_leaves_the_table_where_it_is(window, qtbot):
    window.statusBar().findChild(QLabel).setText("Long enough to take a second line. " * 12)
    qtbot.wait(20)
    size, bar = window.table.size(), window.findChild(QToolBar)
    action = next(action for action in bar.actions() if action.statusTip())
    QTest.mouseMove(bar.widgetForAction(action))
    qtbot.waitUntil(lambda: window.statusBar().currentMessage() == action.statusTip())
    qtbot.wait(20)
    assert window.table.size() == size
