"""The `.crib` file: a record as one JSON object. docs/reference/formats.md describes it."""

import json
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from cribbage_qt.engine.cards import names
from cribbage_qt.engine.formats import fields
from cribbage_qt.engine.formats.fields import Json, need
from cribbage_qt.engine.moves import Peg
from cribbage_qt.engine.record import NO_CLAIMS, Counting, Deal, Record, ShowRule, new_record
from cribbage_qt.engine.recount import misclaims
from cribbage_qt.engine.replay import RecordError, replay
from cribbage_qt.engine.rules import (
    FORMS,
    SCORINGS,
    SHORT,
    STANDARD,
    FirstCrib,
    House,
    Rules,
    form_named,
    to_hole,
)
from cribbage_qt.engine.scoring import BEST_HAND

NEWEST_FORMAT = 4
MAX_BYTES = 1_000_000
_LENIENT = "lenient"  # In format 3, a deal's muggins that goes by format 2's rule.
_FULL = "full"
_COATS = 3
# Each key, and the first format to have it.
_KEYS = {
    **dict.fromkeys(("format", "players", "first_dealer", "scores", "seed", "deals"), 1),
    **{"muggins": 2, "game": 3, "claimers": 3, "resigned": 4, "for_last": 4},
    **{"pegged": 4, "game_hole": 4, "first_crib": 1, "match_points": 1, "coats": 1},
}
_DEAL_KEYS = {
    **dict.fromkeys(("hands", "thrown", "starter", "plays"), 1),
    **{"claims": 2, "from_pack": 3, "claimed": 3, "muggins": 3, "forgiven": 4},
}


def format_of(record: Record) -> int:
    """The oldest format that can hold the record."""
    forgiving = any(deal.show_rule and deal.show_rule.forgiven for deal in record.deals)
    if record.resigned is not None or (record.for_last and any(record.scores)):
        return 4
    if record.real_cards or record.counting is Counting.FULL_MUGGINS:
        return 4
    if record.rules != STANDARD:
        return 3 + forgiving
    if record.counting is Counting.AUTOMATIC:
        return 3 + forgiving if any(deal.show_rule for deal in record.deals) else 1
    return 2 if record.claimers == (0,) and _as_format_2(record) == record else 3 + forgiving


def _as_format_2(record: Record) -> Record:
    """The record as that format would score it."""
    record = record._replace(deals=tuple(deal._replace(show_rule=None) for deal in record.deals))
    return _lenient(record, range(len(record.deals)) if record.counting is Counting.MUGGINS else ())


def _lenient(record: Record, places: Iterable[int]) -> Record:
    """With these deals under format 2's muggins, by which too high a claim cost nothing."""
    deals = list(record.deals)
    for n in places:
        rule = record.show_rule(n + 1)
        with suppress(ValueError):  # The replay will name what is wrong with the deal.
            errors = zip(rule.claimed, misclaims(record, n + 1), strict=False)
            if too_high := tuple(place for place, error in errors if error > 0):
                deals[n] = deals[n]._replace(show_rule=rule._replace(forgiven=too_high))
    return record._replace(deals=tuple(deals))


def dumps(record: Record) -> str:
    """The record as JSON, one deal a line."""
    version, by_hand = format_of(record), record.counting is not Counting.AUTOMATIC
    head: Json = {"format": version}
    rules, house = record.rules, record.house
    if version >= 3:
        head["game"] = rules.name
    if rules != (form := FORMS.get(rules.name)):
        if not (form and record.real_cards and rules == to_hole(form, rules.game_hole)):
            raise ValueError(f"a record cannot hold these changes to the {rules.name} rules")
        head["game_hole"] = rules.game_hole
    head |= {"players": record.players, "first_dealer": record.first_dealer}
    if any(record.scores) or not record.for_last:
        head["scores"] = record.scores
        head |= {"for_last": True} if record.for_last else {}
    if record.seed is not None:
        head["seed"] = record.seed
    if by_hand:
        full = record.counting is Counting.FULL_MUGGINS
        head["muggins"] = _FULL if full else record.counting is Counting.MUGGINS
        if version >= 3:
            head["claimers"] = record.claimers
    if record.resigned is not None:
        head["resigned"] = record.resigned
    head |= {key: now for key, now in house._asdict().items() if now != getattr(House(), key)}
    head |= {"coats": record.coats} if any(record.coats) else {}
    lists: Json = {"deals": [_deal_json(deal, version, by_hand) for deal in record.deals]}
    if record.real_cards:
        lists["pegged"] = [[[peg.side, peg.points] for peg in deal] for deal in record.pegged]
    text = json.dumps(head, ensure_ascii=False)[:-1]
    for key, deals in lists.items():
        text += f',\n "{key}": [' + ",".join(f"\n  {json.dumps(deal)}" for deal in deals) + "]"
    return text + "}\n"


