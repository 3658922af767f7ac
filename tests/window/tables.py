"""Setting up positions in the window, and reading back what it shows."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMessageBox

from cribbage_qt.engine.cards import Card, spell
from cribbage_qt.engine.record import Deal, Record
from cribbage_qt.model.game.prompt import Waiting
from tests.helpers import card, cards

CTRL = Qt.KeyboardModifier.ControlModifier
# Pone's cards, the dealer's and the play, from a deal in which pone says go once.
PONE, DEALER, PLAYS = "KC 9H 8S 7D QC 2S", "6D AS AH 2C 9C KD", "KC 6D 9H AS AH 2C 8S 7D"


def open_deal(robot, mine=PONE, theirs=DEALER, starter="4D", plays="", thrown=True, **record):
    """Each player throws the last two of their cards. The person is pone unless it says not."""
    hands = cards(mine), cards(theirs)
    throws = hands[0][4:] if thrown else (), hands[1][4:]
    deal = Deal(hands, card(starter), throws, cards(plays))
    record = {"first_dealer": 1, "players": ("You", "normal"), "seed": "next"} | record
    robot.window.session.games.open_record(Record(deals=(deal,), **record))
    return robot.wait()


def press(window, key, modifier=Qt.KeyboardModifier.NoModifier):
    """A key as the system sends it: to the window, which passes it to whatever has the focus."""
    QTest.keyClick(window.window().windowHandle(), key, modifier)


def hold(window, key):
    """The repeats of a key that is already down."""
    for kind in (QEvent.Type.KeyRelease, QEvent.Type.KeyPress) * 3:
        repeat = QKeyEvent(kind, key, Qt.KeyboardModifier.NoModifier, autorep=True)
        QApplication.sendEvent(window.window().windowHandle(), repeat)


def pause(table):
    """Leave the keys and the mouse alone for long enough that the next tap is meant."""
    table.guard.timer.timeout.emit()


def choose(box, text):
    """From a combo box, by its list."""
    box.showPopup()
    view = box.view()
    view.setCurrentIndex(box.model().index(box.findText(text), 0))
    QTest.keyClick(view, Qt.Key.Key_Return)


def headline(window):
    return window.table.cloth.headline.text.replace("\xa0", " ")


def prompt(window):
    return window.table.cloth.prompt.text


def figures(window):
    return tuple(int(plate.score.text) for plate in window.table.cloth.plates)


def pegs(window):
    """The holes that each player's pegs are standing in, found from where they are drawn."""
    board = window.table.cloth.board
    return [
        [next(h for h in range(-1, 122) if board.point(p, h) == peg.item.pos()) for peg in pair]
        for p, pair in enumerate(board.pegs[: window.feed.live.game.rules.sides])
    ]


def cards_where(window, test):
    poses = window.table.cloth.poses
    keys = sorted((key for key in poses if isinstance(key, Card)), key=lambda key: poses[key].x)
    return spell(key for key in keys if test(poses[key]))


def lit(window):
    return cards_where(window, lambda pose: pose.glow)


def in_hand(window):
    area = window.table.cloth.geometry.hands[0]
    return cards_where(window, lambda pose: area.contains(pose.centre))


def message_box():
    boxes = [w for w in QApplication.topLevelWidgets() if isinstance(w, QMessageBox)]
    return next((box for box in boxes if box.isVisible()), None)


def answer(text):
    (button,) = (b for b in message_box().buttons() if b.text().replace("&", "") == text)
    QTest.mouseClick(button, Qt.MouseButton.LeftButton)


def assert_table_matches_model(window):
    """Once it is still, every card is where it belongs and no hidden one is face up."""
    scene, live, feed = window.table.cloth, window.feed.live, window.feed
    scene.settle()
    for key, pose in scene.poses.items():
        item = scene.cards.items[key]
        assert (item.item.pos(), item.showing) == (pose.centre, pose.face)
        assert item.item.isVisible()
    if feed.waiting in (Waiting.THROW, Waiting.PLAY):
        view = feed.view
        seen = {*view.hand, *view.plays, view.starter}
        assert {pose.face for pose in scene.poses.values()} - {None} == seen - {None}
    if feed.waiting is not Waiting.SHOW:
        game = live.game
        assert figures(window) == game.scores
        jumps = zip(game.back_pegs, game.scores, strict=True)
        assert pegs(window) == [[back if front else -1, front] for back, front in jumps]
