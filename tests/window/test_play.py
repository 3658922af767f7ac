import threading
from itertools import count

import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtTest import QTest

from cribbage_qt.engine.cards import spell
from cribbage_qt.engine.cut import first_dealer
from cribbage_qt.engine.deals import shuffled
from cribbage_qt.engine.game import start
from cribbage_qt.engine.record import Record
from cribbage_qt.model.game.prompt import Waiting
from cribbage_qt.storage.saved_game import SavedGame, Status, against
from cribbage_qt.views.shell.robot import Robot
from tests.helpers import card, cards
from tests.window.tables import (
    DEALER,
    PLAYS,
    PONE,
    assert_table_matches_model,
    cards_where,
    figures,
    headline,
    in_hand,
    lit,
    open_deal,
    pegs,
    press,
    prompt,
)

LEFT = Qt.MouseButton.LeftButton


@pytest.mark.parametrize(("drags", "size"), [(0, (1280, 800)), (1, (900, 620))])
def test_a_whole_game_is_played_by_clicks_or_by_drags(window, drags, size):
    window.resize(*size)
    robot = Robot(window, drags=drags)

    def checked_and_over():
        assert_table_matches_model(window)
        return window.feed.waiting is Waiting.OVER

    robot.play_until(checked_and_over)
    assert max(figures(window)) == 121
    assert window.session.store.latest().status is Status.FINISHED
    assert window.table.button.text() == "Play again"
    robot.step()
    assert robot.wait() is Waiting.THROW
    assert figures(window) == (0, 0)


def test_a_tied_cut_shows_both_cards_and_is_cut_again(window, robot):
    seed = next(s for s in map(str, count()) if len({c.rank for c in shuffled(s, 0)[:2]}) == 1)
    deck = shuffled(seed, 0)
    window.session.games.new_game("easy", seed)
    faces = lambda: {pose.face for pose in window.table.cloth.poses.values()} - {None}  # noqa: E731
    robot.click_card(30)
    assert (faces(), headline(window)) == (set(deck[:2]), "A tie")
    robot.click_card(window.table.picker.pickable()[3])
    assert faces() == set(deck[2:4])
    assert window.feed.live.game.record.first_dealer == (deck[3].rank < deck[2].rank)


def test_a_seed_has_one_cut_wherever_the_card_is_picked(window, robot):
    window.session.games.new_game("easy")
    robot.click_card(17)
    assert window.table.cloth.poses[17].face == shuffled(window.feed.live.game.record.seed, 0)[0]


def test_a_second_click_takes_a_card_back_and_two_are_needed(window, robot):
    open_deal(robot, thrown=False)
    assert in_hand(window) == "2S 7D 8S 9H QC KC"
    assert window.table.cloth.crib.text == "Rusty’s crib"
    for name in ("QC", "KC", "KC"):
        robot.click_card(card(name))
    assert lit(window) == "QC"
    assert not window.table.button.isEnabled()
    robot.click_card(card("2S"))
    robot.click_widget(window.table.button)
    assert spell(window.feed.live.game.deal.thrown[0]) == "QC 2S"


def test_a_habitual_double_click_chooses_a_card(window, robot):
    open_deal(robot, thrown=False)
    QTest.mouseDClick(window.windowHandle(), LEFT, pos=robot.at(robot.spot(card("QC"))))
    assert lit(window) == "QC"


def test_a_card_dragged_to_the_crib_can_be_dragged_back(window, robot):
    open_deal(robot, thrown=False)
    geometry = window.table.cloth.geometry
    robot.drag(card("QC"), geometry.cribs[1].center())
    assert "QC" not in in_hand(window)
    robot.drag(card("QC"), geometry.hands[0].center())
    assert (in_hand(window), lit(window)) == ("2S 7D 8S 9H QC KC", "")


@pytest.mark.parametrize("thrown", [False, True])
def test_a_drop_that_misses_glides_home(window, robot, qtbot, thrown):
    open_deal(robot, thrown=thrown)
    window.settings.change(speed="fast")
    before, scene = window.feed.live.game, window.table.cloth
    item, home = scene.cards.items[card("9H")].item, scene.poses[card("9H")].centre
    # Sent to the widget, so that no time passes between the drop and the next line.
    cloth, miss = window.table.viewport(), scene.geometry.plates[0].center().toPoint()
    QTest.mousePress(cloth, LEFT, pos=robot.spot(card("9H")).toPoint())
    QTest.mouseMove(cloth, miss)
    QTest.mouseRelease(cloth, LEFT, pos=miss)
    assert item.pos() != home
    qtbot.waitUntil(lambda: item.pos() == home)
    assert (window.feed.live.game, lit(window)) == (before, "")


def test_a_click_by_an_unsteady_hand_is_still_a_click(window, robot):
    open_deal(robot)
    robot.drag(card("9H"), robot.spot(card("9H")) + QPointF(7, 6))
    assert window.feed.live.game.deal.plays[0] == card("9H")


