import json
from random import Random

import pytest

from cribbage_qt.engine.cards import DECK
from cribbage_qt.engine.game import Phase
from cribbage_qt.engine.moves import Play
from cribbage_qt.engine.record import Counting, put
from cribbage_qt.engine.replay import replay, taken_back
from cribbage_qt.engine.rules import PARTNERS, SHORT
from cribbage_qt.remote import messages as m
from cribbage_qt.remote.guest import Fault
from cribbage_qt.remote.report import Terms

JUNK = [None, True, -1, 0, 1, 2, 3, 7, 10**30, 0.5, "", "5H", "hard", "\ud800", "x" * 999, [], {}]


def spoiled(value, dice):
    """With one part, at any depth, changed, doubled or dropped."""
    if not (value and isinstance(value, list | dict)) or dice.random() < 0.08:
        return dice.choice([*JUNK, str(dice.choice(DECK)), [value], [str(dice.choice(DECK))]])
    key = dice.choice(list(value) if isinstance(value, dict) else range(len(value)))
    if isinstance(value, dict) and "sight" in value and dice.random() < 0.5:
        key = "sight"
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


@pytest.mark.parametrize("terms", [Terms(SHORT, Counting.MUGGINS), Terms(PARTNERS)], ids=str)
def test_no_spoiled_or_stale_message_harms_the_hosts_game(tables, terms):
    dice, table = Random(1), tables(terms).seat_everyone().begin()
    host, link = table.host.party, table.host.party.links[1]
    for _ in range(40):
        table.play(1)
        sent = [data for listener, data in table.net.heard if listener is link]
        stored, record = table.host.stored, host._referee.hosting.record
        for data in sent[-5:]:
            link.received(data)
        hands = record.deals[-1].hands
        for card in hands[0] + (() if 1 in host.to_move else hands[1]):
            link.received(m.dumps(m.Moved.of(host.report.moment, Play(card))))
        assert table.host.stored == stored
        for _ in range(10):
            table.net.time += 1
            link.received(bad(dice.choice(sent), dice))
        assert host._referee.hosting.record == record
    host.resign()
    table.net.deliver()
    assert table.guest.party.finished == host.finished is not None


@pytest.mark.parametrize("terms", [Terms(SHORT, Counting.MUGGINS), Terms(PARTNERS)], ids=str)
def test_no_spoiled_or_stale_report_takes_back_what_a_guest_has_seen(tables, terms):
    dice, table = Random(2), tables(terms).seat_everyone()
    guest, refused = table.guest.party, 0
    table.begin()
    for _ in range(30):
        table.play(2)
        sent = [data for to, data in table.net.heard if to is guest.link and b"Report" in data]
        for _ in range(15):
            table.net.time += 1
            story, stored = guest.story, table.guest.stored
            # A spoiled report may tell of another game that is just as possible.
            kept = dict(vars(guest))
            guest.link.received(bad(sent[-1], dice) if dice.random() < 0.8 else dice.choice(sent))
            assert guest.story[: len(story)] == story
            if guest.fault:
                refused += 1
                assert (guest.story, table.guest.stored) == (story, stored)
            vars(guest).update(kept)
    assert refused > 100


def test_a_flood_costs_only_the_connection(table):
    link, record = table.host.party.links[1], table.host.party._referee.hosting.record
    sent = next(n for n in range(5000) if link.received(b"{}") or not link.open)
    table.wait(1)
    assert sent <= 1000 and link.open and table.host.party._referee.hosting.record == record


def cheat(table, record=None, **changes):
    referee = table.host.party._referee
    referee.report = referee.report._replace(**changes)
    referee._play_on(replay(record or referee.game.record)[0])
    table.host.party._publish()
    table.net.deliver()
    return table.guest.party.fault


def test_a_host_cannot_undo_alone(table):
    record = taken_back(table.host.party._referee.game.record, [0])
    assert cheat(table, record) is Fault.AGAINST_THE_RULES
    assert cheat(table, record, undos=1) is Fault.AGAINST_THE_RULES


def test_a_refused_undo_is_no_consent_to_a_later_one(table):
    table.guest.party.ask_undo()
    table.net.deliver()
    table.host.party.answer_undo(False)
    record = taken_back(table.host.party._referee.game.record, [0])
    assert cheat(table, record, undos=1) is Fault.AGAINST_THE_RULES


def test_a_host_cannot_move_or_resign_for_a_guest(table):
    table.play_until(lambda: table.guest.party.may_move and table.guest.party.phase is Phase.PLAY)
    referee = table.host.party._referee
    game = referee.game
    assert cheat(table, game.apply(game.legal_moves(1)[0])[0].record) is Fault.AGAINST_THE_RULES
    assert cheat(table, game.record) is None
    referee.rule_on(1, m.Resign(1))
    assert cheat(table) is Fault.AGAINST_THE_RULES


def test_a_host_who_changes_a_hidden_card_is_found_out_at_the_end(tables):
    table = tables(Terms(SHORT)).seat_everyone().begin()
    record = table.host.party._referee.game.record
    deal = record.deals[0]
    spare = next(c for c in DECK if c not in (*sum(deal.hands, ()), deal.starter))
    hands = put(deal.hands, 0, (spare, *deal.hands[0][1:]))
    assert cheat(table, record.with_last(deal._replace(hands=hands))) is None
    assert table.play().guest.party.fault is Fault.UNFAIR
    assert table.guest.history == []


def test_a_host_who_picks_another_seed_is_found_out_at_the_end(tables):
    table = tables(Terms(SHORT)).seat_everyone().begin()
    record = table.host.party._referee.game.record._replace(seed="mine")
    assert cheat(table, record) is None
    assert table.play().guest.party.fault is Fault.UNFAIR


def test_a_guests_share_is_sent_only_after_the_seal_and_must_be_the_promised_one(tables):
    table = tables().seat_everyone()
    table.guest.party.get_ready()
    table.net.deliver()
    assert not any(b"share" in data for _, data in table.net.heard)
    table.host.party.get_ready()
    table.host.party.links[1].received(m.dumps(m.Reveal("another")))
    assert table.host.party.report.number == 0
    table.net.deliver()
    assert table.host.party.report.number == 1
