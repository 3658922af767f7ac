"""`tests/samples/release-N` is a data folder as a release with store version N left it."""

import shutil
import sqlite3
from contextlib import closing

import pytest

from cribbage_qt.analysis.statistics.summaries import summarise
from cribbage_qt.model.stored.settings import Preferences, Settings
from cribbage_qt.storage import database, past_games, profiles
from cribbage_qt.storage.saved_game import against
from tests.helpers import SAMPLES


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
    past = past_games.read_all(db, 1)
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
        bobs = past_games.read_all(db, 2).values()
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
