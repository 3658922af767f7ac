"""The opponents: who they are, what they say, and the player's record against them."""

import re

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QComboBox, QLabel

from cribbage_qt.engine.rules import PARTNERS
from cribbage_qt.model.game.prompt import Seating, Waiting
from cribbage_qt.model.past.rivals import Outcome, next_rival
from cribbage_qt.views.art.portraits import portrait
from cribbage_qt.views.text.characters import ANIMALS, cast
from cribbage_qt.views.text.players import Players
from tests.past_games import finished, lost, stock, won
from tests.window.tables import PLAYS, open_deal

BIG = {"mine": "5H 5D 5C JS 2C 3D", "theirs": "KH QH 9D 8C 2H 7S", "starter": "5S"}
BIG["plays"] = "5H KH 5D QH 5C 9D JS 8C"


def new_game(window):
    window.menus.actions["new"].trigger()
    return QApplication.activeModalWidget()


def test_three_seats_of_any_level_have_their_own_faces_and_initials(qapp):
    everyone = [one for level in ANIMALS for one in cast([level] * 3)]
    faces = [portrait(one.animal, one.coat, 40, 1.0).toImage() for one in everyone]
    assert len({bytes(face.constBits()) for face in faces}) == 18
    assert len({one.name for one in everyone}) == 18
    assert len({(one.level, one.name[0]) for one in everyone}) == 18


def test_a_character_leaves_its_name_to_a_person_who_has_it():
    seating = Seating(PARTNERS, ("Clover", "easy", "Easy", "Aunt May"), (0, 0), (0, 2))
    assert Players(seating).full == ("Clover", "Snowy", "Easy", "Aunt May")


def test_the_level_stands_beside_the_name_and_alone_in_the_record(window):
    plate = window.table.cloth.plates[1]
    assert (plate.name.text, plate.level.caption.text) == ("Rusty", "Normal")
    assert window.feed.live.game.record.players[1] == "normal"


def test_a_big_hand_gets_a_remark_unless_they_are_turned_off(window, robot):
    bubble = window.table.cloth.bubble
    open_deal(robot, plays=PLAYS)
    assert not bubble.caption.text
    open_deal(robot, **BIG)
    window.playback.look_back(0)
    assert bubble.caption.text == "Hm. I’d have liked that one."
    assert not any(bubble.box.intersects(p.rect) for p in window.table.cloth.poses.values())
    window.settings.change(reactions=False)
    window.playback.look_back(0)
    assert not bubble.caption.text


def test_new_game_shows_the_record_against_each_and_seats_one_at_a_click(home, launch, qtbot):
    stock(home, *(finished(game, "hard") for game in (won(), lost(), lost())))
    window = launch()
    dialog = new_game(window)
    owl = dialog.gallery.opponents["hard"]
    qtbot.waitUntil(lambda: owl.record.text() == "Won 1 of 3", timeout=30_000)
    assert dialog.gallery.opponents["easy"].record.text() == "Not played"
    QTest.mouseClick(owl, Qt.MouseButton.LeftButton)
    assert dialog.about_opponent.text().startswith("Sage is an expert")
    QTest.mouseClick(dialog.start, Qt.MouseButton.LeftButton)
    assert window.feed.live.saved.level == "hard"


@pytest.mark.parametrize(
    ("level", "results", "suggested"),
    [
        ("easy", "WWWWL", "casual"),
        ("normal", "LLLL", "casual"),
        ("normal", "WWWLW", None),
        ("normal", "WWW", None),
        ("hard", "WWWW", None),
        ("easy", "LLLL", None),
        ("random", "WWWW", None),
    ],
)
def test_a_run_suggests_the_next_level(level, results, suggested):
    assert next_rival([Outcome(level, result == "W") for result in results]) == suggested


def test_nothing_met_unasked_has_a_programmers_word(window, robot):
    open_deal(robot, scores=(120, 120))
    robot.reach(Waiting.OVER)
    new_game(window)
    texts = [action.text() for action in window.findChildren(QAction)]
    for widget in (*window.findChildren(QLabel), *window.findChildren(QAbstractButton)):
        texts += [widget.text(), widget.toolTip()] if widget.isVisible() else []
    for box in window.findChildren(QComboBox):
        texts += map(box.itemText, range(box.count()))
    assert "Self-taught" in texts
    assert not re.findall(
        "seed|fingerprint|weights|learner", " ".join(texts).lower().replace("&", "")
    )


def test_a_seed_is_asked_for_from_the_deals_page_or_by_preference(window):
    window.show_fair_deals()
    QTest.mouseClick(QApplication.activeModalWidget().from_seed, Qt.MouseButton.LeftButton)
    dialog = QApplication.activeModalWidget()
    assert dialog.focusWidget() is dialog.seed_field and dialog.seed_field.isVisible()
    dialog.reject()
    window.settings.change(offer_seed=True)
    assert new_game(window).seed_field.isVisible()
