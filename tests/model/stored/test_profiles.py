import shutil

import pytest
from PySide6.QtCore import QByteArray

from cribbage_qt.model.stored.profiles import ProfileError
from cribbage_qt.model.stored.settings import Preferences, Settings
from cribbage_qt.storage import database
from cribbage_qt.storage.saved_game import Status
from cribbage_qt.storage.steps import finish
from tests.helpers import SAMPLES
from tests.past_games import READ_ONLY, between, disk, lost, opened, stock, won


def stored(session):
    return session.store.query(lambda db: database.select(db, "ORDER BY id"))


def test_what_was_stored_before_profiles_is_the_first_ones(start, home):
    shutil.copytree(SAMPLES / "release-2", home, dirs_exist_ok=True)
    session = start()
    before, game = session.settings.now, session.feed.live.saved.id
    session.profiles.switch(session.profiles.add("Bob").id)
    assert (session.settings.now, opened(session).games) == (Preferences(name="Bob"), {})
    session = start()
    assert (session.profiles.all(), session.settings.profile) == ([(1, "Zoë, Sr"), (2, "Bob")], 2)
    session.profiles.switch(1)
    assert (session.settings.now, session.feed.live.saved.id) == (before, game)
    assert (session.feed.live.saved.status, len(opened(session).games)) == (Status.PLAYING, 4)
    assert session.feed.live.saved.record.players[0] == "You"


def test_preferences_are_each_profiles_own_and_the_layout_is_shared(qapp):
    settings = Settings()
    settings.change(felt="wine")
    settings.keep_layout("state", QByteArray(b"docks"))
    settings.switch(2)
    settings.change(speed="slow")
    again = Settings()
    assert (again.now, again.of(1)) == (Preferences(speed="slow"), Preferences(felt="wine"))
    assert again.layout("state") == b"docks"


def test_a_new_game_is_the_current_profiles(start):
    session = start()
    session.profiles.switch(session.profiles.add("Bob").id)
    session.games.new_game("easy", "seed")
    (game,) = stored(session)
    assert (game.profiles, game.record.players[0]) == ({2}, "Bob")


def test_a_name_changed_in_the_preferences_is_the_profiles(start):
    session = start()
    bob = session.profiles.add("Bob")
    session.settings.change(name="Ann")
    session.profiles.switch(bob.id)
    assert session.profiles.all() == [(1, "Ann"), bob]


def test_every_name_comes_with_a_store_that_has_lost_its_preferences(start, home):
    session = start()
    session.settings.change(name="Ann")
    session.profiles.add("Bob")
    session.close()
    (home / "settings.ini").unlink()
    session = start()
    session.games.begin(between(won(), 1, 2))
    session.games.next_game()
    assert session.feed.live.saved.record.players == ("Ann", "Bob")
    session.profiles.switch(session.profiles.add("Cy").id)
    assert start().profiles.all() == [(1, "Ann"), (2, "Bob"), (3, "Cy")]


def test_a_name_given_while_saves_fail_is_not_undone_by_the_store(start, qtbot):
    session = start()
    session.settings.change(name="Ann")
    with disk(READ_ONLY, session.store):
        session.settings.change(name="Annie")
        qtbot.wait(1)
    assert session.settings.now.name == start().settings.now.name == "Annie"


@pytest.mark.parametrize(
    ("name", "why"), [(" ", "type a name"), (" bOB", "already"), ("x" * 41, "40")]
)
def test_a_name_must_be_there_and_nobody_elses(start, name, why):
    profiles = start().profiles
    profiles.add("Bob")
    for attempt in (lambda: profiles.add(name), lambda: profiles.rename(1, name)):
        with pytest.raises(ProfileError, match=why):
            attempt()
    profiles.rename(2, "BOB")
    assert profiles.all() == [(1, ""), (2, "BOB")]


def test_a_removed_profile_takes_its_own_games_and_leaves_the_shared_ones(start, home):
    stock(home, between(won(), 2, "easy"), between(lost(), 2, 1), between(won(1), 1, "easy"))
    session = start()
    bob = session.profiles.add("Bob").id
    session.settings.change_for(bob, felt="wine")
    assert session.profiles.games_of(bob) == 2
    finish(session.profiles.remove(bob))
    assert [(game.id, game.profiles) for game in stored(session)][:2] == [(2, {1}), (3, {1})]
    assert session.settings.of(bob) == Preferences()
    assert session.profiles.add("Cy").id != bob


def test_nobody_at_the_table_is_removed(start):
    session = start()
    session.games.begin(between(won(), 1, session.profiles.add("Bob").id))
    for profile in (1, 2):
        with pytest.raises(ProfileError, match="playing now"):
            finish(session.profiles.remove(profile))


def test_a_read_only_store_refuses_changes_and_loses_no_game_to_a_switch(start):
    session = start()
    bob = session.profiles.add("Bob").id
    with disk(READ_ONLY, session.store):
        session.games.begin(game := between(won(), 1, "easy"))
        with pytest.raises(ProfileError, match="not being saved"):
            session.profiles.add("Cy")
        session.profiles.switch(bob)
        session.profiles.switch(1)
        assert session.feed.live.saved is game
    assert [game.record for game in stored(start())] == [won()]
