"""One profile's history in the store: each game with its summary and grade, but not its record."""

import json
import sqlite3
from collections import defaultdict
from collections.abc import Collection, Sequence
from functools import cache
from typing import Any

from cribbage_qt.analysis.statistics.past_game import Opponents, OtherPlayer, PastGame
from cribbage_qt.analysis.statistics.summaries import GameSummary, ReviewTotals
from cribbage_qt.engine.rules import CLUB_POINTS, FORMS
from cribbage_qt.storage import friends, matches, profiles
from cribbage_qt.storage.database import ENDED, Damaged, Row, match_of
from cribbage_qt.storage.saved_game import Assist, Status

_TABLES = {GameSummary: "summaries", ReviewTotals: "grades"}
_ASSISTED = PastGame._fields.index("assisted")
_AMONG = "(SELECT value FROM json_each(?))"
# A level, a profile, the name of anyone who has neither, and a friend's id.
_Seat = tuple[str, int | None, str, str]


def ids_of(db: sqlite3.Connection, profile: int) -> list[int]:
    """Newest first, by when each ended: a game may have waited, or have come from a backup."""
    rows = db.execute(
        "SELECT id FROM games WHERE id + 0 IN (SELECT game FROM participants WHERE profile = ?)"
        f" ORDER BY {ENDED} DESC, id DESC",  # With `+ 0` it goes by that index, and reads no game.
        (profile,),
    )
    return [game for (game,) in rows]


def count(db: sqlite3.Connection, profile: int) -> int:
    statement = "SELECT count(DISTINCT game) FROM participants WHERE profile = ?"
    return int(db.execute(statement, (profile,)).fetchone()[0])


def read(db: sqlite3.Connection, profile: int, ids: Sequence[int]) -> dict[int, PastGame]:
    """By id, in the order given. A game that is still at its cut is left out."""
    cursor, wanted = db.cursor(), json.dumps(ids)
    cursor.row_factory = None
    names, seated = profiles.names(db), _seated(cursor, wanted)
    summaries, grades = (_figures(cursor, kind, profile, wanted) for kind in _TABLES)
    met = {friend.id: friend.name for friend in friends.known(db)}

    @cache
    def company(
        form: str, seats: tuple[_Seat, ...], coats: tuple[int, ...]
    ) -> tuple[int, Opponents, OtherPlayer | None] | None:
        """The profile's seat, its opponents and its partner, if it played."""
        if form not in FORMS or len(seats) != FORMS[form].seats:
            raise Damaged
        own = next((n for n, (_, whose, *_) in enumerate(seats) if whose == profile), None)
        if own is None:
            return None
        players = [
            OtherPlayer(level, names.get(n or 0, met.get(friend, name)), n or 0, friend)
            for level, n, name, friend in seats
        ]
        levels = [one.level for one in players]
        players = [
            one._replace(nth=coats[n] if coats else levels[:n].count(one.level) * bool(one.level))
            for n, one in enumerate(players)
        ]
        side = FORMS[form].seats_of(FORMS[form].side_of(own))
        opponents = sorted(player for n, player in enumerate(players) if n not in side)
        return own, tuple(opponents), next((players[n] for n in side if n != own), None)

    rows = cursor.execute(
        "SELECT id, began, coalesce(ended, began), level, status = ?, match_id, assisted,"
        " source IS NOT NULL, instr(assisted, ?) > 0, status = ?, form, resigned,"
        " match_target, match_by_points, real_cards, CASE WHEN match_by_points"
        " AND json_valid(record) THEN json_extract(record, '$.match_points', '$.coats') END"
        " FROM games"
        f" WHERE id IN {_AMONG} AND (waiting OR status != ?)",
        (Status.FINISHED, Assist.AFTER_THE_END, Status.PLAYING, wanted, Status.PLAYING),
    )
    games = {}
    for *row, resigned, target, scoring, real_cards, of_the_match in rows:
        points, coats = json.loads(of_the_match) if of_the_match else (None, None)
        if found := company(row[-1], seated[row[0]], tuple(coats or ())):
            row[_ASSISTED] = row[_ASSISTED] and _own_assists(row[_ASSISTED], found[0])
            terms = (
                None if target is None else match_of(target, scoring, (*(points or CLUB_POINTS),))
            )
            figures = summaries.get(row[0]), grades.get(row[0])
            games[row[0]] = PastGame._make(
                (*row, *found, *figures, resigned, terms, bool(real_cards))
            )
    return {game: games[game] for game in ids if game in games}