def _deal_json(deal: Deal, version: int, by_hand: bool) -> Json:
    written: Json = {
        "hands": [names(hand) for hand in deal.hands],
        "thrown": [names(cards) for cards in deal.thrown],
        **({"from_pack": names(deal.from_pack)} if deal.from_pack else {}),
        "starter": str(deal.starter),
        "plays": names(deal.plays),
    }
    if by_hand or deal.claims:
        written["claims"] = deal.claims
    if version >= 3 and (rule := deal.show_rule):
        written["claimed"] = rule.claimed
        if rule.claimed:
            written["muggins"] = rule.counting is Counting.MUGGINS
        if rule.forgiven:
            written["forgiven"] = rule.forgiven
    return written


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
        source = fields.with_keys(fields.parse_object(data), _KEYS)
        record = _record(source)
    except ValueError as error:
        raise RecordError(str(error)) from None
    replay(record)
    return record


def read_form(source: Json) -> Rules:
    return form_named(fields.a_text(source["game"], "game")) if "game" in source else STANDARD


def read_scores(value: object, rules: Rules) -> tuple[int, ...]:
    scores = fields.a_list(value, "scores", rules.sides)
    return tuple(fields.a_number(score, "scores", 0, rules.game_hole - 1) for score in scores)


def _record(source: Json) -> Record:
    version = need(source, "format")
    if type(version) is int and version > NEWEST_FORMAT:
        raise ValueError(f"format {version} is newer than this version of Cribbage Qt can read")
    version = fields.a_number(version, "format", 1, NEWEST_FORMAT)
    _refuse_newer_keys(source, _KEYS, version)
    rules = read_form(source) if version >= 3 else STANDARD
    dealer = fields.a_number(need(source, "first_dealer"), "first_dealer", 0, rules.seats - 1)
    record = new_record(rules, dealer)
    if version >= 4 and source.get("muggins") == _FULL:
        record = record._replace(counting=Counting.FULL_MUGGINS)
    elif version == 2 or (version >= 3 and "muggins" in source):
        muggins = fields.a_flag(need(source, "muggins"), "muggins")
        record = record._replace(counting=Counting.MUGGINS if muggins else Counting.BY_HAND)
    if version >= 3 and "claimers" in source:
        record = record._replace(claimers=_numbers(source, "claimers", rules.seats - 1))
        if record.counting is Counting.AUTOMATIC:
            record = record._replace(counting=Counting.BY_HAND)
    deals, lenient = [], []
    for number, deal in enumerate(fields.a_list(need(source, "deals"), "deals"), 1):
        try:
            written = fields.with_keys(fields.an_object(deal, "it"), _DEAL_KEYS)
            deals.append(_deal(written, version, rules))
            lenient += [number - 1] if written.get("muggins") == _LENIENT else []
        except ValueError as error:
            raise ValueError(f"deal {number}: {error}") from None
    record = _with_the_house(source, record._replace(deals=tuple(deals)))
    if version >= 4 and "pegged" in source:
        record = _with_real_cards(source, record)
    elif source.get("game_hole", rules.game_hole) != rules.game_hole:
        raise ValueError('"game_hole" is only for a game with real cards')
    if record.counting is Counting.FULL_MUGGINS and any(deal.show_rule for deal in deals):
        raise ValueError('under full muggins, no deal has "claimed"')
    by_hand = record.counting is not Counting.AUTOMATIC or any(deal.show_rule for deal in deals)
    if by_hand and not rules.allows_claims:
        raise ValueError(f"{rules.name} is never counted by hand")
    if "players" in source:
        players = fields.a_list(source["players"], "players", rules.seats)
        record = record._replace(players=tuple(fields.a_text(name, "players") for name in players))
    if "scores" in source:
        record = record._replace(scores=read_scores(source["scores"], record.rules), for_last=0)
    if version >= 4 and fields.a_flag(source.get("for_last", False), "for_last"):
        record = record._replace(for_last=rules.for_last)
    if source.get("seed") is not None:
        record = record._replace(seed=fields.a_text(source["seed"], "seed"))
    if version >= 4 and (seat := source.get("resigned")) is not None:
        record = record._replace(resigned=fields.a_number(seat, "resigned", 0, rules.seats - 1))
    return _as_format_2(record) if version == 2 else _lenient(record, lenient)


