import shutil
import sqlite3
from contextlib import closing

import pytest

from cribbage_qt.engine.formats import record_file
from cribbage_qt.engine.match import Match
from cribbage_qt.engine.replay import replay, taken_back
from cribbage_qt.model.stored import store as store_module
from cribbage_qt.model.stored.store import Store
from cribbage_qt.storage import database, matches
from cribbage_qt.storage.saved_game import Assist, Participant, SavedGame, Status, Who, against
from cribbage_qt.storage.store_file import Trouble
from tests.helpers import SAMPLES
from tests.past_games import FULL, READ_ONLY, disk

RECORD = record_file.read(SAMPLES / "finished.crib")


@pytest.fixture
def open_store(qapp, home):
    stores = []

    def opened():
        for store in stores:
            store.close()
        stores[:] = [Store(home)]
        return stores[0]

    yield opened
    stores[0].close()


def finished(**facts):
    return SavedGame(RECORD, against("hard"), status=Status.FINISHED, **facts)


def all_games(store):
    return store.query(lambda db: database.select(db, "ORDER BY id"))


def run_sql(path, statement):
    with closing(sqlite3.connect(path)) as db, db:
        db.execute(statement)


def test_everything_about_a_game_comes_back(open_store):
    record = RECORD._replace(players=("Rob'); DROP TABLE games;-- ♣", "hard"))
    seated = Participant(Who.FRIEND), Participant(Who.PERSON, profile=7)
    game = SavedGame(record, seated, match=Match(7, True), watched=2, source=RECORD)
    game.assisted = {Assist.UNDO, Assist.SEED}
    open_store().save(game)
    assert vars(open_store().latest()) == vars(game)


def test_a_store_of_the_first_format_opens_whole(open_store, home):
    shutil.copy(SAMPLES / "store-1.sqlite", home / "games.sqlite")
    store = open_store()
    games = all_games(store)
    assert (store.trouble, store.damage) == (None, None)
    assert [game.status for game in games] == [
        "finished",
        "abandoned",
        "finished",
        "finished",
        "playing",
    ]
    assert games[1].assisted == {Assist.SEED, Assist.UNDO}
    assert games[2].source is not None
    assert len(store.games_of(games[4].match)) == 2
    assert (replay(games[4].record)[0].scores, games[4].watched) == ((5, 36), 1)
    assert games[4].record.players[0] == "Zoë"


def test_a_game_carried_on_after_its_end_is_no_part_of_its_match(open_store):
    store, match = open_store(), Match(3)
    store.save(finished(match=match))
    store.save(finished(match=match, assisted={Assist.UNDO, Assist.AFTER_THE_END}))
    assert len(matches.results(store.games_of(match))) == 1


def overwrite(path, start, data):
    whole = path.read_bytes()
    path.write_bytes(whole[:start] + data + whole[start + len(data) :])


