"""Keeping score for real cards."""

import signal
import subprocess
import sys
from contextlib import contextmanager

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from cribbage_qt.engine.rules import PARTNERS, to_hole
from cribbage_qt.model.past.insights import of_latest_form
from cribbage_qt.views.club import peg_board
from cribbage_qt.views.shell.robot import Robot, wait_until
from cribbage_qt.views.study.deck_grid import CARDS
from tests.helpers import ROOT, cards
from tests.past_games import opened
from tests.window.tables import CTRL, choose, press
from tests.window.test_keys_and_touch import Finger

Key = Qt.Key
# Ann wins 121 to 88. None is the next deal.
GAME = [(0, 2), (1, 1), (1, 12), (0, 24), None, (1, 29), (0, 17), (0, 28), None, (1, 22)]
GAME += [(0, 21), (1, 24), None, (0, 16), (0, 14)]


def set_up_board(window, *names, **choices):
    press(window, Key.Key_K, CTRL)
    dialog = QApplication.activeModalWidget()
    for box, text in choices.items():
        choose(getattr(dialog, box), text)
    for box, name in zip(dialog.names, names, strict=False):
        box.lineEdit().selectAll()
        QTest.keyClicks(box, name)
    QTest.mouseClick(dialog.start, Qt.MouseButton.LeftButton)
    window.activateWindow()
    wait_until(window.peg_board.hasFocus)
    return window.peg_board


@pytest.fixture
def board(window):
    window.session.profiles.rename(1, "Ann")
    window.session.profiles.add("Bob")
    return set_up_board(window, "Ann", "bob")


def by_pointer(window, move, tap):
    board = window.peg_board
    if move is None:
        return tap(board.button)
    keypad = board.keypads[move[0]]
    if move[1] > 17:
        tap(keypad.buttons[-1])
    return tap(keypad.key(move[1]))


def by_mouse(window, move):
    by_pointer(window, move, Robot(window).click_widget)


def by_touch(window, move):
    by_pointer(window, move, Finger(window).click_widget)


def by_keys(window, move):
    if move is None:
        return press(window, Key.Key_Space)
    while window.peg_board.side != move[0]:
        press(window, Key.Key_Right)
    for digit in str(move[1]):
        press(window, digit)
    return press(window, Key.Key_Return)


def scores(window):
    wait_until(lambda: window.playback.waiting)
    return tuple(int(one.score.text) for one in window.peg_board.plates if one.score.text)


def crib(window):
    scores(window)
    return next(one.name.text for one in window.peg_board.plates if one.role.caption.text == "Crib")


@pytest.mark.parametrize("make", [by_mouse, by_touch, by_keys])
def test_a_whole_game_is_scored_through_a_restart_and_joins_both_histories(
    window, board, launch, make
):
    for move in GAME[:7]:
        make(window, move)
    window = launch()
    assert (scores(window), crib(window)) == ((43, 42), "Bob")
    assert [[peg.hole for peg in pair] for pair in window.peg_board.board.pegs[:2]] == [
        [26, 43],
        [13, 42],
    ]
    for move in GAME[7:]:
        make(window, move)
    assert scores(window) == (121, 88) and "skunk" in window.peg_board.detail.text
    for profile, won, other in ((1, True, "Bob"), (2, False, "Ann")):
        window.session.profiles.switch(profile)
        history = opened(window.session)
        wait_until(lambda history=history: not history.backfill.progress)
        (game,) = history.games.values()
        assert (game.summary.won, game.summary.skunk, game.opponents[0].name) == (won, 1, other)
        assert (game.counts, game.grade, game.summary.dealer_deals) == (True, None, 0)
        assert of_latest_form([game], None)[1] == []


KILLED = """
import os, signal
from tests.window.test_peg_board import GAME, by_mouse, set_up_board
from cribbage_qt.views.shell.app import MainWindow, application
app = application()
window = MainWindow()
window.show()
window.activateWindow()
app[0].processEvents()
set_up_board(window, "Ann", "Gran")
for move in GAME[:7]:
    by_mouse(window, move)
os.kill(os.getpid(), signal.SIGTERM)
"""


def test_every_peg_outlives_a_killed_program(launch):
    killed = subprocess.run([sys.executable, "-c", KILLED], cwd=ROOT, capture_output=True)
    assert abs(killed.returncode) == signal.SIGTERM, killed.stderr
    window = launch()
    assert (scores(window), crib(window)) == ((43, 42), "Gran")
    for move in GAME[7:]:
        by_keys(window, move)
    assert window.peg_board.headline.text == "Ann wins"


@pytest.mark.parametrize("points", [19, 25, 26, 27])
def test_a_score_that_no_hand_makes_is_questioned_and_never_refused(window, board, points):
    by_mouse(window, (1, points))
    assert scores(window) == (0, 0) and f"No hand scores {points}" in board.detail.text
    Robot(window).click_widget(board.undo)
    by_keys(window, (1, 0))
    assert scores(window) == (0, 0)
    by_mouse(window, (1, points))
    Robot(window).click_widget(board.button)
    assert (scores(window), crib(window)) == ((0, points), "Ann")


def test_undo_takes_back_a_peg_a_deal_and_even_the_last_peg_of_a_game(window, board):
    by_mouse(window, None)  # Bob won the cut.
    for move in GAME:
        by_mouse(window, move)
    for _ in range(3):
        press(window, Key.Key_Backspace)
    assert (scores(window), crib(window)) == ((92, 88), "Bob")
    by_mouse(window, (1, 29))
    by_mouse(window, (1, 4))
    stored = window.session.store.latest()
    assert (scores(window), stored.status, stored.assists()) == ((92, 121), "finished", set())
    assert window.session.profiles.games_of(1) == 1


def test_a_disputed_hand_is_counted_and_pegged(window, board):
    press(window, Key.Key_C)
    dialog = QApplication.activeModalWidget()
    for one in cards("4H 5D 5S 6C 6H"):
        QTest.mouseClick(dialog.deck.buttons[CARDS.index(one)], Qt.MouseButton.LeftButton)
    assert dialog.message.text().startswith("It scores 24. Fifteen 2")
    assert dialog.pegs[1].text() == "Peg 24 for Bob"
    QTest.mouseClick(dialog.pegs[1], Qt.MouseButton.LeftButton)
    assert scores(window) == (0, 24)


def test_partners_play_a_match_to_61_and_the_losers_have_the_next_crib(window, launch):
    choices = {"seats": "Four, as partners", "hole": "61", "length": "Best of 3"}
    set_up_board(window, "Ann", "Bob", "Cy", "Di", **choices)
    for move in ((1, 29), (0, 29), (0, 29), (0, 3), None):
        by_mouse(window, move)
    window = launch()
    record = window.feed.saved.record
    assert (scores(window), record.rules, record.first_dealer) == ((0, 0), to_hole(PARTNERS, 61), 1)
    assert record.players == ("Ann", "Bob", "Cy", "Di")
    assert window.peg_board.detail.text == "Best of 3: Ann and Cy 1, Bob and Di 0"


def test_the_screen_is_kept_awake_only_while_the_board_is_in_view(window, monkeypatch):
    awake = []

    @contextmanager
    def presenting(**_options):
        awake.append(True)
        yield
        awake.clear()

    monkeypatch.setattr(peg_board.keep, "presenting", presenting)
    set_up_board(window, "Ann", "Bob")
    assert awake
    window.places.study()
    assert not awake
