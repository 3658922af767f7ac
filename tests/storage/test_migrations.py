"""`tests/samples/release-N` is a data folder as a release with store version N left it."""

import shutil
import sqlite3
from contextlib import closing

import pytest

from cribbage_qt.analysis.statistics.summaries import summarise
from cribbage_qt.engine.match import Match
from cribbage_qt.engine.replay import taken_back
from cribbage_qt.model.stored.settings import Preferences, Settings
from cribbage_qt.model.stored.store import Store, is_old, upgrade
from cribbage_qt.storage import database, past_games, profiles, waiting
from cribbage_qt.storage.migrations import MIGRATIONS
from cribbage_qt.storage.saved_game import SavedGame, against
from tests.helpers import SAMPLES
from tests.past_games import between, finished, run_sql, won


def past_of(db, profile):
    return past_games.read(db, profile, past_games.ids_of(db, profile))


@pytest.fixture
def db(home):
    shutil.copytree(SAMPLES / "release-2", home, dirs_exist_ok=True)
    with closing(sqlite3.connect(home / "games.sqlite")) as opened:
        yield opened


def test_older_games_become_the_first_profiles_against_their_level(db):
    database.prepare(db)
    levels = "easy", "hard", "learner:/nets/mine.npz", "normal", "hard"
    games = database.select(db, "ORDER BY id")
    assert [game.participants for game in games] == [against(level) for level in levels]
    assert tuple(game.level for game in games) == levels


def test_older_figures_are_kept_and_are_those_that_would_be_made_now(db):
    grades = db.execute("SELECT * FROM grades ORDER BY game").fetchall()
    database.prepare(db)
    past = past_of(db, 1)
    for game in database.select(db, "WHERE status != 'playing'"):
        kept, made = past[game.id].summary, summarise(game.record, 0)
        assert (kept[:6], kept.won) == (made[:6], made.won)
        assert kept == made or game.record.scores != (0, 0)
    assert [(n, *past[n].grade) for n in (1, 2, 3)] == grades


def test_older_preferences_are_kept(db, qapp):
    kept = {"name": "Zoë, Sr", "level": "hard", "felt": "wine", "sound": False}
    assert Settings().now == Preferences(**kept)
    assert Settings().layout("history") == b"\x01\xffsize"


def test_a_folder_with_profiles_and_other_forms_opens_whole(home, qapp):
    shutil.copytree(SAMPLES / "release-3", home, dirs_exist_ok=True)
    with closing(sqlite3.connect(home / "games.sqlite")) as db:
        database.prepare(db)
        assert profiles.names(db) == {1: "Ann", 2: "Bob"}
        assert [game.profiles for game in database.select(db, "")] == [{1, 2}, {2}, {1, 2}]
        bobs = past_of(db, 2).values()
    assert [(game.form, game.seat, game.summary.won) for game in bobs] == [
        ("partners", 3, True),
        ("three-player", 2, False),
        ("standard", 1, False),
    ]
    assert (Settings().now, Settings().of(1).name) == (Preferences(name="Bob", felt="wine"), "Ann")


def test_a_deleted_game_takes_its_participants_with_it(db):
    database.prepare(db)
    past_games.delete(db, [2, 3, 4, 5], 1)
    assert [row["game"] for row in db.execute("SELECT game FROM participants")] == [1, 1]


def as_version_6(home, *games):
    """These games in a store from before `waiting` was kept, each with a grade for both seats."""
    with closing(sqlite3.connect(home / "games.sqlite")) as db, db:
        db.executescript(f"{''.join(MIGRATIONS[:6])} PRAGMA user_version = 6")
        for game in games:
            row = database.row_of(game)
            del row["waiting"], row["played"], row["standing"], row["resigned"], row["meeting"]
            del row["real_cards"]
            statement = f"INSERT INTO games ({', '.join(row)}) VALUES (:{', :'.join(row)})"
            number = db.execute(statement, row).lastrowid
            for seat, one in enumerate(game.participants):
                db.execute(
                    "INSERT INTO participants VALUES (?, ?, ?, ?, ?)", (number, seat, *one[:3])
                )
                db.execute("INSERT INTO grades VALUES (?, ?, '', 1, 1, 0, 0, 0)", (number, seat))
    return closing(sqlite3.connect(home / "games.sqlite"))


def test_a_match_that_a_shared_game_pushed_aside_waits_again(home):
    decided, abandoned, pushed_aside = Match(1), Match(2), Match(2)
    games = (
        finished(won(), match=abandoned),
        finished(won(1), match=decided),
        between(won(2), 1, 2),
        finished(won(3), match=pushed_aside),
        between(won(4), 2, 1),
        SavedGame(taken_back(won(5), [0]), against("easy", 2)),
    )
    with as_version_6(home, *games) as db:
        database.prepare(db)
        assert (waiting.ids(db, 1), waiting.ids(db, 2)) == ([4], [6])


def test_grades_from_the_wrong_stakes_or_another_seats_review_are_dropped(home):
    card, points = Match(9, True, card=True), Match(7, True)
    games = (finished(won(), match=match) for match in (None, card, points, Match(2)))
    with as_version_6(home, *games) as db:
        database.prepare(db)
        assert list(map(tuple, db.execute("SELECT game, seat FROM grades"))) == [(1, 0), (4, 0)]


def test_a_migration_that_is_stopped_keeps_a_sound_store(home, qapp):
    shutil.copy(SAMPLES / "store-1.sqlite", home / "games.sqlite")
    run_sql(
        home,
        "INSERT INTO games SELECT NULL, began, ended, level, status, NULL, 0, 0, 3, '',"
        " NULL, record FROM games WHERE status = 'finished';" * 7,
    )
    upgrade(home, stopped=lambda: True)
    assert is_old(home)
    upgrade(home, stopped=lambda: False)
    with closing(Store(home)) as store:
        assert not is_old(home) and store.damage is None
        assert store.query(lambda db: past_games.count(db, 1)) == 2 + 3 * 2**7
