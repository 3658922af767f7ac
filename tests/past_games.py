"""Past games for the tests of the history."""

import sqlite3
from contextlib import closing, contextmanager
from functools import cache
from unittest.mock import patch

from cribbage_qt.ai.players import registry
from cribbage_qt.arena.play import play_game
from cribbage_qt.engine.record import Record, new_record
from cribbage_qt.model.stored.store import Store
from cribbage_qt.storage import database
from cribbage_qt.storage.saved_game import Participant, SavedGame, Status, Who, against

WHEN = "2025-03-09T12:00:00+00:00"


@cache
def played(seed, scores=(0, 0)):
    """The game and events of random play. From high scores it is quick to review."""
    record = Record(first_dealer=1, scores=scores, seed=str(seed))
    return play_game([registry.named("random")] * 2, record)


class LowestCards:
    def throw(self, view):
        return view.hand[: view.rules.thrown]

    def play(self, view):
        return view.playable[0]


@cache
def of_form(rules, seed="forms", **record):
    blank = new_record(rules, seed=seed)._replace(**record)
    return play_game([LowestCards()] * rules.seats, blank)[0].record


def seated(*seats):
    """Each seat is a profile's number, a level, or None for a friend."""
    kinds = {
        int: lambda n: Participant(Who.PERSON, profile=n),
        str: lambda level: Participant(Who.COMPUTER, level),
        type(None): lambda _: Participant(Who.FRIEND),
    }
    return tuple(kinds[type(seat)](seat) for seat in seats)


def between(record, *seats):
    """A finished game."""
    game = finished(record, watched=len(seats) + 1)
    game.participants = seated(*seats)
    return game


def won(seed=0, loser=95):
    return played(seed, (120, loser))[0].record


def lost(seed=0, loser=95):
    return played(seed, (loser, 120))[0].record


def finished(record, level="normal", **facts):
    facts = {"status": Status.FINISHED, "watched": 3} | facts
    return SavedGame(record, against(level), WHEN, WHEN, **facts)


def run_sql(home, script):
    with closing(sqlite3.connect(home / "games.sqlite")) as db:
        db.executescript(script)


@contextmanager
def disk(pragma, store=None, only=None):
    """Files opened meanwhile stay as `pragma` makes them. Permissions would not stop root.

    Given a folder, it is `only` that folder's disk.
    """

    def connect(path, real=database.connect):
        db = real(path)
        if only in (None, path.parent):
            db.execute(f"PRAGMA {pragma}")
        return db

    if store:
        store.query(lambda db: db.execute(f"PRAGMA {pragma}"))
    with patch.object(database, "connect", connect):
        yield


READ_ONLY, FULL = "query_only = ON", "max_page_count = 1"


def opened(session):
    session.history.open()
    return session.history


def stock(home, *games):
    """Store these games, oldest first, and after them a new game for the table."""
    store = Store(home)
    for game in (*games, SavedGame(Record(0, seed="table"), against("easy"))):
        store.save(game)
    store.close()
