"""The list of unfinished games, a second start, backups, and quitting while saves fail."""

import subprocess

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMessageBox

from cribbage_qt.engine.match import Match
from cribbage_qt.engine.replay import taken_back
from cribbage_qt.model import instance
from cribbage_qt.model.game.prompt import Waiting
from cribbage_qt.model.instance import Instance, NoAnswer, Request
from cribbage_qt.model.stored.data_folder import FolderLock
from cribbage_qt.storage import rescue
from cribbage_qt.storage.saved_game import Assist, Status
from cribbage_qt.views.dialogs.unfinished import UnfinishedDialog
from cribbage_qt.views.shell.robot import Robot, wait_until
from tests.helpers import PROGRAM, ROOT, SAMPLES
from tests.model.playing import begin, play_out
from tests.past_games import READ_ONLY, disk, finished, stock, won
from tests.window.tables import answer, assert_table_matches_model, figures, message_box
from tests.window.test_progress import LEFT, cells, click_row, save_to, showing


def told():
    assert wait_until(message_box)
    text = message_box().text()
    answer("OK")
    return text


def test_a_game_set_aside_is_resumed_from_the_list(window, robot, qtbot, launch):
    robot.reach(Waiting.SHOW)
    record, pegs = window.feed.live.game.record, figures(window)
    assert not window.unfinished.isVisible()
    window.commands.new_game("easy")
    qtbot.keyClick(message_box(), Qt.Key.Key_Return)
    robot.reach(Waiting.THROW)
    robot.click_widget(window.unfinished)
    dialog = showing(window, UnfinishedDialog)
    here, waiting = cells(dialog.table, 0, 2, 3)
    assert "(Easy)" in here[0] and here[2] == "On the table now"
    assert "(Normal)" in waiting[0] and waiting[1] == "{} – {}".format(*pegs)
    qtbot.keyClick(dialog.table, Qt.Key.Key_Return)
    assert (window.feed.live.game.record, figures(window)) == (record, pegs)
    assert_table_matches_model(window)
    again = launch()
    assert (again.feed.live.game.record, again.unfinished.text()) == (record, "1 more game waits")


def test_a_match_is_listed_with_its_standing_and_abandoned_only_after_a_question(window, qtbot):
    begin(window.session, 1, "random", match=Match(2))
    play_out(window.session, scores=(120, 60))
    window.session.games.new_game("easy")
    window.menus.actions["unfinished"].trigger()
    dialog = showing(window, UnfinishedDialog)
    for reply, left in (("Keep", [("Best of 3: 1 – 0", "Between games")]), ("Abandon", [])):
        click_row(qtbot, dialog.table, 0)
        qtbot.mouseClick(dialog.give_up, LEFT)
        answer(reply)
        assert cells(dialog.table, 1, 2) == left
    assert not dialog.resume.isEnabled()
    qtbot.keyClick(dialog, Qt.Key.Key_Escape)
    assert not window.unfinished.isVisible()


def test_abandoning_for_a_new_game_leaves_nothing_waiting(window, robot):
    robot.reach(Waiting.PLAY)
    game = window.feed.live.saved
    window.commands.new_game("easy")
    answer("Abandon")
    assert (game.status, list(window.session.games.waiting())) == (Status.ABANDONED, [])


@pytest.mark.parametrize(
    ("arguments", "seed", "from_a_file"),
    [
        ([], "tests", False),
        (["--seed=é 2"], "é 2", False),
        (["--open", "unfinished.crib"], "", True),
    ],
)
def test_a_second_start_hands_its_arguments_to_the_first(
    window, home, qtbot, monkeypatch, arguments, seed, from_a_file
):
    monkeypatch.setenv("PYTHONPATH", str(ROOT))
    first = Instance(home, window)
    assert first.claim(Request())
    first.asked.connect(window.answer)
    window.showMinimized()
    with subprocess.Popen([*PROGRAM, *arguments], cwd=SAMPLES) as second:
        ended = wait_until(lambda: second.poll() is not None)
        second.kill()
    first.close()
    assert ended and second.returncode == 0 and not window.isMinimized()
    saved = window.feed.live.saved
    assert saved.source if from_a_file else saved.record.seed == seed


@pytest.mark.parametrize("left", [b"", b"1\ncribbage-qt\nanother-host\n"])
def test_a_lock_left_by_a_crash_does_not_pass_for_another_copy(qapp, home, left):
    (home / "games.lock").write_bytes(left)
    first = Instance(home)
    assert first.claim(Request())
    assert not FolderLock(home).take()
    first.close()


