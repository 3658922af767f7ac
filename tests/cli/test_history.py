import json
import shutil
import sqlite3
from contextlib import closing

import pytest

from cribbage_qt.cli import main
from cribbage_qt.engine.formats import record_file
from cribbage_qt.engine.rules import PARTNERS
from cribbage_qt.model.stored.store import Store
from cribbage_qt.storage import database
from tests.helpers import SAMPLES, output, refusal, run_program
from tests.past_games import between, finished, lost, of_form, played, run_sql, stock, won


def listed(capsys, *arguments):
    return [
        json.loads(line) for line in output(capsys, "history", "--json", *arguments).splitlines()
    ]


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def test_games_come_oldest_first_with_records_that_can_be_opened(capsys, home, qapp):
    stock(home, finished(won(), "hard"), finished(lost(), "easy"))
    games = listed(capsys)
    assert [(game["status"], game["level"]) for game in games] == [
        ("finished", "hard"),
        ("finished", "easy"),
        ("playing", "easy"),
    ]
    assert [record_file.loads(json.dumps(game["record"])) for game in games[:2]] == [won(), lost()]


def test_for_people_each_game_is_one_line(capsys, home, qapp):
    stock(home, finished(won()._replace(players=("Zoë\n\x1b", "hard"))))
    heading, first, _table = output(capsys, "history").splitlines()
    assert heading.split() == ["Game", "Began", "Status", "Scores"]
    assert f"finished   Zoë   121, hard {played(0, (120, 95))[0].scores[1]}" in first


def test_partners_share_a_score_and_every_seat_is_told(capsys, home, qapp):
    record = of_form(PARTNERS, scores=(0, 110), players=("Al", "Bo", "Cy", "easy"))
    stock(home, between(record, None, 1, 2, "easy"))
    assert ", Bo and easy 121" in output(capsys, "history")
    game = listed(capsys)[0]
    assert (game["level"], game["record"]["game"]) == ("easy", "partners")
    assert [one["profile"] for one in game["participants"]] == [1, 2, None, None]


def test_with_no_store_there_are_no_games_and_none_is_made(capsys, home):
    assert (listed(capsys), output(capsys, "history")) == ([], "No games are stored.\n")
    assert contents(home) == {}
    assert "gone.sqlite: No such file" in refusal(
        capsys, "history", "--store", home / "gone.sqlite"
    )


@pytest.mark.parametrize("version", range(1, database.VERSION + 1))
def test_a_store_of_any_age_is_read_and_left_as_it_was(capsys, home, version):
    shutil.copy(SAMPLES / f"store-{version}.sqlite", home / "games.sqlite")
    (home / "games.sqlite").chmod(0o444)
    before = contents(home)
    assert [game["id"] for game in listed(capsys)] == [2, 3, 4, 5, 6, *[7] * (version > 5)]
    assert contents(home) == before


def test_it_works_beside_a_running_window_and_on_a_locked_store(home, qapp):
    with closing(Store(home)) as store, closing(sqlite3.connect(store.path)) as other:
        store.save(finished(won()))
        beside = run_program("history", "--json")
        other.execute("BEGIN EXCLUSIVE")
        locked = run_program("history", "--json")
    assert json.loads(beside.stdout)["status"] == "finished"
    assert (locked.returncode, locked.stdout, locked.stderr) == (0, beside.stdout, b"")


def test_a_crash_in_the_midst_of_a_save_is_left_for_the_window_to_undo(
    capsys, home, tmp_path, qapp
):
    stock(tmp_path, finished(won()))
    with closing(sqlite3.connect(tmp_path / "games.sqlite")) as db:
        db.execute("PRAGMA cache_size = 1")
        db.execute("INSERT INTO reviews VALUES ('', '', NULL, zeroblob(200000))")
        shutil.copytree(tmp_path, home, dirs_exist_ok=True)
    before = contents(home)
    assert main(["history", "--json"]) == 0
    assert len(capsys.readouterr().out.splitlines()) == 2
    assert "games.sqlite-journal" in before
    assert contents(home) == before


def cut(home):
    (home / "games.sqlite").write_bytes((home / "games.sqlite").read_bytes()[:-4096])


def garble(home):
    run_sql(home, "UPDATE games SET record = '{' WHERE id = 2")


@pytest.mark.parametrize("damage", [cut, garble])
def test_a_damaged_store_gives_what_it_can_and_says_so(capsys, home, qapp, damage):
    stock(home, *(finished(played(1)[0].record) for _ in range(12)))
    damage(home)
    before = contents(home)
    assert main(["history", "--json"]) == 0
    printed = capsys.readouterr()
    games = len(printed.out.splitlines())
    assert 10 <= games < 13
    assert f"is damaged: {games} of its games" in printed.err
    assert contents(home) == before


@pytest.mark.parametrize("text", [b"", b"my shopping list" * 99])
def test_a_store_with_nothing_left_is_refused(capsys, home, text):
    (home / "games.sqlite").write_bytes(text)
    assert "no game in it can be read" in refusal(capsys, "history")


def test_a_newer_store_is_refused(capsys, home):
    run_sql(home, f"PRAGMA user_version = {database.VERSION + 1}")
    assert "newer version" in refusal(capsys, "history")


def test_a_guest_is_player_0_of_a_game_with_a_friend(capsys):
    games = listed(capsys, "--store", SAMPLES / "friends-guest.sqlite")
    met = [game for game in games if "friend" in [one["kind"] for one in game["participants"]]]
    assert [game["record"]["players"] for game in met] == [["Bob", "Ann"]] * 2
    assert [game["participants"][0]["kind"] for game in met] == ["person"] * 2
