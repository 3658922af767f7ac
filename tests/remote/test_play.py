import json
import re

import pytest

from cribbage_qt.engine import events
from cribbage_qt.engine.cut import first_dealer
from cribbage_qt.engine.deals import dealt_from_seed
from cribbage_qt.engine.match import Match, next_dealer
from cribbage_qt.engine.record import Counting
from cribbage_qt.engine.replay import replay
from cribbage_qt.engine.rules import (
    FIVE_CARD,
    LOWBALL,
    PARTNERS,
    SHORT,
    STANDARD,
    THREE_PLAYER,
    FirstCrib,
    House,
)
from cribbage_qt.storage.saved_game import Assist, Look, Status, Who
from cribbage_qt.table import requests as r
from cribbage_qt.table.new_games import Lineup
from tests.remote.table import FAR, HERE, Person

GAMES = {
    "standard": {},
    "lowball": {"rules": LOWBALL},
    "five-card with a head start": {"rules": FIVE_CARD, "scores": (0, 9)},
    "by hand": {"rules": SHORT, "counting": Counting.BY_HAND},
    "three with muggins": {"rules": THREE_PLAYER, "counting": Counting.MUGGINS},
    "partners": {"rules": PARTNERS},
    "two here, one far away and a computer": {"rules": PARTNERS, "others": [FAR, HERE, "easy"]},
}


def scores_in(story):
    return [(e.seat, e.source, e.after) for e in story if isinstance(e, events.Scored)]


def cards_in(value):
    found = re.findall(r'\[(\d+), "([CDHS])"\]', json.dumps(value))
    return {(int(rank), suit) for rank, suit in found}


def check_what_guests_heard(table):
    """No card, share or seed is in any message that the referee's own game does not yet show."""
    referee, checked = table.host.live, 0
    for link, data in table.net.heard:
        person = next(one for one in table.people if link in one.links.values())
        if person is table.host or referee.over:
            continue
        message, seat, public = json.loads(data), person.live.voice, []
        for event in referee.story:
            if isinstance(event, events.Dealt):
                public.append(set(event.hands[seat]))
            elif isinstance(event, events.Turned | events.Played):
                public[-1].add(event.starter if isinstance(event, events.Turned) else event.card)
            elif isinstance(event, events.Shown):
                public[-1] |= set(event.cards)
        for told, allowed in zip(message.pop("seen", []), public, strict=False):
            assert cards_in(told) <= allowed
            checked += len(cards_in(told))
        message.pop("cut", None)
        assert not cards_in(message) and not re.search(r'"[A2-9TJQK][CDHS]\\?"', data.decode())
        assert b"share" not in data and (referee.game.record.seed or "no seed").encode() not in data
    table.net.heard.clear()
    return checked


@pytest.mark.parametrize("game", GAMES)
def test_everyone_ends_with_the_same_fair_record_and_hears_no_hidden_card(tables, game):
    table, checked = tables(**GAMES[game]).seat_everyone(), 0
    while not table.host.live.over:
        checked += check_what_guests_heard(table)
        assert any(person.step() for person in table.people[:: table.host.dice.choice((1, -1))])
        table.net.time += 1
        table.net.deliver()
    record = table.host.live.game.record
    assert checked > 1000 and dealt_from_seed(record)
    assert record.first_dealer == first_dealer(record.seed, record.rules.seats)
    assert table.net.by_mailbox == 2 * len(table.host.links)
    for person in table.people:
        (stored,) = person.history
        assert (stored.record, stored.status) == (record, Status.FINISHED)
        assert scores_in(person.live.story) == scores_in(replay(record)[1])
        throws = [e.seat for e in person.live.story if isinstance(e, events.Threw)]
        assert throws.count(person.live.voice) * record.rules.seats == len(throws)
        assert not (person.live.unfinished or person.waiting)


def test_the_cut_waits_for_everybody(tables):
    table = tables(THREE_PLAYER, [FAR, HERE]).seat_everyone()
    table.ask(table.host, r.CutAt(7)).ask(table.host, r.CutAt(9))
    assert [person.live.cut[1:] for person in table.people] == [((), (), ((0, 7),))] * 2
    table.ask(table.guest, r.CutAt(7))
    assert table.host.live.cut == table.guest.live.cut
    assert [(one.seat, one.place) for one in table.guest.live.cut.latest][:2] == [(0, 7), (1, 6)]


def test_each_person_counts_and_looks_as_they_prefer(tables):
    table = tables(PARTNERS, ["easy", FAR, FAR], Counting.MUGGINS)
    table.host.live.hand_over(3, "hard")
    table.people.append(cy := Person(table.net, "Cy\n\u202e", counting=Counting.BY_HAND))
    cy.look = Look("cap 1", "purple")
    cy.join(table.host.links[2].code)
    table.begin().play(30).ask(table.host, r.Resign(0))
    (stored,) = cy.history
    assert stored.record.players == ("Ann", "easy", "Cy", "hard")
    assert [one.kind for one in stored.participants[:3]] == [Who.FRIEND, Who.COMPUTER, Who.PERSON]
    assert (stored.record.counting, stored.record.claimers) == (Counting.BY_HAND, (0, 2))
    assert table.host.live.meeting.looks[2] == cy.live.meeting.looks[2] == cy.look


def test_open_hands_are_open_to_a_friend_too(tables):
    table = tables(open_hands=True).begin().play(3)
    hands = [set(map(frozenset, one.live.game.deal.hands)) for one in table.people]
    assert hands[0] == hands[1]
    assert table.play().guest.history[0].assists() == {Assist.OPEN_HANDS}


