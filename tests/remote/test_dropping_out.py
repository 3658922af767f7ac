from dataclasses import replace
from random import Random

import pytest

from cribbage_qt.engine.match import Match
from cribbage_qt.engine.record import Counting
from cribbage_qt.engine.rules import PARTNERS, SHORT, THREE_PLAYER
from cribbage_qt.remote import link
from cribbage_qt.remote.transport import Trouble
from cribbage_qt.storage.saved_game import Assist, Who
from cribbage_qt.table import requests as r
from tests.remote.table import Person

LONG_ENOUGH = link.SILENCE + 2 * link.RESTART


@pytest.mark.parametrize("seed", range(3))
def test_a_match_outlives_crashes_at_any_message(tables, seed):
    dice = Random(seed)
    table = tables(SHORT, counting=Counting.MUGGINS, match=Match(9), seed=seed).seat_everyone()
    while not all(len(person.history) > 1 for person in table.people):
        for person in table.people:
            person.step() or person.live.ask(r.PlayAgain())
        table.net.deliver(dice.randrange(5))
        if dice.random() < 0.15:
            victim = dice.choice([*table.people, None])
            if victim:
                victim.crash()
                victim.restart()
            else:
                table.net.cut()
            table.wait(dice.choice([1, link.SILENCE + 3, LONG_ENOUGH]))
        elif dice.random() < 0.5:
            table.wait(1)
        assert table.guest.live.fault is None and table.net.time < 40_000
    anns, bobs = ([game.record for game in person.history] for person in table.people)
    assert anns == bobs


def test_a_quiet_table_stays_joined_and_a_dead_one_is_noticed(table):
    table.wait(10 * link.SILENCE)
    assert len(table.net.ends) == 2
    table.guest.crash()
    table.wait(link.SILENCE, [table.host])
    assert table.host.live.agreements.away == (1,)


def test_closing_the_window_is_known_at_once_and_the_game_goes_on_next_day(table):
    view = table.guest.live.view(1)
    table.guest.live.close(for_good=False)
    table.net.deliver()
    assert table.host.live.agreements.away == (1,)
    table.wait(link.SEEKING + link.RESTART, [table.host])
    assert table.host.link.trouble is Trouble.NO_ANSWER
    table.guest.restart()
    assert table.guest.live.view(1) == view and not table.guest.live.may_move
    table.host.link.connect()
    table.net.deliver()
    assert table.play().guest.history


def test_they_meet_again_where_a_crash_has_spoiled_the_meeting_place(table):
    table.guest.live.close(for_good=False)
    table.net.deliver()
    for _ in range(3):
        table.host.crash()
        table.host.restart()
        table.wait(2 * link.HANDSHAKE, [table.host])
    table.guest.restart()
    table.wait(2 * link.HANDSHAKE)
    assert table.guest.live.may_move


@pytest.mark.parametrize(
    ("part", "trouble"), [("up", Trouble.NO_SERVER), ("relay_up", Trouble.NO_RELAY)]
)
def test_a_lost_server_is_named_and_tried_again_ever_less_often(table, part, trouble):
    table.net.cut()
    setattr(table.net, part, False)
    table.wait(600)
    assert table.guest.link.trouble is trouble and len(table.net.ends) < 40
    setattr(table.net, part, True)
    table.wait(2 * link.LONGEST_REDIAL)
    assert table.guest.live.may_move


def test_a_server_that_refuses_is_not_asked_again_and_its_reason_is_kept(table):
    table.net.cut()
    table.net.refusal = "Closed\nfor repairs"
    table.wait(600)
    assert (table.guest.link.trouble, table.guest.link.reason) == (
        Trouble.REFUSED,
        "Closed for repairs",
    )
    assert len(table.net.ends) == 4


@pytest.mark.parametrize(
    ("code", "guests", "hosts"),
    [
        ("1-other-words", Trouble.WRONG_CODE, Trouble.WRONG_CODE),
        ("2-some-words", Trouble.NO_ANSWER, None),
    ],
)
def test_a_wrong_code_is_named_and_can_be_tried_again(tables, code, guests, hosts):
    table = tables()
    table.people.append(Person(table.net, "Bob"))
    table.guest.join(code)
    table.wait(link.JOINING)
    assert (table.guest.link.trouble, table.host.link.trouble) == (guests, hosts)
    table.host.link.by_code(None)
    table.net.deliver()
    assert not table.guest.stored
    table.guest.join(table.host.link.code)
    table.net.deliver()
    assert table.guest.live.cut