def _with_the_house(source: Json, record: Record) -> Record:
    first_crib = source.get("first_crib", House().first_crib)
    if first_crib not in list(FirstCrib):
        raise ValueError(f'"first_crib" must be one of {", ".join(FirstCrib)}')
    given = fields.a_list(source.get("match_points", [*House().match_points]), "match_points", 3)
    if (points := next((one for one in SCORINGS if [*one] == given), None)) is None:
        raise ValueError(f'"match_points" must be one of {json.dumps(SCORINGS)[1:-1]}')
    coats = fields.a_list(source["coats"], "coats", record.rules.seats) if "coats" in source else []
    return record._replace(
        house=House(FirstCrib(first_crib), points),
        coats=tuple(fields.a_number(coat, "coats", 0, _COATS - 1) for coat in coats),
    )


def _with_real_cards(source: Json, record: Record) -> Record:
    rules = record.rules
    if record.deals:
        raise ValueError('a game has "deals" or "pegged", and not both')
    if (hole := source.get("game_hole", rules.game_hole)) != rules.game_hole:
        if hole != SHORT.game_hole or rules.seats == 2:
            raise ValueError(f'"game_hole" can only be {SHORT.game_hole}, for three or four')
        rules = to_hole(rules, hole)

    def peg(value: object) -> Peg:
        side, points = fields.a_list(value, "pegged", 2)
        side = fields.a_number(side, "pegged", 0, rules.sides - 1)
        return Peg(side, fields.a_number(points, "pegged", 1, rules.game_hole))

    deals = (fields.a_list(deal, "pegged") for deal in fields.a_list(source["pegged"], "pegged"))
    return record._replace(rules=rules, pegged=tuple(tuple(map(peg, d)) for d in deals) or ((),))


def _refuse_newer_keys(source: Json, keys: dict[str, int], version: int) -> None:
    """To pass over a key that this format lacks would score the game wrongly."""
    for key, needs in keys.items():
        given = source.get(key) or (key == "resigned" and type(source.get(key)) is int)
        if version < needs and given and (key != "game" or _names_another_form(source)):
            raise ValueError(f'"{key}" needs "format": {needs}, and this is format {version}')


def _names_another_form(source: Json) -> bool:
    """In the older formats "game" was free for any use, such as a title."""
    try:
        return read_form(source) != STANDARD
    except ValueError:
        return False


def _deal(source: Json, version: int, rules: Rules) -> Deal:
    _refuse_newer_keys(source, _DEAL_KEYS, version)
    hands = fields.a_list(need(source, "hands"), "hands", rules.seats)
    thrown = fields.a_list(need(source, "thrown"), "thrown", rules.seats)
    claims = source.get("claims", []) if version > 1 else []
    from_pack = need(source, "from_pack") if rules.from_pack else []
    return Deal(
        hands=tuple(fields.some_cards(hand, "hands", rules.dealt) for hand in hands),
        starter=fields.a_card(need(source, "starter"), "starter"),
        thrown=tuple(fields.some_cards(cards, "thrown") for cards in thrown),
        plays=fields.some_cards(need(source, "plays"), "plays"),
        claims=tuple(
            fields.a_number(points, "claims", 0, BEST_HAND)
            for points in fields.a_list(claims, "claims")
        ),
        from_pack=fields.some_cards(from_pack, "from_pack", rules.from_pack),
        show_rule=_show_rule(source, rules) if version >= 3 and "claimed" in source else None,
    )


def _show_rule(source: Json, rules: Rules) -> ShowRule:
    if not (claimed := _numbers(source, "claimed", rules.seats)):
        return NO_CLAIMS
    muggins = source.get("muggins", False)
    if muggins != _LENIENT and not fields.a_flag(muggins, "muggins"):
        return ShowRule(Counting.BY_HAND, claimed)
    forgiven = _numbers(source, "forgiven", rules.seats) if "forgiven" in source else ()
    return ShowRule(Counting.MUGGINS, claimed, forgiven)


def _numbers(source: Json, key: str, most: int) -> tuple[int, ...]:
    return tuple(
        sorted({fields.a_number(n, key, 0, most) for n in fields.a_list(source[key], key)})
    )
