"""Turns the tables of friends in stores 6 and 7 into games like any other.

Those stores kept an unfinished game apart, in `sittings`. A finished one was turned so that the
person here was player 0, and if it had been resigned it was stored as abandoned.
"""

import json
import sqlite3
import zlib
from contextlib import suppress
from datetime import datetime
from typing import Any

from cribbage_qt import serial
from cribbage_qt.engine.cards import Cards
from cribbage_qt.engine.deals import seed_of, seeded_deal
from cribbage_qt.engine.formats import record_file
from cribbage_qt.engine.formats.typed_cards import parse_card
from cribbage_qt.engine.match import GameResult, Match, result_of
from cribbage_qt.engine.record import Counting, Record, new_record, put, turned_to
from cribbage_qt.engine.replay import replay
from cribbage_qt.engine.rules import FORMS
from cribbage_qt.engine.scoring import MAX_COUNT
from cribbage_qt.engine.seen import SeenDeal, imagined
from cribbage_qt.storage import friends
from cribbage_qt.storage.saved_game import Meeting, Participant, Who

Json = dict[str, Any]

_GARBLED = (ValueError, TypeError, LookupError, AttributeError, zlib.error)
_TABLE = "earlier"  # Both programs must name it alike, and each such table has its own friend.


def take_in(db: sqlite3.Connection) -> None:
    """This is part of a released migration, so it writes only the columns that there were then."""
    for game, winner in db.execute("SELECT game, winner FROM friend_games").fetchall():
        with suppress(*_GARBLED):  # A garbled game is dealt with when it is next read.
            _take_in_game(db, game, winner)
    for sitting in db.execute("SELECT * FROM sittings ORDER BY played").fetchall():
        with suppress(*_GARBLED):
            _take_in_sitting(db, dict(sitting))
    db.execute("DROP TABLE sittings")
    db.execute("DROP TABLE friend_games")


def _take_in_game(db: sqlite3.Connection, game: int, winner: int) -> None:
    text, status = db.execute("SELECT record, status FROM games WHERE id = ?", (game,)).fetchone()
    seated = db.execute(
        "SELECT * FROM participants WHERE game = ? ORDER BY seat", (game,)
    ).fetchall()
    for one, name in zip(seated, json.loads(text)["players"], strict=True):
        if one["kind"] == Who.FRIEND and seated[0]["profile"]:
            friend = _meet(db, seated[0]["profile"], name, "", "")
            statement = "UPDATE participants SET friend = ? WHERE game = ? AND seat = ?"
            db.execute(statement, (friend, game, one["seat"]))
    if status == "abandoned":
        # Only the winner was kept. Of more than two, the first person who fits that gave up.
        record = record_file.loads(text)
        people = (one["seat"] for one in seated if one["kind"] != Who.COMPUTER)
        endings = [record._replace(resigned=seat) for seat in people]
        beaten = [one for one in endings if record.rules.side_of(one.resigned or 0) != winner]
        _rewrite(db, game, min(beaten, key=lambda one: replay(one)[0].winner != winner))


def _take_in_sitting(db: sqlite3.Connection, row: Json) -> None:
    state = json.loads(row["state"] or _packed(db, f"sitting {row['id']}"))
    report, hosting, visiting = state["report"], state["hosting"], state["visiting"] or {}
    own, terms, number = report["seat"], report["terms"], report["number"]
    secrets = (
        dict(enumerate(hosting["secrets"])) if hosting else {report["host"]: visiting["secret"]}
    )
    seated = [
        _participant(db, row, report, n, secrets.get(n, "")) for n in range(len(report["seats"]))
    ]
    if not number:
        return
    record = _record(report, hosting)
    game, earlier = replay(record)[0], tuple(GameResult(**one) for one in report["results"])
    over, owed = game.winner is not None, tuple(hosting["owed"]) if hosting else ()
    match = Match(
        terms["target"], terms["by_points"], f"{row['id']}-{number - len(earlier)}", terms["card"]
    )
    if over and not (owed or match.goes_on([*earlier, result_of(game)], record.rules.sides)):
        return
    blank = ("",) * len(seated)
    sent = visiting.get("sent") or {"thrown": [], "laid": [], "claim": None}
    meeting = Meeting(
        _TABLE,
        report["host"],
        number,
        earlier,
        tuple(report["commitments"]),
        tuple(hosting["shares"]) if hosting else blank,
        sealed=True,
        undos=report["undos"],
        owed=owed,
        sent=" ".join(sent["thrown"] + sent["laid"])
        if sent["claim"] is None
        else str(sent["claim"]),
        agreed_undos=visiting.get("agreed_undos", 0),
        resigning=visiting.get("resigning", False),
    )
    for (stored,) in db.execute("SELECT id FROM games WHERE match_id = ?", (match.id,)).fetchall():
        _turn_back(db, stored, own)
    stored, ended = db.execute(
        "SELECT id, ended FROM friend_games JOIN games ON id = game"
        " WHERE sitting = ? AND number = ?",
        (row["id"], number),
    ).fetchone() or (None, None)
    assisted = {*row["assisted"].split(), *["undo"] * bool(report["undos"])}
    columns = {
        "id": stored,
        "began": row["began"],
        "ended": (ended or row["played"]) if over else None,
        "form": record.rules.name,
        "level": next((one.level for one in seated if one.kind is Who.COMPUTER), ""),
        "status": "finished" if over else "playing",
        "match_id": match.id if match.target else None,
        "match_target": match.target or None,
        "match_by_points": match.by_points + match.card if match.target else None,
        "watched": len(seated) + 1 if over else len(report["sight"][-1]["shown"]),
        "assisted": " ".join(sorted(assisted | {*["stand_in"] * bool(report["stood_in_for"])})),
        "record": record_file.dumps(record),
        "waiting": True,
        "played": round(datetime.fromisoformat(row["played"]).timestamp() * 10**6),
        "resigned": record.resigned,
        # With no commitments, a guest had taken it over to finish against the computer.
        "meeting": serial.dumps(meeting) if meeting.commitments else None,
    }
    statement = f"REPLACE INTO games ({', '.join(columns)}) VALUES (:{', :'.join(columns)})"
    stored = db.execute(statement, columns).lastrowid
    seats = [(stored, seat, *one[:4]) for seat, one in enumerate(seated)]
    into = "participants (game, seat, kind, level, profile, friend)"
    db.executemany(f"REPLACE INTO {into} VALUES (?, ?, ?, ?, ?, ?)", seats)


