import pytest

from cribbage_qt.analysis.explanations.tips import tip
from cribbage_qt.engine.view import View
from cribbage_qt.model.game.prompt import Waiting
from cribbage_qt.views.shell.robot import Robot
from cribbage_qt.views.text.names import card_sign
from tests.helpers import card, cards
from tests.window.tables import PLAYS, lit, open_deal


def test_the_guided_game_is_offered_once_and_teaches_each_part(window, robot, launch):
    window.settings.change(guide_offered=False)
    robot.wait()
    robot.click_widget(window.notes.buttons[0])
    window = launch()
    titles = []

    def noted_two_deals():
        titles.append(window.notes.title.text())
        return window.playback.state.number == 3

    Robot(window).play_until(noted_two_deals)
    assert titles[0] == "Welcome"
    assert {"The throw", "The play", "The show", "The crib", "The board", "Go"} <= set(titles)
    window.session.games.new_game("easy")
    assert window.notes.title.text() != "New to cribbage?"


def test_the_first_deal_points_at_each_thing_and_stops_a_throw_that_breaks_up_4566(window, robot):
    window.settings.change(wait_at_counts=False)
    window.start_guided_game()
    cloth, bubble = window.table.cloth, window.table.cloth.bubble
    robot.wait()
    assert bubble.target.contains(cloth.board.point(0, 0))
    robot.reach(Waiting.THROW)
    robot.throw(list(cards("6D 4H")))
    assert (robot.wait(), lit(window)) == (Waiting.THROW, "4H 5H 6D 6S")
    assert "they score 12" in bubble.caption.text
    robot.throw(list(cards("TC 8H")))
    said = {}

    def noted_the_deal():
        said[bubble.caption.text.partition(":")[0]] = bubble.target
        if "Try for 15" in bubble.caption.text:
            assert sum(card.value for card in window.playback.state.pile) < 15
        faces = [pose.rect for pose in cloth.poses.values() if pose.face]
        assert not any(map(bubble.box.intersects, faces))
        return window.feed.waiting is Waiting.DEAL

    robot.play_until(noted_the_deal)
    assert said["The starter"].contains(cloth.geometry.deck)
    assert said["The count"] == cloth.geometry.count
    assert "A double run" in said


def test_a_beginner_who_insists_has_their_throw(window, robot):
    window.start_guided_game()
    robot.reach(Waiting.THROW)
    robot.throw(list(cards("6D 4H")))
    robot.wait()
    robot.click_widget(window.notes.buttons[1])
    assert set(window.feed.live.game.deal.thrown[0]) == set(cards("6D 4H"))


def test_a_written_count_gives_each_line_its_own_points(window, robot):
    open_deal(robot, plays=PLAYS)
    assert "a run of three +3 = 5" in window.log.toPlainText()


def test_tips_come_at_their_moment_and_can_be_turned_off(window, robot):
    assert open_deal(robot, "KC 9H 8S 3D QC 2S") is Waiting.PLAY
    assert "under 5" in window.notes.text.text()
    robot.wait()
    robot.click_widget(window.notes.buttons[0])
    assert (window.settings.now.tips, window.notes.title.text()) == (False, "")


@pytest.mark.parametrize(
    ("hand", "pile", "words"),
    [
        ("KC 9H 2D", "7S 4D", "on 21"),
        ("KC 9H 2D", "3S", "on 5"),
        ("KC 9H 8D", "7S 2C", ""),
        ("KC QH", "7S 4D", ""),
    ],
)
def test_a_tip_warns_only_of_what_a_card_in_hand_would_do(hand, pile, words):
    laid = cards(pile)
    view = View(True, (0, 0), cards(hand), (), cards("AS AH"), card("6C"), laid, laid)
    text = tip(view, sign=card_sign)
    assert words in text
    assert bool(text) == bool(words)