DAMAGE = {
    "not a database": lambda path: path.write_bytes(b"my shopping list" * 99),
    "cut short": lambda path: path.write_bytes(path.read_bytes()[:9000]),
    "emptied": lambda path: path.write_bytes(b""),
    "no participants": lambda path: run_sql(path, "DELETE FROM participants"),
    "schema": lambda path: path.write_bytes(path.read_bytes().replace(b"TRIGGER", b"\xffRIGGER")),
    "header": lambda path: overwrite(path, 0, bytes(40)),
    "an old page": lambda path: overwrite(path, path.stat().st_size // 8192 * 4096, b"\xff" * 4096),
    "another program's": lambda path: run_sql(path, "PRAGMA user_version = 0"),
    "no table": lambda path: run_sql(path, "DROP TABLE games"),
    "bad record": lambda path: run_sql(path, "UPDATE games SET record = '{' WHERE id = 20"),
    "bad text": lambda path: run_sql(path, "UPDATE games SET level = CAST(x'ff' AS TEXT)"),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_store_is_set_aside_unchanged_and_saving_goes_on(open_store, damage):
    store = open_store()
    for _ in range(20):
        store.save(finished())
    store.close()
    DAMAGE[damage](store.path)
    damaged = store.path.read_bytes()
    store = open_store()
    store.latest()
    store.save(finished(watched=3))
    assert store.damage.file.read_bytes() == damaged
    assert store.trouble is None
    assert open_store().latest().watched == 3


def test_the_games_that_can_be_read_survive_a_bad_one(open_store):
    store = open_store()
    for _ in range(3):
        store.save(finished())
    run_sql(store.path, "UPDATE games SET status = 'lost' WHERE id = 3")
    store = open_store()
    assert store.latest().id == 2
    assert len(all_games(store)) == 2


def test_a_store_from_a_newer_version_is_left_untouched(open_store, home):
    store = open_store()
    store.save(finished())
    run_sql(store.path, f"PRAGMA user_version = {database.VERSION + 1}")
    before = store.path.read_bytes()
    store = open_store()
    store.save(finished())
    assert store.trouble is Trouble.TOO_NEW and store.would_lose_something()
    store.close()
    assert [(path.name, path.read_bytes()) for path in home.iterdir()] == [("games.sqlite", before)]


def test_games_played_while_the_disk_is_full_are_written_once_there_is_room(open_store):
    store = open_store()
    with disk(FULL, store):
        for _ in range(6):
            store.save(finished())
    assert (store.trouble, store.damage) == (Trouble.CANNOT_WRITE, None)
    assert "full" in store.cause
    store.save(finished())
    assert (store.trouble, len(all_games(store))) == (None, 7)


def test_a_game_resumes_from_a_read_only_folder_and_is_saved_when_it_can_be(
    open_store,
):
    open_store().save(finished(watched=1))
    with disk(READ_ONLY):
        store = open_store()
        game = store.latest()
        assert game.watched == 1
        game.watched = 2
        store.save(game)
        assert store.trouble is Trouble.CANNOT_WRITE
    store.save(game)
    assert store.trouble is None
    assert [game.watched for game in all_games(open_store())] == [2]


def test_a_late_write_after_closing_changes_nothing(open_store, home):
    store = open_store()
    store.close()
    store.save(finished())
    assert [path.name for path in home.iterdir()] == ["games.sqlite"]
    assert open_store().latest() is None


def test_a_folder_that_cannot_be_made_is_trouble_and_no_error(qapp, home):
    (home / "file").touch()
    with closing(Store(home / "file" / "games")) as store:
        store.save(finished())
        assert (store.trouble, store.latest()) == (Trouble.CANNOT_WRITE, None)


def in_progress():
    return SavedGame(taken_back(RECORD, [0]), against("hard"))


def test_a_game_resumes_from_a_locked_store_and_is_saved_over_itself_later(open_store):
    store = open_store()
    store.save(in_progress())
    with closing(sqlite3.connect(store.path)) as other:
        other.execute("BEGIN EXCLUSIVE")
        store = open_store()
        (game,) = list(store.waiting(1))
        assert game.record == taken_back(RECORD, [0])
        game.record = RECORD
        store.save(game)
        assert (store.trouble, store.damage) == (Trouble.CANNOT_WRITE, None)
    assert [game.record for game in all_games(open_store())] == [RECORD]


def test_games_can_be_read_while_another_program_locks_the_store(open_store):
    store = open_store()
    store.save(finished())
    with closing(sqlite3.connect(store.path)) as other:
        other.execute("BEGIN EXCLUSIVE")
        assert len(all_games(store)) == 1


@pytest.mark.parametrize("played", [False, True])
def test_a_game_left_in_a_store_that_could_not_be_read_waits_next_time(open_store, played):
    store = open_store()
    store.save(in_progress())
    store.close()
    away = store.path.rename(store.path.with_name("away"))
    store.path.mkdir()
    store = open_store()
    assert (list(store.waiting(1)), store.damage) == ([], None)
    store.save(finished() if played else SavedGame(RECORD._replace(deals=()), against("easy")))
    store.path.rmdir()
    away.rename(store.path)
    store = open_store()
    assert [game.record for game in store.waiting(1)] == [taken_back(RECORD, [0])]
    assert len(all_games(store)) == 2


def test_a_read_only_store_catches_up_unasked_once_it_is_writable(open_store, qtbot, monkeypatch):
    monkeypatch.setattr(store_module, "_RETRY_MS", 0)
    open_store().save(in_progress())
    with disk(READ_ONLY):
        store = open_store()
        store.delete(store.latest())
        store.save(finished())
        assert store.trouble is Trouble.CANNOT_WRITE
    qtbot.waitUntil(lambda: store.trouble is None)
    assert [game.status for game in all_games(store)] == ["finished"]


def cut_short(store, games):
    for _ in range(games):
        store.save(finished())
    store.close()
    store.path.write_bytes(store.path.read_bytes()[:-4096])
    return store.path.read_bytes()


@pytest.mark.parametrize("restart", [False, True])
def test_a_damaged_store_stays_put_until_there_is_room_for_its_games(open_store, home, restart):
    damaged = cut_short(open_store(), 12)
    with disk(FULL):
        store = open_store()
        recovered = len(all_games(store))
        assert 9 <= recovered == store.damage.recovered
        store.save(finished())
        assert (store.trouble, store.damage.file) == (Trouble.CANNOT_WRITE, store.path)
        if restart:
            store.close()
        assert [path.read_bytes() for path in home.glob("*.sqlite")] == [damaged]
    store = open_store() if restart else store
    store.save(finished())
    assert (store.trouble, store.damage.file.read_bytes()) == (None, damaged)
    assert len(all_games(open_store())) == recovered + 2 - restart


def test_a_backup_put_in_place_of_a_damaged_store_is_not_replaced(open_store):
    store = open_store()
    cut_short(store, 12)
    with disk(FULL):
        store = open_store()
    shutil.copy(SAMPLES / "store-3.sqlite", store.path)
    store.save(finished())
    assert (len(all_games(store)), store.damage) == (6, None)


def test_a_repair_that_a_crash_cut_short_is_finished_at_the_next_start(open_store, home):
    shutil.copy(SAMPLES / "store-3.sqlite", home / "next-games.sqlite")
    assert len(all_games(open_store())) == 5


def test_a_first_start_on_a_full_disk_leaves_nothing_to_pass_for_damage(open_store):
    with disk(FULL):
        open_store().close()
    assert open_store().damage is None
