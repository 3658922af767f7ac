"""Keys and clicks that come at a moment that they were not meant for."""

from random import Random

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from cribbage_qt.engine.rules import FORMS, STANDARD
from cribbage_qt.model.game.prompt import Waiting
from tests.helpers import card
from tests.window.tables import PLAYS, hold, open_deal, pause, press, prompt
from tests.window.test_forms import seat_two_people

Key = Qt.Key
LOOKING = "Left Right Up Down PageUp PageDown Home End Tab Backtab Backspace Delete F2 Escape"
PICKING = "Space Return Enter A 2 3 4 5 6 7 8 9 0 1 T J Q K X"
NEVER_MS = 2**30


def keys(names):
    return [getattr(Key, f"Key_{name}") for name in names.split()]


@pytest.fixture(autouse=True)
def quick_fingers(window):
    """However slow the machine, the taps pause only when a test says so."""
    window.table.guard.timer.setInterval(NEVER_MS)


def last_show(robot, speed):
    """The person lays the last card, and will go out with their hand."""
    open_deal(robot, plays=PLAYS.removesuffix(" 7D"), scores=(113, 100))
    robot.window.settings.change(speed=speed, wait_at_counts=False)
    robot.click_card(card("7D"))
    return robot.window.feed.live.saved


@pytest.mark.parametrize("speed", ["slow", "instant"])
@pytest.mark.parametrize("key", [Key.Key_Space, Key.Key_Return], ids=["space", "enter"])
def test_tapping_a_key_stops_at_the_result_until_there_is_a_pause(window, robot, key, speed):
    game = last_show(robot, speed)
    for _ in range(10):
        press(window, key)
    hold(window, key)
    assert window.feed.live.saved is game and window.table.cloth.result.text == "You win!"
    assert prompt(window).startswith("Wait a moment")
    pause(window.table)
    assert not prompt(window).startswith("Wait a moment")
    press(window, key)
    assert window.feed.waiting is Waiting.THROW


@pytest.mark.parametrize("place", range(3), ids=["again", "review", "keep"])
def test_clicking_on_one_spot_presses_no_button_that_appears_there(window, robot, place):
    game, table, pressed = last_show(robot, "slow"), window.table, []
    for button in (table.review, table.keep):
        button.clicked.connect(pressed.append)
    spot = robot.at(table.cloth.geometry.last_buttons[place].center())
    for _ in range(10):
        robot.click(spot)
    QTest.mouseDClick(window.windowHandle(), Qt.MouseButton.LeftButton, pos=spot)
    assert (window.feed.live.saved is game, window.playback.waiting) == (True, Waiting.OVER)
    assert not pressed


def test_a_button_that_is_sought_out_needs_no_pause(window, robot):
    last_show(robot, "instant")
    assert robot.wait() is Waiting.OVER
    press(window, Key.Key_Tab)
    assert window.table.button.hasFocus()
    press(window, Key.Key_Return)
    assert window.feed.waiting is Waiting.THROW


def test_tapping_does_not_show_the_next_persons_hand(window, robot):
    seat_two_people(window, STANDARD)
    robot.reach(Waiting.PLAY)
    window.settings.change(speed="slow")
    robot.click_card(window.playback.state.playable[0])
    for _ in range(10):
        press(window, Key.Key_Space)
    assert (window.playback.waiting, window.feed.viewer) == (Waiting.HANDOVER, None)
    pause(window.table)
    press(window, Key.Key_Space)
    assert window.feed.viewer is not None


@pytest.mark.parametrize(
    ("form", "people"), [*((form, 1) for form in FORMS), ("standard", 2), ("partners", 2)]
)
def test_every_key_can_be_pressed_in_every_phase(window, robot, form, people):
    """An exception in any handler fails the test."""
    dice, rules, games = Random(form), FORMS[form], window.session.games
    both_ways = form in ("short", "three-player")
    window.settings.change(cut_by_hand=True, counting="by_hand", muggins=True, both_ways=both_ways)
    seat_two_people(window, rules) if people > 1 else games.new_game("easy", "keys", rules)
    untried = {waiting: dice.sample(keys(PICKING), len(keys(PICKING))) for waiting in Waiting}
    met = set()

    def strike(key):
        window.table.setFocus()
        press(window, key)

    def try_keys_in(waiting):
        if waiting not in met:
            met.add(waiting)
            record = window.feed.live.game.record
            for key in dice.sample(keys(LOOKING), len(keys(LOOKING))):
                strike(key)
            assert (robot.wait(), window.feed.live.game.record) == (waiting, record)
        while untried[waiting] and robot.wait() is waiting:
            strike(untried[waiting].pop())
        if robot.wait() is waiting:
            window.table.picker.put_back()
            robot.step()

    while Waiting.STARTER not in met or len(window.feed.live.game.record.deals) < 2:
        try_keys_in(robot.wait())
    near_the_end = {"scores": (rules.game_hole - 3,) * rules.sides, "deals": (), "for_last": 0}
    window.feed.live.rewrite(window.feed.live.game.record._replace(**near_the_end))
    while Waiting.OVER not in met:
        try_keys_in(robot.wait())
    unmet = {Waiting.OTHER, Waiting.NOTHING, Waiting.BOARD}
    unmet |= set() if both_ways else {Waiting.PEG, Waiting.CALL}
    unmet |= {Waiting.HANDOVER} if people == 1 else set()
    unmet |= set() if rules.allows_claims else {Waiting.CLAIM}
    assert met == set(Waiting) - unmet
