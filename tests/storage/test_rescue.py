import shutil
import sqlite3
from contextlib import closing, suppress
from pathlib import PureWindowsPath

import pytest

from cribbage_qt.engine.formats import record_file
from cribbage_qt.storage import database, rescue
from cribbage_qt.storage.migrations import MIGRATIONS
from cribbage_qt.storage.saved_game import Participant, SavedGame, Who, against
from cribbage_qt.storage.store_file import StoreFile, Trouble
from tests.helpers import SAMPLES
from tests.past_games import WHEN, finished, played, run_sql, won

PAGE, GAMES = 4096, 24


def opened(folder):
    return closing(StoreFile(folder))


def records():
    """Most share a page, and every sixth runs over several."""
    for n in range(GAMES):
        record = played(n % 3, (70, 70))[0].record
        yield record._replace(players=(f"game {n}" * (1 if n % 6 else 900), "easy"))


def written_now(home):
    with opened(home) as store:
        for record in records():
            store.save(finished(record, "easy"))


def written_earlier(home):
    run_sql(home, f"{MIGRATIONS[0]} {MIGRATIONS[1]} PRAGMA user_version = 2")
    with closing(sqlite3.connect(home / "games.sqlite")) as db, db:
        db.executemany(
            "INSERT INTO games (began, level, status, watched, assisted, record)"
            " VALUES (?, 'easy', 'finished', 3, '', ?)",
            [(WHEN, record_file.dumps(record)) for record in records()],
        )


def migrated(home):
    written_earlier(home)
    with opened(home):
        pass


def readable_by_sqlite(path):
    """The games that come back whole when each is asked for by its number."""
    found = {}
    with closing(sqlite3.connect(path)) as db:
        db.execute("PRAGMA writable_schema = ON")
        for n, record in enumerate(records(), 1):
            with suppress(sqlite3.Error):
                row = db.execute("SELECT record FROM games WHERE id = ?", (n,)).fetchone()
                if row == (record_file.dumps(record),):
                    found[n] = record
    return found


@pytest.mark.parametrize("write", [written_now, written_earlier, migrated])
def test_a_store_cut_at_each_page_gives_back_every_row_that_sqlite_can_read(
    home, monkeypatch, write
):
    monkeypatch.setattr(rescue, "_MOST_MISSES", 2 * GAMES)
    write(home)
    whole, counts = (home / "games.sqlite").read_bytes(), []
    for end in range(0, len(whole), PAGE):
        (folder := home / str(end)).mkdir()
        (folder / "games.sqlite").write_bytes(whole[:end])
        wanted = readable_by_sqlite(folder / "games.sqlite")
        with opened(folder) as store:
            games = store.query(lambda db: database.select(db, ""))
            # More come back when the cut has taken a page of the schema.
            found = {game.id: game.record for game in games}
            assert wanted.items() <= found.items() <= dict(enumerate(records(), 1)).items()
            assert all(game.participants == against("easy") for game in games)
            assert (store.trouble, store.damage.recovered) == (None, len(found))
            assert store.damage.file.read_bytes() == whole[:end]
        counts.append(len(found))
    assert counts[0] == 0 and len(set(counts)) > 4
    assert counts[-1] >= GAMES - 4


def test_a_ruined_first_page_loses_no_game(home):
    written_now(home)
    path = home / "games.sqlite"
    path.write_bytes(b"\xff" * PAGE + path.read_bytes()[PAGE:])
    with opened(home) as store:
        games = store.query(lambda db: database.select(db, "ORDER BY id"))
    assert [game.record for game in games] == list(records())


@pytest.mark.parametrize("lost", ["participants", "profiles"])
def test_games_stay_with_their_profiles_when_either_table_is_lost(home, lost):
    ann, bob = (Participant(Who.PERSON, profile=n) for n in (1, 2))
    hard = Participant(Who.COMPUTER, "hard")
    tables = {
        ("Ann", "hard"): (ann, hard),
        ("hard", "Bob"): (hard, bob),
        ("Bob", "Ann"): (bob, ann),
    }
    with opened(home) as store:
        for names, seated in tables.items():
            store.save(SavedGame(won()._replace(players=names), seated))
    run_sql(home, f"REPLACE INTO profiles VALUES (1, 'Ann'), (2, 'Bob'); DROP TABLE {lost}")
    with closing(rescue.remains_of(home / "games.sqlite")) as db:
        assert {
            game.record.players: game.participants for game in database.select(db, "")
        } == tables
        assert dict(db.execute("SELECT * FROM profiles"))[2] == "Bob"


@pytest.mark.parametrize(
    ("path", "wanted"),
    [
        (r"\\server\home\Zoë\games.sqlite", "file:////server/home/Zo%C3%AB/games.sqlite"),
        (r"C:\50% #1\games.sqlite", "file:///C:/50%25%20%231/games.sqlite"),
    ],
)
def test_a_windows_path_leaves_the_uris_host_empty(path, wanted):
    assert rescue.uri(PureWindowsPath(path)) == wanted


def test_sqlite_opens_a_path_that_is_spelled_as_a_network_share(tmp_path):
    """Outside Windows, two slashes at the start of a path are the same as one."""
    path = shutil.copy(SAMPLES / "store-3.sqlite", tmp_path / "50% #1.sqlite")
    share = PureWindowsPath(path if path.drive else f"/{path}")
    with closing(sqlite3.connect(f"{rescue.uri(share)}?mode=ro", uri=True)) as db:
        assert db.execute("SELECT count(*) FROM games").fetchone() == (5,)


def cut_short(home, monkeypatch):
    """A damaged store whose repair takes several steps."""
    monkeypatch.setattr(rescue, "_BATCH", 5)
    written_now(home)
    path = home / "games.sqlite"
    path.write_bytes(path.read_bytes()[:-PAGE])
    return path.read_bytes()


def test_a_long_repair_keeps_what_it_has_done_and_the_moves_made_meanwhile(home, monkeypatch):
    damaged, copied, real = cut_short(home, monkeypatch), [], rescue._copy_game
    monkeypatch.setattr(
        rescue, "_copy_game", lambda *given: (copied.append(given[2]["id"]), real(*given))
    )
    with opened(home) as store:
        store.repair_some()
        assert (store.trouble, store.repaired.done) == (Trouble.REPAIRING, 10)
    assert (home / "games.sqlite").read_bytes() == damaged
    with opened(home) as store:
        store.save(finished(won()))
        while store.trouble:
            store.repair_some()
        games = store.query(lambda db: database.select(db, "ORDER BY id"))
        assert store.damage.file.read_bytes() == damaged
    assert copied == sorted(set(copied)) and len(copied) >= GAMES - 4
    assert [game.record for game in games] == [*list(records())[: len(games) - 1], won()]
    assert not list(home.glob("repair-*"))


def test_an_illegal_move_in_an_old_game_costs_that_game_when_it_is_met(home, monkeypatch):
    monkeypatch.setattr(rescue, "_REPLAYED", 0)
    written_now(home)
    run_sql(
        home,
        "UPDATE games SET record = json_set(record, '$.deals[0].plays[0]',"
        " json_extract(record, '$.deals[0].starter')) WHERE id IN (2, 3)",
    )
    with opened(home) as store:
        games = store.query(lambda db: database.select(db, "ORDER BY id"))
        assert (len(games), store.trouble) == (GAMES - 2, None)
