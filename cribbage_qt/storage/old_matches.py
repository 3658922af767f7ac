"""Finds the matches that wait between two games, in a store from before that was kept."""

import sqlite3
from contextlib import suppress

from cribbage_qt.engine.formats import record_file
from cribbage_qt.engine.match import Match, result_of
from cribbage_qt.engine.replay import replay

_MOST_MATCHES = 200  # The latest. Each may have to be replayed.
_LAST_GAMES = """
    SELECT id, match_id, match_target, match_by_points FROM games
    WHERE id IN (
        SELECT max(id) FROM games WHERE match_id NOTNULL GROUP BY match_id ORDER BY 1 DESC LIMIT ?
    ) AND status = 'finished' AND id NOT IN (SELECT game FROM friend_games)
"""
_NEXT_GAME = """
    SELECT game FROM participants WHERE game > :game
    AND profile IN (SELECT profile FROM participants WHERE game = :game) ORDER BY game LIMIT 1
"""


def reopen(db: sqlite3.Connection) -> None:
    """A match whose own players went on to another game was abandoned, after a question.

    This is part of a released migration, so it reads only the columns that there were then.
    """
    for game, name, target, scoring in db.execute(_LAST_GAMES, (_MOST_MATCHES,)).fetchall():
        following = db.execute(_NEXT_GAME, {"game": game}).fetchone()
        if following and _people(db, following[0]) == _people(db, game):
            continue
        with suppress(ValueError, TypeError):  # A garbled game is dealt with when it is next read.
            if _goes_on(db, Match(int(target), bool(scoring), name, card=scoring == 2)):
                db.execute("UPDATE games SET waiting = 1 WHERE id = ?", (game,))


def _people(db: sqlite3.Connection, game: int) -> set[int]:
    rows = db.execute("SELECT profile FROM participants WHERE game = ?", (game,))
    return {profile for (profile,) in rows if profile}


def _goes_on(db: sqlite3.Connection, match: Match) -> bool:
    statement = "SELECT record FROM games WHERE match_id = ? AND NOT instr(assisted, 'the_end')"
    ends = [replay(record_file.loads(text))[0] for (text,) in db.execute(statement, (match.id,))]
    results = [result_of(end) for end in ends if end.winner is not None]
    return bool(ends) and match.goes_on(results, ends[0].rules.sides)
