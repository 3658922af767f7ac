import threading
from random import Random

import pytest
from PySide6.QtCore import QCoreApplication, QEventLoop, QPoint, Qt
from PySide6.QtWidgets import QLabel

from cribbage_qt.ai.players import registry
from cribbage_qt.engine.formats import record_file
from cribbage_qt.engine.match import Match
from cribbage_qt.model.game.prompt import Waiting
from cribbage_qt.storage.saved_game import Assist, Status
from cribbage_qt.views.shell.robot import Robot
from tests.helpers import SAMPLES, card
from tests.past_games import opened
from tests.views.test_art import pixels
from tests.window.tables import (
    CTRL,
    answer,
    assert_table_matches_model,
    message_box,
    open_deal,
    press,
)


def undo(window):
    press(window, Qt.Key.Key_Z, CTRL)


def repeat_moves(robot, record):
    """Make the person's moves of `record`, from wherever the game stands."""
    while (waiting := robot.wait()) is not Waiting.OVER:
        game = robot.feed.live.game
        deal = record.deals[len(game.record.deals) - 1]
        if waiting is Waiting.THROW:
            robot.throw(deal.thrown[0])
        elif waiting is Waiting.PLAY:
            robot.play(deal.plays[len(game.deal.plays)])
        else:
            robot.step()


def test_a_whole_game_is_undone_and_the_same_moves_meet_the_same_replies(window, robot):
    window.session.games.new_game("easy", "undo")
    robot.reach(Waiting.OVER)
    played, row = window.feed.live.game.record, window.feed.live.saved.id
    undo(window)
    stored = window.session.store.latest()
    assert (stored.id > row, stored.status, stored.ended) == (True, Status.PLAYING, None)
    assert {Assist.UNDO, Assist.AFTER_THE_END} <= stored.assists()
    while window.menus.actions["undo"].isEnabled():
        assert robot.wait() in (Waiting.THROW, Waiting.PLAY)
        undo(window)
    assert (len(window.feed.live.game.record.deals), window.feed.live.game.scores) == (1, (0, 0))
    repeat_moves(robot, played)
    assert window.feed.live.game.record == played


def test_undo_on_the_result_leaves_the_loss_in_the_history_and_the_match(window, robot, launch):
    games = window.session.games
    games.start(games.lineup, match=Match(2))
    window.feed.live.rewrite(window.feed.live.game.record._replace(scores=(0, 118)))
    robot.reach(Waiting.OVER)
    lost = window.feed.live.saved.id
    undo(window)
    assert "result stands" in window.statusBar().findChild(QLabel).text()
    window = launch()
    Robot(window).reach(Waiting.OVER)
    history = opened(window.session)
    assert [game.id for game in history.games.values() if game.counts] == [lost]
    assert window.feed.standing.after == (0, 1)


def test_redo_makes_the_moves_again_until_another_is_made(window, robot):
    open_deal(robot)
    records = []
    for _ in range(2):
        robot.step()
        robot.wait()
        records.append(window.feed.live.game.record)
    undo(window)
    undo(window)
    for record in records:
        press(window, Qt.Key.Key_Y, CTRL)
        assert window.feed.live.game.record == record
    assert not window.menus.actions["redo"].isEnabled()
    undo(window)
    robot.step()
    assert not window.menus.actions["redo"].isEnabled()


def test_an_opened_file_keeps_its_cards_and_replies_through_undo_and_a_restart(window, launch):
    record = record_file.read(SAMPLES / "finished.crib")._replace(
        seed=None, players=("A", "random")
    )
    window.session.games.open_record(record)
    for _ in range(14):
        undo(window)
    window = launch()
    repeat_moves(Robot(window), record)
    assert window.feed.live.game.record.deals == record.deals


def test_nothing_is_left_behind_on_the_screen(window, robot, qtbot):
    def on_screen_as_if_drawn_afresh():
        seen = window.screen().grabWindow(window.winId())
        seen = seen.copy(window.table.rect().translated(window.table.mapTo(window, QPoint())))
        assert abs(pixels(seen).astype(int) - pixels(window.table.grab())).max() < 40

    window.settings.change(counting="by_hand", muggins=True)
    for _ in range(2):
        robot.reach(Waiting.CLAIM)
        robot.step()
        qtbot.waitUntil(on_screen_as_if_drawn_afresh)
        for _ in range(2):
            robot.click_widget(window.menus.toolbar.widgetForAction(window.menus.actions["undo"]))
            qtbot.waitUntil(on_screen_as_if_drawn_afresh)
        robot.reach(Waiting.THROW)
        qtbot.waitUntil(on_screen_as_if_drawn_afresh)


def test_undo_while_the_computer_thinks_drops_its_answer(window, robot, qtbot, monkeypatch):
    open_deal(robot)
    thinking, go_on = threading.Event(), threading.Event()
    threads = []

    def slow(_player, view):
        threads.append(threading.current_thread())
        thinking.set()
        go_on.wait(20)
        return view.playable[0]

    monkeypatch.setattr(type(registry.named("normal")), "play", slow)
    robot.click_card(card("KC"))
    assert thinking.wait(20)
    undo(window)
    robot.click_card(card("7D"))
    go_on.set()
    robot.wait()
    plays = window.feed.live.game.deal.plays
    assert (plays[0], len(plays), len(threads)) == (card("7D"), 2, 2)
    assert threading.main_thread() not in threads


def let_happen(window, events):
    """Wait for so many frames or answers, unless the table comes to rest first."""
    for _ in range(events):
        if window.playback.waiting in (None, Waiting.OTHER):
            QCoreApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)


@pytest.mark.parametrize("seed", range(3))
def test_undo_new_game_and_quit_at_random_moments(launch, seed):
    rng, window = Random(seed), launch()
    window.session.games.new_game("easy", f"monkey {seed}")
    window.settings.change(speed="fast", counting=("automatic", "by_hand")[seed % 2])
    for turn in range(70):
        robot, roll = Robot(window, seed=turn), rng.random()
        if roll < 0.1:
            undo(window)
        elif roll < 0.12:
            window.commands.new_game("easy", f"again {turn}")
            if message_box():
                answer("Abandon")
        elif roll < 0.17:
            before = window.feed.live.saved
            window = launch()
            assert window.feed.live.saved.record == before.record
            assert window.feed.live.saved.watched == before.watched
        elif roll < 0.3:
            robot.click(robot.at(window.table.cloth.geometry.middle.center()))
        else:
            while window.playback.waiting in (None, Waiting.OTHER):
                window.playback.hurry()
                let_happen(window, 1)
            assert_table_matches_model(window)
            robot.step()
        let_happen(window, rng.choice((0, 0, 1, 4)))
