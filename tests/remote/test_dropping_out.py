from random import Random

import pytest

from cribbage_qt.engine.game import Phase
from cribbage_qt.engine.record import Counting, turned_to
from cribbage_qt.engine.replay import replay
from cribbage_qt.engine.rules import SHORT, THREE_PLAYER
from cribbage_qt.remote import link
from cribbage_qt.remote.report import Terms
from cribbage_qt.remote.transport import Trouble
from cribbage_qt.storage import friends
from cribbage_qt.storage.saved_game import Assist
from tests.remote.table import Person

LONG_ENOUGH = link.SILENCE + 2 * link.RESTART


@pytest.mark.parametrize("seed", range(3))
def test_a_game_outlives_crashes_at_any_message(tables, seed):
    dice = Random(seed)
    table = tables(Terms(SHORT, Counting.MUGGINS), seed=seed).seat_everyone()
    while not all(person.history for person in table.people):
        for person in table.people:
            if not person.party.report.number:
                person.party.get_ready()
            person.step()
        table.net.deliver(dice.randrange(4))
        if dice.random() < 0.2:
            victim = dice.choice([*table.people, None])
            if victim:
                victim.crash()
                victim.restart()
            else:
                table.net.cut()
            table.wait(dice.choice([1, link.SILENCE + 3, LONG_ENOUGH]))
        elif not table.net.queue:
            table.wait(1)
        assert table.guest.party.fault is None and table.net.time < 20_000
    (anns,), (bobs,) = (person.history for person in table.people)
    assert turned_to(1, anns.record) == bobs.record


def test_a_quiet_table_stays_joined_and_a_dead_one_is_noticed(table):
    table.wait(10 * link.SILENCE)
    assert len(table.net.ends) == 2
    table.guest.crash()
    table.wait(link.SILENCE, [table.host])
    assert not table.host.party.report.seats[1].present


def test_closing_the_window_is_known_at_once_and_the_game_goes_on_next_day(table):
    view = table.guest.party.view
    table.guest.party.close()
    table.net.deliver()
    assert not table.host.party.report.seats[1].present
    table.wait(link.SEEKING + link.RESTART, [table.host])
    assert table.host.party.links[1].trouble is Trouble.NO_ANSWER
    table.guest.restart()
    assert table.guest.party.view == view and not table.guest.party.may_move
    table.host.party.connect()
    table.net.deliver()
    assert table.play().guest.history


def test_they_meet_again_where_a_crash_has_spoiled_the_meeting_place(table):
    table.guest.party.close()
    table.net.deliver()
    for _ in range(3):
        table.host.crash()
        table.host.restart()
        table.wait(2 * link.HANDSHAKE, [table.host])
    table.guest.restart()
    table.wait(2 * link.HANDSHAKE)
    assert table.guest.party.in_touch


def test_a_lost_server_is_named_and_tried_again(table):
    table.net.cut()
    table.net.up = False
    table.wait(LONG_ENOUGH)
    assert table.guest.party.link.trouble is Trouble.NO_SERVER
    table.net.up = True
    table.wait(link.REDIAL)
    assert table.guest.party.in_touch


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
    invitation = table.host.party.links[1]
    assert (table.guest.party.link.trouble, invitation.trouble) == (guests, hosts)
    table.host.party.connect()
    table.net.deliver()
    table.guest.party.join(invitation.code)
    table.net.deliver()
    assert table.guest.party.in_touch


def test_a_host_does_not_wait_for_ever(tables):
    table = tables()
    table.wait(link.INVITING)
    assert table.host.party.links[1].trouble is Trouble.NO_ANSWER


def test_a_guest_who_declines_frees_the_seat(tables):
    table = tables().seat_everyone()
    table.guest.party.get_ready()
    table.guest.party.close(for_good=True)
    table.net.deliver()
    host = table.host.party
    assert (host.report.seats[1][:5], host.links[1].code) == (
        ("", "", "", False, False),
        "2-some-words",
    )


@pytest.mark.parametrize("guests", [0, 2])
def test_each_side_learns_who_should_update(tables, monkeypatch, guests):
    table = tables()
    monkeypatch.setattr("cribbage_qt.remote.messages.VERSION", guests)
    table.seat_everyone()
    told = table.host.party.links[1].trouble, table.guest.party.link.trouble
    assert told[:: 1 if guests == 0 else -1] == (Trouble.THEIRS_IS_OLDER, Trouble.THEIRS_IS_NEWER)


def test_the_computer_plays_for_a_guest_until_they_are_back(tables):
    table = tables(Terms(SHORT, Counting.BY_HAND)).seat_everyone().begin().play(5)
    table.host.party.hand_over(1, "easy")
    assert not table.host.party.report.stood_in_for  # Not while they are here.
    table.guest.party.close()
    table.net.deliver()
    table.host.party.hand_over(1, "easy")
    table.play(15, [table.host])
    table.guest.restart()
    table.net.deliver()
    assert len(table.guest.party.report.sight) > 1 and table.host.party.computer_turn is None
    table.play()
    assert [person.history[0].assisted for person in table.people] == [{Assist.STAND_IN}] * 2
    assert friends.rivalries(table.host.db, 1) == []


def test_a_match_goes_on_without_a_guest_who_stays_away(tables):
    table = tables(Terms(THREE_PLAYER, target=2)).seat_everyone().begin().play(5)
    gone = table.people.pop()
    gone.party.close(for_good=True)
    gone.db.close()
    table.net.deliver()
    table.host.party.hand_over(2, "easy")
    table.play(9).host.party.resign()
    table.net.deliver()
    table.begin().play(5)
    report = table.guest.party.report
    assert (report.number, report.seats[2].level, table.guest.party.fault) == (2, "easy", None)


def test_a_guest_can_finish_against_the_computer(table):
    view = table.guest.party.view
    table.guest.party.close(for_good=True)
    table.guest.take_up(table.guest.party.taken_over("easy"))
    assert table.guest.party.view == view
    table.guest.restart()
    (stored,) = table.play(people=[table.guest]).guest.history
    assert replay(stored.record)[0].phase is Phase.OVER
    assert (stored.record.seed, stored.assisted) == (None, {Assist.STAND_IN})
    table.guest.party.get_ready()
    assert table.guest.party.report.seats[0].level == "easy"


@pytest.mark.parametrize("loser", [0, 1])
def test_a_resignation_waits_for_whoever_is_away(table, loser):
    away = table.people[1 - loser]
    away.party.close()
    table.net.deliver()
    table.people[loser].party.resign()
    assert table.people[loser].party.unfinished
    away.restart()
    table.net.deliver()
    assert [person.party.result.winner for person in table.people] == [1 - loser] * 2
    assert not table.host.party.unfinished
