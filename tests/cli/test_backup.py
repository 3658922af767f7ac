import json
import shutil
import sqlite3
from contextlib import closing
from datetime import date

import pytest

from cribbage_qt.analysis.insights.themes import Theme
from cribbage_qt.cli import main
from cribbage_qt.engine.match import Match
from cribbage_qt.model.coaching.practice import Practice
from cribbage_qt.model.game.prompt import Waiting
from cribbage_qt.model.session import Session
from cribbage_qt.model.stored import backups
from cribbage_qt.model.stored.data_folder import FolderLock
from cribbage_qt.model.stored.settings import Settings
from cribbage_qt.storage import answers, backup, database, friends, restore
from cribbage_qt.storage.steps import Progress, finish
from cribbage_qt.storage.store_file import StoreFile
from tests.cli.test_history import contents, listed
from tests.helpers import SAMPLES, json_output, refusal, run_program
from tests.model.playing import begin, play_out, reach
from tests.past_games import FULL, disk, finished, lost, opened, run_sql, stock, won

LEARNER = "learner-0123abcd.npz"


@pytest.fixture
def move_to(tmp_path, monkeypatch, qapp):
    """Makes another data folder the present one."""

    def move(name):
        (folder := tmp_path / name).mkdir(exist_ok=True)
        monkeypatch.setenv("CRIBBAGE_QT_HOME", str(folder))
        return folder

    return move


@pytest.fixture
def file(tmp_path):
    return tmp_path / "all of it.cribbage-backup"


@pytest.fixture
def family(qapp, home):
    """Ann is between two games of a match, and Bob, who is playing now, has a game with her."""
    with closing(Session()) as session:
        session.settings.change(name="Ann", felt="wine", sound=False)
        bob = session.profiles.add("Bob’; --").id
        begin(session, 1, "random", match=Match(7, True))
        play_out(session)
        practice = Practice(session.store, session.settings, session.background, session)
        practice.answer(Theme.BAD_LEAD, practice.next(Theme.BAD_LEAD), right=False)
        session.profiles.switch(bob)
        session.settings.change(speed="slow")
        for topic in (date(2025, 3, 9), Theme.BOARD):
            practice.answer(topic, practice.next(topic), right=True)
        begin(session, bob, 1)
        reach(session, Waiting.PLAY, deal=2)
    (home / LEARNER).write_bytes(b"\0weights")


def everything():
    """All that the present data folder holds, hidden cards too."""
    with closing(Session()) as session:
        people, query = session.profiles.all(), session.store.query
        return {
            "games": [vars(game) for game in query(lambda db: database.select(db, ""))],
            "players": (people, session.settings.profile),
            "preferences": [session.settings.of(n) for n, _ in people],
            "practice": [query(lambda db, n=n: answers.of(db, n)) for n, _ in people],
            "friends": query(friends.known),
            "table": session.feed.live.saved.id,
        }


def test_a_backup_restored_to_an_empty_folder_is_the_same_and_a_second_time_adds_nothing(
    capsys, family, file, home, move_to
):
    before, history, files = everything(), listed(capsys), contents(home)
    assert json_output(capsys, "backup", file) == {"games": 2}
    assert contents(home) == files
    assert listed(capsys, "--store", file) == history
    new = move_to("new")
    for added in (2, 0):
        assert json_output(capsys, "restore", file)["games"] == added
        assert (everything(), listed(capsys)) == (before, history)
    assert (new / LEARNER).read_bytes() == b"\0weights"


def test_figures_and_a_table_of_friends_come_back_too(capsys, home, file, move_to, qtbot):
    shutil.copy(SAMPLES / "friends-host.sqlite", home / "games.sqlite")
    with closing(Session()) as session:
        history = opened(session)
        qtbot.waitUntil(lambda: not history.backfill.progress, timeout=60_000)
        games, before = history.games, everything()
    json_output(capsys, "backup", file)
    secret = next(game["meeting"] for game in before["games"] if game["meeting"]).shares[0]
    assert secret and secret.encode() not in file.read_bytes()
    move_to("new")
    json_output(capsys, "restore", file)
    assert everything() == before
    with closing(Session()) as session:
        assert opened(session).games == games


def test_two_computers_are_merged_and_nobody_is_mistaken_for_another(capsys, family, file, move_to):
    json_output(capsys, "backup", file)
    stock(move_to("other"), finished(won()))
    with closing(Session()) as session:
        session.settings.change(name="Cy")
        ann = session.profiles.add("ANN").id
        session.settings.change_for(ann, felt="teal")
    assert json_output(capsys, "restore", file)["players"] == 1
    found = everything()
    assert found["players"] == ([(1, "Cy"), (2, "ANN"), (3, "Bob’; --")], 1)
    seats = [[one.profile for one in game["participants"]] for game in found["games"]]
    assert [seats[0], *seats[-2:]] == [[1, None], [2, None], [3, 2]]
    assert (found["preferences"][1].felt, found["preferences"][1].sound) == ("teal", False)
    assert list(map(len, found["practice"])) == [0, 1, 2]


def test_a_change_of_name_and_later_play_are_not_doubled_or_undone(capsys, family, file):
    json_output(capsys, "backup", file)
    with closing(Session()) as session:
        session.profiles.rename(2, "Robert")
        reach(session, Waiting.THROW, deal=3)
        session.profiles.switch(1)
        session.games.give_up(list(session.games.waiting())[-1])
    before = everything()
    assert not any(json_output(capsys, "restore", file).values())
    assert everything() == before


