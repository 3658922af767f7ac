"""The samples are each person's store, from releases that kept a table of friends apart.

`friends-*.sqlite` are in a match's second game. In `three-friends/`, each seat in turn has resigned
a game of a match, and its fourth is being played.
"""

import shutil
import sqlite3
from contextlib import closing

import pytest

from cribbage_qt.model.stored.store import Store
from cribbage_qt.storage import database, friends, matches, past_games, profiles, rescue
from cribbage_qt.storage.saved_game import Status
from tests.helpers import SAMPLES
from tests.remote.table import Person, Table

TWO = [SAMPLES / f"friends-{name}.sqlite" for name in ("host", "guest")]
THREE = [SAMPLES / "three-friends" / f"seat-{seat}.sqlite" for seat in range(3)]


def opened(sample):
    db = sqlite3.connect(":memory:")
    with closing(sqlite3.connect(f"{sample.as_uri()}?immutable=1", uri=True)) as file:
        file.backup(db)
    database.prepare(db)
    return db


def taken_up(samples):
    table = Table()
    table.host.crash()
    table.host.db.close()
    table.people = [Person(table.net, "") for _ in samples]
    for person, sample in zip(table.people, samples, strict=True):
        person.db.close()
        person.db = opened(sample)
        person.restart()
    table.host = table.people[0]
    table.net.deliver()
    return closing(table)


@pytest.mark.parametrize(("samples", "earlier"), [(TWO, 1), (THREE, 3)])
def test_a_match_that_was_stored_by_an_earlier_version_goes_on(samples, earlier):
    with taken_up(samples) as table:
        table.play()
        for person in table.people:
            assert len(person.history) == earlier + 1 and person.live.over
            assert person.live.game.record == table.host.live.game.record
            assert matches.results(person.history) == matches.results(table.host.history)
            assert len({game.match for game in person.history}) == 1


@pytest.mark.parametrize("seat", range(3))
def test_games_that_were_resigned_are_finished_and_keep_their_winners(seat):
    with closing(opened(THREE[seat])) as db:
        *resigned, waiting = database.select(db, "ORDER BY id")
        assert [game.status for game in resigned] == [Status.FINISHED] * 3
        winners = [result.winner for result in waiting.meeting.earlier]
        assert [result.winner for result in matches.results(resigned)] == winners
        past = past_games.read(db, 1, past_games.ids_of(db, 1)).values()
        assert [game.counts for game in past].count(True) == 3
        assert len({game.opponents for game in past if game.counts}) == 1


def test_a_game_with_a_friend_waits_but_is_never_put_on_the_table_unasked(home, qapp):
    shutil.copy(TWO[1], home / "games.sqlite")
    with closing(Store(home)) as store:
        assert store.last_played(1) is None and len(store.with_friends(1)) == 1


def test_a_friend_is_one_person_before_and_after_and_goes_with_the_profile():
    with closing(opened(TWO[0])) as db:
        (bob,) = friends.known(db)
        assert [game.participants[1].friend for game in database.select(db, "")] == [bob.id] * 2
        profiles.delete(db, 1)
        assert friends.known(db) == []


@pytest.mark.parametrize("sample", [THREE[1], SAMPLES / "store-8.sqlite"], ids=["old", "new"])
def test_a_rescue_keeps_friends_and_their_unfinished_games(sample):
    with closing(rescue.remains_of(sample)) as remains, closing(opened(sample)) as db:
        kept, whole = (
            ([vars(game) for game in database.select(one, "")], {f[:5] for f in friends.known(one)})
            for one in (remains, db)
        )
    assert kept == whole and whole[1] and whole[0][-1]["meeting"]