def test_cards_that_would_pass_31_are_dimmed_and_say_why(window, robot):
    open_deal(robot, "6D AS 9C KD AH 2C", PONE, plays="KC 6D 9H", first_dealer=0)
    assert cards_where(window, lambda pose: pose.dim) == "9C KD"
    assert window.table.cloth.count.text == "25"
    robot.click_card(card("KD"))
    robot.drag(card("9C"), window.table.cloth.geometry.middle.center())
    assert "would make 34" in prompt(window)
    assert len(window.feed.live.game.deal.plays) == 3


def test_go_is_said_and_the_spent_cards_move_aside(window, robot):
    open_deal(robot, plays="KC 6D")
    robot.click_card(card("9H"))
    robot.wait()
    assert "You can’t play: go." in headline(window)
    assert "Go for 1" in headline(window)
    assert window.table.cloth.count.text == "0"
    assert len(cards_where(window, lambda pose: pose.dim).split()) == 6


@pytest.mark.parametrize("speed", ["instant", "normal"])
def test_a_card_clicked_twice_is_played_once(window, robot, speed):
    open_deal(robot)
    window.settings.change(speed=speed)
    spot = robot.at(robot.spot(card("7D")))
    QTest.mouseDClick(window.windowHandle(), LEFT, pos=spot)
    robot.wait()
    robot.click(spot)
    assert window.feed.view.laid == cards("7D")


def test_a_click_during_an_animation_hurries_it_and_still_counts(window, robot, qtbot):
    open_deal(robot)
    window.settings.change(speed="slow")
    robot.click_card(card("7D"))
    qtbot.waitUntil(lambda: window.feed.waiting is Waiting.PLAY)
    assert window.playback.waiting is None
    robot.click_card(card("8S"))
    assert window.feed.view.laid == cards("7D 8S")


def test_a_card_clicked_while_the_computer_thinks_is_played_after_it(window, robot, qtbot):
    open_deal(robot)
    thought = threading.Event()
    window.session.worker.ask(lambda: thought.wait(20), bool)
    robot.click_card(card("7D"))
    robot.click_card(card("8S"))
    assert (window.feed.waiting, lit(window)) == (Waiting.OTHER, "8S")
    thought.set()
    qtbot.waitUntil(lambda: window.feed.view.laid == cards("7D 8S"))


def test_the_show_is_pone_then_dealer_then_crib_each_when_asked_for(window, robot):
    open_deal(robot, DEALER, PONE, plays=PLAYS[:-9], first_dealer=0)
    robot.click_card(card("2C"))
    robot.reach(Waiting.SHOW)
    seen = []
    while window.feed.waiting is Waiting.SHOW:
        asked = window.table.button.text()
        robot.step()
        seen.append((asked, headline(window), figures(window)))
    assert seen == [
        ("See Rusty’s hand", "Fifteen 2, and a run of three is 5", (3, 8)),
        ("Count your hand", "A pair is 2", (5, 8)),
        ("Count your crib", "Fifteen 2", (7, 8)),
    ]
    assert pegs(window) == [[5, 7], [3, 8]]


def test_each_part_of_a_count_is_lit_as_it_is_called_and_when_pointed_at(window, robot):
    open_deal(robot, plays=PLAYS[:-3])
    robot.click_card(card("7D"))
    called = []
    window.playback.part_called.connect(lambda: called.append((headline(window), lit(window))))
    robot.step()
    assert called == [("Fifteen 2", "7D 8S"), ("Fifteen 2, and a run of three is 5", "7D 8S 9H")]
    assert lit(window) == ""
    line = window.table.cloth.headline.rect
    QTest.mouseMove(window.windowHandle(), robot.at(line.center()) + QPoint(60, 0))
    assert lit(window) == "7D 8S 9H"


def test_the_back_peg_leaps_over_the_front_one(window, robot):
    open_deal(robot, plays=PLAYS[:-3], scores=(10, 0))
    robot.click_card(card("7D"))
    board = window.table.cloth.board
    back, front = board.pegs[0]
    assert pegs(window)[0] == [12, 13]
    window.settings.change(speed="fast")
    robot.step()
    robot.wait()
    window.table.cloth.settle()
    assert board.pegs[0] == (front, back)
    assert (pegs(window)[0], board.labels[0].caption.text) == ([13, 18], "+5")


@pytest.mark.parametrize(
    ("loser", "detail"),
    [
        (120, "121 to 120."),
        (91, "121 to 91."),
        (90, "121 to 90: a skunk!"),
        (60, "121 to 60: a double skunk!"),
    ],
)
def test_his_heels_can_end_the_game_before_a_card_is_played(window, robot, loser, detail):
    open_deal(robot, starter="JD", thrown=False, scores=(loser, 119))
    robot.throw(cards("QC 2S"))
    assert robot.wait() is Waiting.OVER
    scene = window.table.cloth
    assert (scene.result.text, scene.result_detail.text) == ("Rusty wins", detail)
    assert window.session.store.latest().status is Status.FINISHED