@cache
def _own_assists(words: str, seat: int) -> str:
    """A word with a colon is one seat's, and any other is the whole table's."""
    own = {word.removesuffix(f":{seat}") for word in words.split()}
    return " ".join(sorted(word for word in own if ":" not in word))


def _seated(cursor: sqlite3.Cursor, wanted: str) -> dict[int, tuple[_Seat, ...]]:
    rows = cursor.execute(
        "SELECT game, CASE kind WHEN 'computer' THEN level ELSE '' END, profile,"
        " CASE WHEN kind != 'computer' AND profile IS NULL THEN ("
        " SELECT json_extract(record, '$.players[' || seat || ']') FROM games WHERE id = game"
        f") END, friend FROM participants WHERE game IN {_AMONG} ORDER BY game, seat",
        (wanted,),
    )
    seated: dict[int, tuple[_Seat, ...]] = defaultdict(tuple)
    for game, level, profile, name, friend in rows:
        seated[game] += ((level, profile, name or "", friend),)
    return seated


def _figures(cursor: sqlite3.Cursor, kind: Any, profile: int, wanted: str) -> dict[int, Any]:
    """A profile that sat twice in one game has the figures of its first seat alone."""
    rows = cursor.execute(
        f"SELECT game, {', '.join(kind._fields)} FROM {_TABLES[kind]}"
        f" CROSS JOIN participants USING (game, seat) WHERE profile = ? AND game IN {_AMONG}",
        (profile, wanted),
    )
    return {row[0]: kind._make(row[1:]) for row in rows}


def rows_of(db: sqlite3.Connection, ids: Sequence[int]) -> dict[int, Row]:
    """Of those games that are still there, unread, so that a worker can read them."""
    rows = db.execute(f"SELECT * FROM games WHERE id IN {_AMONG}", (json.dumps(ids),))
    return {row["id"]: dict(row) for row in rows}


def own_names(db: sqlite3.Connection, profile: int, ids: Sequence[int]) -> dict[int, str]:
    """What the player was called in each game."""
    rows = db.execute(
        "SELECT id, json_extract(record, '$.players[' || seat || ']')"
        f" FROM games CROSS JOIN participants ON game = id WHERE profile = ? AND id IN {_AMONG}",
        (profile, json.dumps(ids)),
    )
    return {game: str(name) for game, name in rows}


def keep(db: sqlite3.Connection, row: Row, seat: int, figures: GameSummary | ReviewTotals) -> bool:
    """Keep figures made from a game's `row`, unless the game has since changed or gone."""
    statement = (
        f"REPLACE INTO {_TABLES[type(figures)]} (game, seat, {', '.join(figures._fields)})"
        f" SELECT id, ?{', ?' * len(figures)} FROM games"
        " WHERE id = ? AND record = ? AND status = ? AND watched = ?"
    )
    as_it_was = (row[column] for column in ("id", "record", "status", "watched"))
    return db.execute(statement, (seat, *figures, *as_it_was)).rowcount > 0


def delete(db: sqlite3.Connection, ids: Collection[int], profile: int) -> bool:
    """Take games out of a profile's history. One that is in another's too stays there.

    The newest should come first, so that few of them have later games in their matches.
    """
    for game in ids:
        db.execute(
            "UPDATE participants SET profile = NULL WHERE game = ? AND profile = ?", (game, profile)
        )
        shared = "SELECT 1 FROM participants WHERE game = ? AND profile IS NOT NULL"
        if not db.execute(shared, (game,)).fetchone():
            matches.keep_standings_after(db, game)
            db.execute("DELETE FROM games WHERE id = ?", (game,))
    return True
