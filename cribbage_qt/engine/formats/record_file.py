"""The `.crib` file: a record as one JSON object. docs/formats.md describes it."""

import json
from pathlib import Path

from cribbage_qt.engine.cards import names
from cribbage_qt.engine.formats import fields
from cribbage_qt.engine.formats.fields import Json, need
from cribbage_qt.engine.record import Counting, Deal, Record
from cribbage_qt.engine.replay import RecordError, replay
from cribbage_qt.engine.scoring import BEST_HAND

NEWEST_FORMAT = 2
MAX_BYTES = 1_000_000


def dumps(record: Record) -> str:
    """The record as JSON, one deal a line."""
    by_hand = record.counting is not Counting.AUTOMATIC
    head: Json = {
        "format": 2 if by_hand else 1,
        "players": record.players,
        "first_dealer": record.first_dealer,
        "scores": record.scores,
    }
    if record.seed is not None:
        head["seed"] = record.seed
    if by_hand:
        head["muggins"] = record.counting is Counting.MUGGINS
    deals = ",".join(f"\n  {json.dumps(_deal_json(deal, by_hand))}" for deal in record.deals)
    return f'{json.dumps(head, ensure_ascii=False)[:-1]},\n "deals": [{deals}]}}\n'


def _deal_json(deal: Deal, by_hand: bool) -> Json:
    return {
        "hands": [names(hand) for hand in deal.hands],
        "thrown": [names(cards) for cards in deal.thrown],
        "starter": str(deal.starter),
        "plays": names(deal.plays),
        **({"claims": deal.claims} if by_hand else {}),
    }


def read(path: Path) -> Record:
    """Read and check a file. Any fault, the disk's too, is a `RecordError`."""
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise RecordError(error.strerror) from None
    if len(data) > MAX_BYTES:
        raise RecordError("the file is over 1 MB, too large to be a game record")
    return loads(data)


def loads(data: str | bytes) -> Record:
    """Read a record and check it against the rules."""
    try:
        record = _record(fields.parse_object(data))
    except ValueError as error:
        raise RecordError(str(error)) from None
    replay(record)
    return record


def _record(source: Json) -> Record:
    version = need(source, "format")
    if type(version) is int and version > NEWEST_FORMAT:
        raise ValueError(f"format {version} is newer than this version of Cribbage Qt can read")
    counting = Counting.AUTOMATIC
    if fields.a_number(version, "format", 1, NEWEST_FORMAT) == 2:
        muggins = fields.a_flag(need(source, "muggins"), "muggins")
        counting = Counting.MUGGINS if muggins else Counting.BY_HAND
    first_dealer = fields.a_number(need(source, "first_dealer"), "first_dealer", 0, 1)
    deals = []
    for number, deal in enumerate(fields.a_list(need(source, "deals"), "deals"), 1):
        try:
            deals.append(_deal(fields.an_object(deal, "it"), counting))
        except ValueError as error:
            raise ValueError(f"deal {number}: {error}") from None
    record = Record(first_dealer, tuple(deals), counting=counting)
    if "players" in source:
        you, them = fields.a_list(source["players"], "players", 2)
        record = record._replace(
            players=(fields.a_text(you, "players"), fields.a_text(them, "players"))
        )
    if "scores" in source:
        record = record._replace(scores=fields.two_scores(source["scores"]))
    if source.get("seed") is not None:
        record = record._replace(seed=fields.a_text(source["seed"], "seed"))
    return record


def _deal(source: Json, counting: Counting) -> Deal:
    hands = fields.a_list(need(source, "hands"), "hands", 2)
    thrown = fields.a_list(need(source, "thrown"), "thrown", 2)
    claims = [] if counting is Counting.AUTOMATIC else source.get("claims", [])
    return Deal(
        hands=(fields.some_cards(hands[0], "hands", 6), fields.some_cards(hands[1], "hands", 6)),
        starter=fields.a_card(need(source, "starter"), "starter"),
        thrown=(fields.some_cards(thrown[0], "thrown"), fields.some_cards(thrown[1], "thrown")),
        plays=fields.some_cards(need(source, "plays"), "plays"),
        claims=tuple(
            fields.a_number(points, "claims", 0, BEST_HAND)
            for points in fields.a_list(claims, "claims")
        ),
    )
