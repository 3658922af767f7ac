"""Adds to a store whatever a backup, or another store, has and it lacks."""

import sqlite3
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from cribbage_qt.engine.names import unlike
from cribbage_qt.storage import backup, database, friends, past_games, profiles, rescue
from cribbage_qt.storage.backup import GAME_TABLES, HELD_BACK, Belongings
from cribbage_qt.storage.database import Damaged, Row
from cribbage_qt.storage.friends import Friend
from cribbage_qt.storage.same_game import twin_of
from cribbage_qt.storage.saved_game import FIRST_PROFILE, Participant
from cribbage_qt.storage.steps import Steps, in_batches
from cribbage_qt.storage.store_file import StoreFile

T = TypeVar("T")

_BATCH = 100
_REPLAYED = 30  # The latest games.
_COMPARED = 20  # Of a player's oldest games, and of their newest, to see who they are here.
_ANSWER = "profile, given, course, theme, drill, was_right, day"
_HANDS = "SELECT * FROM kept_hands"


class Unreadable(Exception):
    """The file is not a backup, or is damaged beyond use."""


class NotSaved(Exception):
    """The store cannot be written. What was added before that stays."""


class Restored(NamedTuple):
    added: int = 0  # Games, as the next two are.
    advanced: int = 0  # Unfinished here, and further on in the backup.
    unreadable: int = 0
    players: int = 0  # New ones, as `answers` are.
    answers: int = 0


class _Game(NamedTuple):
    row: Row
    record: Row
    seated: tuple[Participant, ...]
    others: dict[str, list[Row]]  # By table.


Settle = Callable[[Belongings, dict[int, int], bool], object]


def restore(path: Path, store: StoreFile, settle: Settle) -> Steps[Restored]:
    """It may be stopped at any step and run again. It raises `OSError` and `TooNew` too.

    `settle` is given the belongings, each profile's id here, and whether the store was unused.
    """
    path.open("rb").close()  # For the system's word on why not, which SQLite does not give.
    try:
        source = yield lambda: rescue.reader(path)
    except database.ERRORS:
        raise Unreadable from None
    with closing(source):
        try:
            return (yield from _Restoring(source, store).run(settle))
        except database.ERRORS:  # The store's own never get this far.
            raise Unreadable from None