def test_a_copy_that_does_not_answer_is_never_joined_by_one_that_cannot_save(
    qapp, home, monkeypatch
):
    monkeypatch.setattr(instance, "_PATIENCE_MS", 0)
    lock = FolderLock(home)
    assert lock.take()
    with pytest.raises(NoAnswer):
        Instance(home).claim(Request())


def test_quitting_while_saves_fail_asks_and_can_save_elsewhere(
    window, robot, qtbot, tmp_path, launch, home
):
    robot.reach(Waiting.THROW)
    with disk(READ_ONLY, window.session.store, only=home):
        robot.reach(Waiting.SHOW)
        record = window.feed.live.game.record
        assert not window.close()
        assert "has not been saved" in message_box().text()
        answer("Keep Playing")
        window.close()
        answer("Save Elsewhere…")
        save_to(qtbot, window, tmp_path / "stick")
        assert wait_until(lambda: not window.isVisible())
    assert launch().feed.live.game.record != record
    again = launch()
    again.menus.actions["restore"].trigger()
    save_to(qtbot, again, tmp_path / "stick.cribbage-backup")
    assert "brought up to date: 1" in told()
    assert again.feed.live.game.record == record


def test_quitting_asks_about_practice_too_and_not_once_saving_works(window, robot, launch):
    store = window.session.store
    with disk(READ_ONLY, store):
        store.keep("an answer", lambda db: db.execute("DELETE FROM answers"))
        assert not window.close()
        answer("Quit and Lose It")
        assert wait_until(lambda: not window.isVisible())
    window = launch()
    with disk(READ_ONLY, window.session.store):
        Robot(window).reach(Waiting.PLAY)
    assert window.close()


def test_back_up_and_restore_from_the_game_menu(
    window, robot, qtbot, tmp_path, monkeypatch, launch
):
    window.settings.change(name="Ann", felt="plum")
    robot.reach(Waiting.PLAY)
    record = window.feed.live.game.record
    window.menus.actions["back up"].trigger()
    save_to(qtbot, window, tmp_path / "mine")
    assert "Games: 1" in told()
    monkeypatch.setenv("CRIBBAGE_QT_HOME", str(tmp_path / "new computer"))
    window = launch()
    for path, news in (
        (tmp_path / "mine.cribbage-backup", "Games added: 1"),
        (tmp_path / "mine.cribbage-backup", "already have all"),
        (SAMPLES / "finished.crib", "is not a backup"),
    ):
        window.menus.actions["restore"].trigger()
        save_to(qtbot, window, path)
        assert news in told()
        assert (window.feed.live.game.record, window.settings.now.felt) == (record, "plum")
        assert window.session.profiles.all() == [(1, "Ann")]


def test_the_table_is_played_at_while_a_long_repair_goes_on(launch, home, monkeypatch):
    monkeypatch.setattr(rescue, "_BATCH", 1)
    stock(home, *(finished(won(n)) for n in range(60)))
    path = home / "games.sqlite"
    path.write_bytes(path.read_bytes()[:-4096])
    with monkeypatch.context() as paused:
        paused.setattr("cribbage_qt.model.stored.store.Store._watch", lambda _store: None)
        window = launch()
        assert window.banner.progress.isVisible() and "repaired" in window.banner.label.text()
        Robot(window).reach(Waiting.PLAY)
    window.session.store._watch()
    assert wait_until(lambda: not window.session.store.trouble)
    assert "games were recovered" in window.banner.label.text()
    assert not window.banner.progress.isVisible()
    assert launch().feed.live.game.record == window.feed.live.game.record


@pytest.mark.parametrize(
    ("reply", "opens", "marked"),
    [("Cancel", False, False), ("Show Me", True, True)],
)
def test_the_menu_says_first_that_it_counts_as_a_hint(window, robot, qtbot, reply, opens, marked):
    robot.reach(Waiting.THROW)
    window.menus.actions["this hand"].trigger()
    assert "marks this game as assisted" in showing(window, QMessageBox).text()
    assert window.table.isVisible()
    answer(reply)
    assert wait_until(lambda: not window.session.busy)
    assert (
        window.trail.page is not window.play,
        Assist.HINT in window.feed.live.saved.assists(),
    ) == (opens, marked)
    assert bool(window.places.study_page.worth) == marked


def test_a_long_list_of_unfinished_games_fills_in_after_it_opens(window, qtbot):
    for n in range(12):
        window.session.games.open_record(taken_back(won(n), [0]))
    window.menus.actions["unfinished"].trigger()
    table = showing(window, UnfinishedDialog).table
    assert table.model().rowCount() == 10
    qtbot.waitUntil(lambda: table.model().rowCount() == 12)
