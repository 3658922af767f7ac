"""What a stored game was played for, which follows from the earlier games of its match."""

import sqlite3
from collections.abc import Iterable

from cribbage_qt.engine.match import GameResult, result_of
from cribbage_qt.engine.record import Record
from cribbage_qt.engine.replay import replay
from cribbage_qt.engine.view import WIN_OR_LOSE, Stakes
from cribbage_qt.storage import database, door
from cribbage_qt.storage.saved_game import Assist, SavedGame


def results(games: Iterable[SavedGame]) -> list[GameResult]:
    """Of those that were played to the end, and count."""
    ends = [replay(game.record)[0] for game in games if Assist.AFTER_THE_END not in game.assisted]
    return [result_of(end) for end in ends if end.winner is not None]


def stakes(db: sqlite3.Connection, game: SavedGame, seat: int) -> Stakes:
    """What each finish was worth to a seat. Every verdict on a stored game is made at these."""
    if game.match is None or not game.match.by_points:
        return WIN_OR_LOSE
    return game.match.stakes(_standing(db, game), game.record.rules.side_of(seat))


def stakes_in(db: sqlite3.Connection, record: Record, seat: int) -> Stakes:
    """As `stakes`, for a record that may or may not be that of a stored game."""
    if record.seed is None:  # It may be an unfinished game, as the door lets it out.
        games = database.select(db, "INDEXED BY games_waiting WHERE waiting AND match_by_points")
    else:
        clause = f"WHERE {database.SEED} = ? AND match_by_points ORDER BY id"
        games = database.select(db, clause, record.seed)
    found = (game for game in games if door.shown(game).record == record)
    return next((stakes(db, game, seat) for game in found), WIN_OR_LOSE)


def keep_standings_after(db: sqlite3.Connection, game: int) -> None:
    """A game is about to be deleted. The later games of its match must keep their stakes."""
    clause = (
        "WHERE match_id = (SELECT match_id FROM games WHERE id = ? AND match_by_points = 1)"
        " AND id > ? AND standing IS NULL"
    )
    for later in database.select(db, clause, game, game):
        standing = " ".join(map(str, _standing(db, later)))
        db.execute("UPDATE games SET standing = ? WHERE id = ?", (standing, later.id))


def _standing(db: sqlite3.Connection, game: SavedGame) -> tuple[int, ...]:
    """The match points before the game."""
    match, sides = game.match, game.record.rules.sides
    assert match
    if game.standing or match.card:  # On a card, every game is worth the same.
        return game.standing or (0,) * sides
    earlier = database.select(db, "WHERE match_id = ? AND id < ?", match.id, game.id)
    return match.standing(results(earlier), sides)