def test_a_host_does_not_wait_for_ever(tables):
    table = tables()
    table.wait(link.INVITING)
    assert table.host.link.trouble is Trouble.NO_ANSWER


@pytest.mark.parametrize("comer", ["Bob", "a stranger"])
def test_a_new_code_brings_back_the_friend_of_a_game_and_nobody_else(table, comer):
    table.guest.live.close(for_good=False)
    table.host.link.by_code(None)
    table.net.deliver()
    if comer != "Bob":
        table.people.append(Person(table.net, "Bob"))
    table.net.heard.clear()
    table.people[-1].join(table.host.link.code)
    table.net.deliver()
    assert table.guest.live.may_move or comer != "Bob"
    assert (table.host.link.trouble is Trouble.STRANGER) == (comer != "Bob")
    assert any(b"Report" in data for _, data in table.net.heard) == (comer == "Bob")


@pytest.mark.parametrize("newer", [0, 1])
def test_each_side_learns_who_should_update(tables, newer):
    table = tables()
    table.people.append(Person(table.net, "Bob"))
    table.guest.join(table.host.link.code)
    hello = table.people[newer].link._hello()
    table.people[newer].link._hello = lambda: replace(hello, version=99)
    table.net.deliver()
    told = [table.people[n].link.trouble for n in (newer, 1 - newer)]
    assert told == [Trouble.THEIRS_IS_OLDER, Trouble.THEIRS_IS_NEWER]


def test_the_computer_plays_for_a_guest_until_they_are_back(tables):
    table = tables(SHORT, counting=Counting.BY_HAND).begin().play(5)
    table.host.live.hand_over(1, "easy")
    assert not table.host.live.saved.assists()  # Not while they are here.
    table.guest.live.close(for_good=False)
    table.net.deliver()
    table.host.live.hand_over(1, "easy")
    table.play(15, [table.host])
    table.guest.restart()
    table.net.deliver()
    assert len(table.guest.live.game.record.deals) > 1
    assert table.host.live.agreements.voices == (0, 1)
    table.play()
    assert [person.history[0].assists() for person in table.people] == [{Assist.STAND_IN}] * 2


def test_a_match_goes_on_without_a_guest_who_stays_away(tables):
    table = tables(THREE_PLAYER, match=Match(2)).begin().play(5)
    gone = table.people.pop()
    gone.live.close(for_good=True)
    gone.db.close()
    table.net.deliver()
    table.host.live.hand_over(2, "easy")
    guest = table.play(9).ask(table.host, r.Resign(0)).again().play(5).guest.live
    assert (guest.meeting.number, guest.fault) == (2, None)
    assert guest.saved.participants[2][:2] == (Who.COMPUTER, "easy")


@pytest.mark.parametrize("rules", [SHORT, PARTNERS], ids=str)
def test_a_guest_can_finish_against_the_computer(tables, rules):
    table = tables(rules).begin().play(14)
    guest, view = table.guest, table.guest.live.view(1)
    guest.live.close(for_good=True)
    guest.take_up(guest.live.taken_over("easy"))
    assert guest.live.view(1) == view
    (stored,) = table.play(people=[guest]).guest.history
    assert (stored.seed, stored.assists()) == (None, {Assist.STAND_IN})
    guest.live.ask(r.PlayAgain())
    assert guest.live.saved.participants[0][:2] == (Who.COMPUTER, "easy")


@pytest.mark.parametrize("loser", [0, 1])
def test_a_resignation_waits_for_whoever_is_away(table, loser):
    away = table.people[1 - loser]
    away.live.close(for_good=False)
    table.net.deliver()
    table.ask(table.people[loser], r.Resign(loser))
    assert table.people[loser].waiting
    away.restart()
    table.net.deliver()
    assert [person.live.game.winner for person in table.people] == [1 - loser] * 2
    assert not table.host.waiting
