"""A profile's cards from real club nights. Each game is one of the history, with real cards."""

import json
import sqlite3
from collections import defaultdict
from datetime import UTC, datetime, time, timedelta
from secrets import token_hex

from cribbage_qt.engine.club import ClubCard, ClubGame
from cribbage_qt.engine.match import Match
from cribbage_qt.engine.moves import Peg
from cribbage_qt.engine.record import Record
from cribbage_qt.engine.rules import AT_THE_CLUB, GAME_HOLE
from cribbage_qt.storage import database
from cribbage_qt.storage.database import CLUB_NIGHT, Damaged
from cribbage_qt.storage.saved_game import Participant, SavedGame, Status, Who

_NOON = time(12)  # So that the day is the same in any time zone that the player moves to.


def of(db: sqlite3.Connection, profile: int) -> list[ClubCard]:
    """The latest first."""
    rows = db.execute(
        "SELECT id, match_id, ended, record FROM games INDEXED BY games_with_real_cards"
        " CROSS JOIN participants ON game = id"
        " WHERE real_cards AND match_by_points = ? AND profile = ? ORDER BY ended, id",
        (CLUB_NIGHT, profile),
    )
    games, days = defaultdict(list), {}
    for number, card, ended, text in rows:
        try:
            record = json.loads(text)
            spread = sum(-points if side else points for side, points in record["pegged"][0])
            games[card].append(ClubGame(str(record["players"][1]), spread))
            days[card] = datetime.fromisoformat(ended).astimezone().date()
        except (ValueError, TypeError, LookupError) as error:
            raise Damaged(number) from error
    return [ClubCard(days[card], tuple(games[card]), card) for card in reversed(games)]


def with_an_id(card: ClubCard) -> ClubCard:
    return card if card.id else card._replace(id=token_hex(16))


def write(db: sqlite3.Connection, profile: int, name: str, card: ClubCard) -> None:
    """In place of any with its id. One with no games is thereby deleted.

    A corrected game keeps its row and the moment that it began, by which a restore knows it.
    """
    old = db.execute("SELECT id, began FROM games WHERE match_id = ? ORDER BY id", (card.id,))
    rows, typed = old.fetchall(), datetime.now(UTC)
    db.executemany("DELETE FROM games WHERE id = ?", [row[:1] for row in rows[len(card.games) :]])
    match = Match(len(card.games), True, card.id, card=True, night=True)
    seated = Participant(Who.PERSON, profile=profile), Participant(Who.PERSON)
    noon = datetime.combine(card.day, _NOON).astimezone(UTC)
    for n, game in enumerate(card.games):
        number, began = rows[n] if n < len(rows) else (None, _stamp(typed, microseconds=n))
        ended, record = _stamp(noon, seconds=n), _record_of(game, name)
        database.write(
            db, SavedGame(record, seated, began, ended, Status.FINISHED, match, id=number)
        )


def _record_of(game: ClubGame, name: str) -> Record:
    """A card says only where the pegs ended."""
    winner = game.result.winner
    pegs = Peg(1 - winner, GAME_HOLE - abs(game.spread)), Peg(winner, GAME_HOLE)
    pegged = (tuple(peg for peg in pegs if peg.points),)
    return Record(0, players=(name, game.opponent), house=AT_THE_CLUB, pegged=pegged)


def _stamp(moment: datetime, **later: int) -> str:
    return (moment + timedelta(**later)).isoformat(timespec="microseconds")