def test_a_crib_of_one_suit_is_explained_on_the_table_and_in_the_log(window, robot):
    open_deal(robot, "KC 9H 8S 7D 2H 4H", "6D AS AH 2C 6H 8H", "KS", PLAYS)
    assert headline(window) == "Nineteen: no score"
    assert "a crib needs all five" in prompt(window)
    log = window.log.toPlainText().replace("\ufe0e", "")
    assert "Rusty’s crib: 0\n2♥ 4♥ 6♥ 8♥ + K♠\nNo flush" in log
    assert "You +2 → 2\nFifteen for 2: 8♠ 7♦" in log


@pytest.mark.parametrize(("thrown", "starter"), [("6H 8H", "KS"), ("6H 8S", "KH")])
def test_a_crib_with_four_of_a_suit_is_told_that_it_needs_five(window, robot, thrown, starter):
    open_deal(
        robot, "KC 9H 8C 7D 2H 4H", f"6D AS AH 2C {thrown}", starter, PLAYS.replace("8S", "8C")
    )
    assert prompt(window) == "No flush: a crib needs all five in one suit."
    assert prompt(window) in window.log.toPlainText()


@pytest.mark.parametrize("name", ["שרה", "ليلى", "\u202eHard"])
def test_a_right_to_left_name_leaves_the_log_reading_from_the_left(window, robot, name):
    open_deal(robot, plays=PLAYS, players=("You", name))
    block, lines = window.log.document().begin(), 0
    while block.isValid():
        assert block.textDirection() is Qt.LayoutDirection.LeftToRight
        if "◆" in (text := block.text()):
            line = block.layout().lineAt(0)
            xs = [line.cursorToX(text.index(mark))[0] for mark in ("◆", "+", "→")]
            assert xs == sorted(xs)
            lines += 1
        block = block.next()
    assert lines > 1


def test_a_hinted_card_is_tagged_and_only_a_chosen_one_stands_up(window, robot, qtbot):
    open_deal(robot, thrown=False)
    press(window, Qt.Key.Key_H)
    qtbot.waitUntil(lambda: len(lit(window).split()) == 2, timeout=60_000)
    assert cards_where(window, lambda pose: pose.lifted) == ""
    assert [tag.caption.text for tag in window.table.cloth.tags.tags] == ["Hint", "Hint"]
    hinted = lit(window).split()[0]
    robot.click_card(card(hinted))
    assert cards_where(window, lambda pose: pose.lifted) == hinted


def test_the_game_goes_on_when_a_trained_players_file_has_gone(window, robot):
    window.session.games.new_game("learner:gone.npz", "tests")
    robot.reach(Waiting.PLAY)
    assert "missing or damaged" in window.notes.note.text
    robot.click_widget(window.notes.buttons[0])
    assert "missing" not in window.notes.text.text()


@pytest.mark.parametrize("old_cut", [False, True])
def test_the_computers_cards_are_never_ones_own_again(window, robot, old_cut):
    """In a game from the first releases, the dealer may not be the one that the seed gives."""
    games, seed = window.session.games, "59269b93a3bcee039045cb89a05b8df2"
    dealer = first_dealer(seed) ^ old_cut
    played = start(Record(dealer, seed=seed)).deal_next()[0].record
    games.begin(SavedGame(played, against("easy")))
    for _ in range(2):
        games.start(games.lineup, seed, swapped=True)
        assert window.feed.live.game.deal.hands == played.deals[0].hands[::-1]


def test_names_are_shown_as_text(window, robot):
    open_deal(robot, plays=PLAYS, players=("<b>A&B</b>", "<i>x{y}</i>"))
    assert [plate.name.text for plate in window.table.cloth.plates] == ["<b>A&B</b>", "<i>x{y}</i>"]
    assert "<i>x{y}</i>’s crib" in window.log.toPlainText()


@pytest.mark.parametrize("size", [(900, 620), (1280, 800), (2560, 1440), (900, 1400), (2400, 620)])
def test_at_any_size_cards_stay_on_the_table_and_clear_of_the_button(window, robot, size):
    window.resize(*size)
    robot.wait()
    scene = window.table.cloth
    assert (window.width(), window.height()) == size

    def checked_a_deal():
        for key, pose in scene.poses.items():
            assert scene.sceneRect().contains(pose.rect), key
            assert not pose.rect.intersects(scene.geometry.button), key
            assert not pose.rect.intersects(scene.geometry.board), key
        for caption in (scene.headline, scene.prompt):
            assert not caption.text or caption.rect.height() <= caption.box.height() + 1
        return window.playback.state.number == 2

    robot.play_until(checked_a_deal)
    assert scene.geometry.hand_card >= 150 or size[0] < 1280 or size[1] < 800
