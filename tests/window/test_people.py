"""People at one computer: who is playing, how they look, handing over, and teaching."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from cribbage_qt.analysis.statistics.entries import Entry
from cribbage_qt.engine.rules import LOWBALL, PARTNERS, THREE_PLAYER
from cribbage_qt.model.game.prompt import Waiting
from cribbage_qt.storage.saved_game import Assist
from cribbage_qt.table.new_games import Lineup
from cribbage_qt.views.dialogs.look import LookDialog
from cribbage_qt.views.dialogs.new_game import NewGameDialog
from cribbage_qt.views.progress import words
from cribbage_qt.views.shell.robot import Robot
from cribbage_qt.views.table.poses import FROM_PACK
from tests.past_games import opened, seated
from tests.window.friends import click, until
from tests.window.tables import choose


def from_the_switch(window, text):
    menu = window.player.menu()
    menu.popup(window.player.pos())
    action = next(one for one in menu.actions() if one.text() == text)
    QTest.mouseClick(menu, Qt.MouseButton.LeftButton, pos=menu.actionGeometry(action).center())


def test_the_window_says_who_is_playing_and_switches_in_two_clicks(window):
    window.session.profiles.add("Tom & Jerry")
    from_the_switch(window, "Tom && Jerry")
    assert window.player.isVisible() and window.player.text() == "Playing: Tom && Jerry"
    assert window.table.cloth.plates[0].name.text == "Tom & Jerry"


def test_a_portrait_and_a_peg_show_at_once_and_at_the_next_start(window, launch):
    before = window.table.cloth.board.pegs[0][0].picture.pixmap().toImage()
    from_the_switch(window, "Portrait and &Peg…")
    for choice in (("portrait", "bun 2"), ("peg", "blue")):
        click(window.findChild(LookDialog).choices[choice])
    assert window.table.cloth.board.pegs[0][0].picture.pixmap().toImage() != before
    window = launch()
    assert window.playback.state.seating.colours == ("blue", "red")
    assert not window.table.cloth.plates[0].portrait.pixmap().isNull()


def test_the_table_turns_before_a_hand_is_asked_for(window, robot, launch):
    ben = window.session.profiles.add("Ben").id
    window.session.games.start(Lineup(PARTNERS, seated(1, ben, "easy", "easy")), "people")
    faced = []
    while len(faced) < 4:
        robot.reach(Waiting.HANDOVER)
        if len(faced) == 2:
            robot = Robot(window := launch())
            robot.wait()
        scene, due = window.table.cloth, window.playback.prompt.seat
        faced.append(due)
        assert scene.plates[0].name.text == ("Player 1", "Ben")[due]
        assert scene.plates[2].role.caption.text.startswith("Partner")
        assert not any(
            pose.face
            for pose in scene.poses.values()
            if pose.centre.y() > scene.geometry.hands[0].top()
        )
        robot.step()
    assert set(faced) == {0, 1}


def test_open_hands_and_a_head_start_are_played_kept_and_marked(window, robot):
    window.session.profiles.add("Ben")
    window.menus.actions["new"].trigger()
    dialog = window.findChild(NewGameDialog)
    choose(dialog.seats[1], "Ben")
    QTest.keyClick(dialog.teaching.open_hands, Qt.Key.Key_Space)
    choose(dialog.teaching.side, "Ben")
    click(dialog.start)
    robot.reach(Waiting.THROW)
    deal = window.feed.saved.record.deals[0]
    assert {pose.face for pose in window.table.cloth.poses.values()} == {None, *sum(deal.hands, ())}
    assert window.playback.state.scores == (0, 15)
    asked = set()
    robot.play_until(lambda: asked.add(window.playback.waiting) or Waiting.OVER in asked)
    assert Waiting.HANDOVER not in asked
    history = opened(window.session)
    until(lambda: history.games)
    assert words.notes(Entry(tuple(history.games.values()))) == "Assisted: head start, open hands"
    robot.step()
    assert window.feed.saved.assisted == {Assist.OPEN_HANDS, Assist.HEAD_START}
    assert window.playback.state.scores == (0, 15)


def test_the_card_from_the_pack_goes_to_the_crib_after_the_hands(window, robot):
    window.session.games.new_game("easy", "people", THREE_PLAYER)
    scene, seen = window.table.cloth, []
    scene.drawn.connect(
        lambda: seen.append((FROM_PACK in scene.poses, scene.snapshot.words.prompt))
    )
    robot.reach(Waiting.THROW)
    assert (
        next(words for there, words in seen if there) == "One card from the pack goes to the crib."
    )


def test_the_felt_says_that_low_wins_in_lowball(window, robot):
    window.session.games.new_game("easy", "people", LOWBALL)
    robot.reach(Waiting.PLAY)
    assert "low score wins" in window.table.cloth.standing.text
