"""The end of a game: its figures, its rosette, what can be kept, and who is suggested next."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPdfWriter
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLineEdit

from cribbage_qt.engine.record import Counting
from cribbage_qt.engine.rules import LOWBALL, SHORT, STANDARD, THREE_PLAYER
from cribbage_qt.model.game.prompt import Waiting
from cribbage_qt.views.shell.robot import Robot
from tests.helpers import card
from tests.past_games import finished, stock, won
from tests.window.tables import PLAYS, message_box, open_deal, pause, prompt
from tests.window.test_characters import BIG


def play_out(robot, scores):
    """Pone pegs 3 and counts 5, and the dealer pegs 3."""
    open_deal(robot, plays=PLAYS.removesuffix(" 7D"), scores=scores)
    robot.click_card(card("7D"))
    robot.reach(Waiting.OVER)


def test_the_result_has_totals_the_best_hand_and_the_luck_and_is_copied(window, robot, qtbot):
    play_out(robot, (113, 100))
    qtbot.waitUntil(lambda: bool(window.playback.ending.luck), timeout=60_000)
    table = window.table
    assert table.button.text() == "Play again" and table.button.y() < table.review.y()
    assert "The cards were" in table.cloth.plaque.story.text
    pause(table)
    robot.click_widget(table.keep)
    QTest.keyClick(window.result_menu, Qt.Key.Key_C)
    assert QApplication.clipboard().text().replace("\ufe0e", "").splitlines()[1:] == [
        "You win!",
        "121 to 103.",
        "You: pegging 3, hands 5, cribs 0",
        "Rusty: pegging 3, hands 0, cribs 0",
        "Best of the game: Your hand of 5, 7♦ 8♠ 9♥ K♣ with 4♦.",
        window.playback.ending.luck,
    ]


@pytest.mark.parametrize("spare", [0, 1])
@pytest.mark.parametrize(
    ("rules", "counting", "needs"),
    [
        (STANDARD, Counting.AUTOMATIC, (2, 30)),  # The fifteen.
        (STANDARD, Counting.AUTOMATIC, (8, 30)),  # That, the last card and the hand.
        (SHORT, Counting.AUTOMATIC, (2, 30)),
        (LOWBALL, Counting.AUTOMATIC, (8, 30)),
        (STANDARD, Counting.MUGGINS, (30, 8)),  # The dealer's 3, and all of the hand.
    ],
)
def test_only_a_score_that_passes_the_game_hole_is_said_to(robot, rules, counting, needs, spare):
    scores = tuple(rules.game_hole - holes + spare for holes in needs)
    open_deal(robot, plays=PLAYS[:-3], scores=scores, rules=rules, counting=counting)
    robot.reach(Waiting.OVER)
    said = f"{prompt(robot.window)} {robot.window.log.toPlainText()}"
    assert (f"runs past {rules.game_hole}" in said) == bool(spare)


def test_each_sides_totals_come_to_its_score(window, robot):
    window.session.games.new_game("easy", "totals", THREE_PLAYER)
    window.feed.live.rewrite(window.feed.live.game.record._replace(scores=(90, 90, 90)))
    robot.reach(Waiting.OVER)
    totals = [90 + sum(points) for _, points in window.playback.ending.rows]
    assert totals == list(window.feed.live.game.scores)


@pytest.mark.qt_log_ignore("QPainter::begin", extend=True)
def test_the_result_is_saved_and_printed_as_a_picture(window, robot, tmp_path):
    play_out(robot, (113, 100))
    window.result_menu.choose_to_save()
    field = QApplication.activeModalWidget().findChild(QLineEdit, "fileNameEdit")
    field.setText(str(tmp_path / "my win"))
    QTest.keyClick(field, Qt.Key.Key_Return)
    picture = QImage(str(tmp_path / "my win.png"))
    assert picture.width() == 2000 and picture.pixel(1000, 100) != picture.pixel(4, 1390)
    # A QPrinter would ask the system's print service for its printers.
    window.result_menu.print_on(QPdfWriter(str(tmp_path / "page.pdf")), picture)
    assert b"/Image" in (tmp_path / "page.pdf").read_bytes()
    window.result_menu.print_on(QPdfWriter(str(tmp_path / "nowhere" / "page.pdf")), picture)
    assert "could not be sent" in message_box().text()
    message_box().close()


@pytest.mark.parametrize(
    ("scores", "reduced", "rosette", "confetti"),
    [
        ((120, 100), False, "win", True),
        ((120, 100), True, "win", False),
        ((120, 70), False, "skunk", True),
    ],
)
def test_a_win_is_an_occasion_within_reduced_motion(
    window, robot, scores, reduced, rosette, confetti
):
    open_deal(robot, plays=PLAYS.removesuffix(" 7D"), scores=scores)
    window.settings.change(speed="normal", reduced_motion=reduced)
    robot.click_card(card("7D"))
    window.playback.hurry()
    shown = window.table.cloth.celebration
    assert (shown.occasion.rosette, shown.confetti.isVisible()) == (rosette, confetti)
    robot.step()
    assert not shown.rosette.isVisible() and not shown.confetti.isVisible()


def test_a_loss_has_no_rosette_and_a_29_has_its_own(window, robot):
    play_out(robot, (100, 117))
    assert window.table.cloth.snapshot.occasion is None
    open_deal(robot, **BIG)
    window.playback.look_back(0)
    assert window.table.cloth.celebration.occasion.rosette == "29"
    assert prompt(window).startswith("Twenty-nine!")


def test_a_run_of_wins_suggests_the_next_opponent_once(home, launch, qtbot):
    stock(home, *(finished(won(), "easy") for _ in range(3)))
    window = launch()
    titles = []
    for _ in range(2):
        window.session.games.new_game("easy")
        window.feed.live.rewrite(window.feed.live.game.record._replace(scores=(120, 0)))
        Robot(window).reach(Waiting.OVER)
        qtbot.waitUntil(lambda: bool(window.playback.ending.luck), timeout=60_000)
        qtbot.waitUntil(lambda: bool(titles or window.notes.note), timeout=60_000)
        titles.append(window.notes.title.text())
        if window.notes.note:
            Robot(window).click_widget(window.notes.buttons[0])
            assert window.feed.live.saved.level == "casual"
    assert titles[0] == "Ready for a step up?" != titles[1]