class _Restoring:
    """The backup is never read within a write, where its faults would pass for the store's."""

    def __init__(self, source: sqlite3.Connection, store: StoreFile) -> None:
        self._source, self._store = source, store
        self._counts: Counter[str] = Counter()
        self._whose: dict[int, int] = {}  # Each profile's id here.
        self._taken: set[int] = set()
        with closing(database.in_memory()) as usual:
            if _columns(source) != _columns(usual):
                raise Damaged
        self._ids = backup.all_ids(source)

    def run(self, settle: Settle) -> Steps[Restored]:
        source = self._source
        belongings, names = _belongings(source), profiles.names(source)
        samples = {profile: self._samples(profile) for profile in names}
        answers = [tuple(row) for row in source.execute(f"SELECT {_ANSWER} FROM answers")]
        met, hands = friends.known(source), list(map(dict, source.execute(_HANDS)))
        unused = self._change(_is_unused)
        self._counts += self._change(lambda db: self._add_people(db, names, samples, unused))
        self._counts += self._change(lambda db: self._add_practice(db, answers))
        self._change(lambda db: self._add_friends(db, met))
        self._change(lambda db: self._add_hands(db, hands))
        settle(belongings, self._whose, unused)
        yield from in_batches(self._ids, _BATCH, self._add_games)
        return Restored(**self._counts)

    def _change(self, write: Callable[[sqlite3.Connection], T]) -> T:
        answer = self._store.change(lambda db: (write(db),))
        if answer is None:
            raise NotSaved(self._store.cause)
        return answer[0]

    def _samples(self, profile: int) -> list[_Game]:
        ids = past_games.ids_of(self._source, profile)
        return [game for n in {*ids[:_COMPARED], *ids[-_COMPARED:]} if (game := self._read(n))]

    def _add_people(
        self,
        db: sqlite3.Connection,
        names: dict[int, str],
        samples: dict[int, list[_Game]],
        unused: bool,
    ) -> Counter[str]:
        """Someone is known by a game that both have, even after a change of name, or by name."""
        here, whose = profiles.names(db), {}
        for profile, games in samples.items():
            known = (n for game in games if (n := _seated_here(db, game, profile)) in here)
            if found := next(known, None):
                whose[profile] = found
        for profile, name in names.items():
            free = (n for n in here if n not in whose.values())
            alike = (n for n in free if here[n].casefold() == name.casefold())
            if profile not in whose and (found := next(alike, None)):
                whose[profile] = found
        new = [profile for profile in names if profile not in whose]
        for profile in new:
            nobodys = (
                unused and here.get(FIRST_PROFILE) == "" and FIRST_PROFILE not in whose.values()
            )
            number = FIRST_PROFILE if nobodys else _if_never_used(db, "profiles", profile)
            name = unlike(names[profile], profiles.names(db).values())
            whose[profile] = profiles.write(db, number, name)
        self._whose = whose
        return Counter(players=len(new))

    def _add_practice(self, db: sqlite3.Connection, answers: list[tuple[Any, ...]]) -> Counter[str]:
        theirs = Counter((self._whose[n], *rest) for n, *rest in answers if n in self._whose)
        ours = Counter(map(tuple, db.execute(f"SELECT {_ANSWER} FROM answers")))
        lacking = list((theirs - ours).elements())
        db.executemany(f"INSERT INTO answers ({_ANSWER}) VALUES (?, ?, ?, ?, ?, ?, ?)", lacking)
        return Counter(answers=len(lacking))

    def _add_friends(self, db: sqlite3.Connection, met: list[Friend]) -> None:
        here = friends.known(db)
        for one in met:
            profile = self._whose.get(one.profile)
            if profile and not any(other.id == one.id for other in here):
                name = unlike(one.name, [other.name for other in here if other.profile == profile])
                friends.write(db, one._replace(profile=profile, name=name))

    def _add_hands(self, db: sqlite3.Connection, hands: list[Row]) -> None:
        for hand in hands:
            if profile := self._whose.get(hand["profile"]):
                _insert(db, "kept_hands", hand | {"profile": profile})

    def _read(self, number: int) -> _Game | None:
        source = self._source
        with suppress(*database.ERRORS, TypeError, LookupError):
            found = dict(source.execute("SELECT * FROM games WHERE id = ?", (number,)).fetchone())
            if found["status"] == "playing" and (held := backup.unpacked(source, f"game {number}")):
                found |= {column: held[column] for column in HELD_BACK if column in held}
            row, record = database.checked(found, number in self._ids[-_REPLAYED:])
            statement = "SELECT * FROM {} WHERE game = ?"
            others = {
                table: list(map(dict, source.execute(statement.format(table), (number,))))
                for table in GAME_TABLES
            }
            seated = database.participants_of(source, number, len(record["players"]))
            return _Game(row, record, seated, others)
        return None

    def _add_games(self, ids: Sequence[int]) -> None:
        games = [game for number in ids if (game := self._read(number))]

        def add(db: sqlite3.Connection) -> dict[int, str]:
            done: dict[int, str] = {}
            for game in games:
                number, how = self._add_game(db, game, done)
                done[number] = how
            return done

        done = self._change(add)
        self._taken.update(done)
        self._counts.update(filter(None, done.values()))
        self._counts["unreadable"] += len(ids) - len(games)

    def _add_game(
        self, db: sqlite3.Connection, game: _Game, done: dict[int, str]
    ) -> tuple[int, str]:
        """Its id here, and the count that it adds to, if any."""
        seated = [one._replace(profile=self._whose.get(one.profile or 0)) for one in game.seated]
        twin = twin_of(db, game.row, game.record, lambda n: n in done or n in self._taken)
        if twin and not twin.is_behind:
            # Someone who has deleted a shared game, or been removed, takes their seat again.
            db.executemany(
                "UPDATE participants SET profile = ?"
                " WHERE game = ? AND seat = ? AND profile IS NULL",
                [(one.profile, twin.id, seat) for seat, one in enumerate(seated) if one.profile],
            )
            return twin.id, ""
        number = twin.id if twin else _if_never_used(db, "games", game.row["id"])
        number = database.write_row(db, game.row | {"id": number}, seated)
        for table, rows in game.others.items():
            for row in rows:
                _insert(db, table, row | {"game": number})
        return number, "advanced" if twin else "added"


def _columns(db: sqlite3.Connection) -> list[list[str]]:
    tables = ("games", "participants", "profiles", "answers", "friends", "kept_hands", *GAME_TABLES)
    return [[row["name"] for row in db.execute(f"PRAGMA table_info({table})")] for table in tables]


def _belongings(source: sqlite3.Connection) -> Belongings:
    match backup.unpacked(source, "belongings"):
        case None:
            return Belongings(FIRST_PROFILE, {}, {})
        case {"current": int(current), "preferences": dict(preferences), "files": dict(files)}:
            return Belongings(current, preferences, files)
    raise Damaged


def _is_unused(db: sqlite3.Connection) -> bool:
    """Whether there is one player, who has neither played nor practised."""
    signs = (
        "SELECT 1 FROM games WHERE waiting OR status != 'playing'"
        " UNION ALL SELECT 1 FROM answers UNION ALL SELECT 1 FROM friends"
        " UNION ALL SELECT 1 FROM kept_hands"
    )
    return len(profiles.names(db)) == 1 and not db.execute(signs).fetchone()


def _seated_here(db: sqlite3.Connection, game: _Game, profile: int) -> int | None:
    """Who has a backup's profile's seat, in this store's copy of one of their games."""
    twin = twin_of(db, game.row, game.record, lambda _number: False)
    seat = [one.profile for one in game.seated].index(profile)
    statement = "SELECT profile FROM participants WHERE game = ? AND seat = ?"
    row = twin and db.execute(statement, (twin.id, seat)).fetchone()
    return row[0] if row else None


def _if_never_used(db: sqlite3.Connection, table: str, number: int) -> int | None:
    """A row keeps its id where it can, so that a new store comes out just as the old one was."""
    row = db.execute("SELECT seq FROM sqlite_sequence WHERE name = ?", (table,)).fetchone()
    return number if number > (row[0] if row else 0) else None


def _insert(db: sqlite3.Connection, table: str, row: Row) -> None:
    marks = ", ".join("?" * len(row))
    db.execute(f"INSERT OR IGNORE INTO {table} VALUES ({marks})", tuple(row.values()))