def test_a_game_played_on_elsewhere_is_brought_up_to_date(capsys, family, file, home, move_to):
    shutil.copytree(home, move_to("laptop"), dirs_exist_ok=True)
    with closing(Session()) as session:
        reach(session, Waiting.PLAY, deal=3)
        record = session.feed.live.saved.record
    json_output(capsys, "backup", file)
    shutil.copytree(home, move_to("desk"), dirs_exist_ok=True)
    found = json_output(capsys, "restore", file)
    assert (found["games"], found["advanced"]) == (0, 1)
    assert everything()["games"][-1]["record"] == record


def test_a_game_that_went_two_ways_is_kept_both_ways(capsys, family, file, home, move_to):
    records = []
    for place, choice in (("desk", 0), ("laptop", -1)):
        shutil.copytree(home, move_to(place), dirs_exist_ok=True)
        with closing(Session()) as session:
            reach(session, Waiting.PLAY)
            session.feed.move(session.feed.view.moves[choice])
            records.append(session.feed.live.saved.record)
    json_output(capsys, "backup", file)
    move_to("desk")
    assert [json_output(capsys, "restore", file)["games"] for _ in range(2)] == [1, 0]
    assert [game["record"] for game in everything()["games"][-2:]] == records


def test_a_player_who_was_removed_comes_back_with_their_seat_in_a_shared_game(capsys, family, file):
    json_output(capsys, "backup", file)
    with closing(Session()) as session:
        begin(session, 2, "random")
        finish(session.profiles.remove(1))
    assert json_output(capsys, "restore", file)["games"] == 1
    with closing(Session()) as session:
        assert session.profiles.all()[-1] == (3, "Ann")
        assert len(list(session.store.waiting(3))) == 2


@pytest.mark.parametrize(
    "sample",
    [
        *(f"backup-{n}.cribbage-backup" for n in range(7, database.VERSION + 1)),
        *(f"store-{n}.sqlite" for n in range(1, database.VERSION + 1)),
    ],
)
def test_a_backup_or_a_store_of_any_age_is_restored(capsys, qapp, sample):
    added = [json_output(capsys, "restore", SAMPLES / sample)["games"] for _ in range(2)]
    assert added == [5 + any(n in sample for n in "6789"), 0]  # Those have a friend's game too.
    assert listed(capsys) == listed(capsys, "--store", SAMPLES / sample)
    with closing(Session()) as session:
        assert session.feed.live.saved.waits and session.feed.live.saved.record.seed


def test_a_restore_that_is_stopped_goes_on_from_there(capsys, home, file, move_to, monkeypatch):
    monkeypatch.setattr(restore, "_BATCH", 2)
    stock(home, *[finished(won()) for _ in range(3)], finished(lost()))
    json_output(capsys, "backup", file)

    def stop(_progress):
        raise InterruptedError

    with closing(StoreFile(move_to("new"))) as store, pytest.raises(InterruptedError):
        finish(backups.restore_from(file, store, Settings()), stop)
    assert [json_output(capsys, "restore", file)["games"] for _ in range(2)] == [3, 0]


def test_a_backup_lets_the_window_save_between_its_steps_and_leaves_nothing_if_stopped(
    home, file, qapp, monkeypatch
):
    monkeypatch.setattr(backup, "_BATCH", 1)
    monkeypatch.setattr(database, "_MOST_PAGES_CHECKED", 1)
    stock(home, finished(won()), finished(lost()))
    steps = backups.back_up(home / "games.sqlite", Settings(), file)
    assert isinstance(steps.send(next(steps)()), Progress)
    with closing(StoreFile(home)) as store:
        store.save(finished(won(1)))
        assert store.trouble is None
    steps.close()
    assert not list(file.parent.glob("all of it*"))


def test_backup_works_beside_a_window_and_restore_says_that_it_cannot(capsys, home, file, family):
    lock = FolderLock(home)
    assert lock.take()
    assert json.loads(run_program("backup", file, "--json").stdout) == {"games": 2}
    assert "is open" in refusal(capsys, "restore", file)


def test_bad_input_is_refused_and_changes_nothing(capsys, home, file, tmp_path, qapp):
    stock(home, finished(won()))
    json_output(capsys, "backup", file)
    whole, before = file.read_bytes(), contents(home)
    assert "overwrites nothing" in refusal(capsys, "backup", file)
    assert "No such file" in refusal(capsys, "backup", tmp_path / "no" / "folder")
    assert "No such file" in refusal(capsys, "restore", tmp_path / "gone")
    with disk(FULL):
        assert "full" in refusal(capsys, "backup", tmp_path / "small")
    assert list(tmp_path.iterdir()) == [file]
    for data in (b"", b"my shopping list" * 99, whole[: len(whole) // 2]):
        file.write_bytes(data)
        assert "not a backup" in refusal(capsys, "restore", file)
    for change, why in (
        ("ALTER TABLE slips ADD COLUMN more", "not a backup"),
        ("UPDATE packed SET data = x'00'", "not a backup"),
        ("PRAGMA user_version = 99", "newer version"),
    ):
        file.write_bytes(whole)
        with closing(sqlite3.connect(file)) as db:
            db.executescript(change)
        assert why in refusal(capsys, "restore", file)
    assert contents(home) == before


def test_a_garbled_game_in_a_backup_costs_only_itself(capsys, home, file, move_to):
    stock(home, finished(won()), finished(lost()))
    run_sql(home, "UPDATE games SET record = '{' WHERE id = 1")
    json_output(capsys, "backup", file)
    move_to("new")
    assert main(["restore", str(file), "--json"]) == 0
    printed = capsys.readouterr()
    assert json.loads(printed.out)["games"] == 2 and "1 of its games" in printed.err
