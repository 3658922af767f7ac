import json
from copy import deepcopy
from random import Random

import pytest

from cribbage_qt.engine.cards import DECK
from cribbage_qt.engine.game import Phase
from cribbage_qt.engine.moves import Play
from cribbage_qt.engine.record import Counting, put
from cribbage_qt.engine.replay import taken_back
from cribbage_qt.engine.rules import PARTNERS, SHORT
from cribbage_qt.remote import messages as m
from cribbage_qt.remote.guest import Fault
from cribbage_qt.table import requests as r
from tests.remote.table import Person

GAMES = [{"rules": SHORT, "counting": Counting.MUGGINS}, {"rules": PARTNERS}]
JUNK = [
    None,
    True,
    -1,
    0,
    1,
    2,
    3,
    7,
    10**30,
    0.5,
    "",
    [99, "H"],
    "hard",
    "\ud800",
    "x" * 999,
    [],
    {},
]


def spoiled(value, dice):
    """With one part, at any depth, changed, doubled or dropped."""
    if not (value and isinstance(value, list | dict)) or dice.random() < 0.08:
        return dice.choice([*JUNK, list(dice.choice(DECK)), [value], [list(dice.choice(DECK))]])
    key = dice.choice(list(value) if isinstance(value, dict) else range(len(value)))
    if isinstance(value, dict) and "seen" in value and dice.random() < 0.5:
        key = "seen"
    value = value.copy()
    if dice.random() < 0.1:
        value.pop(key)
    elif isinstance(value, list) and dice.random() < 0.1:
        value.append(value[key])
    else:
        value[key] = spoiled(value[key], dice)
    return value


def bad(data, dice):
    if dice.random() < 0.1:
        return dice.choice([data[: len(data) // 2], dice.randbytes(40), b"[" * 99_999, data * 999])
    return json.dumps(spoiled(json.loads(data), dice)).encode()


@pytest.mark.parametrize("game", GAMES, ids=str)
def test_no_spoiled_or_stale_message_harms_the_hosts_game(tables, game):
    dice, table = Random(1), tables(**game).begin()
    host, link = table.host.live, table.host.links[1]
    for _ in range(40):
        table.play(1)
        sent = [data for to, data in table.net.heard if to is link and b"NextDeal" not in data]
        stored, record = table.host.stored, host.game.record
        for data in sent[-5:]:
            link.received(data)
        hands = record.deals[-1].hands
        for card in hands[0] + (() if 1 in host.game.to_move else hands[1]):
            link.received(m.dumps(m.Moved.of(host.moment, Play(card))))
        assert table.host.stored == stored
        for _ in range(10):
            table.net.time += 1
            link.received(bad(dice.choice(sent), dice))
        assert host.game.record == record
    table.ask(table.host, r.Resign(0))
    assert table.guest.live.over and table.guest.live.game.record == host.game.record


@pytest.mark.parametrize("game", GAMES, ids=str)
def test_no_spoiled_or_stale_report_takes_back_what_a_guest_has_seen(tables, game):
    dice, table = Random(2), tables(**game).begin()
    guest, refused = table.guest.live, 0
    for _ in range(25):
        table.play(2)
        sent = [data for to, data in table.net.heard if to is guest.link and b"Report" in data]
        for _ in range(15):
            table.net.time += 1
            story, stored = list(guest.story), table.guest.stored
            # A spoiled report may tell of another game that is just as possible.
            kept = vars(guest) | {"saved": deepcopy(guest.saved), "story": list(story)}
            guest.link.received(bad(sent[-1], dice) if dice.random() < 0.8 else dice.choice(sent))
            assert guest.story[: len(story)] == story
            if guest.fault:
                refused += 1
                assert (guest.story, table.guest.stored) == (story, stored)
            vars(guest).update(kept)
    assert refused > 100


def test_a_flood_costs_only_the_connection(table):
    link, record = table.host.link, table.host.live.game.record
    sent = next(n for n in range(5000) if link.received(b"{}") or not link.open)
    table.wait(1)
    assert sent <= 1000 and link.open and table.host.live.game.record == record


def cheat(table, record, **changes):
    table.host.live.note(**changes)
    table.host.live.rewrite(record)
    table.net.deliver()
    return table.guest.live.fault


def test_a_host_cannot_undo_alone(table):
    record = taken_back(table.host.live.game.record, [0])
    assert cheat(table, record) is Fault.AGAINST_THE_RULES
    assert cheat(table, record, undos=1) is Fault.AGAINST_THE_RULES


def test_a_refused_undo_is_no_consent_to_a_later_one(table):
    table.ask(table.guest, r.AskUndo()).ask(table.host, r.AnswerUndo(False))
    record = taken_back(table.host.live.game.record, [0])
    assert cheat(table, record, undos=1) is Fault.AGAINST_THE_RULES


def test_a_host_cannot_move_or_resign_for_a_guest_or_change_the_terms(table):
    host = table.host.live
    table.play_until(lambda: host.game.to_move == (1,) and host.game.phase is Phase.PLAY)
    game = host.game
    for record in (
        game.apply(game.legal_moves(1)[0])[0].record,
        game.record._replace(resigned=1),
        game.record._replace(scores=(5, 0)),
    ):
        assert cheat(table, record) is Fault.AGAINST_THE_RULES
        assert cheat(table, game.record) is None


def test_a_host_who_changes_a_hidden_card_is_found_out_at_the_end(tables):
    table = tables(SHORT).begin()
    record = table.host.live.game.record
    deal = record.deals[0]
    spare = next(c for c in DECK if c not in (*sum(deal.hands, ()), deal.starter))
    hands = put(deal.hands, 0, (spare, *deal.hands[0][1:]))
    assert cheat(table, record.with_last(deal._replace(hands=hands))) is None
    assert table.play(500).guest.live.fault is Fault.UNFAIR
    assert table.guest.history == []


def test_a_host_who_picks_another_seed_is_found_out_at_the_end(tables):
    table = tables(SHORT).begin()
    assert cheat(table, table.host.live.game.record._replace(seed="mine")) is None
    assert table.play(500).guest.live.fault is Fault.UNFAIR


def test_a_guests_share_is_sent_only_after_the_seal_and_must_be_the_promised_one(tables):
    table = tables()
    table.people.append(Person(table.net, "Bob"))
    table.guest.join(table.host.link.code)
    while not table.host.live.meeting.sealed:
        assert not any(b"share" in data for _, data in table.net.heard)
        table.net.deliver(1)
    table.host.link.received(m.dumps(m.Reveal("another")))
    assert table.host.live.gathering
    table.net.deliver()
    assert table.host.live.cut
