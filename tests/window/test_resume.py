import os
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from cribbage_qt.engine.formats import record_file
from cribbage_qt.model.game.prompt import Waiting
from cribbage_qt.storage.saved_game import Status
from cribbage_qt.views.shell.robot import Robot
from cribbage_qt.views.table.scene import TableScene
from tests.helpers import ROOT, card
from tests.past_games import READ_ONLY, disk
from tests.window.tables import (
    PLAYS,
    assert_table_matches_model,
    figures,
    headline,
    open_deal,
    pegs,
)

# Plays for ever, and prints each record at the moment that its move begins to be animated.
PLAYER = """
from cribbage_qt.engine.formats import record_file
from cribbage_qt.views.shell.app import application
from cribbage_qt.views.shell.main_window import MainWindow
from cribbage_qt.views.shell.robot import Robot
app = application()
window = MainWindow()
window.show()
window.session.games.new_game("normal", "killed")
window.playback.told.connect(
    lambda _: print(record_file.dumps(window.feed.live.game.record).replace("\\n", ""), flush=True)
)
Robot(window).play_until(lambda: False)
"""


def moves_of(record):
    return [card for deal in record.deals for card in (*deal.thrown[0], *deal.plays)]


@pytest.mark.parametrize("events", [9, 75])
def test_a_killed_game_resumes_with_every_move_that_was_seen(launch, events):
    with subprocess.Popen(
        [sys.executable, "-c", PLAYER], stdout=subprocess.PIPE, cwd=ROOT
    ) as child:
        seen = [child.stdout.readline() for _ in range(events)]
        child.kill()
    seen = moves_of(record_file.loads(seen[-1]))
    window = launch()
    assert not window.banner.isVisible()
    assert moves_of(window.feed.live.game.record)[: len(seen)] == seen
    assert window.menus.actions["undo"].isEnabled()
    robot = Robot(window)
    robot.reach(Waiting.THROW)
    assert_table_matches_model(window)


def test_quitting_in_the_show_counts_each_hand_once_and_passes_the_deal(window, robot, launch):
    open_deal(robot, plays=PLAYS[:-3])
    robot.click_card(card("7D"))
    steps = []
    for _ in range(4):
        Robot(window).step()
        before = headline(window), figures(window), pegs(window), window.log.toPlainText()
        window = launch()
        assert (headline(window), figures(window), pegs(window), window.log.toPlainText()) == before
        steps.append(figures(window))
    assert steps == [(8, 3), (8, 5), (8, 7), (8, 7)]
    assert (len(window.feed.live.game.record.deals), window.feed.live.game.dealer) == (2, 0)


def test_a_game_won_in_the_show_does_not_tell_its_end_early(window, robot, launch):
    open_deal(robot, plays=PLAYS[:-3], scores=(100, 115))
    robot.click_card(card("7D"))
    window = launch()
    assert (figures(window), window.table.cloth.result.text) == ((103, 118), "")
    Robot(window).reach(Waiting.OVER)
    assert figures(window) == (108, 121)


def test_finished_and_unfinished_games_are_kept_but_not_uncut_ones(window, robot, home):
    open_deal(robot, starter="JD", scores=(0, 119))
    open_deal(robot)
    window.session.games.new_game("easy")
    window.session.games.new_game("hard")
    with closing(sqlite3.connect(home / "games.sqlite")) as db:
        rows = db.execute("SELECT status, level FROM games ORDER BY id").fetchall()
    assert rows == [(Status.FINISHED, "normal"), (Status.PLAYING, "normal"), ("playing", "hard")]


def test_starting_up_writes_nothing(window, robot, launch, home):
    robot.reach(Waiting.PLAY)
    before = (home / "games.sqlite").read_bytes()
    assert launch().feed.waiting is Waiting.PLAY
    assert (home / "games.sqlite").read_bytes() == before


def test_a_damaged_store_is_reported_in_the_window(launch, home):
    (home / "games.sqlite").write_bytes(os.urandom(5000))
    window = launch()
    (copy,) = home.glob("damaged-*")
    assert str(copy) in window.banner.label.text()
    Robot(window).click_widget(window.banner.dismiss)
    assert not window.banner.isVisible()


def test_a_disk_that_stops_taking_writes_gives_a_warning_and_play_goes_on(window, robot):
    robot.reach(Waiting.THROW)
    store = window.session.store
    with disk(READ_ONLY, store):
        robot.reach(Waiting.SHOW)
    assert window.banner.isVisible()
    assert "not being saved" in window.banner.label.text()
    robot.step()
    assert not window.banner.isVisible()
    assert store.latest().record == window.feed.live.game.record


def test_the_window_remembers_its_size_and_docks(window, launch):
    window.resize(940, 660)
    window.play.log_dock.close()
    again = launch(size=None)
    assert (again.height(), again.play.log_dock.isVisible()) == (660, False)


def test_the_table_is_laid_out_once_for_the_first_frame(launch, monkeypatch):
    sizes, lay_out = [], TableScene.lay_out

    def noted(scene, size, *rest):
        sizes.append(size.toTuple())
        lay_out(scene, size, *rest)

    monkeypatch.setattr(TableScene, "lay_out", noted)
    Robot(launch()).wait()
    assert len(set(sizes)) == 1
