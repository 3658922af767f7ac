"""`tests/samples/friends-*.sqlite` are a host's store and a guest's, in a match's second game."""

import shutil
import sqlite3
from contextlib import closing

import pytest

from cribbage_qt.engine.record import turned_to
from cribbage_qt.model.stored.store import Store
from cribbage_qt.remote.keeper import Keeper
from cribbage_qt.storage import database, friends, past_games, profiles, rescue
from tests.helpers import SAMPLES
from tests.remote.table import Table


def open_sample(name, folder):
    db = sqlite3.connect(shutil.copy(SAMPLES / f"friends-{name}.sqlite", folder))
    database.prepare(db)
    return db


@pytest.fixture
def db(tmp_path):
    with closing(open_sample("host", tmp_path)) as opened:
        yield opened


def test_a_match_that_was_stored_by_an_earlier_version_goes_on(tmp_path):
    with closing(Table().seat_everyone()) as table:
        for person, name in zip(table.people, ("host", "guest"), strict=True):
            person.crash()
            person.db.close()
            person.db = open_sample(name, tmp_path)
            person.restart()
        table.net.deliver()
        anns, bobs = (person.history for person in table.play().people)
        assert [turned_to(1, game.record) for game in anns] == [game.record for game in bobs]
        assert len(anns) == sum(table.guest.party.standing) == 2


def test_a_game_with_a_friend_is_never_put_on_the_table_at_home(home, qapp):
    shutil.copy(SAMPLES / "friends-guest.sqlite", home / "games.sqlite")
    with closing(Store(home)) as store:
        assert store.latest() and (store.last_played(1), list(store.waiting(1))) == (None, [])


def test_a_deleted_game_leaves_the_running_score_and_a_deleted_profile_its_tables(db):
    assert [rivalry.friend for rivalry in friends.rivalries(db, 1)] == ["Bob"]
    past_games.delete(db, past_games.ids_of(db, 1), 1)
    assert friends.rivalries(db, 1) == [] and friends.sittings(db, 1)
    profiles.delete(db, 1)
    assert friends.sittings(db, 1) == []


def test_a_rescue_keeps_unfinished_games_and_running_scores(db, tmp_path):
    with closing(rescue.remains_of(tmp_path / "friends-host.sqlite")) as remains:
        for read in (friends.sittings, friends.rivalries):
            assert read(remains, 1) == read(db, 1) != []


def test_a_game_that_ends_while_the_disk_is_full_is_written_later():
    with closing(Table().seat_everyone()) as table:
        guest, room = table.guest, []
        guest.keeper = Keeper(lambda write: room and write(guest.db), guest.keeper.row)
        table.begin().host.party.resign()
        table.net.deliver()
        assert guest.history == []
        room.append(True)
        table.begin()
        assert len(guest.history) == 1