def _participant(
    db: sqlite3.Connection, row: Json, report: Json, seat: int, secret: str
) -> Participant:
    one = report["seats"][seat]
    if one["level"]:
        return Participant(Who.COMPUTER, one["level"])
    if seat == report["seat"]:
        return Participant(Who.PERSON, profile=row["profile"])
    friend = secret and _meet(db, row["profile"], one["name"], secret, row["server"])
    return Participant(Who.FRIEND, one["stand_in"], friend=friend)


def _record(report: Json, hosting: Json | None) -> Record:
    ending, rules = report["ending"], FORMS[report["terms"]["rules"]]
    resigned = ending["resigned"] if ending else None
    if hosting:
        return record_file.loads(hosting["record"])._replace(resigned=resigned)
    blank = new_record(rules, report["first_dealer"])
    blank = blank._replace(players=tuple(one["name"] for one in report["seats"]))
    if (counting := Counting[report["terms"]["counting"].upper()]) is not Counting.AUTOMATIC:
        people = tuple(n for n, one in enumerate(report["seats"]) if not one["level"])
        blank = blank._replace(counting=counting, claimers=people)
    seen = [_seen(one, report["seat"], blank, n) for n, one in enumerate(report["sight"], 1)]
    if not ending:
        return imagined(blank, seen)
    seed, deals = seed_of(ending["shares"]), []
    for n, (one, thrown) in enumerate(zip(seen, ending["thrown"], strict=True), 1):
        cards = seeded_deal(seed, n, blank.dealer_of(n), rules)
        throws = tuple(map(_cards, thrown))
        deals.append(cards._replace(thrown=throws, plays=one.plays, claims=one.claims))
    return blank._replace(seed=seed, deals=tuple(deals), resigned=resigned)


def _seen(one: Json, own: int, blank: Record, number: int) -> SeenDeal:
    seats, plays, thrown = blank.rules.seats, _cards(one["plays"]), _cards(one["thrown"])
    laid = dict(zip(plays, one["laid_by"], strict=True))
    order = blank.rules.round_from(blank.dealer_of(number))
    shown = dict(zip((*order, seats), map(_cards, one["shown"]), strict=False))
    hands = tuple(shown.get(n) or tuple(c for c in plays if laid[c] == n) for n in range(seats))
    return SeenDeal(
        put(hands, own, tuple(card for card in _cards(one["hand"]) if card not in thrown)),
        put(((),) * seats, own, thrown),
        tuple(one["threw"]),
        one["starter"] and parse_card(one["starter"]),
        plays,
        one["turn"],
        MAX_COUNT - one["room"],
        shown.get(seats, ()),
        tuple(one["claims"]),
    )


def _turn_back(db: sqlite3.Connection, game: int, own: int) -> None:
    """The games of a match that goes on must all number their seats as the host does."""
    if own:
        (text,) = db.execute("SELECT record FROM games WHERE id = ?", (game,)).fetchone()
        seats = (record := record_file.loads(text)).rules.seats
        _rewrite(db, game, turned_to(seats - own, record))
        db.execute(
            "UPDATE participants SET seat = (seat + ?) % ? - ? WHERE game = ?",
            (own, seats, seats, game),
        )
        db.execute("UPDATE participants SET seat = seat + ? WHERE game = ?", (seats, game))


def _rewrite(db: sqlite3.Connection, game: int, record: Record) -> None:
    statement = "UPDATE games SET record = ?, resigned = ?, status = 'finished' WHERE id = ?"
    db.execute(statement, (record_file.dumps(record), record.resigned, game))
    for cache in ("reviews", "summaries", "grades"):
        db.execute(f"DELETE FROM {cache} WHERE game = ?", (game,))


def _meet(db: sqlite3.Connection, profile: int, name: str, secret: str, server: str) -> str:
    friends.write(
        db, friend := friends.on_meeting(friends.known(db), profile, name, secret, server)
    )
    return friend.id


def _packed(db: sqlite3.Connection, name: str) -> str:
    """A backup keeps a table's state compressed."""
    with suppress(sqlite3.OperationalError):
        (data,) = db.execute("SELECT data FROM packed WHERE name = ?", (name,)).fetchone()
        return str(json.loads(zlib.decompress(data)))
    return ""


def _cards(names: list[str]) -> Cards:
    return tuple(map(parse_card, names))