@pytest.mark.parametrize("first_crib", FirstCrib)
def test_a_match_goes_by_the_hosts_house_and_a_rematch_starts_afresh(
    tables, first_crib, monkeypatch
):
    monkeypatch.setattr(Person, "house", house := House(first_crib, (1, 2, 4)))
    table = tables(SHORT, match=Match(2)).begin().play()
    guest, dealer = table.guest.live, next_dealer(table.guest.live.game, house)
    table.ask(table.host, r.PlayAgain())
    assert guest.over and guest.match_goes_on and table.guest.waiting
    table.again()
    assert (None if guest.cut else guest.game.record.first_dealer) == dealer
    while table.play().guest.live.match_goes_on:
        table.again()
    assert guest.results == table.host.live.results and not table.guest.waiting
    assert max(guest.saved.match.standing(guest.results)) == 2
    table.again()
    assert bool(guest.cut) == (dealer is None) and not guest.earlier
    *first, rematch = (game.match.id for game in table.play().guest.history)
    assert len(set(first)) == 1 and rematch not in first


@pytest.mark.parametrize("guests", [Counting.FULL_MUGGINS, Counting.AUTOMATIC])
def test_muggins_is_both_ways_only_if_everybody_wants_it(tables, guests):
    table = tables(SHORT, counting=Counting.FULL_MUGGINS)
    table.counting = guests
    record = table.begin().play().guest.live.game.record
    assert record == table.host.live.game.record and table.guest.live.over
    assert record.counting is (guests if guests is Counting.FULL_MUGGINS else Counting.MUGGINS)


def test_every_game_of_a_club_card_is_played(tables):
    table, goes_on = tables(match=Match(3, True, card=True)).begin(), []
    for _ in range(3):
        goes_on.append(table.again().ask(table.host, r.Resign(0)).guest.live.match_goes_on)
    guest = table.guest.live
    assert (goes_on, guest.saved.match.standing(guest.results)) == ([True, True, False], (0, 6))


@pytest.mark.parametrize("asker", [0, 1])
def test_an_undo_needs_everybodys_consent_and_marks_whoever_asked(tables, asker):
    table = tables(THREE_PLAYER).begin().play(8)
    one, two, three = (table.people[(asker + n) % 3] for n in range(3))
    before = one.live.view(asker)
    for last_word in (False, True):
        table.ask(one, r.AskUndo()).ask(two, r.AnswerUndo(True))
        assert (one.live.view(asker), three.live.agreements.for_undo) == (
            before,
            (asker, asker + 1),
        )
        table.ask(three, r.AnswerUndo(last_word))
    assert one.live.view(asker).laid == before.laid[:-1] and one.live.game.to_move == (asker,)
    assert not one.live.can_redo
    table.ask(one, r.Resign(asker))
    marks = [person.history[0].assists() for person in (one, two, three)]
    assert marks == [{Assist.UNDO}, set(), set()] and not one.live.can_undo


def test_help_is_off_until_all_agree(table):
    wishes = (table.host, True), (table.guest, True), (table.host, False)
    allowed = [table.ask(who, r.AllowHelp(wish)).guest.live.help_allowed for who, wish in wishes]
    assert allowed == [False, True, False]


def test_chat_reaches_everyone_as_one_short_line_and_a_flood_is_cut_off(tables):
    table = tables(THREE_PLAYER).seat_everyone()
    for line in (" <b>Good\nluck</b> \x00" + "!" * 500, *["again"] * 50):
        table.ask(table.guest, r.Say(line))
    for person in table.people:
        assert person.chat == [(1, "<b>Good luck</b> " + "!" * 183)] + [(1, "again")] * 9


@pytest.mark.parametrize("loser", [0, 1])
@pytest.mark.parametrize("rules", [STANDARD, LOWBALL], ids=str)
def test_whoever_resigns_loses_and_nobody_resigns_for_another(tables, rules, loser):
    table = tables(rules).begin().play(14)
    table.host.live.rule_on(loser, r.Resign(1 - loser))
    table.ask(table.people[loser], r.Resign(loser))
    for (stored,) in (person.history for person in table.people):
        assert (stored.record, stored.status) == (table.host.live.game.record, Status.FINISHED)
        assert (stored.record.resigned, replay(stored.record)[0].winner) == (loser, 1 - loser)
    assert table.again().guest.live.meeting.number == 2


def test_a_friend_is_known_again_by_a_new_code_and_a_namesake_is_someone_else(tables):
    table = tables().begin()
    ann, bob = table.people
    table.people.append(Person(table.net, "bob"))
    for comer in (bob, table.people[-1]):
        ann.live.close(for_good=False)
        ann.host(Lineup(STANDARD, (HERE, FAR)))
        table.net.deliver()
        comer.live.close(for_good=False) if comer is bob else None
        comer.join(ann.link.code)
        table.net.deliver()
        assert comer.live.cut
    assert sorted(friend.name for friend in ann.known()) == ["Bob", "bob 2"]
    assert len(bob.known()) == 1


@pytest.mark.parametrize("unfinished", [False, True])
def test_two_who_both_ask_to_play_each_other_again_end_at_one_table(tables, unfinished):
    table = tables(SHORT).begin().play(9 if unfinished else 9999)
    seed = table.host.live.game.record.seed
    for person in table.people:
        person.live.close(for_good=not unfinished)
    for person in table.people:
        person.host(Lineup(SHORT, (HERE, FAR._replace(friend=person.known()[0].id))))
    if unfinished:  # Ann goes back to their game, while Bob asks for a new one.
        table.host.live.close(for_good=True)
        table.host.take_up(table.host.waiting[-1])
    table.wait(60)
    anns, bobs = (person.live.game.record for person in table.play().people)
    assert anns == bobs and table.guest.live.over and (anns.seed == seed) == unfinished
